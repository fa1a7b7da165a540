-- Of the offered rows whose id a source has, how many have its text, and how many another.
select
    count(*) filter (documents.digest = offered_keys.digest) as same,
    count(*) filter (documents.digest != offered_keys.digest) as other
from offered_keys
inner join documents using (document_id)
where documents.source = $source and document_id != documents.digest;
