-- What is known of English words before any text is read.
create or replace temporary table nouns as
select
    noun,
    senses,
    is_common,
    is_proper,
    stays_whole,
    string_split(categories, ' ') as categories,
    string_split(plurals, ' ') as plurals
from read_csv(
    getvariable('data') || '/wordnet_nouns.tsv.gz',
    delim = '\t', quote = '', header = true, auto_detect = false,
    columns = {
        'noun': 'varchar', 'senses': 'int', 'is_common': 'bool', 'is_proper': 'bool',
        'stays_whole': 'bool', 'categories': 'varchar', 'plurals': 'varchar'
    }
);

create or replace temporary table adjectives as
select
    lower(adjective) as adjective,
    bool_or(adjective = lower(adjective)) as is_common
from read_csv(getvariable('data') || '/wordnet_adjectives.tsv.gz', delim = '\t', quote = '')
group by all;

create or replace temporary table listed_words as
select distinct
    parse_filename(filename, true) as list,
    unnest(regexp_extract_all(regexp_replace(content, '#.*', '', 'g'), '\S+')) as word
from read_text(getvariable('data') || '/words/*.txt');

create or replace temporary macro is_listed(term, name) as
term in (
    select listed_words.word from listed_words
    where listed_words.list = name
);

create or replace temporary macro is_capitalised(word) as regexp_matches(word, '^["“]?\p{Lu}');

create or replace temporary macro kind_code(name) as list_position(getvariable('kinds'), name);

create or replace temporary macro role_code(name) as list_position(getvariable('roles'), name) - 1;

-- "Mercury (planet)" and "Paris, Texas" are about Mercury and Paris.
create or replace temporary table topics as
select
    document_number,
    regexp_replace(title, ' \(.*\)$|, .*$', '') as topic,
    letters_of(regexp_replace(topic, '^(The|An?) ', '')) as letters,
    regexp_full_match(topic, '\p{Lu}\S*( (\p{Lu}\S*|d[aeiu]|v[ao]n))? \p{Lu}\S+')
    and not starts_with(topic, 'The ') as is_like_a_person
from documents
where title is not null;

-- Where a word could be the plural of several nouns, or a noun itself, most senses wins.
delete from irregular_plurals;

insert into irregular_plurals
with forms as (
    select
        noun,
        senses,
        unnest(
            list_concat(
                plurals,
                [
                    noun,
                    if(ends_with(noun, 's'), null, noun || 's'),
                    if(regexp_matches(noun, '(s|x|z|ch|sh|o)$'), noun || 'es', null),
                    regexp_replace(noun, '([^aeiou])y$', '\1ies'),
                    regexp_replace(noun, 'man$', 'men')
                ]
            )
        ) as plural,
        list_contains(plurals, plural) as is_irregular
    from nouns
    where not regexp_matches(noun, '[ -]') and length(noun) > 1
),

likeliest as (
    select
        plural,
        arg_max(noun, (senses + 2 * coalesce(is_irregular, false)::int, noun != plural, noun))
            as noun
    from forms
    where plural is not null
    group by plural
),

chosen as (
    select
        plural,
        if(is_listed(plural, 'invariants'), plural, noun) as singular
    from likeliest
)

select * from chosen
where singular != regular_singular(plural);
