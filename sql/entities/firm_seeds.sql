-- A seed that the rest of its document does not belie, of a sense that most of its seeds bear out.
-- "A Kirk Douglas film" gives the pair, but he does not stand in the text as films do.
-- Skipped if sense_seeds is empty.
with checked as (
    select
        sense_seeds.*,
        coalesce(shared_uses.mentions, 0) as mentions,
        sense_seeds.opens
        or coalesce(sense_grammar.weight, 0) > if(family in ('work', 'vessel'), -0.2, -1)
        -- A document that keeps naming a person does not mean a thing called after that person.
        and not coalesce(
            family != 'person' and shared_uses.kind = kind_code('person')
            and shared_uses.mentions > 3,
            false
        )
        -- Nor does one rare statement settle a name that its document is full of.
        and (
            coalesce(shared_uses.mentions, 0) <= 10
            or count(*) over (partition by instance, sense) > 2
        ) as is_firm
    from sense_grammar
    right join sense_seeds using (instance, document_number, sense)
    left join shared_uses using (instance, document_number)
),

kept as (
    select * from checked
    qualify
        is_firm and (
            bool_or(opens) over (partition by instance, sense)
            or count_if(is_firm) over (partition by instance, sense)
            >= least(count(*) over (partition by instance, sense), 2)
        )
)

select * exclude (is_firm) from kept
qualify min(sense) over (partition by instance) != max(sense) over (partition by instance);
