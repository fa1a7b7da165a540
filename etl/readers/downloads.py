"""The one copy of a remote file that all the processes of a machine read."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import BinaryIO, NamedTuple

from suchas.etl.readers.records import digest
from suchas.etl.readers.unreadable import Unreadable
from suchas.etl.readers.urls import Remote, download
from suchas.schema.credentials import without_credentials

UNUSED_SECONDS = 600


class Shared(NamedTuple):
    """A file that is read in parts."""

    remote: Remote
    folder: str  # the run's own, within each machine's folder for temporary files

    @property
    def path(self) -> Path:
        return Path(tempfile.gettempdir(), self.folder, digest(ascii(self.remote.url)))

    def fetch(self, may_differ: bool = False) -> None:
        """Download it unless another process has. If that one failed, so does this.

        It may differ from what the server first described only if no other machine reads it.
        """
        from filelock import FileLock

        path, failure = self.path, self.path.with_suffix(".failure")
        make_folder(path.parent)
        with FileLock(path.with_suffix(".lock")):
            if not path.exists() and not failure.exists():
                try:
                    write_copy(self.remote, path, may_differ)
                except Unreadable as error:
                    failure.write_text(str(error), encoding="utf-8")
            if failure.exists():
                raise Unreadable(failure.read_text(encoding="utf-8"))
            path.touch()

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()


def downloaded(remote: Remote, copy: BinaryIO) -> str | None:
    try:
        return download(remote, copy)
    except Exception as error:  # each driver has its own
        reason = getattr(error, "strerror", None) or str(error) or type(error).__name__
    raise Unreadable(f"cannot be downloaded ({without_credentials(reason)})")


def write_copy(remote: Remote, path: Path, may_differ: bool) -> None:
    unfinished = path.with_suffix(".part")
    try:
        with unfinished.open("wb") as copy:
            identity = downloaded(remote, copy)
        # Machines that read parts of different bytes would lose some records and double others.
        if remote.identity not in (None, identity) and not may_differ:
            raise Unreadable("cannot be downloaded (it changed while it was read)")
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def make_folder(folder: Path) -> None:
    """If it is not there, the run began on another machine, and cannot clear up on this one."""
    with suppress(FileExistsError):
        folder.mkdir(mode=0o700)
        Thread(target=clear_when_unused, args=[folder], daemon=True).start()


def clear_when_unused(folder: Path) -> None:
    while folder.exists():
        time.sleep(UNUSED_SECONDS)
        with suppress(OSError):
            times = {path: path.stat().st_mtime for path in folder.iterdir()}
            unused = [path for path in times if times[path] < time.time() - UNUSED_SECONDS]
            if len(unused) == len(times):
                shutil.rmtree(folder)
            for path in unused:
                if not path.suffix:
                    path.unlink()


@contextmanager
def run_folder() -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="suchas-", ignore_cleanup_errors=True) as folder:
        yield Path(folder).name


@contextmanager
def private_copy(remote: Remote) -> Iterator[BinaryIO]:
    """For a file that one process reads. The copy has no name, so not even a kill leaves it."""
    with tempfile.TemporaryFile() as copy:
        downloaded(remote, copy)
        copy.seek(0)
        yield copy
