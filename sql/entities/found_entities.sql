-- An entity of the text.
with kinds as (
    select
        instance,
        kind,
        sum(mentions) as mentions
    from document_names
    group by all
),

named as (
    select
        instance,
        arg_max(kind, (kind > 0, mentions, kind)) as kind,
        sum(mentions) as mentions
    from kinds
    group by instance
),

things as (
    select
        spellings.instance as name,
        spellings.instance as title,
        spellings.instance in (select instances.instance from instances) as is_instance,
        case
            when named.kind > 0 then getvariable('kinds')[named.kind]
            when named.kind is null and starts_with(spellings.key, 'c') then 'term'
            else 'thing'
        end as kind,
        coalesce(named.mentions, spellings.occurrences) as mentions,
        true as is_main
    from spellings
    left join named using (instance)
    where spellings.form = spellings.instance and (is_instance or named.mentions > 0)
)

select
    *,
    id_of(title) + row_number() over (partition by id_of(title) order by title) - 1 as entity_id
from things
order by entity_id;
