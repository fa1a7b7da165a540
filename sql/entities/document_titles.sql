-- The title of what an instance stands for in a document: by the user's word, or else by a guess.
with sources as (
    select
        globs.pattern as source,
        found.document_number
    from (select distinct source as pattern from alias_rules) as globs,
        documents_in(globs.pattern) as found
),

ruled as (
    select
        alias_rules.*,
        documents.document_number,
        1 as rank
    from documents
    inner join alias_rules using (document_id)
    where alias_rules.source is null or (alias_rules.source, document_number) in (from sources)
    union all
    select
        alias_rules.*,
        sources.document_number,
        2 as rank
    from sources
    inner join alias_rules using (source)
    where alias_rules.document_id is null
    union all
    select
        alias_rules.* exclude (form),
        document_forms.document_number,
        3 as rank
    from document_forms
    inner join (
        select
            spellings.form,
            alias_rules.*
        from spellings
        inner join alias_rules using (key_id)
        where is_everywhere and not is_whole and title != entity_name
    ) as alias_rules using (form)
),

forms as (
    select * from spellings
    semi join alias_rules using (instance)
),

used as (
    select
        document_forms.document_number,
        forms.instance,
        sum(document_forms.mentions) as mentions,
        max(document_forms.kind) as kind
    from document_forms
    inner join forms using (form)
    group by all
),

titled as (
    select
        instance,
        document_number,
        ruled.entity_name as name,
        ruled.title,
        getvariable('kinds')[used.kind] as kind,
        used.mentions,
        ruled.rank
    from ruled
    inner join used using (instance, document_number)
    union all
    select
        instance,
        guessed_senses.document_number,
        coalesce(fuller_senses.name, instance) as name,
        coalesce(fuller_senses.name, titled_senses.title) as title,
        titled_senses.kind,
        guessed_senses.mentions,
        4 as rank
    from guessed_senses
    inner join titled_senses using (instance, sense)
    left join fuller_senses using (instance, sense)
    where not titled_senses.is_main
),

main_titles as (
    select
        instance as title,
        titled_senses.title as main_title
    from titled_senses
    where is_main
    union all
    select
        instance as title,
        whole_names.title as main_title
    from whole_names
)

select distinct on (instance, document_number)
    titled.* exclude (rank, title),
    coalesce(main_titles.main_title, title) as title
from titled
left join main_titles using (title)
order by instance, document_number, titled.rank, titled.title;
