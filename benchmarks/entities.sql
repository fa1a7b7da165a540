-- Merges and splits, drawn without replacement with chances in proportion to their mentions.
create or replace temporary macro drawn_by(mentions, text) as
(-ln((key_of(concat(getvariable('seed'), '|', text)) % 1000003 + 1) / 1000004) / mentions);

-- A merge is a name in full, other than the entity's own, that no look-up key already joined to it.
create or replace temporary table merged as
select
    found_names.entity_id,
    found_names.name,
    found_entities.name as other_name,
    row_number() over (order by drawn_by(found_names.mentions, found_names.name)) as draw
from found_names
inner join found_entities using (entity_id)
where
    found_names.role = 'full' and found_names.mentions > 0 and found_entities.kind != 'term'
    and found_names.lookup_key != lookup_key(found_entities.name)
qualify draw <= getvariable('size');

-- A split is an entity that was parted from the main one of its name.
create or replace temporary table splits as
select
    own.entity_id,
    main.entity_id as other_id,
    own.name,
    row_number() over (order by drawn_by(own.mentions, own.title)) as draw
from found_entities as own
inner join found_entities as main on own.name = main.name and main.is_main
where not own.is_main and own.mentions > 0
qualify draw <= getvariable('size');

create or replace temporary table sides as
select
    'merges' as kind,
    draw,
    unnest([1, 2]) as side,
    entity_id,
    unnest([name, other_name]) as name
from merged
union all
select
    'splits' as kind,
    draw,
    unnest([1, 2]) as side,
    unnest([entity_id, other_id]) as entity_id,
    null as name
from splits;

-- One mention for each side, at random among those that are names as written.
create or replace temporary table shown as
with entity_mentions as (
    select * from entity_mentions
    semi join sides using (entity_id)
)

select distinct on (kind, draw, side)
    sides.*,
    entity_mentions.* exclude (entity_id)
from name_mentions
inner join entity_mentions using (sentence_id, last)
inner join sides using (entity_id)
where name_mentions.way <= 2 and coalesce(sides.name = name_mentions.name, true)
order by
    sides.kind, draw, side, sides.kind = 'merges' and name_mentions.way > 0,
    hash(getvariable('seed'), sentence_id, last);

select
    shown.kind,
    string_agg(
        format(
            '[{}] {}«{}»{}',
            coalesce(documents.title, '')[:60],
            coalesce(words_between(words, greatest(first - 22, 1), first - 1) || ' ', ''),
            words_between(words, first, last),
            coalesce(' ' || words_between(words, last + 1, last + 16), '')
        ),
        chr(9) order by side
    ) as line
from (
    select
        *,
        string_split(marked_text, ' ') as words
    from tagged_sentences
    where sentence_id in (select shown.sentence_id from shown)
)
inner join shown using (sentence_id)
inner join documents using (document_number)
group by shown.kind, shown.draw
having count(*) = 2
order by line;
