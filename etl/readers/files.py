"""What the user names (files, folders, globs, URLs and standard input) into a list of files."""

import glob
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple
from urllib.parse import urlsplit

from suchas.etl.errors import UserError
from suchas.etl.readers.archives import HIDDEN
from suchas.etl.readers.contents import chosen_format
from suchas.etl.readers.downloads import Shared, private_copy, run_folder
from suchas.etl.readers.formats import FORMATS, ending_of, format_ending, format_found, require
from suchas.etl.readers.streams import Counted, head_of, unpacked
from suchas.etl.readers.urls import URL, Remote, remote_files
from suchas.etl.store.outputs import is_output
from suchas.schema.credentials import without_credentials

STDIN = "stdin"


class File(NamedTuple):
    source: str  # its name in the database
    location: str  # where to open it; a URL may hold credentials here
    size: int  # 0 if unknown
    version: str | None  # changes whenever the content does; None if nothing tells
    format: str | None = None  # of a URL, None until its first bytes have told
    ending: str = ""
    reader: str | None = None  # the one that the user chose
    shared: Shared | None = None  # how a URL is downloaded

    def __repr__(self) -> str:
        return f"File({self.source!r})"

    def open(self, is_divided: bool = False) -> AbstractContextManager[BinaryIO]:
        if not self.shared:
            return Path(self.location).open("rb")
        if not (is_divided or self.shared.path.exists()):
            return private_copy(self.shared.remote)
        self.shared.fetch()
        return self.shared.path.open("rb")


def local_file(path: Path) -> File:
    location = os.path.realpath(path)
    source = os.fsencode(location).decode("utf-8", "backslashreplace")  # a name may be any bytes
    # A link goes by its own ending, unless only its target's tells.
    endings = [ending_of(path.name), ending_of(source)]
    ending = next(filter(format_ending, endings), endings[0])
    try:
        status = path.stat()
    except OSError:  # a broken link: reading it gives the reason
        return File(source, location, 0, None, ending=ending)
    version = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    return File(source, location, status.st_size, version, ending=ending)


def remote_file(remote: Remote, folder: str) -> File:
    source = without_credentials(remote.url)
    version = remote.version and without_credentials(remote.version)
    shared = Shared(remote, folder)
    return File(source, remote.url, remote.size or 0, version, None, remote.ending, None, shared)


def is_database(path: Path) -> bool:
    """Whether it is a DuckDB file or the log of one."""
    database = path.with_suffix("") if path.suffix == ".wal" else path
    with suppress(OSError):
        if not format_ending(ending_of(path.name)) and database.is_file():
            with database.open("rb") as stream:
                return stream.read(12)[8:] == b"DUCK"
    return False


def inputs_among(paths: Iterable[Path]) -> Iterator[File]:
    """Of files that were found and not named, pass over databases and our own outputs."""
    for path in paths:
        if not path.exists() or (path.is_file() and not is_database(path) and not is_output(path)):
            yield local_file(path)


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
        yield from inputs_among(Path(parent, name) for name in names if not name.startswith(HIDDEN))
    yield from (local_file(Path(error.filename)) for error in unlisted)


def piped_file(stream: BinaryIO, scratch: ExitStack) -> File:
    """Copy a pipe to a file, which can be looked into first and read by several workers."""
    path = Path(scratch.enter_context(tempfile.TemporaryDirectory(prefix="suchas-")), STDIN)
    with path.open("wb") as copy:
        shutil.copyfileobj(stream, copy)
    return File(STDIN, str(path), path.stat().st_size, None)


def shown(name: str) -> str:
    """A name that is no file may be a URL whose scheme is mistyped or missing."""
    return without_credentials(name if "://" in name else f"x://{name}").removeprefix("x://")


def files_named(name: str, scratch: ExitStack, downloads: str | None = None) -> list[File]:
    if name == "-":
        return [piped_file(sys.stdin.buffer, scratch)]
    if name.startswith("file://"):  # or one file would have two names
        from urllib.request import url2pathname

        name = url2pathname(urlsplit(name).path)
    if URL.match(name):
        folder = downloads or scratch.enter_context(run_folder())
        return [remote_file(remote, folder) for remote in remote_files(name)]
    path = Path(name)
    if name and path.is_fifo():
        return [piped_file(scratch.enter_context(path.open("rb")), scratch)]
    if name and path.exists():
        return list(files_under(path)) if path.is_dir() else [local_file(path)]
    if not glob.has_magic(name):
        raise UserError(f"{shown(name) or 'A file without a name'} does not exist.")
    return [
        file
        for match in map(Path, glob.glob(str(path), recursive=True))  # noqa: PTH207
        for file in (files_under(match) if match.is_dir() else inputs_among([match]))
    ]


def format_of(file: File) -> str | None:
    """Return the format, if it can be told without a download."""
    if (told := format_ending(file.ending)) or (file.shared and not file.shared.path.exists()):
        return told and chosen_format(told, file.reader)
    # Whatever fails here fails again when the file is read, and is reported then.
    with suppress(Exception), file.open() as stored:
        found = format_found(file.ending, head_of(unpacked(Counted(stored))))
        return chosen_format(found, file.reader)
    return file.reader or "text"


def distinct(files: Iterable[File]) -> list[File]:
    """Keep one file of each source: of links to one file, the one whose ending tells."""
    kept: dict[str, File] = {}
    for file in sorted(files, key=lambda own: (not format_ending(own.ending), own.ending)):
        first = kept.setdefault(file.source, file)
        if first.location != file.location and (first.size, first.version) != (
            file.size,
            file.version,
        ):
            raise UserError(
                f"Two different files are both {file.source} once their credentials are taken "
                "off. Download them, and name the copies."
            )
    return list(kept.values())


def with_reader(file: File, reader: str | None) -> File:
    """Another reader makes other documents of an archive too, so it is part of the version."""
    file = file._replace(reader=reader)
    format = format_of(file)
    is_untold = reader and file.version and format != reader
    return file._replace(
        format=format, version=f"{file.version} {reader}" if is_untold else file.version
    )


@contextmanager
def gathered(
    names: Sequence[str], format: str | None = None, database: Path | None = None
) -> Iterator[list[File]]:
    """Yield the files in one order however they were named, once all can be read."""
    if format and format not in FORMATS:
        raise UserError(f'There is no reader "{format}". Choose from: {", ".join(FORMATS)}.')
    own = {f"{database.resolve()}{ending}" for ending in ("", ".wal") if database}
    with ExitStack() as scratch:
        files: list[File] = []
        downloads = scratch.enter_context(run_folder()) if any(map(URL.match, names)) else None
        for name in dict.fromkeys(names):
            found = [
                file for file in files_named(name, scratch, downloads) if file.location not in own
            ]
            if not found:
                raise UserError(f"{shown(name)} holds no file to read.")
            files += found
        ready = [with_reader(file, format) for file in distinct(files)]
        for kind, file in {file.format: file for file in ready}.items():
            require(FORMATS[kind].extra if kind in FORMATS else None, f"Reading {file.source}")
        yield sorted(ready, key=lambda file: (is_slow(file), file.source))


def is_slow(file: File) -> bool:
    """An archive may hold anything, and so may a URL that has not told its format."""
    if file.format in FORMATS:
        return FORMATS[file.format].is_slow
    return bool(file.format or file.shared)


def is_divisible(file: File) -> bool:
    if file.format in FORMATS:
        return FORMATS[file.format].is_divisible
    return bool(file.format or file.shared)
