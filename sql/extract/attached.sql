-- A list of examples and its likeliest noun. The scores are those of a conditional logit
-- in which "none of these nouns" scores 0.
with scored as (
    select
        *,
        log_odds(cues, 'attachment') as score
    from attachments
)

select
    pattern,
    nearest_last,
    arg_max(label_last, (score, label_last)) as label_last,
    round(exp(max(score)) / (1 + sum(exp(score))), 6) as sureness
from scored
group by pattern, nearest_last;
