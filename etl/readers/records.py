"""What readers yield, and the documents that are made of it."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any, BinaryIO, NamedTuple

from suchas.etl.readers.paragraphs import paragraphs_of

LARGEST_RECORD = 256 * 2**20
TOO_LARGE = f"larger than {LARGEST_RECORD // 2**20} MB; split it into several documents"

Row = dict[str, Any]


class Unreadable(Exception):
    """A record or file that cannot be used. The message is the reason that the user sees."""


class NoColumn(Unreadable):
    def __init__(self, name: str, found: Sequence[str]) -> None:
        super().__init__(f'no column "{name}" (it has: {", ".join(found)[:200]})')


class Piece(NamedTuple):
    """A record, found but not yet parsed, so that a worker can pass over others' cheaply."""

    line: int | None  # None if the record is the whole file
    parse: Callable[[], Row]


# A reader is given the columns that a table's header must have.
Reader = Callable[[BinaryIO, Sequence[str]], Iterator[Piece]]


class Fields(NamedTuple):
    """The columns that the user chose. Those named "id" and "title" serve unless others are."""

    text: str = "text"
    id: str | None = None
    title: str | None = None

    def required(self) -> list[str]:
        return [column_name(name) for name in self if name]


class Document(NamedTuple):
    source: str
    line: int | None
    document_id: str
    title: str | None
    text: str
    digest: str
    metadata: str | None = None

    def paragraphs(self) -> list[str]:
        return paragraphs_of(self.text)


class Skip(NamedTuple):
    source: str
    line: int | None  # None if the file, or the rest of it, was skipped
    reason: str

    def __str__(self) -> str:
        place = self.source if self.line is None else f"{self.source}:{self.line}"
        return f"{place}: skipped: {self.reason}"


Record = Document | Skip


def refused(line: int | None, reason: str | Unreadable) -> Piece:
    def parse() -> Row:
        raise Unreadable(reason) if isinstance(reason, str) else reason

    return Piece(line, parse)


def column_name(text: str) -> str:
    return "_".join(text.lower().split())


def named(cells: Sequence[tuple[str, Any]]) -> Row:
    """Return a row under plain names. A name that is taken gets a number."""
    row: Row = {}
    for place, (name, cell) in enumerate(cells, start=1):
        name = column_name(name) or "column"
        row[f"{name}_{place}" if name in row else name] = cell
    return row


def storable(text: str) -> str:
    """JSON can hold half of a surrogate pair, which UTF-8 cannot."""
    return text.encode("utf-8", "replace").decode()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def cell_text(cell: object) -> str | None:
    """Spreadsheets and data frames hold the id 7 as 7.0, and a missing one as NaN."""
    if cell is None or cell != cell:
        return None
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return storable(str(cell)).strip() or None


def document_of(row: Row, fields: Fields, source: str, line: int | None) -> Document:
    for name in fields.required():
        if name not in row:
            raise NoColumn(name, list(row))
    used = [column_name(name) for name in (fields.text, fields.id or "id", fields.title or "title")]
    text, key, title = map(row.get, used)
    if isinstance(text, list) and all(isinstance(paragraph, str) for paragraph in text):
        text = "\n\n".join(text)
    if not isinstance(text, str) or not text.strip():
        raise Unreadable("no text")
    if len(text) > LARGEST_RECORD:
        raise Unreadable(TOO_LARGE)
    text = storable(text.replace("\0", " "))
    rest = {name: row[name] for name in sorted(row.keys() - used) if row[name] not in (None, "")}
    metadata = storable(json.dumps(rest, ensure_ascii=False, default=str)) if rest else None
    own = digest(text)
    return Document(source, line, cell_text(key) or own, cell_text(title), text, own, metadata)
