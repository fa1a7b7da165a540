-- Every reading has some chance to be drawn, and one near the threshold has more.
with scored as (
    select
        *,
        1 / (1 + exp(-names_score / 10)) / (1 + exp(-label_score / 10))
        / (1 + exp(-said_score / 10)) as chance,
        case
            when chance > 0.97 then 0.4
            when chance > 0.6 then 1
            when chance > 0.3 then 0.4
            else 0.1
        end
        * if(ends_with(traits, 'the bare noun'), 0.4, 1)
        * case kind when 'noun' then 2 when 'verb' then 1.5 else 1 end as weight
    from unjudged
)

select
    *,
    case
        when kind = 'pair' then name || ' => ' || noun
        when kind = 'noun' then name || ' is the ' || noun || ' of ' || subject
        when contains(traits, 'a passive with "by"') then concat_ws(' ', subject, noun, name)
        when regexp_matches(traits, 'a passive with|an adjective is|as a passive')
            then concat_ws(' ', subject, 'was', noun, name)
        else concat_ws(' ', subject, noun, name)
    end as wording
from scored
qualify row_number() over (partition by genre order by -ln(lot) / weight) <= size
order by key;
