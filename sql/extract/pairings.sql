-- The readings of one match make a list, even if of one.
create or replace temporary view label_readings as
select
    * exclude (
        fixed_label, gap_last, subject_first, subject_last, is_whole_name, is_whole_subject
    ),
    hash(pattern, nearest_last, label_last) as match_id
from readings
where label_first is not null and not starts_with(construction, 'relation');

create or replace temporary table matched_lists as
with lists as (
    select
        match_id,
        min(instance_last) as first_member_last,
        max(instance_first) as last_member_first,
        count(*)::int as list_size,
        min(instance_first) as list_first,
        max(instance_last) as list_last
    from label_readings
    group by match_id
),

opened as (
    select
        lists.*,
        spans.word_before as word_before_list,
        spans.tag_before as tag_before_list,
        spans.governor as list_governor
    from spans
    inner join lists on spans.first = lists.list_first and spans.last = lists.first_member_last
    where not is_listed(spans.word_before, 'negations')
)

select
    opened.* exclude (first_member_last, last_member_first),
    spans.tag_after as tag_after_list
from spans
inner join opened on spans.first = opened.last_member_first and spans.last = opened.list_last;

-- Only pointers such as "it", and verbs, are read again.
create or replace temporary table spans as
select * from spans
where tags in ('VBN', 'VBD', 'DT NN') or strlen(marked_text) <= 3;

-- A reading with its instance and label in view, unless its grammar rules it out.
create or replace temporary table pairings as
with placed as (
    select
        * exclude (match_id),
        instance_last < label_last as instance_is_left
    from label_readings
    inner join matched_lists using (match_id)
)

select placed.*
from named_spans as i
inner join (
    label_spans as l
    inner join placed on l.first = placed.label_first and l.last = placed.label_last
) on i.first = placed.instance_first and i.last = placed.instance_last
where
    i.letters != l.letters
    and (i.is_name or i.word_after != 'of' and (contains(i.alias, ' ') or i.head != l.head))
    and (i.is_name or contains(i.alias, ' ') or not is_listed(i.head, 'kind_nouns'))
    -- "The violin is" may speak of the kind. "The town is" speaks of one that we cannot name.
    and not (
        instance_is_left and construction != 'others' and i.article is not distinct from 'the'
        and not i.is_name and not i.is_topic and i.place > 1
        and i.sort not in ('animal', 'plant', 'food', 'substance', 'body', 'artifact')
        and not (i.is_in_lexicon and i.words > 1)
    )
    and (not l.is_capitalised or l.is_known)
    and (
        construction in ('examples', 'marked examples', 'others')
        or contains(l.label, ' ')
        or not is_listed(l.head, 'empty_nouns')
    )
    and (not i.is_cut or parse_cues is not null)
    and (not l.is_cut or parse_cues is not null or l.word_after = 'of')
    and case construction
        when 'examples'
            then
                not is_listed(l.word_before, 'exceptions')
                and (
                    l.is_plural or not l.is_capitalised and (
                        trigger_of(pattern) in ('such as', 'e.g.')
                        -- "The house, including the roof" names a part.
                        or pattern = 'including' and l.determiner is null
                    )
                )
        -- A match that the arcs did not give needs a subject that stands clear.
        when 'definition'
            then
                parse_cues is not null
                or i.arc in ('nsubj', 'nsubjpass')
                and tag_before_list not in ('IN', 'TO', 'CC', 'VBG', 'VBN', 'POS', 'HYPH')
        when 'naming of'
            then
                is_listed(l.head, 'of_nouns')
                and not l.is_superlative
                and not l.is_possessed
                and l.is_plural = (list_size > 1)
                and i.sort not in ('named organization', 'named work')
        when 'title'
            then
                (not l.is_capitalised or i.sort = 'named person' and l.categories[1] = 'person')
                and not regexp_full_match(i.alias, '.{1,2}|[IVX]+|\pL?\pN+')
        else true
    end
    and (link is distinct from 'kind of' or l.determiner is null);

drop table matched_lists;
