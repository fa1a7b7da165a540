-- A quote is a sentence's id, and the start and length of the instance in it.
with quoted as (
    select
        quotes.label,
        quotes.instance,
        list(
            [
                quotes.sentence_id,
                start_of(report_sentences.marked_text, quotes.first_word),
                length(quotes.alias)
            ] order by quotes.place
        ) as quotes
    from report_pair_quotes as quotes
    inner join report_sentences on quotes.sentence_id = report_sentences.sentence_id
    group by quotes.label, quotes.instance
)

select
    members.label,
    members.instance,
    members.frequency,
    round(members.probability, 3) as probability,
    coalesce(quoted.quotes, []) as quotes
from report_members as members
left join quoted on members.label = quoted.label and members.instance = quoted.instance
order by members.size desc, members.label asc, members.place asc;
