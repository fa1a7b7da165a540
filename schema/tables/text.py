"""Documents, their sentences and what each sentence says. Ingest writes these."""

from duckdb_sqlalchemy.datatypes import UTinyInteger
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Date,
    Integer,
    SmallInteger,
    String,
)

from suchas.schema.tables.declaring import table
from suchas.schema.types import Prose

table(
    "suchas_settings",
    "A fact about this file, such as its tagger.",
    name=String,
    value=String,
)
table(
    "documents",
    "A document. Its key is source and document_id; document_number is for joins.",
    document_id=String,
    title=String,
    source=String,
    metadata=JSON,
    sentence_count=Integer,
    word_count=Integer,
    digest=String,
    document_number=BigInteger,
    date=Date,
)
table(
    "skipped",
    "A record or file that was not ingested, and why.",
    source=String,
    line=BigInteger,
    reason=String,
)
table(
    "input_files",
    "Internal: a file that was read. Ingest passes over it while its stamp holds.",
    source=String,
    stamp=String,
    documents=BigInteger,
    inode=String,
)
table(
    "suchas_places",
    "Internal: the order of a file's documents when it last held them.",
    document_number=BigInteger,
    place=BigInteger,
)
table(
    "suchas_missing",
    "A document whose file is gone, or no longer holds it.",
    document_number=BigInteger,
    file_is_gone=Boolean,
)
table(
    "tagged_sentences",
    "Internal: a sentence as stored. Read the view sentences.",
    sentence_id=BigInteger,
    document_number=BigInteger,
    place=Integer,
    marked_text=Prose,
    tags=String,
    heads=String,
    arcs=String,
)
table(
    "clauses",
    "Internal: a clause, as places of words in its sentence. Read the view statements.",
    sentence_id=BigInteger,
    subject_first=SmallInteger,
    subject_last=SmallInteger,
    verb=SmallInteger,
    verb_words=Integer,
    middle_first=SmallInteger,
    middle_last=SmallInteger,
    link_first=SmallInteger,
    link_last=SmallInteger,
    object_first=SmallInteger,
    object_last=SmallInteger,
    relation=String,
    is_reversed=Boolean,
    stance=UTinyInteger,
)
table(
    "name_mentions",
    "Internal: words that refer to a named thing, and its fullest name in their document.",
    sentence_id=BigInteger,
    document_number=BigInteger,
    first=SmallInteger,
    last=SmallInteger,
    name=String,
    kind=UTinyInteger,
    way=UTinyInteger,
)
