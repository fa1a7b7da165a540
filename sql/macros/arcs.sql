-- A sentence's heads and arcs are stored as one character a word, as etl/extract/stored.py says.
create or replace macro arc_of(letter) as [
    'ROOT', 'acl', 'acomp', 'advcl', 'advmod', 'agent', 'amod', 'appos', 'attr', 'aux',
    'auxpass', 'case', 'cc', 'ccomp', 'compound', 'conj', 'csubj', 'csubjpass', 'dative',
    'dep', 'det', 'dobj', 'expl', 'intj', 'mark', 'meta', 'neg', 'nmod', 'npadvmod', 'nsubj',
    'nsubjpass', 'nummod', 'oprd', 'parataxis', 'pcomp', 'pobj', 'poss', 'preconj', 'predet',
    'prep', 'prt', 'punct', 'quantmod', 'relcl', 'xcomp'
][ascii(letter) - 64];

comment on function arc_of is 'Internal: the label of the arc that a letter stands for.';

create or replace macro arcs_of(letters) as
list_transform(string_split(letters, ''), lambda letter: arc_of(letter));

comment on function arcs_of is 'Internal: the labels of arcs that some letters stand for.';

create or replace macro head_of(letter, place) as
case
    when letter in ('', '@') then 0
    when unicode(letter) % 2 = 1 then place - (unicode(letter) - 63) // 2
    else place + (unicode(letter) - 64) // 2
end::int;

comment on function head_of is 'Internal: the place of the head that a word''s letter stands for.';

create or replace macro heads_of(letters) as
list_transform(range(1, length(letters) + 1), lambda place: head_of(letters[place], place));

comment on function heads_of is 'Internal: the places of the heads that some letters stand for.';
