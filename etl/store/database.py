"""Opening the file, with plain messages for one that is missing, busy, newer or not ours."""

import hashlib
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import duckdb
from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError
from suchas.schema.codes import REVISION, STORAGE
from suchas.sql import script

# Views and macros, each after those that it uses.
DEFINITIONS = (
    "macros/words",
    "macros/marked",
    "macros/tags",
    "macros/phrase",
    "macros/names",
    "macros/verdicts",
    "views/sentences",
    "views/postings",
    "views/evidence",
    "views/pairs",
    "views/figure_1",
    "views/comparisons",
    "views/classes",
    "views/relations",
    "views/taxonomy",
    "macros/table_comments",
)
SETTINGS = {
    **STORAGE,
    "autoinstall_known_extensions": "false",
    "python_enable_replacements": "false",
}


def value(connection: DuckDBPyConnection, sql: str, *parameters: object) -> Any:
    """Return the one value of a query, or None if it has no row."""
    rows = connection.execute(sql, parameters).fetchall()
    return rows[0][0] if rows else None


def setting(connection: DuckDBPyConnection, name: str) -> str | None:
    found: str | None = value(connection, "select value from suchas_settings where name = ?", name)
    return found


def set_setting(connection: DuckDBPyConnection, name: str, text: str) -> None:
    connection.execute("delete from suchas_settings where name = ?", [name])
    connection.execute("insert into suchas_settings values (?, ?)", [name, text])


def is_behind(connection: DuckDBPyConnection) -> bool:
    return setting(connection, "results") == "behind"


def run(connection: DuckDBPyConnection, *names: str, **variables: object) -> None:
    """Run SQL files, which may read the variables with getvariable."""
    for name, given in variables.items():
        connection.execute(f"set variable {name} = ?", [given])
    for name in names:
        connection.execute(script(name))


@contextmanager
def transaction(connection: DuckDBPyConnection) -> Iterator[None]:
    connection.begin()
    try:
        yield
    except BaseException:
        with suppress(duckdb.Error):  # the first error is the one to tell
            connection.rollback()
        raise
    connection.commit()


@contextmanager
def joins_as_written(connection: DuckDBPyConnection) -> Iterator[None]:
    """Keep the order of joins, with the right side of each as its hash table.

    DuckDB's guesses at the size of a look-up in the index are off by a thousand times.
    """
    connection.execute("set disabled_optimizers = 'join_order,build_side_probe_side'")
    yield
    connection.execute("reset disabled_optimizers")


def allow(
    connection: DuckDBPyConnection, most_threads: int, least_bytes: int, bytes_a_thread: int
) -> None:
    """Bound DuckDB's memory, which it would fill with cache. It spills to a folder by the file."""
    connection.execute("reset threads")
    threads = min(value(connection, "select current_setting('threads')"), most_threads)
    memory = max(least_bytes, bytes_a_thread * max(threads, 2))
    connection.execute(f"set threads = {threads}; set memory_limit = '{memory}B'")


def connect(file: Path, read_only: bool) -> DuckDBPyConnection:
    try:
        connection = duckdb.connect(file.resolve(), read_only, config={**SETTINGS})
    except duckdb.Error as error:
        if re.search(r"\block\b|used by another process", str(error)):
            raise UserError(
                f"{file} is in use by another program. Close it there and try again."
            ) from error
        if re.search("not a valid DuckDB|in-memory database", str(error)):
            raise UserError(f"{file} is not a database. Name another file with --db.") from error
        raise UserError(f"Cannot open {file} as a database: {error}") from error
    connection.execute("set enable_progress_bar = false")
    return connection


def definitions_digest() -> str:
    return hashlib.sha256("".join(map(script, DEFINITIONS)).encode()).hexdigest()[:16]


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
    is_migrated = revision_of(connection, file) == REVISION
    return is_migrated and setting(connection, "definitions") == definitions_digest()


def upgrade(file: Path) -> None:
    from suchas.schema import migrate  # slow to import, and seldom needed

    connect(file, read_only=False).close()
    migrate.upgrade(file)
    with connect(file, read_only=False) as connection, transaction(connection):
        run(connection, *DEFINITIONS)
        set_setting(connection, "definitions", definitions_digest())


def create_whole(file: Path) -> None:
    """Make the file elsewhere and move it in, so that a kill or a full disk leaves no stump."""
    target = file.resolve()
    if not target.parent.is_dir():
        raise UserError(f"The folder {file.parent} does not exist.")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".suchas-") as scratch:
        draft = Path(scratch, "new.duckdb")
        upgrade(draft)
        with connect(draft, read_only=False) as connection:
            connection.execute("checkpoint")  # closing would keep a failure to itself
        if not target.exists():
            draft.rename(target)


def reader(file: Path) -> DuckDBPyConnection:
    if not file.is_file():
        raise UserError(f"{file} does not exist. Make it with: suchas run PATH --db {file}")
    connection = connect(file, read_only=True)
    try:
        if is_current(connection, file):
            return connection
    except UserError:
        connection.close()
        raise
    connection.close()
    upgrade(file)
    return connect(file, read_only=True)


@contextmanager
def writer(file: Path, create: bool = True, most_threads: int = 4) -> Iterator[DuckDBPyConnection]:
    if file.exists() or not create:
        reader(file).close()
    else:
        create_whole(file)
    with connect(file, read_only=False) as connection:
        allow(connection, min(most_threads, 4), least_bytes=0, bytes_a_thread=300_000_000)
        yield connection
        connection.execute("checkpoint")
