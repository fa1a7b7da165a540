-- A reading "name is a noun", as the scorer takes it. A label of several words has a rival in its
-- bare noun.
with rivals as (
    -- The nouns that a list of examples may belong to, as a bit for the distance of each.
    select
        pattern,
        nearest_last,
        bit_or(1 << distance) as distances
    from pairings
    where construction = 'examples'
    group by all
),

found as (
    select
        * exclude (
            construction, parse_cues, list_cue, link, distance, label_first, label_last,
            nearest_last, list_size, distances
        ),
        place_of(label_first) as noun_first,
        place_of(label_last) as noun_last,
        if(construction = 'examples', place_of(nearest_last), null) as list_word,
        -- A pair has no subject, so the scorer is shown the noun that stands nearer to the list.
        if(distance > 0, list_word, null) as subject_first,
        subject_first as subject_last,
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
                'noun ' || least(bit_count(distances % (2 << distance)), 3)
                || if(distances >> distance = 1, ', the last', '')
            )
        ) as traits
    from pairings
    left join rivals using (pattern, nearest_last)
    union all by name
    -- A pattern with a fixed label has no label to read.
    select
        i.sentence_id,
        i.document_number,
        wording_key(i.wording, null) as wording,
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
