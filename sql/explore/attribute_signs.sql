-- An attribute that two or more members of a class have, and the signs that it is a good one.
-- Skipped if attribute_likeness is empty.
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

joined as not materialized (
    select
        *,
        hash(members.label, owned.attribute) as sign_id
    from owned
    inner join members using (instance)
),

-- Most have one owner, and need no counts.
shared as (
    select sign_id from joined
    group by sign_id
    having count(*) >= 2
),

counted as (
    select
        label,
        attribute,
        count(*) as owners,
        tally(joined.by_of) / (owners + 1) as by_of,
        tally(joined.by_possessive) / (owners + 1) as by_possessive,
        tally(joined.by_pronoun) / (owners + 1) as by_pronoun,
        tally(joined.by_value) / (owners + 1) as by_value,
        tally(joined.by_fact) / (owners + 1) as by_fact,
        ln(1 + tally(joined.by_query)) as asked
    from joined
    semi join shared using (sign_id)
    group by label, attribute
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
