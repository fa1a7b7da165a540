-- C is a partition, so a new one takes the old one's place.
delete from imported_clusters;

insert into imported_clusters by name
select distinct
    cluster_id,
    instance
from given;
