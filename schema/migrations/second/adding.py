"""A new table, from the types of its columns."""

from typing import Any

import sqlalchemy as sa
from alembic import op


def add_table(name: str, comment: str, /, **columns: Any) -> None:
    """A generated column is given by its type and its expression."""
    made = (
        sa.Column(own, kind[0], sa.Computed(kind[1]))
        if isinstance(kind, tuple)
        else sa.Column(own, kind)
        for own, kind in columns.items()
    )
    op.create_table(name, *made, comment=comment)
