-- A sentence's tags are stored as one letter each, from "A" on, in the order of the tagger's.
create or replace macro tag_of(letter) as [
    'NN', 'NNS', 'NNP', 'NNPS', 'JJ', 'JJR', 'JJS', 'CD', 'VB', 'VBD', 'VBG', 'VBN', 'VBP',
    'VBZ', 'MD', 'RB', 'RBR', 'RBS', 'RP', 'DT', 'PDT', 'WDT', 'PRP', 'PRP$', 'WP', 'WP$',
    'WRB', 'EX', 'POS', 'IN', 'TO', 'CC', ',', '.', ':', '``', '''''', '-LRB-', '-RRB-', 'HYPH',
    'NFP', '$', 'SYM', 'ADD', 'AFX', 'FW', 'LS', 'UH', 'XX'
][ascii(letter) - 64];

comment on function tag_of is 'Internal: the Penn tag that a letter stands for; null for none.';

create or replace macro tags_of(letters) as
list_transform(string_split(letters, ''), lambda letter: tag_of(letter));

comment on function tags_of is 'Internal: the Penn tags that some letters stand for.';

create or replace macro has_verb_tag(letters) as regexp_matches(letters, '[I-N]');

comment on function has_verb_tag is 'Internal: whether one of the letters stands for a verb.';
