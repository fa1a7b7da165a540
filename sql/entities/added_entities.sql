-- An entity that only an import or a judgement gives.
with given as (
    select instance as name from imported_pairs
    union
    select instance as name from pairs_judged()
    where is_right
    union
    select unnest([subject, object]) as name from judged_facts
    where is_added
),

keyed as materialized (
    select
        id_of(name) as entity_id,
        name,
        lookup_key(name) as lookup_key
    from given
),

known as (
    select name from found_names
    semi join keyed using (lookup_key)
    where role in ('own', 'title')
)

select * from keyed
anti join known using (name);
