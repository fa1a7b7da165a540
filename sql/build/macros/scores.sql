create or replace temporary macro chance(score) as round(1 / (1 + exp(-score::double)), 4);

-- The scorer gives log odds, in tenths, for each of three parts. A reading is right if all are.
create or replace temporary macro joint_score(names, label, said) as
-ln((1 + exp(names / -10)) * (1 + exp(label / -10)) * (1 + exp(said / -10)) - 1);

-- The scorer does not know a user's pattern, so its matches have the benefit of the doubt.
create or replace temporary macro reading_score(names, label, said, is_own) as
if(is_own, 3, joint_score(names, label, said))::decimal(8, 3);

-- A row's cues are a list of amounts, in tenths, in the order of their weights.
create or replace temporary macro tenths(amount) as
greatest(least(10 * coalesce(amount::double, 0), 127), -127)::tinyint;

-- As count_if, which takes twice the memory for each group.
create or replace temporary macro tally(holds) as count(nullif(holds, false))::int;
