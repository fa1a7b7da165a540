-- What each mention stands for in its document: a capital that only opens the sentence is
-- lowered, a surname becomes the full name, and an abbreviation what the document defines it as.
create or replace temporary table sentence_documents as
select
    sentence_id,
    document_number
from tagged_sentences;

create or replace temporary table lowered as
with initial as (
    select
        first,
        last,
        document_number,
        alias,
        tags,
        lower(alias[1]) || alias[2:] as lower_alias
    from mentions
    where place_of(name_first) = 1 and regexp_full_match(alias, '\p{Lu}\p{Ll}[^\p{Lu}]*')
),

wanted as (select distinct unnest([alias, lower_alias]) as form from initial),

in_document as (
    select
        sentence_documents.document_number,
        phrase_postings.marked_text as form,
        count(*) as inside
    from phrase_postings
    semi join wanted
        on phrase_postings.marked_text = wanted.form
    inner join
        sentence_documents
        on sentence_of(phrase_postings.position) = sentence_documents.sentence_id
    where
        place_of(phrase_postings.position) > phrase_postings.length
        and (sentence_documents.document_number, phrase_postings.marked_text) in (
            select (initial.document_number, unnest([initial.alias, initial.lower_alias]))
            from initial
        )
    group by all
),

in_corpus as (
    select
        form,
        sum(inside) as inside
    from forms
    group by form
),

counted as (
    select
        initial.*,
        coalesce(own_upper.inside, 0) as own_upper,
        coalesce(own_lower.inside, 0) as own_lower,
        coalesce(all_upper.inside, 0) as all_upper,
        coalesce(all_lower.inside, 0) as all_lower,
        nouns.is_common,
        nouns.is_proper
    from initial
    left join in_document as own_upper
        on initial.document_number = own_upper.document_number and initial.alias = own_upper.form
    left join in_document as own_lower
        on
            initial.document_number = own_lower.document_number
            and initial.lower_alias = own_lower.form
    left join in_corpus as all_upper on initial.alias = all_upper.form
    left join in_corpus as all_lower on initial.lower_alias = all_lower.form
    left join nouns on singular(initial.lower_alias) = nouns.noun
)

select
    first,
    last,
    lower_alias as form
from counted
where
    case
        when own_lower != own_upper then own_lower > own_upper
        when all_lower > 10 * all_upper then true
        when all_upper > 10 * all_lower then false
        when is_proper and not is_common then false
        when tags = 'NNPS' and is_common then true
        else not starts_with(tags, 'NNP')
    end;

create or replace temporary table full_names as
with surnames as (
    select distinct
        document_number,
        alias
    from mentions
    where is_proper and kind = 'person' and not contains(alias, ' ')
),

people as (
    select
        sentence_documents.document_number,
        written(last_words(phrase_postings.marked_text, phrase_postings.head_length)) as name,
        last_word(name) as alias
    from phrase_postings
    inner join
        sentence_documents
        on sentence_of(phrase_postings.position) = sentence_documents.sentence_id
    where
        phrase_postings.kind = kind_code('person')
        and phrase_postings.head_length between 2 and 5
        and not phrase_postings.splits_name
        and sentence_documents.document_number in (select surnames.document_number from surnames)
),

bearers as (
    select
        *,
        count(*) as times
    from people
    semi join surnames using (document_number, alias)
    where
        regexp_full_match(name, '\p{Lu}\S* .*') and not regexp_matches(name, ' (of|the|and) |["“”]')
    group by all
)

-- The surname of a document's subject means the subject, whoever else bears it.
select
    surnames.document_number,
    surnames.alias,
    coalesce(any_value(topics.topic), arg_max(bearers.name, (bearers.times, bearers.name))) as form
from surnames
left join bearers using (document_number, alias)
left join topics
    on
        surnames.document_number = topics.document_number
        and surnames.alias = last_word(topics.topic)
        and topics.is_like_a_person
group by surnames.document_number, surnames.alias
having count(topics.topic) > 0 or count(distinct split_part(bearers.name, ' ', 1)) = 1;

-- Schwartz and Hearst's rule: the shortest run of words before the bracket that starts with the
-- abbreviation's first letter and has the others in order.
create or replace temporary table long_forms as
with abbreviations as (
    select distinct
        document_number,
        alias
    from mentions
    where regexp_full_match(alias, '\pL?\p{Lu}[\pL\pN]{0,4}[\p{Lu}\pN]s?')
),

definitions as (
    select
        abbreviations.*,
        phrase_postings.position,
        regexp_extract(
            written(phrase_postings.marked_text),
            '(?i)^(?:.* )?('
            || array_to_string(string_split(rtrim(alias, 's'), ''), '.*')
            || '.*)$',
            1
        ) as form
    from phrase_postings
    inner join
        sentence_documents
        on sentence_of(phrase_postings.position) = sentence_documents.sentence_id
    inner join abbreviations
        on
            sentence_documents.document_number = abbreviations.document_number
            and phrase_postings.second_key = key_of(lower(abbreviations.alias))
    where phrase_postings.next_key = key_of('(')
)

select
    document_number,
    alias,
    arg_min(regexp_replace(form, '["“”]', '', 'g'), position) as form
from definitions
where
    not contains(form, alias)
    and length(form) > 2 * length(alias)
    and len(string_split(form, ' ')) <= length(alias) + 3
group by document_number, alias;

create or replace temporary table name_spans as
with spelled as (
    select
        mentions.* replace (mentions.is_proper and lowered.form is null as is_proper),
        coalesce(
            -- An article's subject goes by its title: "William Henry Gates III" is Bill Gates.
            case
                when
                    mentions.place = 1 and place_of(mentions.first) = 1
                    and mentions.kind = 'person'
                    and topics.is_like_a_person
                    and contains(mentions.alias || ' ', ' ' || last_word(topics.topic) || ' ')
                    then topics.topic
            end,
            lowered.form,
            long_forms.form,
            full_names.form,
            mentions.alias
        ) as form,
        long_forms.form is not null or full_names.form is not null as is_expanded,
        topics.letters as topic_letters
    from mentions
    left join lowered on mentions.first = lowered.first and mentions.last = lowered.last
    left join full_names
        on
            mentions.document_number = full_names.document_number
            and mentions.alias = full_names.alias
    left join long_forms
        on
            mentions.document_number = long_forms.document_number
            and mentions.alias = long_forms.alias
    left join topics on mentions.document_number = topics.document_number
)

select
    * exclude (topic_letters),
    coalesce(letters_of(form) = topic_letters, false) as is_topic
from spelled;

drop table mentions;
drop table sentence_documents;
