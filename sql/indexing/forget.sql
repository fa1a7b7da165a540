-- A file that loses a document is read again when it is next named.
update input_files set stamp = null
where source in (select source from documents semi join doomed_documents using (document_number));
