"""The tables. They have no keys or indexes, which in DuckDB block ALTER TABLE and slow writing."""

from typing import Any

from duckdb_sqlalchemy.datatypes import UTinyInteger
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, MetaData, String, Table

metadata = MetaData()


def table(name: str, comment: str, /, **columns: Any) -> Table:
    return Table(name, metadata, *(Column(*pair) for pair in columns.items()), comment=comment)


# What ingest writes.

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
    sentence_count=Integer,
    word_count=Integer,
    digest=String,
    document_number=BigInteger,
)
table(
    "skipped",
    "A record or file that was not ingested, and why.",
    source=String,
    line=BigInteger,
    reason=String,
)
table(
    "tagged_sentences",
    "Internal: a sentence as stored. Read the view sentences.",
    sentence_id=BigInteger,
    document_number=BigInteger,
    place=Integer,
    marked_text=String,
    tags=String,
)
table(
    "word_postings",
    "Internal: a word's occurrence, the word to its left and the phrase to its right.",
    term=String,
    previous_term=String,
    position=BigInteger,
    left_word=String,
    left_class=UTinyInteger,
    right_text=String,
    right_class=UTinyInteger,
    right_length=UTinyInteger,
    right_name_length=UTinyInteger,
    right_head_length=UTinyInteger,
    splits_name=Boolean,
)
table(
    "phrase_postings",
    "Internal: a noun phrase up to one of its nouns, filed under the two terms that follow.",
    next_term=String,
    second_term=String,
    position=BigInteger,
    marked_text=String,
    length=UTinyInteger,
    rest=UTinyInteger,
    head_length=UTinyInteger,
    splits_name=Boolean,
    role=UTinyInteger,
    kind=UTinyInteger,
)
table(
    "list_members",
    "Internal: a noun phrase in a coordinated list.",
    position=BigInteger,
    list_end=BigInteger,
    marked_text=String,
    length=UTinyInteger,
    head_length=UTinyInteger,
)
