create or replace macro position_of(sentence_id, place) as 1000 * sentence_id::bigint + place;

comment on function position_of is
'Internal: the position of the word at a place in a sentence, from 1.';

create or replace macro sentence_of(word_position) as word_position // 1000;

comment on function sentence_of is 'Internal: the id of the sentence that a position lies in.';

create or replace macro place_of(word_position) as word_position % 1000;

comment on function place_of is 'Internal: the place of a position in its sentence, from 1.';
