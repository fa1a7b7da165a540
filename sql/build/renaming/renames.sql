-- An instance as it was, and the one that its leading form is in now.
select
    old_instance,
    instance
from spellings
where form = old_instance;
