-- Users' text in each format. XML has no way to write most control characters.
create or replace temporary macro xml_text(text) as
case
    when regexp_matches(text, '[&<>\x00-\x1f\x{FFFE}\x{FFFF}]')
        then regexp_replace(
            replace(replace(replace(replace(
                text, '&', '&amp;'
            ), '<', '&lt;'), '>', '&gt;'), chr(13), '&#13;'),
            '[\x00-\x08\x0b\x0c\x0e-\x1f\x{FFFE}\x{FFFF}]', chr(65533), 'g'
        )
    else text
end;

-- The end of a Turtle name. A space is "_", so that `relation:born_in` can be typed.
create or replace temporary macro turtle_name(text) as
regexp_replace(
    replace(replace(replace(replace(
        url_encode(text), '_', '%5F'
    ), '%20', '_'), '.', '%2E'), '~', '%7E'),
    '^-', '%2D'
);

create or replace temporary macro turtle_node(id, name) as
if(starts_with(id, 'c'), 'class:' || turtle_name(name), 'entity:' || id[2:]);

-- neo4j-admin takes a record to be one line.
create or replace temporary macro one_line(text) as regexp_replace(text, '[\x00\r\n]+', ' ', 'g');

create or replace temporary macro neo4j_type(label) as
coalesce(nullif(trim(regexp_replace(upper(label), '[^\pL\pN]+', '_', 'g'), '_'), ''), 'RELATED');
