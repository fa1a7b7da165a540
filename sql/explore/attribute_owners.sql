-- A member of some class, an attribute that it has, and a template that says so.
select
    instance,
    attribute,
    template
from attribute_mentions
semi join class_members using (instance)
union all
select
    instance,
    attribute,
    template
from query_mentions
where not is_listed(last_word(attribute), 'non_attributes');
