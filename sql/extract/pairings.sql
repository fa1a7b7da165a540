-- A reading with its instance and label in view, unless its grammar rules it out.
create or replace temporary table pairings as
with lists as (
    select
        * exclude (
            fixed_label, gap_last, subject_first, subject_last, is_whole_name, is_whole_subject
        ),
        min(instance_last) over same_match as first_member_last,
        max(instance_first) over same_match as last_member_first,
        count(*) over same_match as list_size,
        min(instance_first) over same_match as list_first,
        max(instance_last) over same_match as list_last
    from readings
    where label_first is not null and not starts_with(construction, 'relation')
    window same_match as (partition by pattern, nearest_last, label_last)
),

placed as (
    select
        lists.*,
        lists.instance_last < lists.label_last as instance_is_left,
        spans.word_before as word_before_list,
        spans.tag_before as tag_before_list,
        closing.tag_after as tag_after_list
    from lists
    inner join spans on lists.list_first = spans.first and lists.first_member_last = spans.last
    inner join spans as closing
        on lists.last_member_first = closing.first and lists.list_last = closing.last
)

select placed.*
from placed
inner join named_spans as i on placed.instance_first = i.first and placed.instance_last = i.last
inner join label_spans as l on placed.label_first = l.first and placed.label_last = l.last
where
    letters_of(i.instance) != letters_of(l.label)
    and not is_listed(word_before_list, 'negations')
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
    and (not i.is_cut or construction = 'title')
    and (not l.is_cut or construction = 'title' or l.word_after = 'of')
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
        when 'definition'
            then
                (
                    tag_before_list not in ('IN', 'TO')
                    or is_listed(word_before_list, 'subordinators')
                )
                and tag_before_list not in ('VBG', 'VBN', 'POS', 'HYPH')
                and (i.role in ('subject', 'conjunct') or list_first % 1000 = 1)
                and (pattern = 'are' or i.word_before != 'and' or i.second_before in (',', ';'))
        when
            'apposition'
            then not regexp_matches(l.tag_after, '^(VB[DZP]|MD)') or l.role = 'appositive'
        when 'naming of'
            then
                is_listed(l.head, 'of_nouns')
                and not l.is_superlative
                and not l.is_possessed
                and l.is_plural = (list_size > 1)
                and i.sort not in ('named organization', 'named work')
        when 'title'
            then
                (l.is_plural or instance_first = list_first)
                and (l.is_cut or l.is_plural or i.role = 'appositive' or i.is_quoted)
                and (not l.is_capitalised or i.sort = 'named person' and l.categories[1] = 'person')
                and i.name_first - i.is_quoted::int = instance_first
                and not regexp_full_match(i.alias, '.{1,2}|[IVX]+|\pL?\pN+')
        else true
    end
    and case
        when construction in ('definition', 'opening', 'apposition', 'others')
            then
                (not l.is_capitalised or pattern not like '%the')
                and (
                    l.is_plural
                    or link is not null
                    or pattern not in ('are', 'opening are')
                    or l.determiner is null and l.word_before in ('a', 'an')
                )
                and (l.is_plural or link is not null or pattern not like '%one of')
                and (link is null or l.determiner is null)
        else true
    end;
