-- An attribute that two or more members of a class have, and the signs that it is a good one.
with owned as materialized (
    select
        instance,
        attribute,
        bool_or(template = 'the A of I') as by_of,
        bool_or(template = 'I''s A') as by_possessive,
        bool_or(template = 'its A') as by_pronoun,
        bool_or(template in ('The A is', 'has an A of')) as by_value,
        bool_or(template = 'a fact') as by_fact,
        bool_or(starts_with(template, 'query')) as by_query
    from attribute_owners
    semi join attribute_likeness using (attribute)
    group by all
),

everywhere as (
    select
        attribute,
        count(*) / sum(count(*)) over () as share,
        count_if(by_fact) / (count(*) + 2) as usually_fact
    from owned
    group by attribute
),

-- A label that is rare for an instance may be another sense of it, with other attributes.
-- Such members are heard only where a class has few others.
senses as (
    select
        label,
        instance,
        4 * frequency >= max(frequency) over (partition by instance) as is_usual
    from class_members
    semi join owned using (instance)
),

members as materialized (
    select *
    from senses
    qualify
        count(*) over (partition by label) >= 2
        and (is_usual or count_if(is_usual) over (partition by label) < 3)
),

counted as (
    select
        members.label,
        owned.attribute,
        count(*) as owners,
        count_if(owned.by_of) / (owners + 1) as by_of,
        count_if(owned.by_possessive) / (owners + 1) as by_possessive,
        count_if(owned.by_pronoun) / (owners + 1) as by_pronoun,
        count_if(owned.by_value) / (owners + 1) as by_value,
        count_if(owned.by_fact) / (owners + 1) as by_fact,
        ln(1 + count_if(owned.by_query)) as asked
    from owned
    inner join members using (instance)
    group by members.label, owned.attribute
    having owners >= 2
),

described as (
    select
        everywhere.*,
        attribute_likeness.likeness,
        last_word(attribute) as noun,
        is_listed(last_word(attribute), 'property_nouns')::int as is_property,
        contains(attribute, ' ')::int as is_compound
    from everywhere
    inner join attribute_likeness using (attribute)
    where not contains(attribute, ' ') or not is_listed(last_word(attribute), 'of_nouns')
),

kinds as (
    select
        members.label,
        found_entities.kind,
        count(*) as size
    from found_entities
    inner join members on found_entities.name = members.instance
    where found_entities.is_main
    group by members.label, found_entities.kind
    qualify row_number() over (partition by members.label order by size desc, kind asc) = 1
),

totals as (
    select
        label,
        max(owners) as most,
        sum(owners) as total
    from counted
    group by label
)

select
    counted.* exclude (owners),
    described.* exclude (attribute, share),
    coalesce(kinds.kind, 'thing') as kind,
    totals.most,
    ln(counted.owners) as support,
    ln(3 * counted.owners / totals.most) as coverage,
    ln(counted.owners / (totals.total + 50) / (described.share + 0.0001)) as lift
from counted
inner join described using (attribute)
inner join totals using (label)
left join kinds using (label)
where described.noun != last_word(label);
