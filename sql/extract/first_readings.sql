-- A candidate as its pattern or its arcs have it. The tagger's view of its label rules many out
-- before any text is read.
with
-- A clause that says what something is, but is denied, reported, supposed or asked.
doubted_clauses as (
    select
        sentence_id,
        subject_first,
        subject_last,
        if(middle_first > 0, middle_first, object_first) as rest_first,
        object_last as rest_last
    from clauses
    where
        stance > 0
        and (
            relation in ('was', 'became', 'remained', 'named', 'appointed', 'elected', 'made')
            or ends_with(relation, ' as')
        )
),

labelled as (
    select
        candidates.*,
        phrases.head_length > 0 as label_is_name,
        phrases.kind as label_kind,
        phrases.next_key = key_of('of') as is_before_of,
        phrases.word as label_word
    from candidates
    left join label_phrases as phrases on candidates.label_last = phrases.position
)

select
    * exclude (label_is_name, label_kind, is_before_of, label_word),
    is_before_of and is_form_of(label_word, 'kind_nouns') as has_complement,
    label_last as nearest_last,
    0 as distance,
    null::varchar as link
from labelled
-- Only what the text asserts counts: not "It is not true that Lyon is a port".
anti join doubted_clauses
    on
        if(labelled.parse_cues is null, sentence_of(labelled.instance_last), null)
        = doubted_clauses.sentence_id
        and place_of(least(labelled.instance_last, labelled.label_last))
        between doubted_clauses.subject_first and doubted_clauses.subject_last
        and place_of(greatest(labelled.instance_last, labelled.label_last))
        between doubted_clauses.rest_first and doubted_clauses.rest_last
where
    case construction
        when 'definition'
            then parse_cues is not null or position_of(instance_last, place_of(label_last)) not in (
                select position_of(parsed.instance_last, place_of(parsed.label_last))
                from candidates as parsed
                where parsed.construction = 'definition' and parsed.parse_cues is not null
            )
        when 'examples' then not ends_with(pattern, ', apart') or gap_last - label_last <= 12
        when
            'naming'
            then not label_is_name and label_kind = 0 and not is_form_of(label_word, 'non_classes')
        when 'naming of' then not label_is_name and is_form_of(label_word, 'of_nouns')
        else true
    end;
