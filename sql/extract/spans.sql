-- A span that a reading names, with its words and what stands around it.
with wanted as (
    select
        first,
        last,
        bool_or(is_label) as is_label,
        bool_or(not is_label) as is_name,
        bool_or(is_whole_name) as is_whole_name,
        bool_or(is_argument) as is_argument,
        bool_or(is_owner) as is_owner
    from (
        select
            instance_first,
            instance_last,
            false,
            is_whole_name,
            false,
            false
        from readings
        union all
        select
            subject_first,
            subject_last,
            false,
            is_whole_subject,
            false,
            subject_last < label_last
        from readings
        union all
        select
            label_first,
            label_last,
            true,
            false,
            false,
            false
        from readings
        union all
        select
            position_of(sentence_id, unnest([subject_first, object_first])),
            position_of(sentence_id, unnest([subject_last, object_last])),
            false,
            false,
            true,
            false
        from verb_readings
    ) as ends (first, last, is_label, is_whole_name, is_argument, is_owner)
    where first is not null
    group by first, last
),

tagged as (
    select
        wanted.*,
        if(mentions.way >= 3, mentions.kind, phrase_postings.kind) as kind,
        mentions.name as referent,
        position_of(mentions.sentence_id, mentions.first) as referent_first,
        mentions.way,
        coalesce(phrase_postings.rest > 0, false) as is_cut,
        least(
            if(wanted.is_whole_name, null, coalesce(phrase_postings.head_length, 0)),
            wanted.last - wanted.first + 1
        )::int as head_length
    from phrase_postings
    right join wanted on phrase_postings.position = wanted.last
    left join name_mentions as mentions
        on wanted.last = position_of(mentions.sentence_id, mentions.last) and mentions.way > 0
),

-- Sentences stream past the spans, so each is split once, however many spans it has.
sentence_words as (
    select
        sentence_id,
        document_number,
        place,
        key_of(marked_text) as text_hash,
        has_verb_tag(tags) as has_verb,
        tags as all_tags,
        arcs,
        -- A sentence in capitals is read as if only its names had one.
        string_split(
            if(
                regexp_matches(marked_text, '\p{Ll}'), marked_text,
                concat_ws(' ', list_transform(
                    list_zip(string_split(marked_text, ' '), tags_of(tags)),
                    lambda word: if(
                        word[2] like 'NNP%', word[1][1] || lower(word[1][2:]), lower(word[1])
                    )
                ))
            ),
            ' '
        ) as all_pieces
    from tagged_sentences
    where sentence_id in (select sentence_of(wanted.first) from wanted)
),

split as (
    select
        *,
        place_of(first) as i,
        place_of(last) as j,
        concat_ws(' ', all_pieces[i:j]) as pieces
    from sentence_words
    inner join tagged on sentence_words.sentence_id = sentence_of(tagged.first)
)

select
    split.* exclude (pieces, all_pieces, all_tags, arcs, i, j, kind, way, referent),
    (1000 * i + j)::int as span,
    coalesce(split.referent, nationalities.place) as referent,
    -- The numbers are those of Reference, in schema/codes.py.
    case
        when nationalities.place is not null then 'a nationality'
        else ['the speaker', 'a pronoun', 'a description'][greatest(split.way::int - 2, 0)]
    end as pointer,
    if(ends_with(pieces, chr(31)), pieces[:-2], pieces) as marked_text,
    concat_ws(' ', tags_of(substring(all_tags, i, j - i + 1))) as tags,
    coalesce(lower(unmarked(all_pieces[i - 1])), '') as word_before,
    coalesce(tag_of(substring(all_tags, i - 1, 1)), '') as tag_before,
    coalesce(lower(unmarked(all_pieces[j + 1])), '') as word_after,
    coalesce(tag_of(substring(all_tags, j + 1, 1)), '') as tag_after,
    coalesce(lower(unmarked(all_pieces[j + 2])), '') as second_after,
    arc_of(arcs[j]) as arc,
    concat_ws(' ', all_pieces[greatest(i - 4, 1):j + 4]) as surroundings,
    if(nationalities.place is null, getvariable('kinds')[split.kind], 'place') as kind
from split
left join nationalities on if(split.is_owner, split.pieces, null) = nationalities.adjective;
