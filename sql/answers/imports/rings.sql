select
    given.line,
    format(
        'from "{}" the rows lead round in a ring, or on for 20 steps. Give all those names the '
        || 'same entity.',
        name
    ) as problem
from given
inner join followed_aliases using (name)
where followed_aliases.is_endless;
