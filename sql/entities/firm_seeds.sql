-- A seed that the rest of its document does not belie, of a sense that most of its seeds bear out.
-- "A Kirk Douglas film" gives the pair, but he does not stand in the text as films do.
with checked as (
    select
        sense_seeds.*,
        sense_seeds.opens or coalesce(sense_grammar.weight, 0) > -1 as is_firm
    from sense_grammar
    right join sense_seeds using (instance, document_number, sense)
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
