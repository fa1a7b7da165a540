"""One database, read and written in turn.

The file is attached to a connection that outlives it. So it can be locked for writing, given back
or replaced, and the rows that the connection gave earlier stay.
"""

import tempfile
import time
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Lock, RLock, get_ident, local
from typing import cast

import duckdb
from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError, own_errors
from suchas.etl.store.files import (
    BLANK,
    HeldHereError,
    attach,
    blank_folder,
    check_writable,
    connect,
    create_whole,
    hide_progress,
    identity_of,
    is_current,
    upgrade,
)
from suchas.etl.store.rewriting import detach, private_spills, rewrite, rewrite_due
from suchas.etl.store.scripts import allow, identifier, literal

RESERVED_NAMES = ("", "main", "memory", "system", "temp")
RESET = "reset threads; reset memory_limit; reset disabled_optimizers"
PATIENCE, PAUSE = 10.0, 0.01  # seconds to wait for other threads' fetches, and between tries


def vacate(connection: DuckDBPyConnection, name: str) -> None:
    """Let go of a file. Rows that it gave can be queried only while some database has its name."""
    detach(connection, name)
    connection.execute(f"attach ':memory:' as {name}")


class Database:
    def __init__(self, file: Path | None) -> None:
        self.file = file  # None if the database is in memory
        self.owner, self.lock = connect(), RLock()
        self.threads = local()
        self.askers: set[int] = set()  # the threads that have rows, and may fetch at any time
        self.memory: dict[str, str] = {}  # what holds until the database may have changed
        self.attached: tuple[int, int] | None = None  # the file that is open for reading
        self.is_writing = False  # a generator that feeds an ingest may read meanwhile
        # DuckDB names a database after its file, and a user's own view may use that name.
        stem = file.name.split(".")[0] if file else "corpus"
        self.name = identifier(f"{stem}_db" if stem.lower() in RESERVED_NAMES else stem)
        if file:
            self.scratch = file.parent
            self.owner.execute("set temp_directory = ?", [f"{file}.tmp"])
            weakref.finalize(self, vacate, self.owner, self.name).atexit = False
        else:
            self.folder = tempfile.TemporaryDirectory(prefix="suchas-")
            self.scratch = Path(self.folder.name)
            self.owner.execute("set temp_directory = ?", [str(self.scratch / "spilled")])
            self.owner.execute(f"""
                attach {literal(Path(blank_folder().name, BLANK))} as blank (read_only);
                attach ':memory:' as {self.name};
                copy from database blank to {self.name};
                detach blank;
                use {self.name};
            """)

    def cursor(self) -> DuckDBPyConnection:
        cursor = self.owner.cursor()
        cursor.execute(f"use {self.name}")
        hide_progress(cursor)
        return cursor

    @property
    def connection(self) -> DuckDBPyConnection:
        """This thread's own, since rows are fetched through it when the lock is no longer held."""
        if not hasattr(self.threads, "connection"):
            self.threads.connection = self.cursor()
            self.askers.add(get_ident())
        return cast(DuckDBPyConnection, self.threads.connection)

    def release(self) -> None:
        """Let other programs have the file, until it is next used."""
        with self.lock:
            self.memory.clear()
            if self.file:
                self.attached = None
                vacate(self.owner, self.name)

    def attach(self, file: Path, mode: str) -> None:
        """A fetch that is under way in another thread keeps the file open, so wait for its end."""
        self.attached = None
        self.memory.clear()
        deadline = time.monotonic() + (PATIENCE if self.askers - {get_ident()} else 0)
        while True:
            detach(self.owner, self.name)
            try:
                return attach(self.owner, file, self.name, mode)
            except BaseException as error:
                self.release()
                if not isinstance(error, HeldHereError) or time.monotonic() >= deadline:
                    raise
            time.sleep(PAUSE)

    def open_for_reading(self, file: Path) -> None:
        if not file.is_file():
            raise UserError(f"{file} does not exist. Make it with: suchas run PATH --db {file}")
        if self.attached == identity_of(file):
            return
        self.attach(file, "read_only")
        try:
            if not is_current(self.owner, file):
                self.release()
                upgrade(file)
                self.attach(file, "read_only")
        except BaseException:
            self.release()
            raise
        self.attached = identity_of(file)

    @contextmanager
    def reading(self) -> Iterator[DuckDBPyConnection]:
        """Yield the connection. Temporary tables that are made on it go at the end."""
        with self.lock, own_errors():
            if self.file and not self.is_writing:
                self.open_for_reading(self.file)
            self.connection.begin()
            try:
                yield self.connection
            finally:
                self.connection.rollback()

    @contextmanager
    def writing(
        self, create: bool = False, most_threads: int = 4, erase: bool = False
    ) -> Iterator[DuckDBPyConnection]:
        """Yield a connection of its own, whose temporary tables and variables go with it.

        With `erase`, any rewrite that is due is done before the lock is given up.
        """
        with self.lock, own_errors(), ExitStack() as privacy:
            if self.file:
                if create or self.file.exists():
                    check_writable(self.file)
                if create and not self.file.exists():
                    create_whole(self.file)
                self.open_for_reading(self.file)
                self.attach(self.file, "read_write")
            try:
                if erase and self.file:
                    privacy.enter_context(private_spills(self.file))
                with self.cursor() as cursor:
                    self.is_writing = True
                    allow(cursor, min(most_threads, 4), least_bytes=0, bytes_a_thread=300_000_000)
                    yield cursor
                    cursor.execute("checkpoint")
                if erase and self.file and rewrite_due(self.owner):
                    rewrite(self.owner, self.file)
            finally:
                self.is_writing = False
                with suppress(duckdb.Error):  # the first error is the one to tell
                    self.owner.execute(RESET)
                    self.release()


OPEN: "weakref.WeakValueDictionary[Path, Database]" = weakref.WeakValueDictionary()
OPEN_LOCK = Lock()


def database_at(file: Path | None) -> Database:
    """Callers that name one file share it, or each would lock the others out."""
    with OPEN_LOCK, own_errors():
        if file is None:
            return Database(None)
        file = file.resolve()
        OPEN[file] = database = OPEN.get(file) or Database(file)
        return database
