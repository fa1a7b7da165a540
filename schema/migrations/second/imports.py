"""Adds the user's aliases and verdicts on facts."""

import sqlalchemy as sa

from suchas.schema.migrations.second.adding import add_table


def upgrade() -> None:
    add_table(
        "imported_aliases",
        "The user's word on a name: the entity that it stands for, everywhere or in some documents.",
        name=sa.String,
        entity=sa.String,
        source=sa.String,
        document_id=sa.String,
    )
    add_table(
        "fact_judgements",
        "The user's verdict on a fact. It overrides the score, and a later place an earlier one.",
        relation=sa.String,
        subject=sa.String,
        object=sa.String,
        is_right=sa.Boolean,
        place=sa.BigInteger,
        form=sa.String,
        other_names=sa.ARRAY(sa.String),
    )
