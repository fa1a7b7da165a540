"""Choosing documents by their source."""

from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError
from suchas.etl.store.scripts import value


def documents_in(connection: DuckDBPyConnection, source: str | None) -> str | None:
    """Return the glob as SQL takes it, having checked that it matches a source."""
    if source and not value(connection, "select true from documents_in(?) limit 1", source):
        raise UserError(f'No source matches "{source}". List them with: suchas export documents')
    return source or None
