"""One database, read and written in turn.

The file is attached to a connection that outlives it. So it can be locked for writing, given back
or replaced, and the rows that the connection gave earlier stay.
"""

import tempfile
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Lock, RLock

import duckdb
from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError, own_errors
from suchas.etl.store.files import (
    BLANK,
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


class Database:
    def __init__(self, file: Path | None) -> None:
        self.file = file  # None if the database is in memory
        self.connection, self.lock = connect(), RLock()
        self.attached: tuple[int, int] | None = None  # the file that is open for reading
        self.is_writing = False  # a generator that feeds an ingest may read meanwhile
        # DuckDB names a database after its file, and a user's own view may use that name.
        stem = file.name.split(".")[0] if file else "corpus"
        self.name = identifier(f"{stem}_db" if stem.lower() in RESERVED_NAMES else stem)
        if file:
            self.scratch = file.parent
            self.connection.execute("set temp_directory = ?", [f"{file}.tmp"])
            weakref.finalize(self, detach, self.connection, self.name).atexit = False
        else:
            self.folder = tempfile.TemporaryDirectory(prefix="suchas-")
            self.scratch = Path(self.folder.name)
            self.connection.execute("set temp_directory = ?", [str(self.scratch / "spilled")])
            self.connection.execute(f"""
                attach {literal(Path(blank_folder().name, BLANK))} as blank (read_only);
                attach ':memory:' as {self.name};
                copy from database blank to {self.name};
                detach blank;
                use {self.name};
            """)

    def release(self) -> None:
        """Let other programs have the file, until it is next used."""
        with self.lock:
            if self.file:
                self.attached = None
                detach(self.connection, self.name)

    def attach(self, file: Path, mode: str) -> None:
        self.release()
        attach(self.connection, file, self.name, mode)

    def open_for_reading(self, file: Path) -> None:
        if not file.is_file():
            raise UserError(f"{file} does not exist. Make it with: suchas run PATH --db {file}")
        if self.attached == identity_of(file):
            return
        self.attach(file, "read_only")
        try:
            if not is_current(self.connection, file):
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
                with self.connection.cursor() as cursor:
                    cursor.execute(f"use {self.name}")
                    hide_progress(cursor)
                    self.is_writing = True
                    allow(cursor, min(most_threads, 4), least_bytes=0, bytes_a_thread=300_000_000)
                    yield cursor
                    cursor.execute("checkpoint")
                if erase and self.file and rewrite_due(self.connection):
                    rewrite(self.connection, self.file)
            finally:
                self.is_writing = False
                with suppress(duckdb.Error):  # the first error is the one to tell
                    self.connection.execute(RESET)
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
