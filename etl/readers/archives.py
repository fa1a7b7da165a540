"""Zip and tar archives into their members, each a stream. Nothing is unpacked to its own path."""

import copy
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import PurePosixPath
from typing import BinaryIO, NamedTuple, Self

from suchas.etl.readers.streams import BLOCK, Layer, Unpacked, layer_of
from suchas.etl.readers.unreadable import Unreadable

HIDDEN = (".", "~$", "__MACOSX")  # the second is Office's mark on a file that is open
ENCRYPTED = 1  # a flag of a zip file's member
ZIP_ZSTD = 93
SHORT_READ = 4096  # zipfile unpacks all that it reads of LZMA at once


class Member(NamedTuple):
    name: str
    open: Callable[[], Unpacked]

    @property
    def is_hidden(self) -> bool:
        return any(own.startswith(HIDDEN) and own != ".." for own in self.name.split("/"))


def plain_name(name: str) -> str:
    return str(PurePosixPath(name))


def zip_format(archive: zipfile.ZipFile) -> str | None:
    """Office's files are zip files too, but each is one document or table."""
    names = set(archive.namelist())
    if "[Content_Types].xml" in names:
        folders = {name.partition("/")[0] for name in names}
        return "word" if "word" in folders else "excel" if "xl" in folders else None
    if "mimetype" in names:
        with archive.open("mimetype") as mark:
            return "excel" if b"opendocument.spreadsheet" in mark.read(100) else None
    return "zip"


def zip_layer(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, below: Layer) -> Unpacked:
    if entry.flag_bits & ENCRYPTED:
        raise Unreadable("locked with a password; unpack it first")
    if entry.compress_type in (zipfile.ZIP_BZIP2, ZIP_ZSTD):
        # zipfile would unpack these without bound. As they are stored, they are compressed files.
        entry = copy.copy(entry)
        entry.compress_type, entry.file_size = zipfile.ZIP_STORED, entry.compress_size
        del entry.CRC
    size = SHORT_READ if entry.compress_type == zipfile.ZIP_LZMA else BLOCK
    try:
        return Unpacked(partial(archive.open(entry).read, size), below)
    except NotImplementedError as error:
        raise Unreadable("packed by a method that cannot be read; unpack it first") from error


def zip_members(archive: zipfile.ZipFile, below: Layer) -> Iterator[Member]:
    for entry in archive.infolist():
        is_link = entry.external_attr >> 28 == 0o12  # the type in a Unix file mode
        name = plain_name(entry.filename.replace("\\", "/"))
        if not entry.filename.endswith(("/", "\\")) and not is_link:
            yield Member(name, partial(zip_layer, archive, entry, below))


class CheckedEntry(tarfile.TarInfo):
    """tarfile takes a damaged or missing header for the archive's end."""

    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
        try:
            return super().fromtarfile(archive)
        except tarfile.HeaderError as error:
            if type(error).__name__ == "EOFHeaderError":
                raise
            raise tarfile.ReadError(str(error)) from error


def tar_layer(archive: tarfile.TarFile, entry: tarfile.TarInfo, below: Layer) -> Unpacked:
    content = archive.extractfile(entry)
    assert content
    return Unpacked(partial(content.read, BLOCK), below)


def tar_members(stream: BinaryIO) -> Iterator[Member]:
    """Links are passed over, since what they point to is a member too."""
    below = layer_of(stream)
    if isinstance(below, Unpacked):
        below.held = None
    with tarfile.open(
        fileobj=stream, mode="r|", tarinfo=CheckedEntry, encoding="utf-8", errors="backslashreplace"
    ) as archive:
        while entry := archive.next():
            archive.members.clear()  # type: ignore[attr-defined]  # it would keep every entry
            if entry.isfile():
                yield Member(plain_name(entry.name), partial(tar_layer, archive, entry, below))
        # Only reading to the end checks a compressed file's checksum.
        assert archive.fileobj
        while rest := archive.fileobj.read(BLOCK):
            if rest.strip(b"\0"):
                raise Unreadable("more follows the archive's end; unpack it with tar -i first")


def pass_over(*layers: Layer) -> None:
    """Read a member to its end, so that what follows has one position whoever parsed it."""
    for layer in layers:
        if isinstance(layer, Unpacked):
            with suppress(Exception):  # reported by whoever parses it
                layer.drain()
        if layer.stored.failure:
            raise layer.stored.failure
