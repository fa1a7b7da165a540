"""Reads files, or parts of them: the function that runs wherever the reading is done.

Compressed files can only be read from the start. So a worker passes over the records before its
part without parsing them, and stays where it stopped in case a later part comes to it too.
"""

import math
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import BinaryIO, NamedTuple

from suchas.etl.readers.contents import (
    NO_READER,
    Found,
    Request,
    chosen_format,
    found_in,
    reason_for,
)
from suchas.etl.readers.files import STDIN, File, is_divisible
from suchas.etl.readers.formats import FORMATS, format_found
from suchas.etl.readers.records import (
    Document,
    Fields,
    NoColumn,
    Piece,
    Record,
    Skip,
    document_of,
    refused,
    storable,
)
from suchas.etl.readers.streams import FREE_FILE, TOO_PACKED, Counted, head_of, unpacked
from suchas.etl.readers.unreadable import Unreadable
from suchas.schema.credentials import without_credentials

PART = 4 * 2**20  # stored bytes
FILE_OVERHEAD = 20_000
LARGEST_ANSWER, RECORD_OVERHEAD = 64 * 2**20, 200  # characters that a worker sends back at once
# As for the bytes of a file: past both a size and a ratio to what is stored, it is a bomb.
FREE_RECORDS, RECORDS_PER_BYTE = 100_000, 1
FREE_TEXT, TEXT_EXPANSION = 2 * 2**20, 20
SUSPECT = 2**20, 15  # past this size and ratio, it is worth finding out early
TOO_MANY = "unpacks to more records than it has bytes; if that is right, unpack it first"


class Part(NamedTuple):
    """The records that are found while the count of stored bytes read is in this range."""

    file: File
    start: int = 0
    stop: float = math.inf
    done: int = 0  # how many of them have been read already

    @property
    def size(self) -> int:
        return int(min(self.stop, self.file.size)) - self.start


class Placed(NamedTuple):
    position: int  # the count of stored bytes that it took to find it
    found: Found
    stored_size: int = 0
    is_failure: bool = False  # it stands for the rest of the file


def found_in_file(file: File, stored: Counted, required: list[str]) -> Iterator[Found]:
    stream = unpacked(stored)
    format = file.format or chosen_format(format_found(file.ending, head_of(stream)), file.reader)
    request = Request(required, file.reader, file.shared and file.shared.remote.charset)
    for number, found in enumerate(found_in(stream, format, file.ending, request)):
        if stored.unpacked and number >= max(FREE_RECORDS, RECORDS_PER_BYTE * stored.count):
            raise Unreadable(TOO_MANY)
        yield found


def refuse_a_bomb(file: File, opened: BinaryIO, required: list[str]) -> None:
    """Look ahead without parsing, so that a bomb's first records are not tagged and stored."""
    place, stored = opened.tell(), Counted(opened)
    with suppress(Exception):  # any other failure is met again, in its place
        for _ in found_in_file(file, stored, required):
            if stored.expands_past(2 * FREE_FILE, 0):
                break
    if stored.failure:
        raise stored.failure
    opened.seek(place)


def placed_in(file: File, required: list[str], is_divided: bool = False) -> Iterator[Placed]:
    count, is_checked = 0, False
    try:
        if not (file.format or file.shared):
            raise Unreadable(NO_READER.format(file.ending))
        with file.open(is_divided) as opened:
            stored = Counted(opened)
            for found in found_in_file(file, stored, required):
                if not is_checked and stored.expands_past(*SUSPECT):
                    refuse_a_bomb(file, opened, required)
                    is_checked = True
                count = stored.count
                yield Placed(count, found, stored.size)
    except Exception as error:  # each library has its own, and a damaged file can raise any
        reason = error if isinstance(error, Unreadable) else reason_for(error)
        yield Placed(count, Found([refused(None, reason)]), is_failure=True)


def pieces_of(file: File, required: list[str]) -> Iterator[tuple[int, Piece]]:
    """Yield each piece after the count of stored bytes that it took to find it."""
    for placed in placed_in(file, required):
        yield from ((placed.position, piece) for piece in placed.found.pieces)


