-- An instance that the user says is one thing, and its title.
-- Skipped if imported_aliases is empty.
select
    instance,
    max(title) as title
from alias_rules
where is_whole
group by instance;
