"""Making and upgrading the file, with plain messages for one that is busy, newer or not ours."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from suchas.etl.errors import NO_ROOM, InUseError, UserError
from suchas.etl.store.definitions import define, has_definitions
from suchas.etl.store.names import objects_of, set_aside
from suchas.etl.store.rewriting import detach, private_spills, rewrite, rewrite_due
from suchas.etl.store.scripts import literal, set_setting, setting, transaction, value
from suchas.schema.codes import REVISION, SETTINGS
from suchas.sql import script

BLANK = "blank.duckdb"


class HeldHereError(InUseError):
    """A connection of this process has the database open."""


@contextmanager
def opening(file: Path) -> Iterator[None]:
    try:
        yield
    except duckdb.Error as error:
        if NO_ROOM.search(str(error)):
            raise
        if re.search(r"\block\b|used by another process", str(error)):
            message = f"{file} is in use by another program. Close it there and try again."
            raise InUseError(message) from error
        if re.search("file handle conflict|different configuration", str(error)):
            message = f"{file} is in use by a DuckDB connection of this program. Close that first."
            raise HeldHereError(message) from error
        if re.search("not a valid DuckDB|in-memory database", str(error)):
            raise UserError(f"{file} is not a database. Name another file with --db.") from error
        raise UserError(f"Cannot open {file} as a database: {error}") from error


def hide_progress(connection: DuckDBPyConnection) -> None:
    """In a notebook with no ipywidgets the bar is off, and setting it either way is an error."""
    if value(connection, "select current_setting('enable_progress_bar')"):
        connection.execute("set enable_progress_bar = false")


def connect(file: Path | None = None, read_only: bool = False) -> DuckDBPyConnection:
    with opening(file or Path()):
        name = file.resolve() if file else ":memory:"
        connection = duckdb.connect(name, read_only, config={**SETTINGS})
    hide_progress(connection)
    return connection


@cache
def engine() -> DuckDBPyConnection:
    """A worker's one DuckDB, in memory. Opening another gives the worker's kept memory back."""
    connection = duckdb.connect(config={**SETTINGS, "threads": 1, "temp_directory": ""})
    return connection.execute(script("macros/words"))


@contextmanager
def attached(file: Path) -> Iterator[DuckDBPyConnection]:
    """Yield a connection that can let go of the file before it closes."""
    with connect() as connection:
        connection.execute("set temp_directory = ?", [f"{file}.tmp"])
        attach(connection, file, '"suchas.file"', "read_write")
        yield connection


def identity_of(file: Path) -> tuple[int, int] | None:
    with suppress(FileNotFoundError):
        status = file.stat()
        return status.st_dev, status.st_ino
    return None


def attach(connection: DuckDBPyConnection, file: Path, name: str, mode: str) -> None:
    before = identity_of(file)
    with opening(file):
        connection.execute(f"attach {literal(file)} as {name} (type duckdb, {mode})")
    if before and before != identity_of(file):  # it was rewritten between the opening and the lock
        detach(connection, name)
        raise InUseError(f"{file} is in use by another program. Try again.")
    connection.execute(f"use {name}")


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


def check_writable(file: Path, need: str = "") -> None:
    """DuckDB keeps its log beside the file, so the folder must take writes too."""
    for what, path in (("The folder", file.parent), ("The file", file)):
        if path.exists() and not os.access(path, os.W_OK):
            fix = "use a copy of the database" if file.exists() else "name a file with --db"
            raise UserError(
                f"{need}{what} {path} is read-only. Make it writable, or {fix} in another folder."
            )


def create(file: Path) -> None:
    """Make the declared tables, which a test holds to be those that the migrations make."""
    from suchas.schema.tables import definition_of, metadata  # slow to import

    with connect(file) as connection:
        with transaction(connection):
            for name, table in metadata.tables.items():
                connection.execute(definition_of(name))
                connection.execute(f"comment on table {name} is {literal(table.comment)}")
            connection.execute("create table alembic_version (version_num varchar primary key)")
            connection.execute("insert into alembic_version values (?)", [REVISION])
            set_setting(connection, "dates", "read")
        define(connection)
        connection.execute("checkpoint")  # closing would keep a failure to itself


@cache
def blank_folder() -> "tempfile.TemporaryDirectory[str]":
    """A folder with an empty database. Copying that is quicker than making its views."""
    folder = tempfile.TemporaryDirectory(prefix="suchas-")
    create(Path(folder.name, BLANK))
    return folder


def upgrade(file: Path) -> None:
    """Each step is whole or undone, and the file is current only after the last."""
    check_writable(file, f"{file} was written by another version of suchas, and needs an upgrade. ")
    # These are slow to import, and seldom needed.
    from suchas.etl.store.dating import date_documents
    from suchas.schema import migrate

    with attached(file) as connection:
        if (revision := revision_of(connection, file)) not in (None, REVISION):
            with connect(Path(blank_folder().name, BLANK), read_only=True) as blank:
                set_aside(connection, file, str(revision), objects_of(blank))
    with opening(file):
        migrate.upgrade(file)
    with attached(file) as connection:
        if rewrite_due(connection):
            with private_spills(file):
                rewrite(connection, file.resolve())
    with connect(file) as connection:
        date_documents(connection)
        define(connection)


def create_whole(file: Path) -> None:
    """Make the file elsewhere and move it in, so that a kill or a full disk leaves no stump."""
    target = file.resolve()
    if not target.parent.is_dir():
        raise UserError(f"The folder {file.parent} does not exist.")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".suchas-") as scratch:
        draft = Path(scratch, "new.duckdb")
        create(draft)
        if not target.exists():
            draft.rename(target)
