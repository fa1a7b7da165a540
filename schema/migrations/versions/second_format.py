"""Adds arcs, clauses and readings, notes the missing documents, and drops credentials."""

from alembic import op

from suchas.schema.migrations.second import imports, lists, readings, results, sources, text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for part in (text, lists, readings, imports, results, sources):
        part.upgrade()
    # The file counts as upgraded once its views are made, which comes after the rewrite.
    op.execute("delete from suchas_settings where name = 'definitions'")
