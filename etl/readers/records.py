"""What readers yield, and the documents that are made of it."""

import datetime
import hashlib
import json
import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, BinaryIO, NamedTuple

from suchas.etl.dates import ORDERS, usual_date
from suchas.etl.readers.dating import Undated, dated
from suchas.etl.readers.long_texts import LongText, text_in
from suchas.etl.readers.paragraphs import paragraphs_of
from suchas.etl.readers.unreadable import Unreadable

LARGEST_RECORD = 256 * 2**20
TOO_LARGE = f"larger than {LARGEST_RECORD // 2**20} MB; split it into several documents"

Row = dict[str, Any]
ABSENT = object()
# What a reader knows of a row that is not a table's. These are no metadata.
PUBLISHED, PAGE_TURNS = "suchas.published", "suchas.page_turns"
TAG, ENTITY = re.compile(r"<[/!?a-zA-Z][^<>]*>"), re.compile(r"&#?\w+;")
METADATA = json.JSONEncoder(ensure_ascii=False, default=str)


class TableRow(Row):
    """A row of the user's own columns, whose text may still hold markup."""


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
    date: str | None = None  # may end in the order of its parts, as "posted:dmy" does

    def date_column(self) -> tuple[str | None, str | None]:
        """Return the name and the order, as far as they were chosen."""
        name, _, order = (self.date or "").rpartition(":")
        if name and order.lower() in ORDERS:
            return column_name(name), order.lower()
        return self.date and column_name(self.date), None

    def required(self) -> list[str]:
        names = (self.text, self.id, self.title, self.date_column()[0])
        return [column_name(name) for name in names if name]


class PageTurn(NamedTuple):
    """From this word of this paragraph on, both counted from 0, the text is on this page."""

    paragraph: int
    word: int
    page: int


class Document(NamedTuple):
    source: str
    line: int | None
    document_id: str
    title: str | None
    text: str
    digest: str
    metadata: str | None = None
    date: datetime.date | None = None
    undated: Undated | None = None
    page_turns: Sequence[PageTurn] = ()
    long_text: LongText | None = None  # stands in for `text`
    is_start: bool = True
    is_end: bool = True

    @property
    def size(self) -> int:
        return self.long_text.size if self.long_text else len(self.text)

    def parts(self) -> Iterator["Document"]:
        if not self.long_text:
            yield self
            return
        last = len(self.long_text.packed) - 1
        for number in range(last + 1):
            text = self.long_text.part(number)
            yield self._replace(
                text=text, long_text=None, is_start=number == 0, is_end=number == last
            )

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
    row = TableRow()
    for place, (name, cell) in enumerate(cells, start=1):
        name = column_name(name) or "column"
        row[f"{name}_{place}" if name in row else name] = cell
    return row


def storable(text: str) -> str:
    """JSON can hold half of a surrogate pair, which UTF-8 cannot."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return text.encode("utf-8", "replace").decode()
    return text


def digest(text: str | LongText) -> str:
    if isinstance(text, LongText):
        return text.sha256[:32]
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def cell_text(cell: object) -> str | None:
    """Spreadsheets and data frames hold the id 7 as 7.0, and a missing one as NaN."""
    if cell is None or cell != cell:
        return None
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    elif isinstance(cell, bytes):
        cell = plain(cell) or cell.hex()
    return storable(str(cell)).strip() or None


def plain(value: Any) -> Any:
    """Return a value as JSON can hold it. NaN, infinity and bytes that are no text become None."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return {key: plain(own) for key, own in value.items()}
    if isinstance(value, list | tuple):
        return [plain(own) for own in value]
    if isinstance(value, bytes):
        try:
            return value.decode()
        except UnicodeDecodeError:
            return None
    return None if isinstance(value, float) and not math.isfinite(value) else value


def field_names(row: Row, depth: int = 4) -> list[str]:
    """Return the names that choose a row's values, such as "article.body"."""
    names = []
    for key, value in row.items():
        inner = field_names(value, depth - 1) if depth and isinstance(value, dict) else []
        name = column_name(str(key))
        names += [f"{name}.{own}" for own in inner] or [name]
    return names


