-- An acronym and the one name that it most likely spells, or two spellings that it is defined by.
with weighed as (
    select
        key_id,
        target_id,
        bool_or(is_defined) as is_defined,
        sum(weight) / sum(sum(weight)) over (partition by key_id) as share,
        sum(definitions) as definitions
    from spelled_acronyms
    group by key_id, target_id
),

acronyms as (
    select
        *,
        length(replace(name, '.', '')) as letters
    from name_keys
    semi join spelled_acronyms using (key_id)
)

select
    weighed.key_id,
    weighed.target_id,
    'acronym' as way,
    case
        -- The text often defines it, and hardly ever otherwise.
        when
            acronyms.kind in (targets.kind, 'thing') and acronyms.letters > 2
            and weighed.share >= 0.85
            and weighed.definitions >= greatest(5, acronyms.documents / 20) then 0
        when targets.kind != acronyms.kind or acronyms.kind = 'thing' then 0.7
        -- Names that stand in every sort of document have no company of their own to share.
        when least(targets.documents, acronyms.documents) >= 100 and weighed.share >= 0.85 then 0
        -- The shorter the acronym, the more things it may spell, and the commoner this one must be.
        when
            (
                weighed.is_defined or acronyms.kind = 'place'
                or least(targets.documents, acronyms.documents) >= if(acronyms.letters > 3, 1, 5)
            )
            and (targets.documents + 2) * case
                when acronyms.letters = 2 then 2
                when acronyms.kind = 'place' then 15
                else 6
            end >= acronyms.documents
            then if(acronyms.kind = 'place' or acronyms.letters > 3, 0, 0.5)
        else 0.7
    end as least_support
from name_keys as targets
inner join weighed on targets.key_id = weighed.target_id
inner join acronyms on weighed.key_id = acronyms.key_id
where
    weighed.share >= if(acronyms.kind = 'place' and targets.documents >= 100, 0.7, 0.8)
    and (
        weighed.is_defined
        or targets.kind = acronyms.kind and 20 * targets.documents >= acronyms.documents
    )
union
select
    spelling_id as key_id,
    target_id,
    'spelling' as way,
    0 as least_support
from spelled_acronyms
where is_defined and spelling_id != target_id;
