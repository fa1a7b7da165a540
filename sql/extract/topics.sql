-- What a document is about: what its first sentence defines, or else the name in its title.
create or replace temporary table document_topics as
with nominees as (
    select
        document_number,
        instance,
        sort,
        1 as rank
    from extractions
    where contains(cues, '|opens the document')
    union all
    select
        document_number,
        instance,
        sort,
        2 as rank
    from named_spans
    where is_topic
),

chosen as (
    select distinct on (document_number) *
    from nominees
    order by document_number, rank, instance, sort
)

select
    chosen.* exclude (rank),
    coalesce(
        list(distinct head_noun(extractions.label)) filter (extractions.label is not null),
        []
    )
        as heads
from chosen
left join extractions using (document_number, instance)
group by all;

-- As a relation's subject or object, "it" and "the company" are the topic.
create or replace temporary table pointers as
select
    spans.* exclude (is_label, is_name, is_whole_name, marked_text, tags, head_length),
    document_topics.instance,
    document_topics.sort,
    spans.first as name_first,
    spans.marked_text as alias,
    true as is_name,
    hash(letters_of(document_topics.instance)) as letters,
    if(spans.tags = 'PRP', 'a pronoun', 'a common noun') as pointer
from spans
inner join document_topics using (document_number)
where
    spans.is_name and case
        when lower(spans.marked_text) = 'it' then document_topics.sort != 'named person'
        when
            lower(spans.marked_text) in ('he', 'she')
            then document_topics.sort = 'named person'
        when spans.tags = 'DT NN' and regexp_matches(spans.marked_text, '^[Tt]h(e|is) ')
            then
                list_contains(document_topics.heads, last_word(spans.marked_text))
                or document_topics.sort = 'named organization'
                and is_listed(last_word(spans.marked_text), 'organization_nouns')
    end;

create or replace temporary view arguments as
select * from pointers
union all by name
select * from named_spans
anti join pointers using (first, last);
