create or replace macro regular_singular(word) as
case
    when
        not ends_with(word, 's') or regexp_matches(word, '([sui''’]|^.?.|serie|specie)s$')
        then word
    when regexp_matches(word, '..ies$') then word[:-4] || 'y'
    when regexp_matches(word, '(ss|x|ch|sh|zz)es$') then word[:-3]
    else word[:-2]
end;

comment on function regular_singular is 'Internal: a singular by the regular rules alone.';

create or replace macro regular_plurals(noun) as [
    case when not ends_with(noun, 's') then regexp_replace(noun, '([^aeiou])y$', '\1ie') || 's' end,
    case when regexp_matches(noun, '(s|x|z|ch|sh|o)$') then noun || 'es' end
];

comment on function regular_plurals is 'Internal: the plurals that the regular rules allow.';

create or replace macro last_word(text) as split_part(text, ' ', -1);

comment on function last_word is 'Internal: what follows the last space.';

create or replace macro head_noun(label) as lower(last_word(split_part(label, ' of ', 1)));

comment on function head_noun is 'Internal: the noun that a label is a kind of.';

create or replace macro singular(phrase) as
coalesce(
    (
        select phrase[:-length(irregular_plurals.plural) - 1] || irregular_plurals.singular
        from irregular_plurals
        where irregular_plurals.plural = regexp_extract(phrase, '[^ -]*$')
    ),
    regular_singular(phrase)
);

comment on function singular is 'A lower-case phrase with its last word in the singular.';

create or replace macro letters_of(text) as
regexp_replace(
    replace(replace(lower(strip_accents(text)), ' ', ''), '&', 'and'), '[^\pL\pN+#]|ʻ|ʼ', '', 'g'
);

comment on function letters_of is 'Internal: a name without case, accents, spaces or punctuation.';

create or replace macro lookup_key(text) as
letters_of(singular(regexp_replace(lower(trim(text)), '^the\s+', '')));

comment on function lookup_key is
'What a name or label is looked up by: the same for any case, number or punctuation.';

create or replace macro without_designator(name) as
case
    when contains(name, ' ')
        then regexp_replace(
            name,
            '(.{2}),? (& )?(Inc|Incorporated|Corp|Co|Ltd|Limited|LLC|LLP|L\.P|(?i:plc)|'
            || 'INC|INCORPORATED|CORP|CO|LTD|LIMITED|AG|GmbH|S\.?A|N\.?V|S\.p\.A)\.?$',
            '\1'
        )
    else name
end;

comment on function without_designator is
'Internal: a company''s name without "Inc." and its like.';
