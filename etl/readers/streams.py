"""Stored bytes into plain bytes, and those into lines of text, within limits."""

import bz2
import codecs
import gzip
import io
import lzma
import re
import shutil
import sys
import tempfile
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, BinaryIO

import webencodings

from suchas.etl.readers.records import LARGEST_RECORD, TOO_LARGE
from suchas.etl.readers.unreadable import Unreadable

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

BLOCK = 2**16
FREELY_UNPACKED = 2 * LARGEST_RECORD  # of a Word or Excel file
# Text shrinks about 4 times. What is past both a size and a ratio is taken for a bomb.
FREE_FILE, FILE_EXPANSION = 16 * 2**20, 200
FREE_RECORD, RECORD_EXPANSION = 8 * 2**20, 50  # less, since a record is held in memory
FREE_MARKUP = 2**20  # its parsers take hundreds of times its size
MOST_LAYERS = 12
TOO_PACKED = "expands more than {} times; if that is right, unpack it first"
ENCODINGS = ["utf-8", "windows-1252"]
NOT_TEXT = "not text in UTF-8, UTF-16 or Windows-1252, or has a NUL byte"
COMPRESSED_ENDINGS = (".gz", ".bz2", ".xz", ".zst", ".zstd")
ZSTD = b"\x28\xb5\x2f\xfd"


class Counted(io.RawIOBase):
    """A stored file. It counts what is read from it, which bounds what may be unpacked."""

    depth = 0

    def __init__(self, stream: BinaryIO) -> None:
        self.stream, self.count = stream, 0
        self.size = stream.seek(0, io.SEEK_END)
        stream.seek(0)
        self.unpacked: Counter[int] = Counter()  # bytes, by the depth of their layer
        self.failure: Unreadable | None = None

    @property
    def stored(self) -> "Counted":
        return self

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self.stream.seek(offset, whence)

    def readinto(self, buffer: Any) -> int:
        data = self.stream.read(len(buffer))
        buffer[: len(data)] = data
        self.count = min(self.count + len(data), self.size)
        return len(data)

    def expands_past(self, size: int, times: int) -> bool:
        return max(self.unpacked.values(), default=0) > max(size, times * self.count)

    def charge(self, depth: int, count: int) -> None:
        self.unpacked[depth] += count
        if self.expands_past(FREE_FILE, FILE_EXPANSION):
            self.failure = Unreadable(TOO_PACKED.format(FILE_EXPANSION))
        if self.failure:
            raise self.failure


class Unpacked(io.RawIOBase):
    """A layer over a stored file: what a decompressor, or a member of an archive, gives.

    It takes the same blocks from below whatever is asked of it. So the count of stored bytes
    at any point depends on those bytes alone.
    """

    def __init__(self, take: Callable[[], bytes], below: "Layer", head: bytes = b"") -> None:
        self.take, self.ahead = take, memoryview(head)
        self.stored: Counted = below.stored
        self.depth: int = below.depth + 1
        if self.depth > MOST_LAYERS:
            raise Unreadable("packed in too many layers; unpack it first")
        self.held: int | None = 0  # given since the last record; None if no reader holds them
        self.freely_held = FREE_RECORD
        self.failure: Exception | None = None

    def readable(self) -> bool:
        return True

    def block(self) -> bytes:
        """Return the next block. What precedes a damaged spot is handed over before it raises."""
        data = b""
        try:
            while not self.failure and len(data) < BLOCK // 2 and (more := self.take()):
                data += more
        except EOFError as error:  # which warcio and tarfile would take for a proper end
            self.failure = OSError(str(error) or "cut short")
        except Exception as error:
            self.failure = error
        if self.failure and not data:
            raise self.failure
        self.stored.charge(self.depth, len(data))
        return data

    def readinto(self, buffer: Any) -> int:
        if (self.held or 0) > max(self.freely_held, RECORD_EXPANSION * self.stored.count):
            raise Unreadable(TOO_PACKED.format(RECORD_EXPANSION))
        ahead = self.ahead or memoryview(self.block())
        data, self.ahead = ahead[: len(buffer)], ahead[len(buffer) :]
        buffer[: len(data)] = data
        if self.held is not None:
            self.held += len(data)
        return len(data)

    def drain(self) -> None:
        while self.block():
            pass


Layer = Counted | Unpacked


def layer_of(stream: BinaryIO) -> Layer:
    assert isinstance(stream, io.BufferedReader) and isinstance(stream.raw, Layer)
    return stream.raw


def head_of(stream: BinaryIO) -> bytes:
    assert isinstance(stream, io.BufferedReader)
    return stream.peek(BLOCK)


