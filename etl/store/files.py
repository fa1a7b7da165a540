"""Making and upgrading the file, with plain messages for one that is busy, newer or not ours."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from suchas.etl.errors import InUseError, UserError
from suchas.etl.store.definitions import define, has_definitions
from suchas.etl.store.scripts import setting, value
from suchas.schema.codes import REVISION, SETTINGS


@contextmanager
def opening(file: Path) -> Iterator[None]:
    try:
        yield
    except duckdb.Error as error:
        if re.search(r"\block\b|used by another process", str(error)):
            message = f"{file} is in use by another program. Close it there and try again."
            raise InUseError(message) from error
        if re.search("file handle conflict|different configuration", str(error)):
            message = f"{file} is in use by a DuckDB connection of this program. Close that first."
            raise InUseError(message) from error
        if re.search("not a valid DuckDB|in-memory database", str(error)):
            raise UserError(f"{file} is not a database. Name another file with --db.") from error
        raise UserError(f"Cannot open {file} as a database: {error}") from error


def connect(file: Path | None = None, read_only: bool = False) -> DuckDBPyConnection:
    with opening(file or Path()):
        name = file.resolve() if file else ":memory:"
        connection = duckdb.connect(name, read_only, config={**SETTINGS})
    connection.execute("set enable_progress_bar = false")
    return connection


def revision_of(connection: DuckDBPyConnection, file: Path) -> str | None:
    """Return the file's format, or None for an empty file."""
    try:
        revision: str = value(connection, "select version_num from alembic_version")
        setting(connection, "tagger")
    except duckdb.CatalogException as error:
        if value(connection, "show all tables") is None:
            return None
        raise UserError(f"{file} was not made by suchas. Name another file with --db.") from error
    if revision > REVISION:
        raise UserError(f"{file} was written by a newer suchas. Upgrade suchas to use it.")
    return revision


def is_current(connection: DuckDBPyConnection, file: Path) -> bool:
    return revision_of(connection, file) == REVISION and has_definitions(connection)


def upgrade(file: Path) -> None:
    from suchas.schema import migrate  # slow to import, and seldom needed

    connect(file).close()
    migrate.upgrade(file)
    with connect(file) as connection:
        define(connection)


def create_whole(file: Path) -> None:
    """Make the file elsewhere and move it in, so that a kill or a full disk leaves no stump."""
    target = file.resolve()
    if not target.parent.is_dir():
        raise UserError(f"The folder {file.parent} does not exist.")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".suchas-") as scratch:
        draft = Path(scratch, "new.duckdb")
        upgrade(draft)
        with connect(draft) as connection:
            connection.execute("checkpoint")  # closing would keep a failure to itself
        if not target.exists():
            draft.rename(target)
