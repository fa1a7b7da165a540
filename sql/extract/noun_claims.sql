-- A reading "name is the noun of subject", as the scorer takes it.
with wanted as (
    select * from readings
    where starts_with(construction, 'relation')
    union all by name
    -- "CEO Jane Roe" or "the capital, Lima", with no owner named, is the topic's.
    select * replace ('R Y' as pattern, 'relation of topic' as construction) from readings
    where pattern in ('label X', 'the label, X')
),

subjects as (
    select * from typed_spans
    where last in (
        select readings.subject_last from readings
        where readings.subject_last > 0
    )
)

select
    ends_with(wanted.construction, 'topic') as is_of_topic,
    o.sentence_id,
    o.document_number,
    'noun' as kind,
    wording_key(o.wording, coalesce(s.wording, r.wording)) as wording,
    pattern,
    o.span as name_span,
    o.form as name,
    place_of(o.name_first) as name_first,
    place_of(o.name_last) as name_last,
    o.traits as name_traits,
    coalesce(wanted.fixed_label, r.relation) as noun,
    place_of(wanted.label_first) as noun_first,
    place_of(wanted.label_last) as noun_last,
    r.traits as noun_traits,
    s.span as subject_span,
    if(is_of_topic, topic.form, s.form) as subject,
    place_of(s.name_first) as subject_first,
    place_of(s.name_last) as subject_last,
    if(is_of_topic, topic.sort, s.sort) as subject_sort,
    coalesce(s.traits, topic.sort || '|not in the sentence') as subject_traits,
    wanted.instance_last < wanted.label_last as object_is_left,
    coalesce(r.qualifier, if(contains(parse_cues, '"former"'), 'former', null)) as qualifier,
    r.qualifier is not null
    or coalesce(regexp_matches(parse_cues, '"former"|past tense'), false) as is_past,
    case
        when r.qualifier != 'future' or contains(parse_cues, '"former"') then true
        when contains(parse_cues, 'it is over') and not r.is_lasting then true
        when contains(parse_cues, 'it holds now') and r.qualifier is null then false
    end as is_former,
    (
        r.is_plural or r.relation = 'part' or r.determiner in ('a', 'an')
        -- "A Delaware corporation"
        or s.article in ('a', 'an') and subject_last < label_last and not s.is_possessive
    ) is true as is_one_of_many,
    wanted.first_year,
    wanted.last_year,
    concat_ws(
        '|',
        pattern,
        nullif(parse_cues, ''),
        cue(o.place <= 3, 'in the first 3 sentences'),
        cue(o.place <= 12, 'in the first 12 sentences')
    ) as traits
from typed_spans as o
inner join (
    relation_spans as r
    right join wanted on r.first = wanted.label_first and r.last = wanted.label_last
) on o.first = wanted.instance_first and o.last = wanted.instance_last
left join subjects as s on wanted.subject_first = s.first and wanted.subject_last = s.last
left join owning_topics as topic on o.document_number = topic.document_number
where
    coalesce(wanted.fixed_label, r.relation) is not null
    and subject != o.form
    and not if(is_of_topic, topic.is_defined, s.is_defined)
    and not o.is_defined
    -- "China's ambassador to Israel" is not Israel's.
    and (
        r.word_after = 'to' and subject_last > label_last
        and (r.is_possessed or r.has_named_modifier)
    ) is not true
    -- The "Supreme Leader" leads no "Supreme".
    and (subject_last < label_last and lower(subject) in (
        select adjectives.adjective from adjectives
        where adjectives.is_common
    ) and s.article is null and not s.is_possessive and subject_sort != 'named place') is not true
    -- "Minister of Finance of Peru" is not the minister of finance of "Finance of Peru".
    and starts_with(lower(subject), split_part(r.relation, ' of ', 2) || ' ') is not true
    and subject_sort not in ('named time', 'named quantity')
    and r.letters is distinct from o.letters
    and (o.is_name or not o.is_before_of)
    and (s.pointer = 'a pronoun' and not o.is_name) is not true
    and case
        when construction = 'relation own' then true
        when pattern = 'R Y'
            then
                not r.is_plural
                and r.word_after not in ('of', 'for', 'to')
                and not r.has_named_modifier
                and r.tag_before not like 'NNP%'
                and not r.is_possessed
                and (
                    subject_sort = 'named organization'
                    and o.sort = 'named person'
                    and r.category = 'person'
                    or subject_sort = 'named place'
                    and o.sort = 'named place'
                    and r.determiner = 'the'
                    and not r.is_of_noun
                )
        when is_of_topic
            then r.word_before != 'of' and not regexp_matches(r.label, '^\p{Lu}\p{Ll}.* \p{Ll}')
        -- "The city of Paris, France" says whose city nothing is.
        when pattern = 'R of X, Y' then r.rank is not null or not r.is_of_noun
        else o.is_name or s.is_name
    end;
