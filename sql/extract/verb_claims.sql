-- A reading "subject noun name" whose noun is a verb, as the scorer takes it.
with ends as materialized (
    select * from typed_spans
    where
        is_argument
        and not is_defined
        and sort not in ('named time', 'named quantity', 'time', 'quantity')
        and (is_name or words <= 3)
)

select
    o.sentence_id,
    o.document_number,
    'verb' as kind,
    wording_key(o.wording, s.wording) as wording,
    case
        when contains(cues, 'a passive with "by"') then 'passive with "by"'
        when regexp_matches(cues, 'a passive with|an adjective is|as a passive') then 'passive'
        else 'active'
    end as pattern,
    o.span as name_span,
    o.form as name,
    place_of(o.name_first) as name_first,
    place_of(o.name_last) as name_last,
    o.traits as name_traits,
    verb_readings.relation as noun,
    verb_readings.verb as noun_first,
    verb_readings.verb as noun_last,
    s.span as subject_span,
    s.form as subject,
    place_of(s.name_first) as subject_first,
    place_of(s.name_last) as subject_last,
    s.traits as subject_traits,
    o.name_first < s.name_first as object_is_left,
    false as is_past,
    case
        when contains(cues, 'it is over') then true
        when contains(cues, 'in the present tense') then false
        -- "The Yalu, also called the Amnok" has no tense, and a name is meant to hold.
        when
            contains(cues, 'a participle after its noun')
            and verb_readings.relation in ('called', 'known as') then false
    end as is_former,
    verb_readings.first_year,
    verb_readings.last_year,
    cues as traits
from verb_readings
inner join ends as s
    on
        position_of(verb_readings.sentence_id, verb_readings.subject_first) = s.first
        and position_of(verb_readings.sentence_id, verb_readings.subject_last) = s.last
inner join ends as o
    on
        position_of(verb_readings.sentence_id, verb_readings.object_first) = o.first
        and position_of(verb_readings.sentence_id, verb_readings.object_last) = o.last
where s.form != o.form;
