with wanted as (
    select lookup_key(listed.name) as lookup_key
    from unnest($subjects::varchar[]) as listed (name)
)

select instance from instances
semi join wanted using (lookup_key)
union
select instance from aliases
semi join wanted using (lookup_key)
anti join instances using (lookup_key);
