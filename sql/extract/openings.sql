-- "Stow on the Wold (population 2,042), in England, is a town": where does the name stop?
-- What follows the first phrase is more of the name, then asides; anything else is a clause.
create or replace temporary table openings as
with leads as (
    select distinct
        instance_last,
        gap_last
    from readings
    where ends_with(construction, 'opening')
),

texts as (
    select
        leads.*,
        topics.letters as topic_letters,
        string_split(tagged_sentences.marked_text, ' ') as pieces,
        array_to_string(list_slice(pieces, 1, place_of(instance_last)), ' ') as phrase,
        ' ' || array_to_string(
            list_slice(pieces, place_of(instance_last) + 1, place_of(gap_last)), ' '
        ) as remainder
    from tagged_sentences
    inner join leads on sentence_of(leads.gap_last) = tagged_sentences.sentence_id
    left join topics on tagged_sentences.document_number = topics.document_number
),

parts as (
    select
        * exclude (pieces),
        regexp_replace(remainder, ' ([(\[,–—]|(or|also|formerly|aka)\b).*$', '') as extension,
        unmarked(remainder[length(extension) + 1:]) as asides,
        regexp_replace(written(phrase || extension), '^(The|An?) ', '') as name,
        coalesce(letters_of(name) = topic_letters, false) as is_topic,
        regexp_full_match(
            name,
            '["“]?[\p{Lu}\pN]\S*( ((of|the|and|for|on|upon|to|with|an?|de[ln]?|'
            || 'd[aiu]|l[ae]|v[oa]n|der|bin|ibn|y|v\.?|&) )*'
            || '([a-z]{1,2}[-''’])?["“]?[\p{Lu}\pN]\S*)*'
        ) as is_name,
        regexp_full_match(written(extension), '( (in|at|near) (the )?\p{Lu}\S*( \p{Lu}\S*)*)+')
            as is_located
    from texts
)

select
    instance_last,
    gap_last,
    extension != '' and (is_topic or is_name) as is_extended,
    instance_last + if(is_extended, len(string_split(extension, ' ')) - 1, 0) as name_last
from parts
where
    (extension = '' or is_topic or is_name or is_located)
    and regexp_full_match(
        asides, '( [(\[].*[)\]]( ,)?| [,–—].*[,)–—]| (or|also|formerly|aka) .*| ,( \p{Lu}\S*)+)?'
    )
    and not regexp_matches(
        regexp_replace(asides, '\(.*\)|, (which|who|whose) [^,]*', '', 'g'), ' (is|was|are|were) '
    );

delete from readings
where ends_with(construction, 'opening') and (instance_last, gap_last) not in (
    select (openings.instance_last, openings.gap_last) from openings
);

update readings
set instance_last = openings.name_last, is_whole_name = is_whole_name or openings.is_extended
from openings
where
    ends_with(readings.construction, 'opening')
    and readings.instance_last = openings.instance_last
    and readings.gap_last = openings.gap_last;
