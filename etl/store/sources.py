"""Choosing documents by their source or their fields."""

from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError
from suchas.etl.store.scripts import literal, value

COLUMNS = ("document_id", "title", "source", "date", "word_count", "sentence_count")


def documents_in(connection: DuckDBPyConnection, source: str | None) -> str | None:
    """Return the glob as SQL takes it, having checked that it matches a source."""
    if source and not value(connection, "select true from documents_in(?) limit 1", source):
        raise UserError(f'No source matches "{source}". List them with: suchas export documents')
    return source or None


def metadata_field(key: str) -> str:
    """A key that DuckDB could take for a path is given as a JSON pointer."""
    path = key if key.isidentifier() else "/" + key.replace("~", "~0").replace("/", "~1")
    return f"(metadata ->> {literal(path)})"


def fields_of(connection: DuckDBPyConnection) -> dict[str, str]:
    """Return the SQL for each column of `documents` and each key of their metadata."""
    keys = "select distinct unnest(json_keys(metadata)) from documents order by all"
    own = [key for (key,) in connection.execute(keys).fetchall() if key not in COLUMNS]
    return {name: name for name in COLUMNS} | {key: metadata_field(key) for key in own}
