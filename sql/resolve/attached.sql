-- A list of examples, and the noun that it belongs to: "ports of Spain such as Vigo". As in
-- Probase, what other sentences say of its members helps the scorer's choice.
with listed as materialized (
    select
        *,
        hash(instance, head_noun(label)) as member_id
    from named_pairs
    where list_word is not null
),

said as (
    select
        hash(instance, head_noun(label)) as member_id,
        min(text_hash) as one,
        max(text_hash) as other
    from named_pairs
    semi join listed on hash(named_pairs.instance) = hash(listed.instance)
    where said_score >= 10
    group by all
),

rivals as (
    select
        listed.sentence_id,
        listed.pattern,
        listed.list_word,
        listed.label_word,
        -- In thousandths, so that the sum does not depend on the order of the rows.
        sum(round(1000 * chance(
            listed.said_score / 10
            + if(listed.text_hash != said.one or listed.text_hash != said.other, 2, 0)
        ))) as support
    from listed
    left join said using (member_id)
    group by all
)

select
    sentence_id,
    pattern,
    list_word,
    arg_max(label_word, (support, label_word)) as label_word
from rivals
group by all;
