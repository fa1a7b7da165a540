"""Gives each member of a list its sentence, by which pattern queries find it."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.add_column("list_members", sa.Column("sentence_id", sa.Integer))
    op.execute("update list_members set sentence_id = position // 1000")