def over(stream: BinaryIO, source: Any, head: bytes = b"") -> BinaryIO:
    """Return what `source` makes of a stream, as a new layer that starts with `head`."""
    below = layer_of(stream)
    if isinstance(below, Unpacked):
        below.held = None
    take = source.read1 if isinstance(source, io.BufferedIOBase) else source.read
    return io.BufferedReader(Unpacked(lambda: take(BLOCK), below, head), BLOCK)


def marked_encoding(head: bytes) -> str | None:
    """Return the encoding that a byte order mark names."""
    if head[:4].isascii():
        return None
    from bs4.dammit import EncodingDetector  # slow to import

    return EncodingDetector.strip_byte_order_mark(head[:4])[1]


def zstd_file(stream: BinaryIO) -> Any:
    """`zstd --long=31` asks for a window of 2 GB. None need be wider than the file may expand."""
    head = head_of(stream)[:6]
    if len(head) == 6 and head.startswith(ZSTD) and not head[4] & 0x20:  # RFC 8878, 3.1.1.1
        most = max(FREE_FILE, FILE_EXPANSION * layer_of(stream).stored.size)
        window = (most.bit_length() - 10) << 3
        if window < head[5]:
            stream = over(stream, stream, stream.read(6)[:5] + bytes([window]))
    widest = zstd.DecompressionParameter.window_log_max
    return zstd.ZstdFile(stream, options={widest: widest.bounds()[1]})


DECOMPRESSORS: dict[bytes, Callable[[BinaryIO], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d(1AY|\x17rE)": bz2.open,
    rb"\xfd7zXZ": lzma.open,
    re.escape(ZSTD) + rb"|[\x50-\x5f]\x2a\x4d\x18": zstd_file,
}


def decompressed(stream: BinaryIO) -> BinaryIO:
    for magic, decompressor in DECOMPRESSORS.items():
        if re.match(magic, head_of(stream)):
            return decompressed(over(stream, decompressor(stream)))
    return stream


def unpacked(layer: Layer) -> BinaryIO:
    return decompressed(io.BufferedReader(layer, BLOCK))


def recoded(stream: BinaryIO, charset: str) -> BinaryIO:
    """Return text that a server has labelled, as UTF-8 with a byte-order mark.

    The text's own mark wins, and so does valid UTF-8, which is hardly ever anything else.
    """
    head, encoding = head_of(stream), webencodings.lookup(charset)
    if not encoding or not head or marked_encoding(head):
        return stream
    with suppress(UnicodeError):
        text = codecs.getincrementaldecoder("utf-8")().decode(head)
        if not text.isascii() or encoding.name == "utf-8":
            return over(stream, stream, codecs.BOM_UTF8)
        if encoding.name in ENCODINGS and len(head) >= BLOCK // 2:  # the rest may be either
            return stream
    if encoding.name == "utf-8":
        return stream
    recoder = codecs.EncodedFile(stream, "utf-8", encoding.codec_info.name, "replace")
    return over(stream, recoder, codecs.BOM_UTF8)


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
    if data.isascii():
        return data.decode()
    from bs4.dammit import UnicodeDammit  # slow to import

    text = UnicodeDammit(data, user_encodings=ENCODINGS)
    if text.original_encoding not in ENCODINGS or text.unicode_markup is None:
        return re.sub(rb"[\x80-\xff]", b"\0", data).decode()
    return text.unicode_markup


def lines_of(stream: BinaryIO, decode: Callable[[bytes], str] = decoded) -> Iterator[str]:
    """Yield lines with their ends, cut at LARGEST_RECORD. A stray byte affects only its own."""
    marked = marked_encoding(head_of(stream))
    is_wide = marked not in (None, "utf-8")
    # Latin-1 maps bytes to characters one to one, so it only finds the ends of lines.
    text = io.TextIOWrapper(stream, marked if is_wide else "latin-1", newline="")
    while line := text.readline(LARGEST_RECORD):
        if len(line) == LARGEST_RECORD:
            yield line
            while line and line[-1] not in "\r\n":
                line = text.readline(BLOCK)
        else:
            yield decode(line.lstrip("\ufeff").encode() if is_wide else line.encode("latin-1"))


def text_lines(lines: Iterator[str]) -> Iterator[str]:
    """Yield the lines of one text, all with the same kind of end."""
    size = 0
    for line in lines:
        if (size := size + len(line)) >= LARGEST_RECORD:
            raise Unreadable(TOO_LARGE)
        if "\0" in line:
            raise Unreadable(NOT_TEXT)
        yield line.replace("\r\n", "\n").replace("\r", "\n")


def joined(lines: Iterator[str]) -> str:
    return "".join(text_lines(lines))
