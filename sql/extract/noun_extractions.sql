-- The best reading for a noun relation in a sentence, if it has some chance of being right.
with people as (
    select
        relation,
        subject,
        object,
        last_word(object) as surname,
        bool_or(object_sort = 'named person') as is_person,
        count(*) as times
    from cued_relations
    where starts_with(object_sort, 'named')
    group by all
),

readings as (
    select
        *,
        log_odds(cues, 'relation reading') as score
    from cued_relations
),

-- For one subject, "Ballmer" and "Steven A. Ballmer" are Steve Ballmer. Edsel Ford is not Henry.
merged as (
    select
        people.relation,
        people.subject,
        people.object,
        arg_max(others.object, (others.times, -length(others.object), others.object)) as person
    from people
    inner join people as others using (relation, subject, surname)
    where
        others.is_person and contains(others.object, ' ')
        and (
            people.object = people.surname
            or people.is_person and people.object[:3] = others.object[:3]
        )
    group by all
    having count(distinct others.object[:3]) = 1
)

select
    readings.* exclude (object, is_of_topic),
    coalesce(merged.person, readings.object) as object
from readings
left join merged using (relation, subject, object)
-- A weak reading still adds to a fact's count. In a `where`, the score would be worked out twice.
qualify
    readings.score >= -1.5 and row_number() over (
        partition by sentence_id, first_word, readings.relation, readings.subject
        order by readings.score desc, pattern asc, hash(cues) asc, alias asc
    ) = 1;