def document_in(piece: Piece, placed: Placed, source: str, fields: Fields) -> Document:
    _, format, member = placed.found
    row = piece.parse()
    if piece.line is None and (member or source != STDIN):
        row["id"] = member or source
    if member:
        row.setdefault("member", member)
    is_table = format and FORMATS[format].is_table
    line = piece.line or (1 if member else None)
    document = document_of(row, fields if is_table else Fields(), source, line)
    if document.size > max(FREE_TEXT, TEXT_EXPANSION * placed.stored_size):
        raise Unreadable(TOO_PACKED.format(TEXT_EXPANSION))
    key = without_credentials(document.document_id)
    if member and piece.line is not None and key != document.digest:  # ids may recur in others
        key = f"{member}:{key}"
    return document if key == document.document_id else document._replace(document_id=key)


def skip_for(error: Exception, line: int | None, member: str | None, source: str) -> Skip:
    advice = "; choose with --text-field, --id-field, --title-field or --date-field"
    reason = reason_for(error) + (advice if isinstance(error, NoColumn) else "")
    if not member:
        return Skip(source, line, storable(reason))
    # With no line the archive is read again next time, which helps only if its bytes are not why.
    is_lasting = isinstance(error, Unreadable)
    line = line or (1 if is_lasting else None)
    return Skip(source, line, storable(f"{reason} (in {member})"))


def record_of(piece: Piece, placed: Placed, file: File, fields: Fields) -> Record:
    try:
        return document_in(piece, placed, file.source, fields)
    except MemoryError:
        raise
    except Exception as error:
        return skip_for(error, piece.line, placed.found.member, file.source)


def records_of(file: File, fields: Fields) -> Iterator[tuple[int, Record]]:
    for placed in placed_in(file, fields.required()):
        for piece in placed.found.pieces:
            yield placed.position, record_of(piece, placed, file, fields)


class Cursor:
    def __init__(self, part: Part, fields: Fields) -> None:
        self.file, self.fields = part.file, fields
        self.placed = placed_in(part.file, fields.required(), part[1:3] != (0, math.inf))
        self.next = next(self.placed, None)
        self.passed = 0.0

    def read(self, part: Part) -> Iterator[Record]:
        self.passed, done = part.stop, part.done
        while self.next and self.next.position < part.stop:
            # A failure is reported by every part that it cuts off, as it may be this worker's only.
            if self.next.position >= part.start or self.next.is_failure:
                for piece in self.next.found.pieces:
                    done -= 1
                    if done < 0 or self.next.is_failure:
                        yield record_of(piece, self.next, self.file, self.fields)
            self.next = next(self.placed, None)


parked: list[Cursor] = []


def records_of_part(part: Part, fields: Fields) -> Iterator[Record]:
    cursor = parked.pop() if parked else None
    is_same = cursor and (cursor.file, cursor.fields) == (part.file, fields)
    if not (cursor and is_same and cursor.passed <= part.start):
        cursor = Cursor(part, fields)
    elif part.file.shared:
        with suppress(OSError):
            os.utime(part.file.shared.path)  # it is still in use
    yield from cursor.read(part)
    if cursor.next:
        parked.append(cursor)


def read_parts(parts: list[Part], fields: Fields) -> tuple[int, list[Record]]:
    """Return how many stored bytes the parts cover, and their records."""
    records = [record for part in parts for record in records_of_part(part, fields)]
    return sum(part.size for part in parts), records


def read_some(parts: list[Part], fields: Fields) -> tuple[list[Record], list[Part]]:
    """Return the parts' records, as many as fit in one answer, and what is left of the parts."""
    records: list[Record] = []
    size = 0
    for place, part in enumerate(parts):
        for done, record in enumerate(records_of_part(part, fields), start=1):
            records.append(record)
            size += RECORD_OVERHEAD
            if isinstance(record, Document):
                size += record.size + len(record.metadata or "")
            if size > LARGEST_ANSWER and record.line is not None:
                return records, [part._replace(done=done), *parts[place + 1 :]]
        if size > LARGEST_ANSWER:
            return records, parts[place + 1 :]
    return records, []


def parts_of(file: File, size: int) -> list[Part]:
    if not is_divisible(file):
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
