"""Stored bytes into plain bytes, and those into lines of text, within limits."""

import bz2
import gzip
import io
import lzma
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

import pyarrow as pa
from bs4.dammit import EncodingDetector, UnicodeDammit

from suchas.etl.readers.records import LARGEST_RECORD, TOO_LARGE, Unreadable

BLOCK = 2**16
# Text shrinks about 4 times. A file that is past both of these is taken for a bomb.
FREELY_UNPACKED, MOST_EXPANSION = 2 * LARGEST_RECORD, 200
TOO_PACKED = f"expands more than {MOST_EXPANSION} times; if that is right, unpack it first"
ENCODINGS = ["utf-8", "windows-1252"]
NOT_TEXT = "not text in UTF-8, UTF-16 or Windows-1252, or has a NUL byte"
COMPRESSED_ENDINGS = (".gz", ".bz2", ".xz", ".zst", ".zstd")
DECOMPRESSORS: dict[bytes, Callable[[BinaryIO], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d(1AY|\x17rE)": bz2.open,
    rb"\xfd7zXZ": lzma.open,
    rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18": lambda stream: pa.input_stream(stream, "zstd"),
}


class Counted(io.RawIOBase):
    """A stream that counts what is read from it, and can bound that by what another has given."""

    def __init__(self, stream: Any, packed: "Counted | None" = None) -> None:
        self.stream, self.packed, self.count = stream, packed, 0
        # read1 hands over what precedes a damaged spot before it raises.
        self.take = stream.read1 if isinstance(stream, io.BufferedIOBase) else stream.read

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return isinstance(self.stream, io.BufferedReader)

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return int(self.stream.seek(offset, whence))

    def readinto(self, buffer: Any) -> int:
        try:
            data = self.take(len(buffer))
        except EOFError as error:  # which warcio would take for a proper end
            raise OSError(str(error)) from error
        buffer[: len(data)] = data
        self.count += len(data)
        if self.packed and self.count > max(FREELY_UNPACKED, MOST_EXPANSION * self.packed.count):
            raise Unreadable(TOO_PACKED)
        return len(data)


def unpacked(stored: Counted) -> BinaryIO:
    stream = io.BufferedReader(stored, BLOCK)
    for magic, decompressor in DECOMPRESSORS.items():
        if re.match(magic, stream.peek(8)):
            return io.BufferedReader(Counted(decompressor(stream), stored), BLOCK)
    return stream


@contextmanager
def seekable(stream: BinaryIO) -> Iterator[BinaryIO]:
    if stream.seekable():
        yield stream
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(stream, copy)
        copy.seek(0)
        yield copy


def whole(stream: BinaryIO) -> bytes:
    data = bytearray()
    while block := stream.read(BLOCK):
        data += block
        if len(data) > LARGEST_RECORD:
            raise Unreadable(TOO_LARGE)
    return bytes(data)


def office_file(stream: BinaryIO) -> BinaryIO:
    """Return a Word or Excel file, which is a zip archive that its library unpacks in memory."""
    file = io.BytesIO(whole(stream))
    if zipfile.is_zipfile(file):
        with zipfile.ZipFile(file) as archive:
            if sum(member.file_size for member in archive.infolist()) > FREELY_UNPACKED:
                raise Unreadable(f"larger than {FREELY_UNPACKED // 2**20} MB unpacked; split it")
    file.seek(0)
    return file


def decoded(data: bytes) -> str:
    """Return the text, with a NUL for each byte that is part of none."""
    text = UnicodeDammit(data, user_encodings=ENCODINGS)
    if text.original_encoding not in ENCODINGS or text.unicode_markup is None:
        return re.sub(rb"[\x80-\xff]", b"\0", data).decode()
    return text.unicode_markup


def lines_of(stream: BinaryIO) -> Iterator[str]:
    """Yield lines with their ends, cut at LARGEST_RECORD. A stray byte affects only its own."""
    assert isinstance(stream, io.BufferedReader)
    marked = EncodingDetector.strip_byte_order_mark(stream.peek(4)[:4])[1]
    is_wide = marked not in (None, "utf-8")
    # Latin-1 maps bytes to characters one to one, so it only finds the ends of lines.
    text = io.TextIOWrapper(stream, marked if is_wide else "latin-1", newline="")
    while line := text.readline(LARGEST_RECORD):
        if len(line) == LARGEST_RECORD:
            yield line
            while line and line[-1] not in "\r\n":
                line = text.readline(BLOCK)
        else:
            yield line.lstrip("\ufeff") if is_wide else decoded(line.encode("latin-1"))


def joined(lines: Iterator[str]) -> str:
    text, size = io.StringIO(newline=None), 0
    for line in lines:
        size += text.write(line)
        if size >= LARGEST_RECORD:
            raise Unreadable(TOO_LARGE)
        if "\0" in line:
            raise Unreadable(NOT_TEXT)
    return text.getvalue()
