"""Text that a Python program holds: tables, dicts and strings."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any, NamedTuple

import pyarrow as pa

from suchas.etl.errors import UserError
from suchas.etl.readers.formats import BY_ENDING, ending_of
from suchas.etl.readers.records import (
    Fields,
    NoColumn,
    Record,
    Skip,
    Unreadable,
    document_of,
    named,
)

SOURCE = "python"
SLICE = 1024  # rows of a table that become Python objects at a time
LOOK_AHEAD = 100  # items that tell names of files from texts
PROSE = re.compile(r"\n|\S\s+\S+\s+\S|\s\S+[.!?]\s*$")


class Rows(NamedTuple):
    items: Iterable[object]
    source: str = SOURCE


def frame_rows(frame: Any) -> Iterator[object]:
    """A pandas column may mix types, which Arrow refuses."""
    if any(frame.index.names):
        frame = frame.reset_index([own for own in frame.index.names if own and own not in frame])
    for start in range(0, len(frame), SLICE):
        part = frame.iloc[start : start + SLICE].astype(object)
        yield from part.where(part.notna(), None).to_dict("records")


def arrow_rows(table: object) -> Iterator[object]:
    for batch in pa.RecordBatchReader.from_stream(table):
        for start in range(0, len(batch), SLICE):
            yield from batch.slice(start, SLICE).to_pylist()


def names_a_file(text: str) -> bool:
    return any(map(str.isalnum, text[:100])) and os.path.exists(text)  # noqa: PTH110


def is_name(item: object) -> bool:
    """A mistyped name must give an error, so only a string that reads as prose is a text."""
    if isinstance(item, os.PathLike) or not isinstance(item, str):
        return isinstance(item, os.PathLike)
    if not PROSE.search(item):
        return True
    is_path = item.startswith(("/", "./", "../")) or item.endswith("/")
    is_path |= ending_of(item) in BY_ENDING or "/*" in item
    return names_a_file(item) or (is_path and not re.search(r"\n|\w\w\w[.!?] |://", item))


def is_table(given: object) -> bool:
    """Tables and their columns hold text, never the names of files."""
    return hasattr(given, "iloc") or hasattr(given, "__arrow_c_stream__")


def items_of(given: Any) -> Iterator[Any]:
    if isinstance(given, str | os.PathLike | Mapping):
        return iter([given])
    if isinstance(given, pa.Array | pa.ChunkedArray):
        return iter(given.to_pylist())
    if is_table(given) and not hasattr(given, "dtype"):  # which a single column has
        return frame_rows(given) if hasattr(given, "iloc") else arrow_rows(given)
    if not isinstance(given, Iterable) or isinstance(given, bytes):
        raise UserError(f"Cannot read a {type(given).__name__}. Give paths, a table, or dicts.")
    return (item for item in given)


def texts_of(given: object) -> Iterator[Mapping[str, object]]:
    """Return rows in which no string can be taken for the name of a file."""
    return (own if isinstance(own, Mapping) else {"text": own} for own in items_of(given))


def input_of(given: object, source: str | None, reader: str | None) -> list[str] | Rows:
    """Return the names of files, or else the rows."""
    rest = items_of(given)
    first = list(islice(rest, LOOK_AHEAD))
    if first and not (is_table(given) or source) and all(map(is_name, first)):
        return [str(os.fspath(name)) for name in chain(first, rest)]
    for item in [] if is_table(given) else first:
        if isinstance(item, os.PathLike) or (isinstance(item, str) and names_a_file(item)):
            raise UserError(
                f"{item} is a file, among texts or with a source. Give files in a call of their "
                'own, or each text as {"text": ...}.'
            )
    if reader:
        raise UserError("A reader is for files. Leave it out for a table, dicts or texts.")
    return Rows(chain(first, rest), source or SOURCE)


def records_in(rows: Rows, fields: Fields) -> Iterator[Record]:
    for line, item in enumerate(rows.items, start=1):
        cells = item if isinstance(item, Mapping) else {fields.text: item}
        try:
            row = named([(str(name), cell) for name, cell in cells.items()])
            yield document_of(row, fields, rows.source, line)
        except Unreadable as error:
            advice = "; choose with text_field, id_field or title_field"
            yield Skip(rows.source, line, f"{error}{advice if isinstance(error, NoColumn) else ''}")
