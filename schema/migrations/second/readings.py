"""Adds the scored readings."""

import sqlalchemy as sa
from duckdb_sqlalchemy.datatypes import TinyInteger, UInteger

from suchas.schema.migrations.second.adding import add_table

GUESS = (
    """case when said is not null then '"' || case when said = '' then alias else said end """
    """|| '" is ' || coalesce(form, alias) end"""
)


def upgrade() -> None:
    scored = {
        "wording": sa.Integer,
        **dict.fromkeys(("names_score", "label_score", "said_score"), TinyInteger),
        "is_own": sa.Boolean,
    }
    place = dict.fromkeys(("sentence_id", "document_number"), sa.BigInteger)
    reading = {**place, "text_hash": UInteger, "pattern": sa.String, **scored}
    add_table(
        "name_spans",
        "Internal: words that a reading names, and what they stand for in their document.",
        **place,
        span=sa.Integer,
        **dict.fromkeys(("first_word", "last_word"), sa.SmallInteger),
        **dict.fromkeys(("alias", "form", "sort", "pointer", "said"), sa.String),
        **dict.fromkeys(("is_case_unsure", "is_topic", "is_own"), sa.Boolean),
        guess=(sa.String, GUESS),
    )
    add_table(
        "pair_readings",
        "Internal: one way to take some words as a pair, with its scores.",
        **reading,
        span=sa.Integer,
        label=sa.String,
        **dict.fromkeys(("label_word", "list_word"), sa.SmallInteger),
        opens_document=sa.Boolean,
        noun_score=TinyInteger,
    )
    add_table(
        "fact_readings",
        "Internal: one way to take some words as a fact, with its scores.",
        **reading,
        relation=sa.String,
        is_verb=sa.Boolean,
        **dict.fromkeys(("subject_span", "object_span"), sa.Integer),
        object_is_left=sa.Boolean,
        qualifier=sa.String,
        **dict.fromkeys(("is_past", "is_former", "is_one_of_many"), sa.Boolean),
        **dict.fromkeys(("first_year", "last_year"), sa.SmallInteger),
    )
