-- Fifteen digits, which JavaScript and spreadsheets hold exactly.
create or replace macro id_of(title) as (100000000000000 + key_of(title) % 899999999999000)::bigint;

comment on function id_of is 'Internal: the id of the entity that has a title.';

create or replace view entities as
select
    entity_id,
    name,
    title,
    kind,
    mentions
from found_entities
union all
select
    entity_id,
    name,
    name as title,
    case when name = lower(name) then 'term' else 'thing' end as kind,
    0 as mentions
from added_entities;

comment on view entities is
'One thing, under all its names. Its title is unique, and its id stays while the title does.';

create or replace view entity_names as
select
    entity_id,
    name,
    mentions,
    lookup_key
from found_names
where role != 'title'
union all
select
    entity_id,
    name,
    0 as mentions,
    lookup_key
from added_entities;

comment on view entity_names is 'A name of an entity, and how many of its mentions have it.';

create or replace view mentions as
select
    entity_mentions.entity_id,
    words_between(
        string_split(tagged_sentences.marked_text, ' '), entity_mentions.first, entity_mentions.last
    ) as text,
    ['name', 'short name', 'abbreviation', 'speaker', 'pronoun', 'description'][
        entity_mentions.way + 1
    ] as way,
    documents.source,
    documents.document_id,
    entity_mentions.sentence_id,
    written(tagged_sentences.marked_text) as sentence,
    start_of(tagged_sentences.marked_text, entity_mentions.first) as mention_start,
    mention_start + length(text) as mention_end
from tagged_sentences
inner join entity_mentions on tagged_sentences.sentence_id = entity_mentions.sentence_id
inner join documents on tagged_sentences.document_number = documents.document_number;

comment on view mentions is
'A place where the text refers to a named entity. Offsets count from 0, and the end is exclusive.';
