-- A list of examples, and the noun that it belongs to: "ports of Spain such as Vigo". As in
-- Probase, what other sentences say of its members helps the scorer's choice.
with said as (
    select
        instance,
        head_noun(label) as head,
        min(text_hash) as one,
        max(text_hash) as other
    from named_pairs
    where said_score >= 10
    group by all
),

rivals as (
    select
        named_pairs.sentence_id,
        named_pairs.pattern,
        named_pairs.list_word,
        named_pairs.label_word,
        -- In thousandths, so that the sum does not depend on the order of the rows.
        sum(round(1000 * chance(
            named_pairs.said_score / 10
            + if(named_pairs.text_hash != said.one or named_pairs.text_hash != said.other, 2, 0)
        ))) as support
    from named_pairs
    left join said
        on named_pairs.instance = said.instance and head_noun(named_pairs.label) = said.head
    where named_pairs.list_word is not null
    group by all
)

select
    sentence_id,
    pattern,
    list_word,
    arg_max(label_word, (support, label_word)) as label_word
from rivals
group by all;
