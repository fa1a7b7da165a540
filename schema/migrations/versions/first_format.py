"""The first format."""

import sqlalchemy as sa
from alembic import op
from duckdb_sqlalchemy.datatypes import UTinyInteger

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "suchas_settings",
        sa.Column("name", sa.String),
        sa.Column("value", sa.String),
        comment="A fact about this file, such as its tagger.",
    )
    op.create_table(
        "documents",
        sa.Column("document_id", sa.String),
        sa.Column("title", sa.String),
        sa.Column("source", sa.String),
        sa.Column("sentence_count", sa.Integer),
        sa.Column("word_count", sa.Integer),
        sa.Column("digest", sa.String),
        sa.Column("document_number", sa.BigInteger),
        comment="A document. Its key is source and document_id; document_number is for joins.",
    )
    op.create_table(
        "skipped",
        sa.Column("source", sa.String),
        sa.Column("line", sa.BigInteger),
        sa.Column("reason", sa.String),
        comment="A record or file that was not ingested, and why.",
    )
    op.create_table(
        "tagged_sentences",
        sa.Column("sentence_id", sa.BigInteger),
        sa.Column("document_number", sa.BigInteger),
        sa.Column("place", sa.Integer),
        sa.Column("marked_text", sa.String),
        sa.Column("tags", sa.String),
        comment="Internal: a sentence as stored. Read the view sentences.",
    )
    op.create_table(
        "word_postings",
        sa.Column("term", sa.String),
        sa.Column("previous_term", sa.String),
        sa.Column("position", sa.BigInteger),
        sa.Column("left_word", sa.String),
        sa.Column("left_class", UTinyInteger),
        sa.Column("right_text", sa.String),
        sa.Column("right_class", UTinyInteger),
        sa.Column("right_length", UTinyInteger),
        sa.Column("right_name_length", UTinyInteger),
        sa.Column("right_head_length", UTinyInteger),
        sa.Column("splits_name", sa.Boolean),
        comment="Internal: a word's occurrence, the word to its left and the phrase to its right.",
    )
    op.create_table(
        "phrase_postings",
        sa.Column("next_term", sa.String),
        sa.Column("second_term", sa.String),
        sa.Column("position", sa.BigInteger),
        sa.Column("marked_text", sa.String),
        sa.Column("length", UTinyInteger),
        sa.Column("rest", UTinyInteger),
        sa.Column("head_length", UTinyInteger),
        sa.Column("splits_name", sa.Boolean),
        sa.Column("role", UTinyInteger),
        sa.Column("kind", UTinyInteger),
        comment="Internal: a noun phrase up to one of its nouns, filed under the two terms that follow.",
    )
    op.create_table(
        "list_members",
        sa.Column("position", sa.BigInteger),
        sa.Column("list_end", sa.BigInteger),
        sa.Column("marked_text", sa.String),
        sa.Column("length", UTinyInteger),
        sa.Column("head_length", UTinyInteger),
        comment="Internal: a noun phrase in a coordinated list.",
    )
