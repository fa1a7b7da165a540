-- The surest sentences behind each pair and fact on the page. A text is quoted once. A match
-- that comes early is easier to read, so fifty words before it cost as much as 1 in log odds.
create or replace temporary table report_pair_quotes as
with texts as (
    select distinct on (report_members.label, report_members.instance, extractions.text_hash)
        report_members.label,
        report_members.instance,
        extractions.text_hash,
        extractions.sentence_id,
        extractions.first_word,
        extractions.alias,
        extractions.score - extractions.first_word / 50 as merit
    from extractions
    inner join refinements on extractions.label = refinements.label
    inner join report_members
        on
            refinements.class_label = report_members.label
            and extractions.instance = report_members.instance
    order by merit desc, extractions.sentence_id asc, extractions.first_word asc
)

select
    *,
    row_number() over (partition by label, instance order by merit desc, text_hash asc) as place
from texts
qualify place <= getvariable('most_sentences');

create or replace temporary table report_fact_quotes as
with texts as (
    select distinct on (found.relation, found.subject, found.object, found.text_hash)
        found.relation,
        found.subject,
        found.object,
        found.text_hash,
        found.sentence_id,
        found.first_word,
        found.alias,
        found.score - found.first_word / 50 as merit
    from relation_extractions as found
    inner join report_facts
        on
            found.relation = report_facts.relation
            and found.subject = report_facts.subject
            and found.object = report_facts.object
    order by merit desc, found.sentence_id asc, found.first_word asc
)

select
    *,
    row_number() over (
        partition by relation, subject, object order by merit desc, text_hash asc
    ) as place
from texts
qualify place <= getvariable('most_sentences');

create or replace temporary table report_sentences as
select
    sentence_id,
    document_number,
    marked_text
from tagged_sentences
where sentence_id in (
    select report_pair_quotes.sentence_id from report_pair_quotes
    union all
    select report_fact_quotes.sentence_id from report_fact_quotes
);
