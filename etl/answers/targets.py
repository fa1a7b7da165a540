"""Where an export or a report goes: never over a file of the user's, and whole or not at all."""

import os
import stat
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from shutil import copyfileobj
from typing import BinaryIO

from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError
from suchas.etl.store.outputs import mark, objection
from suchas.etl.text import printable

STANDARD_STREAMS = (1, 2)
ANY_WRITER = 0o222


def descriptor_of(file: Path) -> int | None:
    """Return the open stream that a name such as /dev/stdout stands for, even if it is a file."""
    is_numbered = file.parent.name == "fd" and file.name.isdecimal()
    for descriptor in (int(file.name),) if is_numbered else STANDARD_STREAMS:
        with suppress(OSError):
            if os.path.samestat(file.stat(), os.fstat(descriptor)):
                return descriptor
    return None


def is_stream(file: Path) -> bool:
    return file.is_fifo() or file.is_char_device() or descriptor_of(file) is not None


def opened_stream(file: Path) -> BinaryIO:
    descriptor = descriptor_of(file)
    return file.open("wb") if descriptor is None else os.fdopen(os.dup(descriptor), "wb")


def is_input(connection: DuckDBPyConnection, file: Path, read: Iterable[Path]) -> bool:
    stored = connection.execute(
        "select path from duckdb_databases() where path is not null "
        "union select source from documents union select source from input_files"
    ).fetchall()
    for path in (*read, *(path for (path,) in stored)):
        with suppress(OSError):  # it is gone, or a URL
            if file.samefile(path):
                return True
    return False


def check_target(
    connection: DuckDBPyConnection,
    file: Path,
    columns: Collection[str] = (),
    read: Iterable[Path] = (),
) -> None:
    """Stop unless an output with these columns may go there. The caller has `read` some files."""
    if file.is_file() and is_input(connection, file, read):
        raise UserError(f"{file} is the database or one of its inputs. Write to another.")
    if is_stream(file):
        return
    folder = Path(os.path.realpath(file)).parent
    if not folder.is_dir():
        raise UserError(f"The folder {folder} does not exist. Make it first.")
    if not os.access(folder, os.W_OK):
        raise UserError(f"The folder {folder} is read-only. Write to another.")
    if not os.path.lexists(os.path.realpath(file)):
        return
    if not file.is_file():
        raise UserError(f"{file} is {'a folder' if file.is_dir() else 'no file'}. Name a file.")
    if not file.stat().st_mode & ANY_WRITER or not os.access(file, os.W_OK):
        raise UserError(f"{file} is read-only. Write to another, or make it writable first.")
    if reason := objection(file, columns):
        raise UserError(f"{file} {reason}. Write to another, or delete it first.")


def pour(source: BinaryIO, target: BinaryIO) -> None:
    """Copy the bytes as they are, unless a terminal would act on them."""
    if not target.isatty():
        copyfileobj(source, target)
        return
    for line in source:
        target.write(printable(line.decode(errors="backslashreplace")).encode())


def take_place(draft: Path, file: Path) -> None:
    mark(draft)
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    if file.exists():
        old = file.stat()
        if hasattr(os, "chown"):
            for owner in ((-1, old.st_gid), (old.st_uid, -1)):
                with suppress(OSError):  # only root may give a file away
                    os.chown(draft, *owner)
        draft.chmod(stat.S_IMODE(old.st_mode))
    draft.replace(file)


@contextmanager
def draft_of(file: Path) -> Iterator[Path]:
    """Yield a private path to write. If all goes well, its bytes become those of the file."""
    real = None if is_stream(file) else file.resolve()
    with tempfile.TemporaryDirectory(dir=real and real.parent, prefix=".suchas-") as scratch:
        yield (draft := Path(scratch, "draft"))
        if real:
            take_place(draft, real)
            return
        with draft.open("rb") as source, opened_stream(file) as target:
            pour(source, target)
