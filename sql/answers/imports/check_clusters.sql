with checked as (
    select
        line,
        case
            when instance is null or cluster_id is null then 'a cluster_id or instance is empty.'
            when cluster_id != first_value(cluster_id) over same_instance then format(
                '"{}" is in two clusters, {} and {}.',
                instance, first_value(cluster_id) over same_instance, cluster_id
            )
        end as problem
    from given
    window same_instance as (partition by instance order by line)
)

select * from checked
where problem is not null;
