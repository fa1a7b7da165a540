-- A reading "name is a noun", as the scorer takes it. A label of several words has a rival in its
-- bare noun.
with found as (
    select
        i.sentence_id,
        i.document_number,
        i.text_hash,
        wording_key(i.surroundings, l.surroundings) as wording,
        pattern,
        i.span as name_span,
        i.form as name,
        place_of(i.name_first) as name_first,
        place_of(i.name_last) as name_last,
        i.traits as name_traits,
        l.label as noun,
        if(l.privative is null and ends_with(lower(l.label), ' ' || l.head), l.head, null) as bare,
        place_of(label_first) as noun_first,
        place_of(label_last) as noun_last,
        if(construction = 'examples', place_of(nearest_last), null) as list_word,
        -- A pair has no subject, so the scorer is shown the noun that stands nearer to the list.
        if(distance > 0, list_word, null) as subject_first,
        subject_first as subject_last,
        i.place = 1 and place_of(list_first) = 1 as opens_document,
        concat_ws(
            '|',
            pattern,
            nullif(parse_cues, ''),
            list_cue,
            link,
            cue(opens_document, 'opens the document'),
            'a list of ' || least(list_size, 4),
            nullif(distance, 0) || ' phrases back',
            cue(
                construction = 'examples',
                'noun ' || least(dense_rank() over (rivals order by distance), 3)
                || if(distance = max(distance) over rivals, ', the last', '')
            )
        ) as traits,
        l.traits as noun_traits
    from typed_spans as i
    inner join (
        label_spans as l
        inner join pairings on l.first = pairings.label_first and l.last = pairings.label_last
    ) on i.first = pairings.instance_first and i.last = pairings.instance_last
    where not l.is_no_class
    window rivals as (partition by pattern, nearest_last)
    union all by name
    -- A pattern with a fixed label has no label to read.
    select
        i.sentence_id,
        i.document_number,
        i.text_hash,
        wording_key(i.surroundings, '') as wording,
        readings.pattern,
        i.span as name_span,
        i.form as name,
        place_of(i.name_first) as name_first,
        place_of(i.name_last) as name_last,
        i.traits as name_traits,
        readings.fixed_label as noun,
        false as opens_document
    from typed_spans as i
    inner join readings on i.first = readings.instance_first and i.last = readings.instance_last
    where readings.construction = 'own' and readings.fixed_label is not null
)

select * from found;
