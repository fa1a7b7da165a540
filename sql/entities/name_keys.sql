-- A name under all its spellings: its commonest one, its documents, and its kind.
select
    key_id,
    arg_max(name, (in_full::ubigint << 32) + (hash(name) >> 32)) as name,
    sum(with_article) / sum(total) as article_share,
    sum(keyed_forms.documents)::int as documents,
    sum(person_documents)::int as as_person,
    sum(organization_documents)::int as as_organization,
    kind_of(
        sum(keyed_forms.documents), sum(person_documents), sum(organization_documents),
        sum(place_documents), max(other_kind)
    ) as kind
from keyed_forms
where keyed_forms.documents > 0
group by key_id;
