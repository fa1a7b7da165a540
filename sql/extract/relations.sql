-- The name of the relation that each span stands for.
create or replace temporary table relation_spans as
with agents as (
    -- Founded, written, built.
    select
        word as noun,
        unnest([word[:-3] || 'ed', word[:-3] || 'ten', word[:-4] || 't']) as participle
    from listed_words
    where list = 'agent_nouns'
),

dated as (
    select
        *,
        if(is_listed(privative, 'tense_words'), privative, null) as qualifier,
        is_listed(head, 'of_nouns') or head = 'company' as ends_in_a_class
    from label_spans
    where
        not is_listed(head, 'quantity_nouns')
        and not is_listed(head, 'kind_nouns')
        -- "Duke of York" is a relation; "University of York" is a name.
        and (not is_capitalised or categories[1] = 'person')
        and last in (
            select readings.label_last from readings
            where starts_with(readings.construction, 'relation') or readings.pattern in ('label X', 'the label, X')
        )
),

worded as (
    select
        *,
        -- A capitalised modifier is another name ("the Texas governor"), unless all are a title.
        if(qualifier is null, label, label[length(qualifier) + 2:]) as undated,
        regexp_replace(
            if(is_capitalised, undated, regexp_replace(undated, '(^| )(\p{Lu}\S* )+', '\1')),
            '\b[Cc]o-', ''
        ) as wording,
        if(regexp_matches(last_word(wording), '^\p{Lu}{2}'), last_word(wording), lower(wording)) as noun
    from dated
)

select
    worded.* exclude (undated, wording, noun, ends_in_a_class),
    concat_ws(
        ' ',
        worded.rank,
        case
            -- A capital city is a capital, and so is a state capital.
            when worded.ends_in_a_class and modifiers.is_common and adjectives.adjective is null then modifiers.noun
            when worded.ends_in_a_class and modifiers.senses > 3 then modifiers.noun
            when not terms.stays_whole and terms.categories[1] != 'person' then worded.head
            else worded.noun
        end
    ) as relation
from worded
left join nouns as terms on worded.noun = terms.noun and contains(worded.noun, ' ')
left join nouns as modifiers on regexp_extract(worded.noun, '^(\S+) \S+$', 1) = modifiers.noun
left join adjectives on modifiers.noun = adjectives.adjective
union all by name
select
    spans.* exclude (is_label, is_name, is_whole_name, marked_text, tags, document_number, place),
    min(agents.noun) as relation,
    ['person'] as categories
from spans
inner join agents on replace(lower(spans.marked_text), 'co-', '') = agents.participle
where spans.is_label and spans.tags in ('VBN', 'VBD')
group by all;

-- Each reading as "object is the relation of subject", with its cues.
create or replace temporary table cued_relations as
with wanted as (
    select * from readings
    where starts_with(construction, 'relation')
    union all by name
    -- "CEO Jane Roe" or "the capital, Lima", with no owner named, is the topic's.
    select * replace ('R Y' as pattern, 'relation of topic' as construction) from readings
    where pattern in ('label X', 'the label, X')
)

