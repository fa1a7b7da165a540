-- Class(…) in a pattern joins phrases to a class's names by their last word.
create or replace macro unquoted(marked) as trim(written(marked), '"“”,');

comment on function unquoted is 'Internal: stored text as written, without quotes around it.';

create or replace macro ending_of(marked) as lower(last_word(unquoted(marked)));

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
    )

    select
        ending_of(name) as ending,
        list(name order by length(name) desc) as names
    from names
    group by ending;

comment on macro table class_names is -- noqa: PRS
'Internal: a last word, and the names of some classes'' members that end in it, longest first.';

-- A name in the text is taken whole: "New York" is not York. Other phrases may have a capital
-- because they open a sentence.
create or replace macro closing_member(marked, head_length, names) as
right(
    unquoted(marked),
    length(
        list_filter(
            names,
            lambda name: case
                when head_length = 0 and lower(unquoted(marked)) = name then true
                when not ends_with(' ' || translate(unquoted(marked), '"“', '  '), ' ' || name)
                    then false
                when head_length = 0 then true
                else length(name) >= length(unquoted(last_words(marked, head_length)))
            end
        )[1]
    )
);

comment on function closing_member is
'Internal: the first of some names that a stored phrase ends in, as the phrase has it.';
