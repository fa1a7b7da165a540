-- A reading as "object is the relation of subject", with its cues.
with wanted as (
    select * from readings
    where starts_with(construction, 'relation')
    union all by name
    -- "CEO Jane Roe" or "the capital, Lima", with no owner named, is the topic's.
    select * replace ('R Y' as pattern, 'relation of topic' as construction) from readings
    where pattern in ('label X', 'the label, X')
),

subjects as (
    select * from named_spans
    where last in (
        select readings.subject_last from readings
        where readings.subject_last > 0
    )
)

select
    ends_with(wanted.construction, 'topic') as is_of_topic,
    wanted.instance_last < wanted.label_last as object_is_left,
    coalesce(wanted.fixed_label, r.relation) as relation,
    if(is_of_topic, topic.instance, s.instance) as subject,
    o.instance as object,
    pattern,
    sentence_of(o.name_first) as sentence_id,
    o.document_number,
    o.text_hash,
    place_of(o.name_first) as first_word,
    o.alias,
    place_of(s.name_first) as subject_word,
    o.pointer is not null as object_is_pointer,
    if(s.pointer is null, s.alias, null) as subject_alias,
    if(is_of_topic, topic.sort, s.sort) as subject_sort,
    o.sort as object_sort,
    coalesce(r.qualifier, if(contains(parse_cues, '"former"'), 'former', null)) as qualifier,
    r.qualifier is not null
    or coalesce(regexp_matches(parse_cues, '"former"|past tense'), false) as is_past,
    case
        when r.qualifier != 'future' or contains(parse_cues, '"former"') then true
        when contains(parse_cues, 'it is over') and not is_listed(r.head, 'lasting_nouns') then true
        when contains(parse_cues, 'it holds now') and r.qualifier is null then false
    end as is_former,
    wanted.first_year,
    wanted.last_year,
    nullif(concat_ws(
        '; ', if(is_of_topic, 'the document is about ' || subject, s.guess), o.guess
    ), '') as guess,
    concat_ws(
        '|',
        if(construction = 'relation own', 'your own pattern', 'pattern "' || pattern || '"'),
        cue(
            parse_cues is not null,
            'pattern "'
            || pattern
            || '" with '
            || if(o.sort = 'named person', 'a person', 'a thing')
            || ' as '
            || if(r.categories[1] = 'person', 'a person', 'a thing')
        ),
        nullif(parse_cues, ''),
        cue(s.pointer is null and (s.kind = 'group' or s.tags = 'JJ'), 'subject is an adjective'),
        'object is a ' || if(o.is_name, o.sort, 'common noun'),
        'subject is a ' || if(starts_with(subject_sort, 'named'), subject_sort, 'common noun'),
        'object: ' || fit_of(o.sort, o.categories, r.categories),
        if(object_is_left, 'object on the left, as ', 'object on the right, as ') || o.role,
        'object is ' || o.pointer,
        'subject is ' || s.pointer,
        cue(subject = topic.instance and not is_of_topic, 'subject is the topic'),
        cue(o.instance = topic.instance, 'object is the topic'),
        cue(
            is_of_topic,
            'topic, in sentence '
            || case
                when o.place <= 3 then '1 to 3' when o.place <= 12 then '4 to 12' else '13 or later'
            end
        ),
        cue(
            is_of_topic,
            'topic, by ' || coalesce('"' || r.determiner || '"', 'a bare noun')
        ),
        cue(
            is_of_topic,
            'topic is a ' || if(starts_with(subject_sort, 'named'), subject_sort, 'common noun')
        ),
        cue(
            is_of_topic and object_is_left and r.tag_after in ('IN', 'TO', 'WDT', 'WP', 'VBN'),
            'topic, but the relation goes on'
        ),
        cue(
            not object_is_left and regexp_matches(o.tag_after, '^(NN|JJ|POS|HYPH)'),
            'object before more of a phrase'
        ),
        cue(
            pattern = 'R of X, Y' and o.sort = subject_sort,
            'subject and object may be a list or an address'
        ),
        cue(
            o.sort = 'named person' and not contains(o.instance, ' '),
            'object is one word of a name'
        ),
        cue(
            subject_sort = 'named person' and not contains(subject, ' '),
            'subject is one word of a name'
        ),
        cue(s.is_expanded or o.is_expanded, 'a name is spelled out from the document'),
        cue(s.is_name and s.words = 1 and s.is_in_lexicon, 'subject is a common word'),
        cue(s.lost_modifiers, 'subject lost its modifiers'),
        cue(o.lost_modifiers, 'object lost its modifiers'),
        cue(
            s.word_after = 'of',
            'subject is cut short'
        ),
        cue(
            not is_of_topic and not s.is_name and s.article is not null,
            'subject is a common noun with an article'
        ),
        cue(not o.is_name and o.article is not null, 'object is a common noun with an article'),
        cue(r.determiner in ('a', 'an'), 'relation after "a"'),
        cue(
            contains(parse_cues, 'stands before the noun'),
            'a ' || if(starts_with(subject_sort, 'named'), subject_sort, 'common noun')
            || ' stands before a noun for '
            || if(r.categories[1] = 'person', 'a person', 'a thing')
            || if(object_is_left, ', after the object', '')
        ),
        cue(r.is_plural, 'relation is plural'),
        cue(is_of_topic and r.is_plural, 'topic, with a plural noun'),
        cue(r.is_capitalised, 'relation is capitalised'),
        cue(not r.is_known, 'relation is in no dictionary'),
        cue(r.qualifier is not null, 'former'),
        cue(
            o.is_name and s.is_name and not r.is_no_class and not r.is_vague,
            'two names and a plain relation'
        ),
        cue(
            o.sort = 'named place'
            and subject_sort = 'named place'
            and list_contains(r.categories, 'location'),
            'two places and a noun for a place'
        ),
        cue(
            o.sort = 'named person' and contains(o.instance, ' ') and r.categories[1] = 'person',
            'a full name in a role, for a '
            || if(starts_with(subject_sort, 'named'), subject_sort, 'common noun')
            || if(is_of_topic, ' that is the topic', '')
        ),
        cue(
            is_of_topic and r.categories[1] = 'person',
            'topic, with a role'
            || if(subject_sort = 'named organization', ' in an organization', '')
        ),
        cue(r.rank is not null, 'relation is a rank'),
        cue(r.is_no_class or is_listed(r.head, 'empty_nouns'), 'relation needs a complement'),
        cue(contains(relation, ' '), 'relation has several words'),
        cue(
            relation != lower(r.label)
            and relation != r.label
            and r.rank is null
            and r.qualifier is null,
            'relation lost a modifier'
        ),
        'relation is a noun for ' || r.categories[1],
        plainness(
            least(o.first, s.first, r.first),
            greatest(o.last, s.last, r.last),
            case greatest(o.last, s.last, r.last)
                when o.last then o.tag_after when s.last then s.tag_after else r.tag_after
            end
        )
    ) as cues
