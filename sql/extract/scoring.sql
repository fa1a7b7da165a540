-- Every score is a sum of the weights of some cues. A cue is a phrase that says what was seen.
create or replace temporary macro cue(holds, name) as if(holds, name, null);

create or replace temporary macro present(cues) as list_filter(cues, lambda own: own is not null);

-- A cue for each step that an amount reaches, with the step in place of "#".
create or replace temporary macro at_least(amount, steps, name) as
list_transform(
    list_filter(steps, lambda step: amount >= step), lambda step: replace(name, '#', step::varchar)
);

-- The rows of a table that has cues, with their log odds under one model.
create or replace temporary macro scored(cued_table, model_name) as table
    with numbered as materialized (
        select
            *,
            row_number() over () as row_id
        from query_table(cued_table)
    ),

    sums as (
        select
            listed.row_id,
            coalesce(sum(weights.weight), 0) as score
        from (
            select
                row_id,
                unnest(cues) as cue
            from numbered
        ) as listed
        left join weights on weights.model = model_name and listed.cue = weights.cue
        group by listed.row_id
    )

    select
        numbered.* exclude (row_id),
        sums.score
    from numbered
    inner join sums using (row_id);

create or replace temporary macro chance(log_odds) as round(1 / (1 + exp(-log_odds::double)), 4);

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
present([
    cue(first % 1000 <= 2, 'the match opens its sentence'),
    cue(last % 1000 <= 7, 'the match ends within 7 words'),
    cue(last % 1000 <= 14, 'the match ends within 14 words'),
    cue(tag_after = '.', 'the match ends its sentence'),
    cue(tag_after = '.' and last % 1000 <= 14, 'the sentence is short'),
    cue(tag_after = '.' and first % 1000 <= 4, 'the match is nearly the whole sentence')
]);
