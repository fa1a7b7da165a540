-- A match of a pattern, with the positions of its variables.
create or replace table pattern_matches (
    pattern varchar,
    construction varchar,
    fixed_label varchar,
    gap_last bigint,
    instance_first bigint,
    instance_last bigint,
    label_first bigint,
    label_last bigint,
    subject_first bigint,
    subject_last bigint
);
