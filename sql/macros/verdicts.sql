create or replace macro is_right(verdict) as
case
    when lower(verdict) in ('right', 'correct', 'good', 'yes', 'y', 'true', '1', '1.0') then true
    when lower(verdict) in ('wrong', 'incorrect', 'bad', 'no', 'n', 'false', '0', '0.0') then false
end;

comment on function is_right is 'Internal: a verdict as people write it, as true or false.';

-- What the file lacks takes the file's spelling of its name, though "Apple" is not made "apple".
create or replace macro spelling_among(name, instance, closeness) as
case
    when count(distinct instance) != 1 then name
    when min(closeness) = 2 and name != lower(name) then name
    else min(instance)
end;

comment on function spelling_among is
'Internal: an aggregate. How to write a typed name, given the instances that it may stand for.';

-- `typed` names a table with an instance and a label as the user wrote them.
create or replace macro pairs_meant(typed) as table
    with wordings as materialized (
        select distinct
            instance as name,
            label as wording,
            coalesce(nullif(lookup_key(label), ''), label) as label_key
        from query_table(typed)
    ),

    named as materialized (
        select * from instances_named((select list(wordings.name) from wordings))
        qualify closeness = min(closeness) over (partition by name)
    ),

    labelled as (
        select * from labels
        semi join wordings on labels.lookup_key = wordings.label_key
    ),

    candidates as materialized (
        select
            wordings.*,
            named.instance,
            named.closeness,
            labelled.label
        from wordings
        left join named using (name)
        left join labelled on wordings.label_key = labelled.lookup_key
    ),

    scored as materialized (
        select
            candidates.name,
            candidates.wording,
            instance,
            label
        from pair_scores
        inner join candidates using (instance, label)
    ),

    unscored as (
        select
            name,
            wording,
            label_key,
            spelling_among(name, instance, closeness) as spelling,
            coalesce(arg_min(label, (label != wording, label)), wording) as class
        from candidates
        anti join scored using (name, wording)
        group by name, wording, label_key
    )

    select
        *,
        true as is_scored
    from scored
    union all
    select
        name,
        wording,
        min(spelling) over (partition by lower(spelling), label_key) as instance,
        arg_min(class, spelling_order(class)) over (partition by label_key) as label,
        false as is_scored
    from unscored;

create or replace macro spelling_order(label) as (label != lower(label), length(label), label);

comment on function spelling_order is
'Internal: orders the spellings of a label, the plainest first.';

-- Matched in each build, before any fact is scored. A verdict on a twin gives two rows.
create or replace macro facts_judged() as table
    select
        relation,
        subject,
        object,
        is_right
    from fact_verdicts;

-- Matched when it is read, as the text that comes later may spell a pair in another way.
create or replace macro pairs_judged() as table
    select
        meant.instance,
        meant.label,
        arg_min(judgements.is_right, (meant.instance != meant.name, judgements.is_right))
            as is_right
    from pairs_meant('judgements') as meant
    inner join judgements on meant.name = judgements.instance and meant.wording = judgements.label
    group by all;
