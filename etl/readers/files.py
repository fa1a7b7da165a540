"""What the user names (files, folders, globs, URLs and standard input) into a list of files."""

import glob
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple
from urllib.parse import urlsplit

from suchas.etl.errors import UserError
from suchas.etl.readers.formats import BY_ENDING, FORMATS, ending_of, format_opening, require
from suchas.etl.readers.streams import Counted, unpacked

STDIN = "stdin"
URL = re.compile(r"[a-z][a-z0-9+]+://", re.IGNORECASE)
WEB = re.compile(r"https?://", re.IGNORECASE)
PASSWORD = re.compile(r"(?<=://)[^/@]*:[^/@]*@")
HIDDEN = (".", "~$")  # the second is Office's mark on a file that is open


class File(NamedTuple):
    source: str  # its name in the database
    location: str  # where to open it
    size: int  # 0 if unknown
    version: str | None  # changes whenever the content does; None if nothing tells
    format: str | None = None

    @property
    def ending(self) -> str:
        return ending_of(urlsplit(self.source).path if WEB.match(self.source) else self.source)

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        if URL.match(self.location):
            system, path = file_system(self.location)
            # Without blocks it is one plain download, which any web server can give.
            opened = system.open(path, block_size=0 if WEB.match(path) else None)
        else:
            opened = Path(self.location).open("rb")  # noqa: SIM115
        with opened as stream:
            yield stream


def file_system(url: str) -> tuple[Any, str]:
    require("remote", "Reading a URL")
    from fsspec.core import url_to_fs

    system, path = url_to_fs(url)
    return system, path


def local_file(path: Path) -> File:
    location = os.path.realpath(path)
    source = os.fsencode(location).decode("utf-8", "backslashreplace")  # a name may be any bytes
    try:
        status = path.stat()
    except OSError:  # a broken link: reading it gives the reason
        return File(source, location, 0, None)
    version = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    return File(source, location, status.st_size, version)


def files_under(folder: Path) -> Iterator[File]:
    visited, unlisted = set(), list[OSError]()
    for parent, folders, names in os.walk(folder, onerror=unlisted.append, followlinks=True):
        visited.add(Path(parent).resolve())
        folders[:] = [
            name
            for name in folders
            if not name.startswith(HIDDEN)
            and Path(os.path.realpath(Path(parent, name))) not in visited
        ]
        paths = (Path(parent, name) for name in names if not name.startswith(HIDDEN))
        yield from (local_file(path) for path in paths if path.is_file() or not path.exists())
    yield from (local_file(Path(error.filename)) for error in unlisted)


def remote_files(url: str) -> list[File]:
    try:
        system, path = file_system(url)
        if WEB.match(url):
            found = {url: system.info(path)}
        else:
            listed = (system.glob if glob.has_magic(path) else system.find)(path, detail=True)
            found = {system.unstrip_protocol(name): about for name, about in listed.items()}
    except (OSError, ImportError, ValueError) as error:
        reason = PASSWORD.sub("", f"{url}: {error.__cause__ or error}")
        raise UserError(f"Cannot open {reason}") from error
    files = []
    for location, about in found.items():
        tag = about.get("ETag") or about.get("etag") or about.get("mtime")
        size, source = about.get("size") or 0, PASSWORD.sub("", location)
        if about["type"] == "file":
            files.append(File(source, location, size, f"{size} {tag}" if tag else None))
    return files


def piped_file(stream: BinaryIO, scratch: ExitStack) -> File:
    """Copy a pipe to a file, which can be looked into first and read by several workers."""
    path = Path(scratch.enter_context(tempfile.TemporaryDirectory(prefix="suchas-")), STDIN)
    with path.open("wb") as copy:
        shutil.copyfileobj(stream, copy)
    return File(STDIN, str(path), path.stat().st_size, None)


def files_named(name: str, scratch: ExitStack) -> list[File]:
    if name == "-":
        return [piped_file(sys.stdin.buffer, scratch)]
    if name.startswith("file://"):  # or one file would have two names
        from urllib.request import url2pathname

        name = url2pathname(urlsplit(name).path)
    if URL.match(name):
        return remote_files(name)
    path = Path(name)
    if name and path.is_fifo():
        return [piped_file(scratch.enter_context(path.open("rb")), scratch)]
    if not (name and path.exists()) and not glob.has_magic(name):
        raise UserError(f"{name or 'A file without a name'} does not exist.")
    matches = [path] if path.exists() else map(Path, glob.glob(str(path), recursive=True))  # noqa: PTH207
    return [
        file
        for match in matches
        for file in (files_under(match) if match.is_dir() else [local_file(match)])
    ]


def format_of(file: File) -> str | None:
    """The ending tells, or else the first bytes. A file with no ending is otherwise text."""
    if file.ending in BY_ENDING:
        return BY_ENDING[file.ending]
    # Whatever fails here fails again when the file is read, and is reported then.
    with suppress(Exception), file.open() as stored:
        found = format_opening(unpacked(Counted(stored)).read(1024))
        return found or (None if file.ending else "text")
    return "text"


@contextmanager
def gathered(
    names: Sequence[str], format: str | None = None, database: Path | None = None
) -> Iterator[list[File]]:
    """Yield the files in one order however they were named, once all can be read."""
    if format and format not in FORMATS:
        raise UserError(f'There is no reader "{format}". Choose from: {", ".join(FORMATS)}.')
    own = {f"{database.resolve()}{ending}" for ending in ("", ".wal") if database}
    with ExitStack() as scratch:
        files: dict[str, File] = {}
        for name in dict.fromkeys(names):
            found = [file for file in files_named(name, scratch) if file.location not in own]
            if not found:
                raise UserError(f"{name} holds no file to read.")
            files |= {file.location: file for file in found}
        ready = [file._replace(format=format or format_of(file)) for file in files.values()]
        for kind, file in {file.format: file for file in ready}.items():
            require(FORMATS[kind].extra if kind else None, f"Reading {file.source}")
        yield sorted(ready, key=lambda file: (is_slow(file), file.source))


def is_slow(file: File) -> bool:
    return file.format is not None and FORMATS[file.format].is_slow
