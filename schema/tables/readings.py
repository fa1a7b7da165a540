"""Scored readings. Ingest writes these."""

from duckdb_sqlalchemy.datatypes import TinyInteger, UInteger
from sqlalchemy import (
    BigInteger,
    Boolean,
    Integer,
    SmallInteger,
    String,
)

from suchas.schema.tables.declaring import table

# A score is log odds, in tenths. Copies of the words round a reading have the same wording.
SCORED = {
    "wording": Integer,
    "names_score": TinyInteger,
    "label_score": TinyInteger,
    "said_score": TinyInteger,
    "is_own": Boolean,
}
READING = {
    "sentence_id": BigInteger,
    "document_number": BigInteger,
    "text_hash": UInteger,  # enough bits to tell the sentences of one pair or fact apart
    "pattern": String,
    **SCORED,
}
GUESS = (
    """case when said is not null then '"' || case when said = '' then alias else said end """
    """|| '" is ' || coalesce(form, alias) end"""
)

table(
    "name_spans",
    "Internal: words that a reading names, and what they stand for in their document.",
    sentence_id=BigInteger,
    document_number=BigInteger,
    span=Integer,
    first_word=SmallInteger,
    last_word=SmallInteger,
    alias=String,
    form=String,  # null if it is the alias
    sort=String,
    pointer=String,
    said=String,  # the words that are guessed to mean the form; empty if they are the alias
    is_case_unsure=Boolean,
    is_topic=Boolean,
    is_own=Boolean,  # from an imported pattern
    guess=(String, GUESS),
)
table(
    "pair_readings",
    "Internal: one way to take some words as a pair, with its scores.",
    **READING,
    span=Integer,
    label=String,
    label_word=SmallInteger,
    list_word=SmallInteger,  # the same for the rival readings of one list of examples
    opens_document=Boolean,
    noun_score=TinyInteger,  # the label's score, if it were its bare noun
)
table(
    "fact_readings",
    "Internal: one way to take some words as a fact, with its scores.",
    **READING,
    relation=String,
    is_verb=Boolean,
    subject_span=Integer,
    object_span=Integer,
    object_is_left=Boolean,
    qualifier=String,
    is_past=Boolean,
    is_former=Boolean,
    is_one_of_many=Boolean,  # "a founder", not "the founder"
    first_year=SmallInteger,
    last_year=SmallInteger,
)
