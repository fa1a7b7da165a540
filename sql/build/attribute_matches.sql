-- A match of an attribute pattern, with its bindings as marked text.
create or replace temporary table attribute_matches (
    pattern varchar, position bigint, owner varchar, attribute varchar
);
