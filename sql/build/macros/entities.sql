-- Transliterations of one name differ in doubled letters, a few others, and an Arabic article.
create or replace temporary macro respelled(name) as
regexp_replace(
    translate(
        replace(regexp_replace(lower(strip_accents(name)), '\b[ae]l-|[h''’-]', '', 'g'), 'ou', 'u'),
        'cqywz', 'kkivs'
    ),
    '(b)b|(d)d|(f)f|(i)i+|(k)k|(l)l|(m)m|(s)s|(t)t', '\1\2\3\4\5\6\7\8\9', 'g'
);

-- Or they differ in their vowels too.
create or replace temporary macro skeleton_of(name) as
regexp_replace(translate(respelled(name), 'gj', 'ki'), '\B[aeiou]+\B', '', 'g');

create or replace temporary macro initials_of(name) as
array_to_string(
    list_filter(
        list_transform(string_split(replace(name, '-', ' '), ' '), lambda word: word[1]),
        lambda letter: letter != lower(letter)
    ),
    ''
);

-- A kind and its documents as one number, so that the greatest is the commonest kind.
create or replace temporary macro kind_vote(kind, documents) as
16 * nullif(documents, 0) + kind_code(kind);

-- A name's kind, from how many of its documents give it each.
create or replace temporary macro kind_of(documents, persons, organizations, places, other_kind) as
case
    when 4 * (other_kind // 16) >= documents and 2 * (persons + organizations + places) < documents
        then getvariable('kinds')[other_kind % 16]
    when 4 * greatest(persons, organizations, places) < documents or documents = 0 then 'thing'
    when persons >= greatest(organizations, places) then 'person'
    when organizations >= places then 'organization'
    else 'place'
end;

-- "Georgia (country)" is a title of the name Georgia.
create or replace temporary macro name_in(title) as regexp_replace(title, ' \([^()]+\)$', '');

-- The inverse of tag_of. It is worked out once for a query, where tag_of is for each row.
create or replace temporary macro tag_letter(tag) as
chr(list_filter(range(65, 127), lambda code: tag_of(chr(code::int)) = tag)[1]::int);

-- "This city" and "his father" name nothing.
create or replace temporary macro starts_by_pointing(phrase) as
lower(string_split(phrase, ' ')[1]) in (
    select listed_words.word from listed_words
    where listed_words.list in ('deictics', 'pronouns')
);

create or replace temporary macro may_cluster(phrase, occurrences) as
occurrences >= getvariable('least_clustered')
and regexp_full_match(phrase, '\pL[^"“”()\[\],;:]*[\pL\pN.+#]')
and not starts_by_pointing(phrase);
