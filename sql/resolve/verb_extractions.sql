-- A verb reading that has some chance of being right.
with weighed as (
    select
        * exclude (cues, word_cues),
        concat_ws(
            '|', cues, if_weighed(word_cues[1]), if_weighed(word_cues[2]),
            if_weighed(word_cues[3]), if_weighed(word_cues[4])
        ) as cues
    from cued_verbs
),

scored as (
    select
        *,
        log_odds(cues, 'verb fact') as score
    from weighed
)

select
    *,
    case
        when contains(cues, 'a passive with "by"') then 'passive with "by"'
        when regexp_matches(cues, 'a passive with|an adjective is|as a passive') then 'passive'
        else 'active'
    end as pattern
from scored
-- A weak reading still adds to a fact's count. In a `where`, the score would be worked out twice.
qualify
    score >= -1.5 and row_number() over (
        partition by sentence_id, first_word, relation, subject
        order by score desc, hash(cues) asc, subject_word asc
    ) = 1;
