-- A row of fact_judgements, by its place, and a fact that it is about. Names are matched as in a
-- look-up. No score is read, so a step that scores facts may read the verdicts.
with typed as materialized (
    select
        * replace (coalesce(place, 0) as place),
        rowid as verdict,
        nullif(lookup_key(relation), '') as relation_key,
        coalesce(other_names, [relation]) as wordings
    from fact_judgements
),

typed_names as (select distinct unnest([subject, object]) as name from typed),

named as materialized (
    select * from instances_named((select list(typed_names.name) from typed_names))
    qualify closeness = min(closeness) over (partition by name)
),

stated as materialized (
    select distinct
        relation,
        subject,
        object
    from relation_extractions
    where subject in (select named.instance from named)
),

keyed_relations as materialized (
    select
        relation,
        lookup_key(relation) as relation_key
    from (select distinct relation from relation_extractions)
),

-- A key that is worked out in a join's condition is worked out for every two rows.
worded as materialized (
    select
        *,
        lookup_key(wording) as relation_key
    from (
        select
            verdict,
            unnest(wordings) as wording,
            generate_subscripts(wordings, 1) as closeness
        from typed
    )
),

related as materialized (
    select
        worded.verdict,
        worded.closeness,
        keyed_relations.relation
    from keyed_relations
    inner join worded using (relation_key)
    where relation_key != '' or worded.wording = keyed_relations.relation
),

candidates as materialized (
    select
        typed.verdict,
        related.closeness,
        related.relation,
        subjects.instance as subject,
        objects.instance as object
    from typed
    inner join related using (verdict)
    inner join named as subjects on typed.subject = subjects.name
    inner join named as objects on typed.object = objects.name
),

-- "supplies" is a noun and a verb. It is the first of them that has the fact.
found as materialized (
    select * exclude (closeness) from candidates
    semi join stated using (relation, subject, object)
    qualify closeness = min(closeness) over (partition by verdict)
),

-- A name that the text lacks has one spelling in all verdicts.
spelled as (
    select
        name,
        min(spelling) over (partition by lower(spelling)) as spelling
    from (
        select
            name,
            spelling_among(name, instance, closeness) as spelling
        from typed_names
        left join named using (name)
        group by name
        union
        select
            null as name,
            instance as spelling
        from judgements
        where is_right
    )
),

lacking as (
    select
        typed.verdict,
        subjects.spelling as subject,
        objects.spelling as object,
        coalesce(
            min(keyed_relations.relation),
            min(if(typed.form = 'noun', singular(typed.relation), typed.relation))
        ) as relation
    from typed
    anti join found using (verdict)
    inner join spelled as subjects on typed.subject = subjects.name
    inner join spelled as objects on typed.object = objects.name
    left join keyed_relations using (relation_key)
    group by typed.verdict, subjects.spelling, objects.spelling
),

own as materialized (
    select
        *,
        true as is_found
    from found
    union all by name
    select
        *,
        false as is_found
    from lacking
),

mirrored as materialized (
    select
        own.verdict,
        twin_relations.twin as relation,
        own.object as subject,
        own.subject as object,
        if(twin_relations.is_verb, 'noun', 'active') as form,
        -- As in the text: whoever "developed pneumonia" is not its developer, nor has one of a
        -- firm's directors directed it.
        not own.is_found and own.relation != 'director'
        and own.subject != lower(own.subject) and own.object != lower(own.object) as may_be_added
    from own
    inner join twin_relations using (relation)
),

meant as (
    select
        *,
        false as is_twin
    from own
    union all by name
    select
        mirrored.* exclude (may_be_added),
        true as is_twin,
        stated.relation is not null as is_found
    from mirrored
    left join stated using (relation, subject, object)
    where stated.relation is not null or mirrored.may_be_added
)

select
    typed.place,
    meant.relation,
    meant.subject,
    meant.object,
    typed.is_right,
    meant.is_twin,
    meant.is_found,
    coalesce(meant.form, typed.form, 'noun') as form
from meant
inner join typed using (verdict);
