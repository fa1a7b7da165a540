-- A sentence with a word that may bring in another name.
select sentence_of(position) as sentence_id
from word_postings
where term_key = key_of('known')
union
select sentence_of(position) as sentence_id
from word_postings
where term_key = key_of('formerly')
union
select sentence_of(position) as sentence_id
from word_postings
where term_key = key_of('renamed');
