-- The singular of each label's last word, in the order given.
select singular(word) as singular
from (
    select
        word,
        row_number() over () as number
    from plurals
)
order by number;
