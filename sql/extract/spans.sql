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

by_sentence as (
    select
        first // 1000 as sentence_id,
        list(wanted) as its_spans
    from wanted
    group by all
),

-- Each sentence is split once, however many spans it has.
sentence_words as (
    select
        by_sentence.its_spans,
        tagged_sentences.document_number,
        tagged_sentences.place,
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
    split.* exclude (all_pieces, all_tags, i, j),
    rtrim(array_to_string(all_pieces[i:j], ' '), chr(31)) as marked_text,
    array_to_string(all_tags[i:j], ' ') as tags,
    coalesce(lower(rtrim(all_pieces[i - 1], chr(31))), '') as word_before,
    if(i > 2, lower(rtrim(all_pieces[i - 2], chr(31))), '') as second_before,
    coalesce(all_tags[i - 1], '') as tag_before,
    coalesce(lower(rtrim(all_pieces[j + 1], chr(31))), '') as word_after,
    coalesce(all_tags[j + 1], '') as tag_after,
    coalesce(all_tags[j + 2], '') as second_tag_after,
    getvariable('roles')[coalesce(phrase_postings.role, 0) + 1] as role,
    getvariable('kinds')[phrase_postings.kind] as kind,
    list_members.list_end,
    coalesce(phrase_postings.rest > 0, false) as is_cut,
    if(is_whole_name, j - i + 1, least(coalesce(phrase_postings.head_length, 0), j - i + 1))::int
        as head_length
from split
left join phrase_postings on split.last = phrase_postings.position
left join list_members on split.last = list_members.position;