def taken_apart(row: Row, name: str) -> tuple[Any, Row]:
    """Return a field's value, or ABSENT, and the row without it. A dot leads into an object."""
    rest = dict(row)
    if name in row:
        return rest.pop(name), rest
    for key, value in row.items() if "." in name else ():
        prefix = f"{column_name(str(key))}."
        if name.startswith(prefix) and value is None:
            return None, rest
        if name.startswith(prefix) and isinstance(value, dict):
            inner = name.removeprefix(prefix)
            spelled = next((own for own in value if column_name(str(own)) == inner), inner)
            found, rest[key] = taken_apart(value, spelled)
            if not rest[key]:
                del rest[key]
            return found, rest
    return ABSENT, rest


def rendered(text: str) -> str:
    if not ("<" in text and TAG.search(text)) and not ("&" in text and ENTITY.search(text)):
        return text  # nearly every text, so the test must be quick
    from suchas.etl.readers.markup import text_of_cell  # slow to import

    return text_of_cell(text)


def text_of(cell: object, may_have_markup: bool) -> str | LongText:
    if isinstance(cell, LongText) and cell.packed:
        return cell
    if isinstance(cell, bytes) and (cell := plain(cell)) is None:
        raise Unreadable("not text in UTF-8")
    if isinstance(cell, list) and all(isinstance(own, str | None) for own in cell):
        cell = "\n\n".join(filter(None, cell))
    text = cell if isinstance(cell, str) else ""
    if len(text) > LARGEST_RECORD:
        raise Unreadable(TOO_LARGE)
    text = storable(text.replace("\0", " "))
    text = rendered(text) if may_have_markup else text
    if not text or text.isspace():
        raise Unreadable("no text")
    return text


def metadata_of(row: Row) -> str | None:
    kept = {name: own for name in sorted(row) if (own := plain(row[name])) not in (None, "")}
    return storable(METADATA.encode(kept)) if kept else None


@lru_cache
def columns_of(fields: Fields) -> tuple[list[str], list[str]]:
    """Return the names of the text, id and title, and those of them that must exist."""
    names = (fields.text, fields.id or "id", fields.title or "title")
    return [column_name(name) for name in names], fields._replace(date=None).required()


def date_in(row: Row, fields: Fields) -> tuple[datetime.date | None, Undated | None]:
    if not isinstance(row, TableRow):
        return dated(None, row[PUBLISHED]) if row.get(PUBLISHED) else (None, None)
    name, order = fields.date_column()
    if not name:
        return dated(*found) if (found := usual_date(row)) else (None, None)
    cell, _ = taken_apart(row, name)
    if cell is ABSENT:
        found_names = ", ".join(field_names(row))[:200]
        reason = f'no column "{name}"; choose another with --date-field'
        return None, Undated(reason, f"it has: {found_names}")
    return dated(name, text, order) if (text := cell_text(cell)) else (None, None)


def document_of(row: Row, fields: Fields, source: str, line: int | None) -> Document:
    used, required = columns_of(fields)
    cells, rest = {}, row
    for name in dict.fromkeys(used):
        cell, rest = taken_apart(rest, name)
        if cell is ABSENT and name in required:
            raise NoColumn(name, field_names(row))
        cells[name] = None if cell is ABSENT else cell
    is_table = isinstance(row, TableRow)
    text = text_of(cells[used[0]], is_table)
    key, title = cell_text(cells[used[1]]), cell_text(cells[used[2]])
    title = rendered(title) if title and is_table else title
    turns = ()
    if not is_table:
        rest.pop(PUBLISHED, None)
        turns = rest.pop(PAGE_TURNS, ())
    if isinstance(text, str) and not turns:  # pages are counted in the paragraphs of the whole
        text = text_in(iter([text]))
    whole, long = (text, None) if isinstance(text, str) else ("", text)
    own = digest(text)
    details = (metadata_of(rest), *date_in(row, fields), turns, long)
    return Document(source, line, key or own, title, whole, own, *details)
