-- A name whose capital its document left in doubt, and its form by the rest of the corpus.
with doubtful as materialized (
    select distinct
        alias,
        uncapitalised(alias) as lowered
    from name_spans
    where is_case_unsure
),

in_corpus as (
    select
        form,
        sum(inside) as inside
    from forms
    where form in (select unnest([doubtful.alias, doubtful.lowered]) from doubtful)
    group by form
)

select
    doubtful.alias,
    case
        when lowers.inside > 10 * coalesce(uppers.inside, 0) then doubtful.lowered
        when uppers.inside > 10 * coalesce(lowers.inside, 0) then doubtful.alias
    end as form
from doubtful
left join in_corpus as uppers on doubtful.alias = uppers.form
left join in_corpus as lowers on doubtful.lowered = lowers.form;
