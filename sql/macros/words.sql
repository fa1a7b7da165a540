create or replace macro abbreviation_pattern() as concat_ws(
    '|',
    '(?i:mrs?|ms|dr|prof|jr|sr|st|mt|ft|rev|gen|gov|sen|rep|lt|col|capt|sgt|ph\.d)\.',
    '(?i:inc|ltd|corp|co|bros|vs|etc|al|approx|ca|cf|viz|vol|pp|spp?)\.',
    '(?i:jan|feb|apr|aug|sept?|oct|nov|dec)\.|\pL\.'
);

comment on function abbreviation_pattern is 'Internal: the words that keep their full stop.';

create or replace macro plain_letters(text) as
case
    when regexp_matches(text, '[ﬀ-ﬄ]')
        then replace(replace(replace(replace(replace(
            nfc_normalize(text), 'ﬀ', 'ff'
        ), 'ﬁ', 'fi'), 'ﬂ', 'fl'), 'ﬃ', 'ffi'), 'ﬄ', 'ffl')
    else nfc_normalize(text)
end;

comment on function plain_letters is 'Internal: text with composed accents and no ligatures.';

-- The one tokenizer, for documents and queries alike. It ignores case, so that
-- "St. Louis" and "st. louis" split in the same way. It follows the Penn Treebank.
-- A pattern is slow to warm to all the world's letters. So those beyond ASCII get a soft hyphen
-- before them while the text is split, and \pL stands for that or for a letter of ASCII.
create or replace macro split_words(text) as list_transform(
    regexp_extract_all(
        regexp_replace(
            regexp_replace(
                regexp_replace(
                    plain_letters(regexp_replace(text, '[\x{AD}\x{200B}\x{FEFF}]', '', 'g')),
                    '[^\PL[:ascii:]]', chr(173) || '\0', 'g'
                ),
                -- Raised citations are no part of a word, where the 2 of km² is.
                '((?:[A-Za-z]|\x{AD}.){3})[¹²³⁰⁴-⁹]+', '\1', 'g'
            ),
            '([A-Za-z\pN.]|\x{AD}.)((?i:n[''’]t|[''’](?:s|re|ve|ll|d|m)))\b', '\1 \2', 'g'
        ),
        replace(concat_ws(
            '|',
            -- addresses
            '(?i:https?://|www\.)[^\s\pZ]*(?:\pL|[\pN/])',
            '\w[\w.+-]{0,63}@[\w-]+(?:\.[\w-]+)+',
            -- clitics
            '[''’](?i:s|re|ve|ll|d|m)\b',
            -- abbreviations and initials keep their full stop
            '(?:\pL\.){2,}(?:\pL\b)?',
            abbreviation_pattern(),
            -- 3.14, 1,000, 10:30
            '\pN+(?:[.,:/]\pN+)+\pL*',
            '\pN(?:\pL|[\pN\pM])*',
            -- O'Brien, AT&T, F-150, Amazon.com, C++
            '\pL(?:\pL|[\pN\pM])*(?:[''’&_](?:\pL|[\pN\pM])+|-\pN(?:\pL|\pN)*'
            || '|\.(?i:com|org|net|js)\b)*(?:\+\+|#)?',
            '\.\.+|--+|[^\s\pZ]'
        ), '\pL', '(?:[A-Za-z]|\x{AD}.)')
    ),
    lambda word: replace(word, chr(173), '')
);

comment on function split_words is 'The words of a text, as the index splits them.';

create or replace macro term_of(word) as
regexp_replace(translate(lower(word), '’‘“”', '''''""'), '([^.])\.$', '\1');

comment on function term_of is
'The term under which a word is indexed: lower case, straight quotes, no closing full stop.';

create or replace macro split_terms(text) as
list_transform(split_words(text), lambda word: term_of(word));

comment on function split_terms is 'The terms of a text, as the index holds them.';

create or replace macro key_of(term) as (md5_number(term) >> 64)::ubigint;

comment on function key_of is 'Internal: the number that a term''s postings are filed under.';