select
    ends_with(wanted.construction, 'topic') as is_of_topic,
    wanted.instance_last < wanted.label_last as object_is_left,
    coalesce(wanted.fixed_label, r.relation) as relation,
    if(is_of_topic, topic.instance, s.instance) as subject,
    o.instance as object,
    pattern,
    o.name_first // 1000 as sentence_id,
    o.document_number,
    o.name_first % 1000 as first_word,
    o.alias,
    o.pointer is not null as object_is_pointer,
    if(s.pointer is null, s.alias, null) as subject_alias,
    if(is_of_topic, topic.sort, s.sort) as subject_sort,
    o.sort as object_sort,
    r.qualifier,
    r.qualifier is not null or list_has_any(
        [r.word_before, r.second_before, o.word_before, o.word_after], ['was', 'were', 'became']
    ) as is_past,
    present([
        if(construction = 'relation own', 'your own pattern', 'pattern "' || pattern || '"'),
        if(pattern in ('X R Y', 'X''s R Y', 'R of X, Y', 'Y, R of X', 'X''s R, Y'), 'pattern "' || pattern || '" with ' || if(o.sort = 'named person', 'a person', 'a thing') || ' as ' || if(r.categories[1] = 'person', 'a person', 'a thing'), null),
        if(not is_of_topic and (s.kind = 'group' or s.tags like 'JJ'), 'subject is an adjective', null),
        'object is a ' || if(o.is_name, o.sort, 'common noun'),
        'subject is a ' || if(starts_with(subject_sort, 'named'), subject_sort, 'common noun'),
        'object: ' || fit_of(o.sort, o.categories, r.categories),
        if(object_is_left, 'object on the left, as ', 'object on the right, as ') || o.role,
        'object is ' || o.pointer || ' for the topic',
        'subject is ' || s.pointer || ' for the topic',
        if(subject = topic.instance and not is_of_topic, 'subject is the topic', null),
        if(o.instance = topic.instance, 'object is the topic', null),
        if(is_of_topic or s.pointer is not null or o.pointer is not null, 'topic, in sentence ' || case when o.place <= 3 then '1 to 3' when o.place <= 12 then '4 to 12' else '13 or later' end, null),
        if(is_of_topic, 'topic, by ' || if('its' in (r.determiner, r.word_before), '"its"', coalesce('"' || r.determiner || '"', 'a bare noun')), null),
        if(is_of_topic, 'topic is a ' || if(starts_with(subject_sort, 'named'), subject_sort, 'common noun'), null),
        if(is_of_topic and object_is_left and r.tag_after in ('IN', 'TO', 'WDT', 'WP', 'VBN'), 'topic, but the relation goes on', null),
        if(object_is_left and o.tag_before in ('IN', 'TO'), if(o.word_before = 'of', 'object after "of"', 'object after a preposition'), null),
        if(object_is_left and o.tag_before in (',', 'CC'), 'object after a comma or "and"', null),
        if(not object_is_left and o.tag_after in ('CC', ',') and o.second_tag_after like 'NNP%', 'object before another name', null),
        if(not object_is_left and regexp_matches(o.tag_after, '^(NN|JJ|POS|HYPH)'), 'object before more of a phrase', null),
        if(pattern = 'R of X, Y' and o.sort = subject_sort, 'subject and object may be a list or an address', null),
        if(o.sort = 'named person' and not contains(o.instance, ' '), 'object is one word of a name', null),
        if(subject_sort = 'named person' and not contains(subject, ' '), 'subject is one word of a name', null),
        if(s.lost_modifiers, 'subject lost its modifiers', null),
        if(o.lost_modifiers, 'object lost its modifiers', null),
        if(s.word_after = 'of' or s.is_cut and object_is_left and pattern not like '%''s%', 'subject is cut short', null),
        if(not is_of_topic and not s.is_name and s.article is not null, 'subject is a common noun with an article', null),
        if(not o.is_name and o.article is not null, 'object is a common noun with an article', null),
        if(r.determiner in ('a', 'an'), 'relation after "a"', null),
        if(r.is_plural, 'relation is plural', null),
        if(r.is_capitalised, 'relation is capitalised', null),
        if(r.is_known, null, if(construction like '%verb%', null, 'relation is in no dictionary')),
        if(r.qualifier is not null, 'former', null),
        if(o.sort = 'named person' and contains(o.instance, ' ') and r.categories[1] = 'person', 'a full name in a role, for a ' || if(starts_with(subject_sort, 'named'), subject_sort, 'common noun') || if(is_of_topic, ' that is the topic', ''), null),
        if(is_past, 'in the past tense', null),
        if(is_of_topic and r.categories[1] = 'person', 'topic, with a role' || if(subject_sort = 'named organization', ' in an organization', ''), null),
        if(r.rank is not null, 'relation is a rank', null),
        if(r.is_no_class or is_listed(r.head, 'empty_nouns'), 'relation needs a complement', null),
        if(contains(relation, ' '), 'relation has several words', null),
        if(relation != lower(r.label) and relation != r.label and r.rank is null and r.qualifier is null, 'relation lost a modifier', null),
        'relation is a noun for ' || r.categories[1],
        if(construction = 'relation verb' and gap_last > label_last + 3, 'long way to "by"', null)
    ]) as cues
from wanted
inner join arguments as o on wanted.instance_first = o.first and wanted.instance_last = o.last
left join arguments as s on wanted.subject_first = s.first and wanted.subject_last = s.last
left join relation_spans as r on wanted.label_first = r.first and wanted.label_last = r.last
left join document_topics as topic on o.document_number = topic.document_number
where
    coalesce(wanted.fixed_label, r.relation) is not null
    and subject != o.instance
    and letters_of(coalesce(r.relation, '')) != letters_of(o.instance)
    and not is_listed(o.word_before, 'negations')
    and (o.is_name or o.word_after != 'of')
    and case
        when construction = 'relation own' then true
        when construction = 'relation verb of topic' then o.place = 1
        when construction = 'relation verb' then s.tag_before not in ('IN', 'TO')
        when pattern = 'R Y' then
            not r.is_plural and not regexp_matches(r.label, '^\p{Lu}.* ') and r.tag_before not like 'NNP%'
            and (
                r.determiner = 'its'
                or not r.is_possessed and (
                    subject_sort = 'named organization' and o.sort = 'named person' and r.categories[1] = 'person'
                    or subject_sort = 'named place' and o.sort = 'named place' and r.determiner = 'the' and not is_listed(r.relation, 'of_nouns')
                )
            )
        when pattern = 'Y is R in X' then r.rank is not null or r.word_after = 'and'
        when is_of_topic then
            (r.determiner in ('its', 'the') and (r.determiner = 'its' or not r.is_possessed) or r.determiner is null and (r.word_before = 'its' or o.sort = 'named person' and r.categories[1] = 'person' and object_is_left))
            and not regexp_matches(r.label, '^\p{Lu}\p{Ll}.* \p{Ll}')
            and r.word_before != 'of'
        when pattern = 'R of X, Y' then r.rank is not null or not is_listed(r.relation, 'of_nouns')
        when pattern = 'R of X is Y' then r.tag_before not in ('IN', 'TO') and (o.is_name or s.is_name)
        else o.is_name or s.is_name
    end;

drop table readings;
drop table named_spans;
drop table label_spans;
drop table arguments;
drop table relation_spans;
drop table spans;
