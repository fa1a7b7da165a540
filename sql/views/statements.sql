create or replace macro words_between(words, first, last) as
case when first > 0 then written(array_to_string(words[first:last], ' ')) end;

comment on function words_between is 'Internal: a run of a sentence''s stored words, as written.';

-- Bit 7 is the verb, and higher bits are earlier words. Only neighbours may stay unspaced.
create or replace macro verb_words_of(words, verb, bits) as
case
    when verb = 0 then 'is'
    when bits = 128 then unmarked(words[verb])
    else written(array_to_string(
        list_transform(
            list_filter(range(floor(log2(bits))::int, -1, -1), lambda n: (bits >> n) & 1 = 1),
            lambda n: case
                when ((2::bigint * bits) >> n) & 1 = 1 then words[verb + 7 - n]
                else unmarked(words[verb + 7 - n])
            end
        ),
        ' '
    ))
end;

comment on function verb_words_of is 'Internal: a verb with its helping words, as written.';

-- "President Ruiz" and "the firm Parallax" are their last names. "The mayor of Lyon" is not.
create or replace macro is_headed_by(heads, arcs, phrase_first, first, last) as
case
    when first <= phrase_first then first = phrase_first
    else len(list_filter(
        range(first, last + 1),
        lambda place: head_of(heads[place], place) between phrase_first and first - 1
        and arc_of(arcs[place]) != 'appos'
    )) = 0
end;

comment on function is_headed_by is
'Internal: whether the words that end a phrase are what the phrase refers to.';

-- Wording is most of the cost, so a query chooses its clauses first.
create or replace macro worded(chosen_clauses) as table
    select
        words_between(words, subject_first, subject_last) as subject,
        concat_ws(
            ' ',
            verb_words_of(words, verb, verb_words),
            words_between(words, middle_first, middle_last),
            lower(words_between(words, link_first, link_last))
        ) as predicate,
        words_between(words, object_first, object_last) as object,
        relation,
        is_reversed,
        ['asserted', 'negated', 'reported', 'possible', 'asked'][stance + 1] as stance,
        subject_id,
        object_id,
        source,
        document_id,
        sentence_id,
        written(marked_text) as sentence,
        [verb, subject_first, link_last, object_first] as places
    from (
        select
            own.* replace (said.sentence_id as sentence_id),
            said.marked_text,
            documents.source,
            documents.document_id,
            string_split(said.marked_text, ' ') as words,
            case
                when is_headed_by(said.heads, said.arcs, own.subject_first, one.first, one.last)
                    then one.entity_id
            end as subject_id,
            case
                when is_headed_by(said.heads, said.arcs, own.object_first, other.first, other.last)
                    then other.entity_id
            end as object_id
        from tagged_sentences as said
        inner join query_table(chosen_clauses) as own on said.sentence_id = own.sentence_id
        inner join documents on said.document_number = documents.document_number
        -- abs keeps a filter from proving this side empty, after which DuckDB 2.0 drops a LIMIT.
        left join entity_mentions as one
            on abs(own.sentence_id) = one.sentence_id and own.subject_last = one.last
        left join entity_mentions as other
            on abs(own.sentence_id) = other.sentence_id and own.object_last = other.last
    );

create or replace view statements as
select * exclude (places) from worded('clauses');

comment on view statements is
'A clause, in the sentence''s own words. If is_reversed, the object acts, as in "was bought by".';
