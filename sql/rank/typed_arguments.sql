-- A subject or object of a relation, and whether it is of the classes that the others are.
with sides as (
    select distinct
        relation,
        unnest(['subject', 'object']) as side,
        unnest([subject, object]) as instance
    from counted_facts
),

heads as (
    select distinct
        instance,
        head_noun(label) as head
    from scored_pairs
    where probability >= 0.6 and instance in (select sides.instance from sides)
),

peers as (
    select
        relation,
        side,
        count(*) as peers
    from sides
    semi join heads using (instance)
    group by all
),

typed as (
    select
        sides.*,
        heads.head,
        peers.peers,
        count(*) over (partition by sides.relation, sides.side, heads.head) as peers_in_class
    from sides
    inner join heads using (instance)
    inner join peers using (relation, side)
)

select
    relation,
    side,
    instance,
    if(any_value(peers) >= 10, (max(peers_in_class) - 1) / any_value(peers), null) as typicality,
    bool_or(head = head_noun(relation)) as is_in_class
from typed
group by relation, side, instance;
