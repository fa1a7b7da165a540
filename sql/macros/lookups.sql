-- A name as typed is closest, then one in any case or number, then what it is an alias of.
create or replace macro instances_named(names) as table
    with typed as (
        select
            listed.name,
            nullif(lookup_key(listed.name), '') as wanted
        from (select distinct unnest(names::varchar[]) as name) as listed
    ),

    written as (
        select
            instance,
            lookup_key,
            false as is_alias
        from instances
        union all
        select
            instance,
            lookup_key(instance) as lookup_key,
            false as is_alias
        from imported_pairs
        union all
        select
            instance,
            lookup_key,
            true as is_alias
        from aliases
    )

    select
        typed.name,
        written.instance,
        min(case when written.is_alias then 3 when written.instance = typed.name then 1 else 2 end)
            as closeness
    from written
    inner join typed on written.lookup_key = typed.wanted
    group by all;

comment on macro table instances_named is -- noqa: PRS
'Internal: an instance that a name in a list may stand for, and how closely: 1 is closest.';

comment on macro table pairs_meant is -- noqa: PRS
'Internal: a pair that a row of the named table stands for, matched as look-ups are.';

comment on macro table pairs_judged is -- noqa: PRS
'Internal: a verdict, under the spelling that its pair has in scored_pairs.';
