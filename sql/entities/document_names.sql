-- An instance that a document names, how often, and the kind that it has there.
select
    name_mentions.document_number,
    spellings.instance,
    count(*)::int as mentions,
    max(name_mentions.kind) as kind
from name_mentions
inner join spellings on name_mentions.name = spellings.form
group by all;
