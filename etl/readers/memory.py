"""Text that a Python program holds: tables, dicts and strings."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any, NamedTuple

import pyarrow as pa

from suchas.etl.errors import UserError
from suchas.etl.readers.formats import ending_of, format_ending
from suchas.etl.readers.records import Document, Fields, NoColumn, Record, Skip, document_of, named
from suchas.etl.readers.unreadable import Unreadable

SOURCE = "python"
SLICE = 1024  # rows of a table that become Python objects at a time
LOOK_AHEAD = 100  # items that tell what the whole input is
PANDAS_MISSING = ("NAType", "NaTType")
AS_TEXT = 'give each text as {"text": ...}'

MOST_WORDS, LONGEST_PATH = 9, 255  # of a string that may be a mistyped name
STOPS, CLOSERS = (".", "!", "?", "…"), "\"'”’)"
ONE_WORD = re.compile(r"\S*[^\s!]")
PATH = re.compile(r"^(~|\.\.?|[A-Za-z]:)?[/\\]|[/\\]$|[/\\]\*")


class Rows(NamedTuple):
    items: Iterable[object]
    source: str = SOURCE
    is_named: bool = False


def frame_rows(frame: Any) -> Iterator[object]:
    """A pandas column may mix types, which Arrow refuses."""
    if any(frame.index.names):
        frame = frame.reset_index([own for own in frame.index.names if own and own not in frame])
    columns = [str(name) for name in frame.columns]
    for cells in frame.itertuples(index=False, name=None):
        yield named(list(zip(columns, cells, strict=True)))


def arrow_rows(table: object) -> Iterator[object]:
    for batch in pa.RecordBatchReader.from_stream(table):
        for start in range(0, len(batch), SLICE):
            yield from batch.slice(start, SLICE).to_pylist()


def is_table(given: object) -> bool:
    """Tables and their columns hold text, never the names of files."""
    return hasattr(given, "iloc") or hasattr(given, "__arrow_c_stream__")


def is_column(given: object) -> bool:
    is_array = hasattr(given, "dtype") and len(getattr(given, "shape", ())) == 1
    return is_array or isinstance(given, list | pa.Array | pa.ChunkedArray)


def items_of(given: Any) -> Iterator[Any]:
    if isinstance(given, Mapping) and given and all(map(is_column, given.values())):
        return column_rows(given)
    if isinstance(given, str | os.PathLike | Mapping):
        return iter([given])
    if isinstance(given, pa.Array | pa.ChunkedArray):
        return (cell for cell in given.to_pylist())
    if is_table(given) and not is_column(given):
        return frame_rows(given) if hasattr(given, "iloc") else arrow_rows(given)
    if not isinstance(given, Iterable) or isinstance(given, bytes):
        raise UserError(f"Cannot read a {type(given).__name__}. Give paths, a table, or dicts.")
    return chain.from_iterable(map(rows_in, given))


def column_rows(columns: Mapping[str, Any]) -> Iterator[object]:
    if len({len(column) for column in columns.values()}) > 1:
        raise UserError("A dict of lists is a table, so its lists must be equally long.")
    rows = zip(*map(items_of, columns.values()), strict=True)
    return (dict(zip(columns, cells, strict=True)) for cells in rows)


def rows_in(item: Any) -> Iterable[object]:
    """An item may be a named tuple, or a whole table, as when a file is read in chunks."""
    if is_table(item) and not is_column(item):
        return items_of(item)
    return [item._asdict() if hasattr(item, "_asdict") else item]


def texts_of(given: object) -> Iterator[Mapping[str, object]]:
    """Return rows in which no string can be taken for the name of a file."""
    for item in items_of(given):
        if isinstance(item, os.PathLike):
            raise UserError(f"{item} is a path, not a text. Read it with suchas.open().run.")
        yield item if isinstance(item, Mapping) else {"text": item}


def is_file(item: object) -> bool:
    if isinstance(item, os.PathLike) or not isinstance(item, str):
        return isinstance(item, os.PathLike)
    return any(map(str.isalnum, item[:100])) and os.path.exists(item)  # noqa: PTH110


def is_sentence(text: str) -> bool:
    """Of two words, "Bees hum." is a sentence, where "Acme Inc." may be a folder."""
    words = text.split(maxsplit=2)
    is_clause = len(words) > 2 or (len(words) == 2 and words[1].islower())
    return is_clause and words[-1].rstrip().rstrip(CLOSERS).endswith(STOPS)


def looks_like_path(text: str) -> bool:
    if len(text) > LONGEST_PATH or is_sentence(text) or "\n" in text or "://" in text:
        return False
    return bool(PATH.search(text) or format_ending(ending_of(text)))


def is_text(item: object) -> bool:
    """Whether an item is surely no name of a file, not even a mistyped one."""
    if is_file(item) or not isinstance(item, str):
        return not is_file(item)
    is_long = len(item.split(maxsplit=MOST_WORDS)) > MOST_WORDS or "\n" in item.strip()
    return is_sentence(item) or (is_long and not looks_like_path(item))


def is_stray_name(item: object) -> bool:
    """Among texts, "so sad :/" is one more, and "b.txt" is a slip."""
    return is_file(item) or (isinstance(item, str) and " " not in item and looks_like_path(item))


def checked_name(item: Any) -> str:
    """A few words may be a text or a mistyped name, and neither may pass for the other."""
    is_name = isinstance(item, str) and (ONE_WORD.fullmatch(item) or looks_like_path(item))
    if not (is_name or is_file(item)):
        raise UserError(f'"{str(item)[:80]}" is no file or folder. If it is a text, {AS_TEXT}.')
    name = str(os.fspath(item))
    return name if os.path.exists(name) else os.path.expanduser(name)  # noqa: PTH110, PTH111


def input_of(given: object, source: str | None, reader: str | None) -> list[str] | Rows:
    """Return the names of files, or else the rows."""
    rest = items_of(given)
    first = list(islice(rest, LOOK_AHEAD))
    if first and not is_table(given):
        if not source and not any(map(is_text, first)):
            return [checked_name(item) for item in chain(first, rest)]
        for item in filter(is_stray_name, first):
            raise UserError(
                f"{item} names a file, among texts or with a source. "
                f"Give files in a call of their own, or {AS_TEXT}."
            )
    if reader:
        raise UserError("A reader is for files. Leave it out for a table, dicts or texts.")
    return Rows(chain(first, rest), source or SOURCE, bool(source))


def native(cell: Any) -> Any:
    """Return a value of NumPy's or pandas's as Python's own."""
    if isinstance(cell, str):
        return cell
    cell = cell.tolist() if hasattr(cell, "tolist") else cell
    if isinstance(cell, Mapping):
        return {str(name): native(own) for name, own in cell.items()}
    if isinstance(cell, list):
        return [native(own) for own in cell]
    return None if type(cell).__name__ in PANDAS_MISSING else cell


def record_of(item: object, fields: Fields, source: str, line: int) -> Record:
    cells = native(item if isinstance(item, Mapping) else {fields.text: item})
    try:
        return document_of(named(list(cells.items())), fields, source, line)
    except NoColumn as error:
        return Skip(source, line, f"{error}; choose with text_field, id_field or title_field")
    except Unreadable as error:
        if isinstance(item, Mapping | str) or not isinstance(item, Iterable | os.PathLike):
            return Skip(source, line, str(error))
        return Skip(source, line, f"a {type(item).__name__} is neither a text nor a dict")


def records_in(rows: Rows, fields: Fields) -> Iterator[Record]:
    """Skips are only logged, so a slip that spoils every row is raised, and at once."""
    numbered = enumerate(rows.items, start=1)
    records = (record_of(item, fields, rows.source, line) for line, item in numbered)
    first = list(islice(records, LOOK_AHEAD))
    reasons = [own.reason for own in first if isinstance(own, Skip) and own.reason != "no text"]
    if reasons and not any(isinstance(own, Document) for own in first):
        raise UserError(f"The rows cannot be read: {reasons[0]}.")
    yield from chain(first, records)
