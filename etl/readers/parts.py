"""Reads files, or parts of them: the function that runs wherever the reading is done.

Compressed files can only be read from the start. So a worker passes over the records before its
part without parsing them, and stays where it stopped in case a later part comes to it too.
"""

import logging
import math
import warnings
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from suchas.etl.readers.files import STDIN, URL, File
from suchas.etl.readers.formats import FORMATS
from suchas.etl.readers.records import (
    Fields,
    NoColumn,
    Piece,
    Record,
    Skip,
    Unreadable,
    document_of,
    refused,
    storable,
)
from suchas.etl.readers.streams import Counted, unpacked

PART = 4 * 2**20  # stored bytes
FILE_OVERHEAD = 20_000

for library in ("bs4", "trafilatura", "warcio"):  # what matters of their warnings becomes a Skip
    logging.getLogger(library).setLevel(logging.CRITICAL)
warnings.filterwarnings("ignore", "SOCKS support")  # trafilatura downloads nothing for us


class Part(NamedTuple):
    """The records that are found while the count of stored bytes read is in this range."""

    file: File
    start: int = 0
    stop: float = math.inf

    @property
    def size(self) -> int:
        return int(min(self.stop, self.file.size)) - self.start


def reason_for(error: Exception) -> str:
    if isinstance(error, Unreadable):
        return str(error)
    detail = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return f"cannot be read to its end ({' '.join(detail.split())[:200]})"


def pieces_of(file: File, required: list[str]) -> Iterator[tuple[int, Piece]]:
    """Yield each piece after the count of stored bytes that it took to find it."""
    if file.format is None:
        reason = f"no reader for this kind of file ({file.ending}); name one with --reader"
        yield 0, refused(None, reason)
        return
    count, is_empty = 0, True
    try:
        with file.open() as opened:
            stored = Counted(opened)
            for piece in FORMATS[file.format].reader()(unpacked(stored), required):
                count, is_empty = stored.count, False
                yield count, piece
        if is_empty:
            raise Unreadable("no records")
    except Exception as error:  # each library has its own, and a damaged file can raise any
        yield count, refused(None, error if isinstance(error, Unreadable) else reason_for(error))


def record_of(piece: Piece, file: File, fields: Fields) -> Record:
    try:
        row = piece.parse()
        if piece.line is None and file.source != STDIN:
            row["id"] = file.source
        is_table = file.format and FORMATS[file.format].is_table
        return document_of(row, fields if is_table else Fields(), file.source, piece.line)
    except MemoryError:
        raise
    except Exception as error:
        advice = "; choose with --text-field, --id-field or --title-field"
        reason = reason_for(error) + (advice if isinstance(error, NoColumn) else "")
        return Skip(file.source, piece.line, storable(reason))


def records_of(file: File, fields: Fields) -> Iterator[tuple[int, Record]]:
    for count, piece in pieces_of(file, fields.required()):
        yield count, record_of(piece, file, fields)


class Cursor:
    def __init__(self, file: File, fields: Fields) -> None:
        self.file, self.fields = file, fields
        self.pieces = pieces_of(file, fields.required())
        self.next = next(self.pieces, None)
        self.passed = 0.0

    def read(self, part: Part) -> Iterator[Record]:
        while self.next and self.next[0] < part.stop:
            count, piece = self.next
            # A failure is reported by every part that it cuts off, as it may be this worker's only.
            if count >= part.start or piece.line is None:
                yield record_of(piece, self.file, self.fields)
            self.next = next(self.pieces, None)
        self.passed = part.stop


parked: list[Cursor] = []


def read_parts(parts: list[Part], fields: Fields) -> tuple[int, list[Record]]:
    """Return how many stored bytes the parts cover, and their records."""
    records: list[Record] = []
    for part in parts:
        cursor = parked.pop() if parked else None
        is_same = cursor and (cursor.file, cursor.fields) == (part.file, fields)
        if not (cursor and is_same and cursor.passed <= part.start):
            cursor = Cursor(part.file, fields)
        records += cursor.read(part)
        if cursor.next:
            parked.append(cursor)
    return sum(part.size for part in parts), records


def parts_of(file: File, size: int) -> list[Part]:
    is_divisible = file.format and FORMATS[file.format].is_divisible
    if not is_divisible or (file.format == "parquet" and URL.match(file.location)):
        return [Part(file)]
    starts = range(0, file.size or 1, size)
    return [Part(file, *bounds) for bounds in zip(starts, [*starts[1:], math.inf], strict=True)]


def tasks_of(files: Iterable[File], size: int) -> Iterator[list[Part]]:
    """Yield about `size` stored bytes at a time: a part of a large file, or several small ones."""
    task, filled = [], 0
    for file in files:
        for part in parts_of(file, size):
            task.append(part)
            filled += FILE_OVERHEAD + (part.size if file.size else size)
            if filled >= size:
                yield task
                task, filled = [], 0
    if task:
        yield task
