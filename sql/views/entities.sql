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

create or replace view found_names as
select
    entity_id,
    name,
    mentions::bigint as mentions,
    lookup_key,
    role
from known_names
where role is not null;

comment on view found_names is
'Internal: a name or the title of an entity of the text. Read the view entity_names.';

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

create or replace macro quoted_mentions(chosen_mentions) as table
    select
        own.entity_id,
        words_between(
            string_split(tagged_sentences.marked_text, ' '), own.first, own.last
        ) as text,
        ['name', 'short name', 'abbreviation', 'speaker', 'pronoun', 'description'][
            own.way + 1
        ] as way,
        documents.source,
        documents.document_id,
        own.sentence_id,
        written(tagged_sentences.marked_text) as sentence,
        start_of(tagged_sentences.marked_text, own.first) as mention_start,
        mention_start + length(text) as mention_end
    from tagged_sentences
    inner join query_table(chosen_mentions) as own on tagged_sentences.sentence_id = own.sentence_id
    inner join documents on tagged_sentences.document_number = documents.document_number;

create or replace view mentions as
select * from quoted_mentions('entity_mentions');

comment on view mentions is
'A place where the text refers to a named entity. Offsets count from 0, and the end is exclusive.';

-- A join to the view would quote every mention first.
create or replace macro mentions_of(typed) as table
    with chosen as materialized ( -- noqa: ST03
        select * from entity_mentions
        where entity_id in (select named.entity_id from entities_named(typed) as named)
    )

    select * from quoted_mentions('chosen');
