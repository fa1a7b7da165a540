"""A new table, from the types of its columns."""

from typing import Any

import sqlalchemy as sa
from alembic import op


def add_table(name: str, comment: str, /, **columns: Any) -> None:
    op.create_table(name, *(sa.Column(*column) for column in columns.items()), comment=comment)
