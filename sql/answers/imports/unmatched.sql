-- The new verdicts that are about no scored pair, and about no class under another.
select distinct
    matched.line,
    matched.name,
    matched.wording,
    matched.is_right
from matched_verdicts as matched
where
    matched.is_new
    and not matched.is_scored
    and (
        matched.is_right
        or (lookup_key(matched.instance), matched.label) not in (
            select (labels.lookup_key, class_links.parent)
            from class_links
            inner join labels using (label)
        )
    )
order by all;
