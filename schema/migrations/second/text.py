"""Adds arcs, clauses, mentions and dates. The next build parses the stored sentences."""

import sqlalchemy as sa
from alembic import op
from duckdb_sqlalchemy.datatypes import UTinyInteger


def places(*names: str) -> list[sa.Column[int]]:
    return [
        sa.Column(f"{name}_{end}", sa.SmallInteger) for name in names for end in ("first", "last")
    ]


def upgrade() -> None:
    for name in ("heads", "arcs"):
        op.add_column("tagged_sentences", sa.Column(name, sa.String))
    op.create_table(
        "clauses",
        sa.Column("sentence_id", sa.BigInteger),
        *places("subject"),
        sa.Column("verb", sa.SmallInteger),
        sa.Column("verb_words", sa.Integer),
        *places("middle", "link", "object"),
        sa.Column("relation", sa.String),
        sa.Column("is_reversed", sa.Boolean),
        sa.Column("stance", UTinyInteger),
        comment="Internal: a clause, as places of words in its sentence. Read the view statements.",
    )
    op.create_table(
        "name_mentions",
        *(sa.Column(name, sa.BigInteger) for name in ("sentence_id", "document_number")),
        *(sa.Column(name, sa.SmallInteger) for name in ("first", "last")),
        sa.Column("name", sa.String),
        *(sa.Column(name, UTinyInteger) for name in ("kind", "way")),
        comment="Internal: words that refer to a named thing, and its fullest name in their document.",
    )
    op.add_column("documents", sa.Column("date", sa.Date))
