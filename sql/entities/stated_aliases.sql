-- Two names that a sentence gives for one thing, the rarer first.
-- Skipped if alias_triggers is empty.
with neighbours as (
    select
        *,
        lead(first) over in_order as next_first,
        lead(last) over in_order as next_last,
        lead(name) over in_order as next_name,
        lead(kind) over in_order as next_kind
    from name_mentions
    semi join alias_triggers using (sentence_id)
    window in_order as (partition by sentence_id order by first, last)
    qualify next_first - last between 3 and 10 and way < 3
),

stated as (
    select
        neighbours.*,
        tagged_sentences.place = 1 and neighbours.first <= 2 as opens,
        string_split(unmarked(tagged_sentences.marked_text), ' ') as words
    from tagged_sentences
    inner join neighbours using (sentence_id)
    where
        regexp_full_match(
            array_to_string(words[last + 1:next_first - 1], ' '),
            '["”]? ?([,(] (which |who )?)?((is|was) )?'
            || '((also|formerly|previously|better|commonly|officially|now|then|otherwise|more) )+'
            || '(known (simply )?as ?|called ?|named ?)?(the ?)?["“]?'
            || '|[,(] known as( the)?|(, which )?was (later )?renamed( to| as)?( the)?'
        )
        and regexp_matches(
            array_to_string(words[last + 1:next_first - 1], ' '), 'known|renamed|^[,(] formerly'
        )
        -- In "the capital of Kenya, also known as", the first name is not what is meant.
        and (first = 1 or words[first - 1] not in ('of', 'in', 'near', ',') or first = 2)
        and not regexp_matches(if(first > 1, words[first - 1], ''), '\d')
        and not (first > 2 and words[first - 1] = 'the' and words[first - 2] in ('of', 'in'))
        and coalesce(words[next_last + 1], '.') in (
            ',', ')', '.', ';', 'or', '"', '”', '(', 'in', 'is', 'was'
        )
),

keyed as (
    select
        one.document_number,
        one.opens,
        one.key_id as one_id,
        other.key_id as other_id
    from keyed_forms as other
    inner join (
        select
            stated.*,
            keyed_forms.key_id
        from keyed_forms
        inner join stated on keyed_forms.form = stated.name
    ) as one on other.form = one.next_name
    where one.key_id != other.key_id
),

ends as (
    select * from name_keys
    where
        key_id in (select unnest([one_id, other_id]) from keyed)
        and lower(name) not in (
            select nouns.noun from nouns
            where nouns.is_common and not nouns.is_proper
        )
),

ordered as (
    select
        keyed.document_number,
        keyed.opens,
        one.documents < other.documents as is_rarer,
        if(is_rarer, one.key_id, other.key_id) as key_id,
        if(is_rarer, other.key_id, one.key_id) as target_id,
        least(one.documents, other.documents) as documents,
        greatest(one.documents, other.documents) as target_documents
    from keyed
    inner join ends as one on keyed.one_id = one.key_id
    inner join ends as other on keyed.other_id = other.key_id
    where one.kind = other.kind or target_documents < 20
)

select
    key_id,
    target_id,
    'stated' as way,
    0.5 as least_support
from ordered
group by key_id, target_id
having
    -- One sentence is enough for two rare names, or where it opens a document on the subject.
    case
        when count(distinct document_number) > 1
            then 40 * count(distinct document_number) >= any_value(documents)
        when bool_or(opens) then any_value(target_documents) <= 60 and any_value(documents) <= 20
        else any_value(target_documents) <= 10 and any_value(documents) <= 4
    end
qualify count(*) over (partition by key_id) = 1;
