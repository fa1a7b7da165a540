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
    ),

    -- A title or a merged name leads to one instance, so as typed it is as close as that.
    borne as materialized (
        select
            typed.name,
            found_names.entity_id,
            case
                when found_names.name = typed.name and found_names.role != 'short' then 1 else 3
            end as closeness
        from found_names
        inner join typed on found_names.lookup_key = typed.wanted
    ),

    matches as (
        select
            typed.name,
            written.instance,
            case when written.is_alias then 3 when written.instance = typed.name then 1 else 2 end
                as closeness
        from written
        inner join typed on written.lookup_key = typed.wanted
        union all
        select
            borne.name,
            found_entities.name as instance,
            borne.closeness
        from found_entities
        inner join borne using (entity_id)
        where
            found_entities.is_instance
            or found_entities.name in (select imported_pairs.instance from imported_pairs)
    )

    select
        name,
        instance,
        min(closeness) as closeness
    from matches
    group by all;

comment on macro table instances_named is -- noqa: PRS
'Internal: an instance that a name in a list may stand for, and how closely: 1 is closest.';

-- A name as typed hides those in another case or number. Of the entities that bear it, those that
-- hardly ever go by it are left out, and all others if the one that most does has it for a title.
create or replace macro entities_named(typed) as table
    with asked as materialized (select coalesce(nullif(lookup_key(typed), ''), '?') as wanted),

    names as materialized (
        select
            entity_id,
            name,
            mentions,
            role
        from found_names
        inner join asked on found_names.lookup_key = asked.wanted
        union all
        select
            entity_id,
            name,
            0 as mentions,
            'own' as role
        from added_entities
        inner join asked on added_entities.lookup_key = asked.wanted
    ),

    closest as (
        select * from names
        -- "flo rida" is not Florida.
        qualify rank() over (
            order by name = typed desc, contains(name, ' ') = contains(trim(typed), ' ') desc
        ) = 1
    ),

    bearers as materialized (
        select
            entity_id,
            sum(mentions)::bigint as uses,
            bool_or(role = 'own') as is_own,
            bool_or(role = 'title') as is_title
        from closest
        group by entity_id
    ),

    described as (
        select
            entities.*,
            bearers.uses,
            bearers.is_own,
            bearers.is_title or bearers.is_own and entities.title = entities.name as is_titled
        from entities
        inner join bearers using (entity_id)
    )

    select * exclude (is_own, is_titled) from described
    qualify
        case
            when first(is_titled) over (order by uses desc, is_titled desc)
                then is_titled and 10 * uses >= max(uses) over ()
            else is_own or 10 * uses >= max(uses) over ()
        end
    order by uses desc, title asc;

comment on macro table entities_named is -- noqa: PRS
'An entity that a name or title may mean, the likeliest first. uses counts its mentions by that name.';

-- DuckDB takes a list for one row, and so looks the nouns up rather than reading every extraction.
create or replace macro class_extractions(classes) as table
    with written as materialized (
        select * from refinements
        where class_label in (select unnest(classes::varchar[]))
    )

    select
        extractions.*,
        written.class_label
    from extractions
    inner join written using (label)
    where extractions.noun_key in (select unnest(list(distinct noun_key(label))) from written);

comment on macro table class_extractions is -- noqa: PRS
'Internal: a row of extractions, with a class in a list that its label counts towards.';

comment on macro table mentions_of is -- noqa: PRS
'A mention of an entity that a name or title may mean.';

comment on macro table quoted_mentions is -- noqa: PRS
'Internal: some rows of entity_mentions as mentions.';

comment on macro table pairs_meant is -- noqa: PRS
'Internal: a pair that a row of the named table stands for, matched as look-ups are.';

comment on macro table pairs_judged is -- noqa: PRS
'Internal: a verdict, under the spelling that its pair has in scored_pairs.';

comment on macro table facts_judged is -- noqa: PRS
'Internal: a verdict, under the spelling that its fact has in scored_facts.';
