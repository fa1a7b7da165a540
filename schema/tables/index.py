"""The index of words. Ingest writes it."""

from duckdb_sqlalchemy.datatypes import UBigInteger, UTinyInteger
from sqlalchemy import (
    BigInteger,
    Integer,
    String,
)

from suchas.schema.codes import PHRASE_SHAPE, WORD_SHAPE
from suchas.schema.tables.declaring import table, unpacked
from suchas.schema.types import Scattered, SortKey

table(
    "posting_runs",
    "Internal: a range of sentences whose postings are sorted together.",
    first_sentence=BigInteger,
    last_sentence=BigInteger,
    words=BigInteger,
)
table(
    "terms",
    "Internal: a term of the index, and the key that its postings are filed under.",
    term=String,
    term_key=UBigInteger,
)
table(
    "word_postings",
    "Internal: a word's occurrence, the word to its left and the phrase to its right.",
    term_key=SortKey,
    left_text=String,  # the word's term, class and any other spelling, with a space between
    position=BigInteger,
    right_text=String,
    shape=Integer,
    **unpacked(WORD_SHAPE),
)
table(
    "phrase_postings",
    "Internal: a noun phrase up to one of its nouns, filed under the two terms that follow.",
    next_key=SortKey,
    second_key=SortKey,
    position=BigInteger,
    marked_text=String,
    shape=Integer,
    **unpacked(PHRASE_SHAPE),
)
table(
    "list_members",
    "Internal: a noun phrase in a coordinated list.",
    position=BigInteger,
    list_end=BigInteger,
    marked_text=Scattered,
    length=UTinyInteger,
    head_length=UTinyInteger,
    sentence_id=Integer,  # DuckDB picks these out of a scan faster than it does positions
)
