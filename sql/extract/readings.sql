-- Candidates become readings: one way to take a match, with the spans of its names and label.

-- The tagger's view of each span rules many out before any text is read.
create or replace temporary table listed_forms as
select distinct
    list,
    unnest([word, word || 's', regexp_replace(word, 'y$', 'ies')]) as form
from listed_words;

create or replace temporary macro is_form_of(term, name) as
term in (
    select listed_forms.form from listed_forms
    where listed_forms.list = name
);

create or replace temporary table readings as
with labelled as (
    select
        candidates.*,
        phrase_postings.head_length > 0 as label_is_name,
        phrase_postings.kind as label_kind,
        phrase_postings.next_key = key_of('of') as is_before_of,
        lower(last_word(phrase_postings.marked_text)) as label_word
    from phrase_postings
    right join candidates on phrase_postings.position = candidates.label_last
)

select
    * exclude (label_is_name, label_kind, is_before_of, label_word),
    is_before_of and is_form_of(label_word, 'kind_nouns') as has_complement,
    label_last as nearest_last,
    0 as distance,
    null::varchar as link
from labelled
where
    case construction
        when 'definition'
            then parse_cues is not null or (instance_last, label_last) not in (
                select (parsed.instance_last, parsed.label_last) from candidates as parsed
                where parsed.construction = 'definition' and parsed.parse_cues is not null
            )
        when 'examples' then not ends_with(pattern, ', apart') or gap_last - label_last <= 12
        when
            'naming'
            then not label_is_name and label_kind = 0 and not is_form_of(label_word, 'non_classes')
        when 'naming of' then not label_is_name and is_form_of(label_word, 'of_nouns')
        when 'relation verb' then gap_last - label_last <= 12
        when 'relation verb of topic'
            then sentence_of(label_last) in (
                select tagged_sentences.sentence_id from tagged_sentences
                where tagged_sentences.place = 1
            )
        else true
    end;

-- The phrases of each sentence whose label may be another noun than the pattern's.
create or replace temporary table neighbouring_phrases as
select
    position - length + 1 as first,
    position as last,
    sentence_of(position) as sentence_id,
    next_key,
    head_length > 0 and kind > 0 as is_name,
    row_number() over (partition by sentence_id order by position) as place
from phrase_postings
where
    rest = 0
    and sentence_of(position) in (
        select sentence_of(readings.label_last) from readings
        where readings.construction = 'examples'
    );

-- "Towns lie there, such as Vigo": a label stands apart only if no phrase, bar one in its
-- brackets, lies between it and the list.
create or replace temporary macro trigger_of(pattern) as replace(pattern, ', apart', '');

delete from readings
using neighbouring_phrases as nearest, neighbouring_phrases as later
where
    ends_with(readings.pattern, ', apart')
    and readings.label_last = nearest.last
    and nearest.sentence_id = later.sentence_id
    and later.last > nearest.last
    and later.last <= readings.gap_last
    and not (
        nearest.next_key = key_of('(')
        and later.next_key = key_of(')')
        and later.place = nearest.place + 1
    );

-- "Ports of Spain such as Vigo": each of the phrases before the nearest is a reading too.
insert into readings by name
select
    readings.* replace (
        earlier.first as label_first,
        earlier.last as label_last,
        nearest.place - earlier.place as distance,
        'earlier noun' as link
    )
from neighbouring_phrases as nearest
inner join readings on nearest.last = readings.label_last
inner join neighbouring_phrases as earlier
    on nearest.sentence_id = earlier.sentence_id and nearest.place - earlier.place between 1 and 5
where readings.construction = 'examples' and not earlier.is_name;

-- "A species of beetle" is a beetle, as well as a species.
insert into readings by name
select
    readings.* replace (
        word_postings.position + 1 as label_first,
        word_postings.position + word_postings.right_length as label_last,
        'kind of' as link
    )
from word_postings
inner join readings on readings.label_last + 1 = word_postings.position
where
    readings.has_complement
    and readings.construction in ('definition', 'apposition', 'others')
    and word_postings.term_key = key_of('of')
    and word_postings.right_length > 0;

-- Only what the text asserts counts: not "It is not true that Lyon is a port".
delete from readings
using doubted_clauses
where
    readings.parse_cues is null
    and sentence_of(readings.instance_last) = doubted_clauses.sentence_id
    and place_of(least(readings.instance_last, readings.label_last))
    between doubted_clauses.subject_first and doubted_clauses.subject_last
    and place_of(greatest(readings.instance_last, readings.label_last))
    between doubted_clauses.rest_first and doubted_clauses.rest_last;

drop table candidates;
drop table neighbouring_phrases;