from named_spans as o
inner join (
    relation_spans as r
    right join wanted on r.first = wanted.label_first and r.last = wanted.label_last
) on o.first = wanted.instance_first and o.last = wanted.instance_last
left join subjects as s on wanted.subject_first = s.first and wanted.subject_last = s.last
left join document_topics as topic on o.document_number = topic.document_number
where
    coalesce(wanted.fixed_label, r.relation) is not null
    and subject != o.instance
    and not is_defined_term(subject)
    and not is_defined_term(o.instance)
    -- "China's ambassador to Israel" is not Israel's.
    and (
        r.word_after = 'to' and subject_last > label_last
        and (r.is_possessed or regexp_matches(r.label, '^\p{Lu}\S* '))
    ) is not true
    -- The "Supreme Leader" leads no "Supreme".
    and (subject_last < label_last and lower(subject) in (
        select adjectives.adjective from adjectives
        where adjectives.is_common
    ) and s.article is null and s.tag_after != 'POS' and subject_sort != 'named place') is not true
    -- "Minister of Finance of Peru" is not the minister of finance of "Finance of Peru".
    and starts_with(lower(subject), split_part(r.relation, ' of ', 2) || ' ') is not true
    and subject_sort not in ('named time', 'named quantity')
    and hash(letters_of(coalesce(r.relation, ''))) != o.letters
    and (o.is_name or o.word_after != 'of')
    and (s.pointer = 'a pronoun' and not o.is_name) is not true
    and case
        when construction = 'relation own' then true
        when pattern = 'R Y'
            then
                not r.is_plural
                and r.word_after not in ('of', 'for', 'to')
                and not regexp_matches(r.label, '^\p{Lu}.* ')
                and r.tag_before not like 'NNP%'
                and not r.is_possessed
                and (
                    subject_sort = 'named organization'
                    and o.sort = 'named person'
                    and r.categories[1] = 'person'
                    or subject_sort = 'named place'
                    and o.sort = 'named place'
                    and r.determiner = 'the'
                    and not is_listed(r.relation, 'of_nouns')
                )
        when is_of_topic
            then r.word_before != 'of' and not regexp_matches(r.label, '^\p{Lu}\p{Ll}.* \p{Ll}')
        -- "The city of Paris, France" says whose city nothing is.
        when pattern = 'R of X, Y' then r.rank is not null or not is_listed(r.relation, 'of_nouns')
        else o.is_name or s.is_name
    end;
