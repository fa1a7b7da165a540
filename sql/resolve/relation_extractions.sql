-- A sentence's word for a fact. One for a verb is also one for its agent noun, and the reverse.
-- What a document states as present holds in its year.
with own as materialized (
    select
        found.* replace (
            coalesce(first_year, if(not is_former, year(documents.date), null)) as first_year,
            coalesce(last_year, if(not is_former, year(documents.date), null)) as last_year
        ),
        found.first_year as year
    from fact_extractions as found
    inner join documents using (document_number)
),

twins as (
    select
        own.* replace (
            twin_relations.twin as relation,
            own.object as subject,
            own.subject as object,
            own.subject_word as first_word,
            own.first_word as subject_word,
            own.subject_alias as alias,
            if(own.object_is_pointer, null, own.alias) as subject_alias,
            own.subject_alias is null as object_is_pointer,
            not own.object_is_left as object_is_left,
            own.object_sort as subject_sort,
            own.subject_sort as object_sort,
            own.is_one_of_many or own.relation = 'competed with' as is_one_of_many,
            not own.is_verb as is_verb
        )
    from own
    inner join twin_relations using (relation, is_verb)
    -- Whoever "developed pneumonia" is not its developer.
    where
        starts_with(own.subject_sort, 'named') and starts_with(own.object_sort, 'named')
        -- Nor has one of a firm's directors directed it.
        and not (own.relation = 'director' and own.subject_sort = 'named organization')
        -- A person who "published" a book wrote it.
        and not (own.relation = 'published' and own.subject_sort = 'named person')
),

both_ways as (
    select
        *,
        false as is_twin
    from own
    union all by name
    select
        *,
        true as is_twin
    from twins
)

select
    * exclude (alias, subject_alias, guess),
    unless_same(alias, object) as other_alias,
    unless_same(subject_alias, subject) as other_subject_alias,
    short_guess(guess, subject) as short_guess
from both_ways
order by relation, subject, object;
