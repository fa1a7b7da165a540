-- Every score is a sum of the weights of some cues. A cue is a phrase that says what was seen,
-- and a row's cues are one text, with "|" between them.
create or replace temporary macro cue(holds, name) as if(holds, name, null);

-- A cue for each of the rising steps that an amount reaches, with the step in place of "#".
create or replace temporary macro at_least(amount, steps, name) as
list_transform(
    range(1, len(steps) + 1),
    lambda size: concat_ws(
        '|', list_transform(steps[:size], lambda step: replace(name, '#', step::varchar))
    )
)[len(list_filter(steps, lambda step: amount >= step))];

create or replace temporary macro log_odds(cues, model) as
(
    coalesce(
        list_sum(
            list_transform(
                try_cast(string_split(cues, '|') as temp.known_cue[]),
                lambda own: getvariable('thousandths')[model][enum_code(own) + 1]
            )
        ),
        0
    )::int * 0.001
)::decimal(8, 3);

create or replace temporary macro chance(score) as round(1 / (1 + exp(-score::double)), 4);

-- How an instance's sort agrees with the fields of meaning that WordNet gives a noun.
create or replace temporary macro fit_of(sort, own_categories, categories) as
case
    when len(categories) = 0 then null
    when starts_with(sort, 'named')
        then
            sort || ' under a noun for ' || case
                when categories[1] in ('person', 'location', 'group', 'communication', 'artifact')
                    then categories[1]
                when
                    categories[1] in ('animal', 'plant', 'food', 'substance', 'object', 'body')
                    then 'nature'
                else 'an abstraction'
            end
    when own_categories[1] = categories[1] then 'same field of meaning'
    when list_has_any(own_categories, categories) then 'a shared field of meaning'
    when len(own_categories) > 0 then 'different fields of meaning'
end;

-- A match that is most of a short sentence leaves little room for another reading.
create or replace temporary macro plainness(first, last, tag_after) as
nullif(concat_ws(
    '|',
    cue(place_of(first) <= 2, 'the match opens its sentence'),
    cue(place_of(last) <= 7, 'the match ends within 7 words'),
    cue(place_of(last) <= 14, 'the match ends within 14 words'),
    cue(tag_after = '.', 'the match ends its sentence'),
    cue(tag_after = '.' and place_of(last) <= 14, 'the sentence is short'),
    cue(tag_after = '.' and place_of(first) <= 4, 'the match is nearly the whole sentence')
), '');

-- A cue that names a word of the text counts only if that word was common enough to get a weight.
create or replace temporary macro if_weighed(name) as
if(name in (select weights.cue from weights), name, null);
