-- A year dates a fact if it is the sentence's only one.
create or replace temporary macro only_year(marked) as
list_transform(
    [list_distinct(regexp_extract_all(marked, '(?:^| )((?:1\d|20)\d\d)(?:\x1f| |$)', 1))],
    lambda years: if(len(years) = 1, years[1]::int, null)
)[1];

delete from relation_extractions;

insert into relation_extractions by name
with numbered as (
    select
        *,
        row_number() over () as reading_id
    from cued_relations
),

scores as (
    select
        listed.reading_id,
        coalesce(sum(weights.weight), 0) as score
    from (select reading_id, unnest(cues) as cue from numbered) as listed
    left join weights on weights.model = 'relation reading' and listed.cue = weights.cue
    group by all
),

people as (
    select
        relation,
        subject,
        object,
        last_word(object) as surname,
        bool_or(object_sort = 'named person') as is_person,
        count(*) as readings
    from cued_relations
    where starts_with(object_sort, 'named')
    group by all
),

-- For one subject, "Ballmer" and "Steven A. Ballmer" are Steve Ballmer. Edsel Ford is not Henry.
merged as (
    select
        people.relation,
        people.subject,
        people.object,
        arg_max(others.object, (others.readings, -length(others.object), others.object)) as person
    from people
    inner join people as others using (relation, subject, surname)
    where
        others.is_person and contains(others.object, ' ')
        and (people.object = people.surname or people.is_person and people.object[:3] = others.object[:3])
    group by all
    having count(distinct others.object[:3]) = 1
)

select distinct on (sentence_id, first_word, numbered.relation, numbered.subject)
    numbered.* exclude (reading_id, object, is_of_topic),
    coalesce(merged.person, numbered.object) as object,
    scores.score,
    hash(tagged_sentences.marked_text) as text_hash,
    only_year(tagged_sentences.marked_text) as year
from numbered
inner join scores using (reading_id)
left join merged using (relation, subject, object)
inner join tagged_sentences using (sentence_id)
where scores.score >= -1.5  -- a weak reading still adds to a fact's count
order by numbered.relation, numbered.subject, sentence_id, first_word, scores.score desc, pattern, cues;

drop table cued_relations;
