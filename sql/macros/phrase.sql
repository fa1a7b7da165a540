-- query() takes only a constant, so the join of one look-up for each word is built as text.
create or replace macro quoted(text) as '''' || replace(text, '''', '''''') || '''';

comment on function quoted is 'Internal: a text as an SQL literal.';

create or replace macro phrase_sql(terms) as format(
    $$
    select
        sentence_of(start) as sentence_id,
        start as position,
        written(phrases.marked_text) as left_phrase,
        case when right_length > 0 then written(right_text) end as right_phrase
    from (
        select position - {0} + 1 as start, right_length, right_text from word_postings
        where term_key = key_of({1}) and {0} > 0
            and ({0} = 1 or starts_with(left_text, {2} || ' '))
    ) {3}
    left join phrase_postings as phrases
        on phrases.position = start - 1 and next_key = key_of({4})
        and ({0} = 1 or second_key = key_of({5}))
    $$,
    len(terms),
    quoted(coalesce(terms[-1], '')),
    quoted(coalesce(terms[-2], '')),
    concat_ws(
        ' ',
        list_aggregate(
            list_transform(
                list_filter(range(2, len(terms)), lambda i: i = 2 or (len(terms) - i) % 2 = 0),
                lambda i: format(
                    $$ semi join word_postings as w{0} on w{0}.position = start + {0} - 1
                    and w{0}.term_key = key_of({1})
                    and starts_with(w{0}.left_text, {2} || ' ')$$,
                    i, quoted(terms[i]), quoted(terms[i - 1])
                )
            ),
            'string_agg', ' '
        )
    ),
    quoted(coalesce(terms[1], '')),
    quoted(coalesce(terms[2], ''))
);

comment on function phrase_sql is 'Internal: the query that finds a list of terms.';

create or replace macro phrase(text) as table
    select * from query(list_transform([split_terms(text)], lambda terms: phrase_sql(terms))[1]);
