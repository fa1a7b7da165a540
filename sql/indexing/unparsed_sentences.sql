-- A sentence that has no arcs, in the documents from $1 to $2. The first of each has its title.
select
    tagged_sentences.sentence_id,
    document_number,
    tagged_sentences.marked_text,
    if(tagged_sentences.place = 1, documents.title, null) as title
from tagged_sentences
inner join documents using (document_number)
where tagged_sentences.arcs is null and document_number between $1 and $2
order by document_number, tagged_sentences.sentence_id;
