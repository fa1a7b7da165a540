-- A drawn row with its sentence. A guess can be checked only with the sentences before it.
select
    drawn.draw,
    drawn.subject,
    drawn.noun,
    drawn.name,
    drawn.probability,
    drawn.claim,
    documents.title,
    written(own.marked_text) as sentence,
    right(string_agg(written(earlier.marked_text), ' ' order by earlier.place), 260) as context
from drawn
inner join tagged_sentences as own on drawn.sentence_id = own.sentence_id
inner join documents on own.document_number = documents.document_number
left join tagged_sentences as earlier
    on
        own.document_number = earlier.document_number
        and own.place - earlier.place between 1 and 3
        and regexp_matches(drawn.guess, '"(?i:he|she|it|they|his|her|its|their|him|the .*)" is')
group by all
order by all;
