-- A match of a pattern or a reading of the arcs, with the positions of its variables.
create or replace temporary table candidates (
    pattern varchar,
    construction varchar,
    fixed_label varchar,
    gap_last bigint,
    instance_first bigint,
    instance_last bigint,
    label_first bigint,
    label_last bigint,
    subject_first bigint,
    subject_last bigint,
    is_whole_name boolean default false,
    is_whole_subject boolean default false,
    parse_cues varchar  -- null unless the arcs gave it
);

insert into candidates by name
select
    pattern,
    construction,
    position_of(sentence_id, instance_first) as instance_first,
    position_of(sentence_id, instance_last) as instance_last,
    position_of(sentence_id, label_first) as label_first,
    position_of(sentence_id, label_last) as label_last,
    position_of(sentence_id, nullif(subject_first, 0)) as subject_first,
    position_of(sentence_id, nullif(subject_last, 0)) as subject_last,
    is_whole_name,
    cues as parse_cues
from noun_readings;
