-- A surname in one document, and the full name that it stands for there.
with surnames as (
    select distinct
        document_number,
        alias
    from cut_spans
    where
        is_proper and kind = 'person' and not contains(alias, ' ')
        -- Where the corpus knows "Santiago" as a place, one sentence does not make it a surname.
        and alias not in (
            select forms.form from forms
            where forms.as_place > 4 * forms.as_person + 4
        )
),

people as (
    select
        sentence_documents.document_number,
        written(last_words(phrase_postings.marked_text, phrase_postings.head_length)) as name,
        last_word(name) as alias
    from phrase_postings
    inner join
        sentence_documents
        on sentence_of(phrase_postings.position) = sentence_documents.sentence_id
    where
        phrase_postings.kind = kind_code('person')
        and phrase_postings.head_length between 2 and 5
        and not phrase_postings.splits_name
        and sentence_documents.document_number in (select surnames.document_number from surnames)
),

bearers as (
    select
        *,
        count(*) as times
    from people
    semi join surnames using (document_number, alias)
    where
        regexp_full_match(name, '\p{Lu}\S* .*') and not regexp_matches(name, ' (of|the|and) |["“”]')
    group by all
)

-- The surname of a document's subject means the subject, whoever else bears it.
select
    surnames.document_number,
    surnames.alias,
    coalesce(any_value(topics.topic), arg_max(bearers.name, (bearers.times, bearers.name))) as form
from surnames
left join bearers using (document_number, alias)
left join topics
    on
        surnames.document_number = topics.document_number
        and surnames.alias = last_word(topics.topic)
        and topics.is_like_a_person
group by surnames.document_number, surnames.alias
having count(topics.topic) > 0 or count(distinct split_part(bearers.name, ' ', 1)) = 1;
