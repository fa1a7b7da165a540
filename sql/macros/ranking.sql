create or replace macro smoothed(frequency, highest) as frequency / (highest + 1);

comment on function smoothed is
'Internal: KnowItNow''s smoothed frequency of a fact, given the highest frequency for its subject.';

create or replace macro combined_score(probability, smoothed_frequency, is_past) as
probability * smoothed_frequency * case when is_past then 0.5 else 1 end;

comment on function combined_score is
'Internal: the score by which members and facts are ranked by default.';

create or replace macro standing(score, frequency, probability) as
row(round(score, 6), frequency, probability);

comment on function standing is 'Internal: what a ranking is sorted by, the highest first.';
