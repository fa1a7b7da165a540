-- The best reading for a fact in a sentence.
-- Streamed, since it has one reader.
with people as (
    select
        relation,
        subject,
        object,
        last_word(object) as surname,
        bool_or(object_sort = 'named person') as is_person,
        count(*) as times
    from named_facts
    where starts_with(object_sort, 'named') and not is_verb
    group by all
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
    having count(distinct others.object[:3]) = 1 and person != people.object
),

placed as not materialized (
    select
        *,
        hash(sentence_id, first_word, relation, subject) as place
    from named_facts
),

contested as materialized (
    select place from placed
    group by place
    having count(*) > 1
),

best as (
    select * from placed
    anti join contested using (place)
    union all
    select * from placed
    semi join contested using (place)
    qualify
        row_number() over (
            partition by place
            order by
                score desc, pattern asc, alias asc, subject_word asc, first_year asc, is_former asc
        ) = 1
)

select best.* exclude (place) replace (coalesce(merged.person, best.object) as object)
from best
left join merged using (relation, subject, object);
