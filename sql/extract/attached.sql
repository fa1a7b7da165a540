-- Each list of examples goes to its likeliest noun. The scores are those of a conditional logit
-- in which "none of these nouns" scores 0.
create or replace temporary table attached as
with cues as (
    select
        pattern,
        nearest_last,
        label_last,
        unnest(attachments.cues) as cue
    from attachments
),

odds as (
    select
        cues.pattern,
        cues.nearest_last,
        cues.label_last,
        exp(coalesce(sum(weights.weight), 0)::double) as odds
    from cues
    left join weights on weights.model = 'attachment' and cues.cue = weights.cue
    group by all
)

select
    pattern,
    nearest_last,
    arg_max(label_last, (odds, label_last)) as label_last,
    round(max(odds) / (1 + sum(odds)), 6) as sureness
from odds
group by pattern, nearest_last;

drop table attachments;
