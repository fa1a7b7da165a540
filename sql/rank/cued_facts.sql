-- A fact with all its cues: of its best reading, its counts, and its subject and object.
-- Streamed, since the cues are long.
with by_relation as (
    select
        relation,
        count(*) as facts,
        count_if(frequency > 1)::int as repeated,
        avg(best_score) as mean_score
    from counted_facts
    group by relation
),

counts as (
    select
        relation,
        subject,
        object,
        count(*) over same_subject as rivals,
        max(frequency) over same_subject as most,
        count(*) over (partition by relation, subject_sort) as same_subject_sort,
        count(*) over (partition by relation, object_sort) as same_object_sort,
        count(*) over (partition by subject, object) as wordings
    from counted_facts
    window same_subject as (partition by relation, subject)
),

compared as (
    select
        counted_facts.*,
        subjects.typicality as subject_typicality,
        objects.typicality as object_typicality,
        objects.is_in_class,
        by_relation.facts,
        by_relation.mean_score,
        counts.rivals,
        counts.most,
        counts.wordings,
        by_relation.repeated - (frequency > 1)::int as repeated,
        counts.same_subject_sort / facts as subject_share,
        counts.same_object_sort / facts as object_share
    from counted_facts
    inner join by_relation using (relation)
    inner join counts using (relation, subject, object)
    left join typed_arguments as subjects
        on
            counted_facts.relation = subjects.relation
            and counted_facts.subject = subjects.instance
            and subjects.side = 'subject'
    left join typed_arguments as objects
        on
            counted_facts.relation = objects.relation
            and counted_facts.object = objects.instance
            and objects.side = 'object'
)

select
    relation,
    subject,
    object,
    concat_ws(
        '|',
        cues,
        'any fact',
        cue(is_in_class, 'object is in the class that the relation names'),
        cue(subject_typicality < 0.03, 'subject is in none of the usual classes'),
        cue(object_typicality < 0.03, 'object is in none of the usual classes'),
        cue(facts >= 10 and subject_share < 0.12, 'subject is of an unusual sort'),
        cue(facts >= 10 and object_share < 0.12, 'object is of an unusual sort'),
        cue(facts >= 10 and subject_share > 0.6, 'subject is of the usual sort'),
        cue(facts >= 10 and object_share > 0.6, 'object is of the usual sort'),
        cue(facts >= 10 and repeated > 0.06 * facts, 'the relation''s facts are often repeated'),
        cue(facts >= 30 and repeated < 0.02 * facts, 'the relation''s facts are seldom repeated'),
        cue(facts >= 10 and mean_score > 0.8, 'the relation''s readings are clear'),
        cue(
            facts >= 10 and subject_share > 0.6 and object_share > 0.6, 'both are of the usual sort'
        ),
        cue(facts >= 10 and object_share > 0.85, 'nearly all objects are of this sort'),
        cue(wordings > 1, 'the two are related by another noun too'),
        -- People succeed each other in a role; most other relations have one value.
        cue(
            most >= 2 * frequency,
            'another object is twice as frequent, for a '
            || if(object_sort = 'named person', 'person', 'thing')
        ),
        cue(
            rivals > 2 and frequency = 1,
            'one of three or more objects, for a '
            || if(object_sort = 'named person', 'person', 'thing')
        ),
        at_least(frequency, [2, 3, 5, 10], 'in # or more sentences'),
        at_least(documents, [2], 'in # or more documents'),
        at_least(patterns, [2, 3], 'by # or more patterns'),
        at_least(facts, [5, 50], 'the relation has # or more facts'),
        at_least(
            coalesce(100 * subject_typicality, 0),
            [15],
            'subject is in a class of #% of the subjects'
        ),
        at_least(
            coalesce(100 * object_typicality, 0), [15], 'object is in a class of #% of the objects'
        )
    ) as cues,
    -- Only the commoner words have a weight.
    [
        'the relation is "' || head_noun(relation) || '"',
        '"' || head_noun(relation) || '" of a ' || subject_sort
    ] as word_cues
from compared;
