create or replace view scored_facts as
select
    relation,
    subject,
    object,
    frequency,
    probability,
    form,
    first_year,
    last_year,
    is_former,
    false as is_judged,
    subject_id,
    object_id
from fact_scores
anti join judged_facts using (relation, subject, object)
union all
select
    relation,
    subject,
    object,
    frequency,
    probability,
    form,
    first_year,
    last_year,
    is_former,
    true as is_judged,
    subject_id,
    object_id
from judged_facts;

comment on view scored_facts is
'A fact, likely or not, and its chance of being right. A judgement makes that 1 or 0.';

create or replace view relation_facts as
select
    relation,
    subject,
    object,
    frequency,
    smoothed(frequency, max(frequency) over (partition by relation, subject)) as smoothed_frequency,
    probability
from scored_facts;

comment on view relation_facts is
'A fact, likely or not: object is the capital of subject, or subject acquired object.';

create or replace macro default_fact_probability() as 0.8;

comment on function default_fact_probability is
'The least probability of a fact in the default answer.';

create or replace macro wording_of(relation, subject, object, form, is_former) as
case
    when form = 'active' then concat_ws(' ', subject, relation, object)
    when not ends_with(form, 'passive')
        then concat_ws(
            ' ',
            object,
            case when is_former then 'was' else 'is' end,
            case
                when form = 'noun' then 'the'
                when regexp_matches(relation, '^[aeio]') then 'an'
                else 'a'
            end,
            relation, 'of', subject
        )
    when
        not is_former and (
            form = 'present passive'
            or regexp_matches(relation, '^(based|headquartered|located|situated) ')
        )
        then concat_ws(' ', subject, 'is', relation, object)
    else concat_ws(' ', subject, 'was', relation, object)
end;

comment on function wording_of is 'Internal: a fact as a plain sentence.';

create or replace view facts as
select
    relation,
    subject,
    object,
    wording_of(relation, subject, object, form, is_former) as wording,
    probability,
    frequency,
    subject_id,
    object_id,
    first_year,
    last_year,
    is_former
from scored_facts
where probability >= default_fact_probability();

comment on view facts is 'A fact good enough to use: the default answer. wording says it plainly.';
