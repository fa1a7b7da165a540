-- A stored span with its form. Where its document left a capital in doubt, the corpus decides.
with in_corpus as (
    select
        form,
        sum(inside) as inside
    from forms
    group by form
),

doubtful as (
    select
        own.alias,
        case
            when lowers.inside > 10 * coalesce(uppers.inside, 0) then uncapitalised(own.alias)
            when uppers.inside > 10 * coalesce(lowers.inside, 0) then own.alias
        end as form
    from (
        select distinct alias from name_spans
        where is_case_unsure
    ) as own
    left join in_corpus as uppers on own.alias = uppers.form
    left join in_corpus as lowers on uncapitalised(own.alias) = lowers.form
)

select
    name_spans.* exclude (is_case_unsure)
    replace (coalesce(doubtful.form, name_spans.form, name_spans.alias) as form)
from name_spans
left join doubtful on if(name_spans.is_case_unsure, name_spans.alias, null) = doubtful.alias;
