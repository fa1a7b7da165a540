-- A reading "subject relation object" with its ends named, and all its cues.
-- Streamed, since its one reader scores it at once.
select
    verb_readings.relation,
    subjects.instance as subject,
    objects.instance as object,
    verb_readings.sentence_id,
    objects.document_number,
    objects.text_hash,
    place_of(objects.name_first) as first_word,
    objects.alias,
    place_of(subjects.name_first) as subject_word,
    if(subjects.pointer is null, subjects.alias, null) as subject_alias,
    objects.pointer is not null as object_is_pointer,
    nullif(concat_ws('; ', subjects.guess, objects.guess), '') as guess,
    verb_readings.first_year,
    verb_readings.last_year,
    case
        when contains(verb_readings.cues, 'it is over') then true
        when contains(verb_readings.cues, 'in the present tense') then false
    end as is_former,
    objects.name_first < subjects.name_first as object_is_left,
    subjects.sort as subject_sort,
    objects.sort as object_sort,
    concat_ws(
        '|',
        nullif(verb_readings.cues, ''),
        replace(subjects.cues, '#', 'subject'),
        replace(objects.cues, '#', 'object'),
        'from a ' || subjects.sort || ' to a ' || objects.sort
    ) as cues,
    -- Only the commoner words have a weight.
    [
        'the relation is "' || verb_readings.relation || '"',
        'the verb is "' || split_part(verb_readings.relation, ' ', 1) || '"',
        '"' || verb_readings.relation || '" before a ' || objects.sort,
        if(
            contains(verb_readings.relation, ' '),
            '"' || last_word(verb_readings.relation) || '" before a ' || objects.sort,
            null
        )
    ] as word_cues
from verb_readings
inner join verb_ends as subjects
    on
        position_of(verb_readings.sentence_id, verb_readings.subject_first) = subjects.first
        and position_of(verb_readings.sentence_id, verb_readings.subject_last) = subjects.last
inner join verb_ends as objects
    on
        position_of(verb_readings.sentence_id, verb_readings.object_first) = objects.first
        and position_of(verb_readings.sentence_id, verb_readings.object_last) = objects.last
where subjects.instance != objects.instance;
