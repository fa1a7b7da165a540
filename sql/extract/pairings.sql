-- A reading with its instance and label in view, unless its grammar rules it out.
select
    columns(['pattern', 'construction', 'parse_cues', 'list_cue', 'link', 'distance']),
    columns(['label_first', 'label_last', 'nearest_last', 'list_size']),
    i.sentence_id,
    i.document_number,
    wording_key(i.wording, l.wording) as wording,
    i.span as name_span,
    i.form as name,
    place_of(i.name_first) as name_first,
    place_of(i.name_last) as name_last,
    i.traits as name_traits,
    l.label as noun,
    if(l.privative is null and ends_with(lower(l.label), ' ' || l.head), l.head, null) as bare,
    l.traits as noun_traits,
    i.place = 1 and place_of(list_first) = 1 as opens_document
from typed_spans as i
inner join (
    label_spans as l
    inner join label_readings as placed
        on l.first = placed.label_first and l.last = placed.label_last
) on i.first = placed.instance_first and i.last = placed.instance_last
where
    not l.is_no_class
    and i.letters != l.letters
    and (i.is_name or not i.is_before_of and (contains(i.alias, ' ') or i.head != l.head))
    and (i.is_name or contains(i.alias, ' ') or not i.is_kind_noun)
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
        or not l.is_empty
    )
    and (not i.is_cut or parse_cues is not null)
    and (not l.is_cut or parse_cues is not null or l.word_after = 'of')
    and case construction
        when 'examples'
            then
                not l.is_excepted
                and (
                    l.is_plural or not l.is_capitalised and (
                        pattern in ('such as', 'such as, apart', 'e.g.')
                        -- "The house, including the roof" names a part.
                        or pattern = 'including' and l.determiner is null
                    )
                )
        -- A match that the arcs did not give needs a subject that stands clear.
        when 'definition'
            then
                parse_cues is not null
                or i.is_subject
                and tag_before_list not in ('IN', 'TO', 'CC', 'VBG', 'VBN', 'POS', 'HYPH')
        when 'naming of'
            then
                l.is_class_of
                and not l.is_superlative
                and not l.is_possessed
                and l.is_plural = (list_size > 1)
                and i.sort not in ('named organization', 'named work')
        when 'title'
            then
                (not l.is_capitalised or i.sort = 'named person' and l.category = 'person')
                and not regexp_full_match(i.alias, '.{1,2}|[IVX]+|[A-Za-z]?\d+')
        else true
    end
    and (link is distinct from 'kind of' or l.determiner is null);
