-- Candidates become readings: one way to take a match, with the spans of its names and label.

-- The tagger's view of each span rules many out before any text is read.
create or replace temporary table readings as
with labelled as (
    select
        candidates.*,
        phrase_postings.role as label_role,
        phrase_postings.head_length > 0 as label_is_name,
        phrase_postings.kind as label_kind,
        phrase_postings.next_term as label_next
    from candidates
    left join phrase_postings on candidates.label_last = phrase_postings.position
)

select
    * exclude (label_role, label_is_name, label_kind, label_next),
    label_last as nearest_last,
    0 as distance,
    null::varchar as link,
    false as is_whole_name
from labelled
where
    case construction
        when 'apposition' then label_role != role_code('subject')
        when 'opening' then gap_last > instance_last
        when 'naming' then not label_is_name and label_kind = 0
        when 'naming of' then not label_is_name
        when 'title' then label_kind = 0
        when 'relation' then label_kind = 0 or label_next = 'of'
        when 'relation of topic' then label_kind = 0 and label_next != 'of'
        when 'relation verb' then gap_last - label_last <= 12
        else true
    end;

-- The phrases of each sentence whose label may be another noun than the pattern's.
create or replace temporary table neighbouring_phrases as
select
    position - length + 1 as first,
    position as last,
    position // 1000 as sentence_id,
    next_term,
    row_number() over (partition by sentence_id order by position) as place
from phrase_postings
where
    rest = 0
    and position // 1000 in (
        select readings.label_last // 1000 from readings
        where readings.construction = 'examples'
    );

-- "Ports of Spain such as Vigo": each of the phrases before the nearest is a reading too.
insert into readings by name
select
    readings.* replace (
        earlier.first as label_first,
        earlier.last as label_last,
        nearest.place - earlier.place as distance,
        earlier.next_term as link
    )
from readings
inner join neighbouring_phrases as nearest on readings.label_last = nearest.last
inner join neighbouring_phrases as earlier
    on nearest.sentence_id = earlier.sentence_id and nearest.place - earlier.place between 1 and 5
where readings.construction = 'examples';

-- "A species of beetle" is a beetle, as well as a species.
insert into readings by name
with kind_words as (
    select unnest([word, word || 's', regexp_replace(word, 'y$', 'ies')]) as word
    from listed_words
    where list = 'kind_nouns'
),

complements as (
    select
        position as kind_last,
        position + 2 as first
    from phrase_postings
    where
        next_term = 'of'
        and lower(last_word(marked_text)) in (select kind_words.word from kind_words)
        and position in (select readings.label_last from readings)
)

select
    readings.* replace (
        complements.first as label_first,
        word_postings.position + word_postings.right_length as label_last,
        'kind of' as link
    )
from readings
inner join complements on readings.label_last = complements.kind_last
inner join word_postings on complements.first - 1 = word_postings.position
where
    readings.construction in ('definition', 'opening', 'apposition', 'others')
    and word_postings.term = 'of'
    and word_postings.right_length > 0;
