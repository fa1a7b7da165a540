-- The sense that a name has in a document: the one that it states, or else the likeliest.
-- Skipped if sense_seeds is empty.
with scored as (
    select
        instance,
        document_number,
        sense,
        shared_uses.mentions,
        1.3 * ln(senses.prior)
        + least(coalesce(sense_company.weight, 0), 4 + senses.seeds)
        + coalesce(sense_grammar.weight, 0)
        -- Works and ships are marked as such so often that a mention with no mark is hardly one.
        - if(sense in ('work', 'vessel') and sense_grammar.weight < -0.2, 5, 0)
        + coalesce(1.5 * (shared_uses.kind = kind_code(senses.kind))::int, 1.5) as score
    from shared_uses
    inner join senses using (instance)
    left join sense_company using (instance, document_number, sense)
    left join sense_grammar using (instance, document_number, sense)
),

guesses as (
    select
        instance,
        document_number,
        mentions,
        arg_max(sense, (score, sense)) as sense
    from scored
    group by all
)

select
    instance,
    document_number,
    coalesce(firm_seeds.sense, guesses.sense) as sense,
    coalesce(guesses.mentions, 0) as mentions
from guesses
full join firm_seeds using (instance, document_number)
where instance in (select senses.instance from senses);
