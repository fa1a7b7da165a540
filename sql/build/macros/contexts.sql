-- Contexts are hashed, which spares a table of them.
create or replace temporary macro context(side, first, second) as
(hash(side, first, second) >> 43)::int;
