-- A quote is a sentence's id, and the start and length of the object in it.
with quoted as (
    select
        quotes.relation,
        quotes.subject,
        quotes.object,
        list(
            [
                quotes.sentence_id,
                start_of(report_sentences.marked_text, quotes.first_word),
                coalesce(length(quotes.alias), 0)
            ] order by quotes.place
        ) as quotes
    from report_fact_quotes as quotes
    inner join report_sentences on quotes.sentence_id = report_sentences.sentence_id
    group by quotes.relation, quotes.subject, quotes.object
)

select
    facts.relation,
    facts.subject,
    facts.object,
    facts.is_verb,
    facts.is_passive,
    facts.frequency,
    round(facts.probability, 3) as probability,
    coalesce(quoted.quotes, []) as quotes
from report_facts as facts
left join quoted
    on
        facts.relation = quoted.relation
        and facts.subject = quoted.subject
        and facts.object = quoted.object
order by facts.relation, facts.place;
