"""Erases deleted rows. DuckDB keeps their bytes until the rest is copied into a new file.

Whoever deletes asks for the rewrite in the same transaction, so that it is still due after a kill.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError
from suchas.etl.store.scripts import identifier, literal, set_setting, setting, value

DRAFT = '"suchas.draft"'  # no file's name gives this one


def ask_for_rewrite(connection: DuckDBPyConnection, cause: str) -> None:
    set_setting(connection, "rewrite", cause)


def rewrite_due(connection: DuckDBPyConnection) -> str | None:
    """Return the cause of a rewrite that was asked for and not finished."""
    return setting(connection, "rewrite")


@contextmanager
def private_folder(folder: Path) -> Iterator[Path]:
    """Only a file's writer may ask for one, so any old one is a leftover."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def private_spills(file: Path) -> Iterator[None]:
    """DuckDB lets anyone read the rows that it spills beside a file, and a kill leaves them there.

    The caller has the file's lock, so any that are another process's are such leftovers.
    """
    folder = Path(f"{file}.tmp")
    folder.mkdir(exist_ok=True)
    mode = folder.stat().st_mode
    folder.chmod(0o700)
    for spill in folder.glob("duckdb_temp_*"):
        if not spill.name.startswith(f"duckdb_temp_{os.getpid()}_"):
            spill.unlink()
    try:
        yield
    finally:
        with suppress(OSError):  # DuckDB keeps a file in it, once it has used it
            folder.chmod(mode)
            folder.rmdir()


def copy_access(file: Path, draft: Path) -> None:
    """This goes by the names, since to open and close a file would give up the lock on it."""
    status = file.stat()
    for owner in (-1, status.st_uid):  # anyone may keep a group of theirs; only root, the owner
        with suppress(PermissionError, AttributeError):
            os.chown(draft, owner, status.st_gid)
    shutil.copystat(file, draft)
    os.utime(draft)


def copy_rows(connection: DuckDBPyConnection, name: str) -> None:
    try:
        connection.execute(f"copy from database {name} to {DRAFT}")
    except duckdb.ConstraintException as error:
        raise UserError(
            "Deleted text is still in the file's bytes, because DuckDB cannot copy a table of "
            "yours that has a foreign key to itself. Make that table again without the key, and "
            "run the same command again."
        ) from error
    connection.execute(f"delete from {DRAFT}.main.suchas_settings where name = 'rewrite'")
    connection.execute(f"checkpoint {DRAFT}")


def rewrite(connection: DuckDBPyConnection, file: Path) -> None:
    """Replace the file that the connection is using with a copy, and leave it detached.

    Both stay locked until the copy is in place, so no other writer's work can be lost.
    """
    name = identifier(value(connection, "select current_database()"))
    connection.execute("checkpoint")  # or the old file's log would be read into the new one
    with private_folder(file.with_name(f".suchas-rewrite-{file.name}")) as folder:
        draft = folder / "draft.duckdb"
        try:
            connection.execute(f"attach {literal(draft)} as {DRAFT}")
            copy_rows(connection, name)
            copy_access(file, draft)
            if os.name == "nt":  # which replaces no file that is open
                detach(connection, name, DRAFT)
            draft.replace(file)
        finally:
            with suppress(duckdb.Error):  # the first error is the one to tell
                detach(connection, name)
            with suppress(duckdb.Error):
                detach(connection, DRAFT)


def detach(connection: DuckDBPyConnection, *names: str) -> None:
    for name in names:
        connection.execute(f"use memory; detach database if exists {name}")
