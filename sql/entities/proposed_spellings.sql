-- A name that is one plain word, and one with the same letters: Walmart and Wal-Mart.
with words as (
    select distinct
        key_id as word_id,
        hash('N' || key[2:]) as other_id
    from keyed_forms
    where starts_with(key, 'W')
)

select
    if(word.documents <= other.documents, word.key_id, other.key_id) as key_id,
    if(word.documents <= other.documents, other.key_id, word.key_id) as target_id,
    'letters' as way,
    -- Luanda and Luan Da, Mets and MetS, or Airport and AirPort agree by chance.
    case
        when word.name = upper(word.name) and length(word.name) > 5 then 0
        when contains(other.name, ' ') or length(word.name) < 6 then 0.5
        when lower(word.name) in (select nouns.noun from nouns) then 0.5
        else 0
    end as least_support
from words
inner join name_keys as word on words.word_id = word.key_id
inner join name_keys as other on words.other_id = other.key_id
-- Wuhan is not Wu Han, though their documents are alike.
where least_support = 0 or (word.kind = 'person') = (other.kind = 'person');
