-- A name, a document, and the sort that the document's pairs most give it.
with labelled as materialized (
    select
        extractions.instance,
        extractions.document_number,
        extractions.label,
        extractions.text_hash,
        extractions.score,
        extractions.pattern = 'X is a label' and extractions.score >= 1 as is_definition,
        case
            when is_definition and extractions.opens_document and extractions.first_word <= 2
                then topics.letters is null or topics.letters in (
                    letters_of(regexp_replace(extractions.alias, '^The ', '')),
                    letters_of(extractions.instance)
                )
        end is true as opens,
        sorted_nouns.*
    from extractions
    inner join sorted_nouns on head_noun(extractions.label) = sorted_nouns.noun
    left join topics on extractions.document_number = topics.document_number
    where starts_with(extractions.sort, 'named')
),

countries as (
    select instance from labelled
    group by instance
    having avg((sort = 'country')::int) >= 0.1
),

-- A "U.S. state" is no country, where an "Arab state" is one: the other members show which.
lesser_labels as materialized (
    select label from (
        select distinct
            instance,
            label
        from labelled
        where sort = 'state' and label != 'state'
    )
    group by label
    having
        avg((instance in (from countries))::int) < 0.25 and count(*) >= 3
        or regexp_full_match(label, '(U\.?S\.?|United States) state')
),

-- A bare "state" counts for a name that is often said to be one of those.
lesser_states as (
    select instance from labelled
    semi join lesser_labels using (label)
    group by instance
    having count(*) >= 3
),

kept as (
    select * replace (if(sort = 'state', label, noun) as noun) from labelled
    where
        sort != 'state'
        or label in (from lesser_labels)
        or label = 'state' and instance in (from lesser_states)
)

select
    instance,
    document_number,
    sort,
    family,
    kind,
    arg_max(noun, (kept.score, noun)) as noun,
    min(text_hash) as text_hash,
    max(kept.score) as score,
    bool_or(is_definition) as is_definition,
    bool_or(opens) as opens,
    count(*) over (partition by instance, document_number) as rivals
from kept
group by instance, document_number, sort, family, kind
qualify
    row_number() over (
        partition by instance, document_number
        order by bool_or(opens) desc, sum(kept.score) desc, sort asc
    ) = 1;
