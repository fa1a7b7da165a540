-- A relation. The facts that the page has are `count`, from `first` on.
with chosen as (
    select
        relation_number,
        relation,
        size,
        min(number) as first,
        count(*) as count
    from report_facts
    group by all
),

alike as (
    select
        relation_synonyms.relation,
        list_sort(list_distinct(list(chosen.relation_number))) as synonyms
    from relation_synonyms
    inner join chosen on relation_synonyms.synonym = chosen.relation
    group by relation_synonyms.relation
)

select
    chosen.* exclude (relation_number),
    coalesce(alike.synonyms, []) as synonyms
from chosen
left join alike using (relation)
order by chosen.relation_number;
