-- The words of each span that a reading names, with what stands around it.
create or replace temporary table spans as
with wanted as (
    select
        first,
        last,
        bool_or(is_label) as is_label,
        bool_or(not is_label) as is_name,
        bool_or(is_whole_name) as is_whole_name
    from (
        select
            instance_first,
            instance_last,
            false,
            is_whole_name
        from readings
        union all
        select
            subject_first,
            subject_last,
            false,
            is_whole_subject
        from readings
        union all
        select
            label_first,
            label_last,
            true,
            false
        from readings
    ) as ends (first, last, is_label, is_whole_name)
    where first is not null
    group by first, last
),

tagged as (
    select
        wanted.*,
        phrase_postings.role,
        phrase_postings.kind,
        list_members.list_end,
        coalesce(phrase_postings.rest > 0, false) as is_cut,
        least(
            if(wanted.is_whole_name, 1000, coalesce(phrase_postings.head_length, 0)),
            wanted.last - wanted.first + 1
        )::int as head_length
    from wanted
    left join phrase_postings on wanted.last = phrase_postings.position
    left join list_members on wanted.last = list_members.position
),

by_sentence as (
    select
        first // 1000 as sentence_id,
        list(tagged) as its_spans
    from tagged
    group by all
),

-- Each sentence is split once, however many spans it has.
sentence_words as (
    select
        by_sentence.its_spans,
        tagged_sentences.document_number,
        tagged_sentences.place,
        contains(tagged_sentences.tags, 'VB') as has_verb,
        string_split(tagged_sentences.tags, ' ') as all_tags,
        string_split(tagged_sentences.marked_text, ' ') as written_pieces,
        -- A sentence in capitals is read as if only its names had one.
        if(
            regexp_matches(tagged_sentences.marked_text, '\p{Ll}'), written_pieces,
            list_transform(
                list_zip(written_pieces, all_tags),
                lambda word: if(
                    word[2] like 'NNP%', word[1][1] || lower(word[1][2:]), lower(word[1])
                )
            )
        ) as all_pieces
    from by_sentence
    inner join tagged_sentences using (sentence_id)
),

split as (
    select
        *,
        first % 1000 as i,
        last % 1000 as j
    from
        (select
            * exclude (its_spans, written_pieces),
            unnest(its_spans, max_depth := 2)
        from sentence_words)
)

select
    * exclude (all_pieces, all_tags, i, j, role, kind),
    rtrim(array_to_string(all_pieces[i:j], ' '), chr(31)) as marked_text,
    array_to_string(all_tags[i:j], ' ') as tags,
    coalesce(lower(rtrim(all_pieces[i - 1], chr(31))), '') as word_before,
    if(i > 2, lower(rtrim(all_pieces[i - 2], chr(31))), '') as second_before,
    coalesce(all_tags[i - 1], '') as tag_before,
    coalesce(lower(rtrim(all_pieces[j + 1], chr(31))), '') as word_after,
    coalesce(all_tags[j + 1], '') as tag_after,
    coalesce(all_tags[j + 2], '') as second_tag_after,
    getvariable('roles')[coalesce(split.role, 0) + 1] as role,
    getvariable('kinds')[split.kind] as kind
from split;
