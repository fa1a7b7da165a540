-- Class(…) in a pattern joins phrases to a class's names by their last word.
create or replace macro unquoted(marked) as
case when contains(marked, chr(31)) then trim(written(marked), '"“”,') else marked end;

comment on function unquoted is 'Internal: stored text as written, without quotes around it.';

create or replace macro ending_of(marked) as lower(string_split(unquoted(marked), ' ')[-1]);

comment on function ending_of is 'Internal: what follows the last space of stored text, lowered.';

create or replace macro class_names(labels) as table
    with members as materialized (
        select instance from class_instances
        where label in (select unnest(labels::varchar[]))
    ),

    names as (
        select instance as name from members
        union
        select alias as name from aliases
        semi join members using (instance)
    ),

    -- "The Hague" keeps its article only where the text has that as a part of the name.
    endings as (
        select
            ending_of(name) as ending,
            list(
                ' ' || name order by length(regexp_replace(name, '^[Tt]he ', '')) desc, length(name)
            ) as names
        from names
        group by ending
    )

    -- DuckDB takes one list for one row, and so makes its hash table of these and not of phrases.
    select
        unnest(list(ending)) as ending,
        unnest(list(names)) as names
    from endings;

comment on macro table class_names is -- noqa: PRS
'Internal: a last word, and the members'' names that end in it: longest first, after a space.';

create or replace macro closing_names(marked, names) as
list_transform(
    [' ' || replace(replace(unquoted(marked), ' "', ' '), ' “', ' ')],
    lambda text: list_filter(names, lambda name: ends_with(text, name))
)[1];

comment on function closing_names is
'Internal: those of some names, as class_names lists them, that a stored phrase ends in.';

-- A name in the text is taken whole: "New York" is not York. Other phrases may have a capital
-- because they open a sentence, and so "He" is not helium.
create or replace macro closing_member(marked, head_length, names) as
case
    when head_length > 0
        then substring(list_filter(
            closing_names(marked, names),
            lambda name: case
                when not contains(marked, chr(31))
                    then len(string_split(name, ' ')) > head_length
                else length(name) > length(unquoted(last_words(marked, head_length)))
            end
        )[1], 2)
    when marked in ('I', 'He', 'She', 'It', 'We', 'They') then null
    when list_contains(names, ' ' || lower(unquoted(marked))) then unquoted(marked)
    else substring(closing_names(marked, names)[1], 2)
end;

comment on function closing_member is
'Internal: the longest name of a member that a stored phrase ends in, as the phrase has it.';
