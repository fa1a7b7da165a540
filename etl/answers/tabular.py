"""A user's small table, in any format that ingest reads as one, into text columns."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import pyarrow as pa

from suchas.etl.errors import UserError
from suchas.etl.readers.files import File, files_named, format_of
from suchas.etl.readers.formats import FORMATS, require
from suchas.etl.readers.parts import pieces_of
from suchas.etl.readers.records import NoColumn, Row, Unreadable, cell_text
from suchas.etl.readers.streams import Counted, joined, lines_of, unpacked
from suchas.etl.readers.tables import DELIMITERS

ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
NAME_COLUMNS = ("subject", "instance", "name")
QUERY_HEADER = re.compile(r'(?i)(.*[,;|\t])?[ "]*query[ "]*([,;|\t].*)?')
COUNTED_QUERY = re.compile(r"(.+)[,;\t] *(\d+)\s*")


class NoSuchColumn(UserError):
    pass


def tidy(cell: object) -> str | None:
    """Write accents and spaces as the index does, or a name would never meet itself there."""
    text = cell_text(cell)
    return text and unicodedata.normalize("NFC", ODD_SPACE.sub(" ", text))


def table_file(path: Path, scratch: ExitStack) -> File:
    file = files_named(str(path), scratch)[0]
    format = format_of(file)
    if not format or not FORMATS[format].is_table:
        format = "csv"
    require(FORMATS[format].extra, f"Reading {path}")
    return file._replace(format=format)


def rows_in(file: File, path: Path, required: Sequence[str]) -> list[Row]:
    """Return every row with its `line`, or stop at the first that is bad."""
    rows, missing = [], None
    for _, piece in pieces_of(file, list(required)):
        place = path if piece.line is None else f"{path}:{piece.line}"
        try:
            row = piece.parse()
            if absent := [name for name in required if name not in row]:
                raise NoColumn(absent[0], list(row))
        except NoColumn as error:
            missing = NoSuchColumn(f"{place}: {error}. It must have {' and '.join(required)}.")
            if file.format == "excel":  # another sheet may be the table
                continue
            raise missing from error
        except Unreadable as error:
            raise UserError(f"{place}: {error}.") from error
        rows.append(row | {"line": piece.line})
    if missing and not rows:
        raise missing
    return rows


def read_table(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> pa.Table:
    """Return the columns as tidy text, null where empty, after each row's `line`."""
    with ExitStack() as scratch:
        rows = rows_in(table_file(path, scratch), path, required)
    columns = {
        name: pa.array([tidy(row.get(name)) for row in rows], pa.string())
        for name in (*required, *optional)
    }
    return pa.table({"line": [row["line"] for row in rows], **columns})


def lines_in(file: File, path: Path) -> list[str]:
    try:
        with file.open() as stored:
            return joined(lines_of(unpacked(Counted(stored)))).splitlines()
    except Unreadable as error:
        raise UserError(f"{path}: {error}.") from error


def read_queries(path: Path) -> pa.Table:
    """Return a search log: a table with a column `query`, or else one query a line."""
    with ExitStack() as scratch:
        file = table_file(path, scratch)
        lines = lines_in(file, path) if file.format in ("csv", "tsv") else None
    if lines is None or any(map(QUERY_HEADER.fullmatch, lines[:20])):
        return read_table(path, ["query"], ["count"])
    numbered = [(number, line) for number, line in enumerate(lines, start=1) if line.strip()]
    if not numbered:
        raise UserError(f"{path} has no queries.")
    counted = [COUNTED_QUERY.fullmatch(line) for _, line in numbered]
    has_counts = all(counted)  # or "route 66,1926" is a query like any other
    rows = [
        (number, *(match.groups() if match and has_counts else (line, None)))
        for (number, line), match in zip(numbered, counted, strict=True)
    ]
    numbers, queries, counts = zip(*rows, strict=True)
    texts = {"query": list(map(tidy, queries)), "count": counts}
    return pa.table(
        {"line": numbers, **{name: pa.array(own, pa.string()) for name, own in texts.items()}}
    )


def listed_names(file: File, path: Path) -> list[str]:
    cells = (line.strip().strip(DELIMITERS) for line in lines_in(file, path))
    return [name for cell in cells if (name := tidy(re.sub(r'^"(.*)"$', r"\1", cell)))]


def read_names(path: Path) -> list[str]:
    """Return a list of names: a table's column of them, or else one from each line."""
    with ExitStack() as scratch:
        file = table_file(path, scratch)
        for column in NAME_COLUMNS:
            try:
                names = [tidy(row[column]) for row in rows_in(file, path, [column])]
            except NoSuchColumn:
                continue
            if any(names):
                return [name for name in names if name]
            raise UserError(f'{path} has no names in its column "{column}".')
        is_list = file.format in ("csv", "tsv")
        listed = listed_names(file, path) if is_list else []
    is_table = len(listed) > 1 and any(all(mark in own for own in listed) for mark in DELIMITERS)
    if is_table or not listed:
        raise UserError(
            f"{path} is neither one name a line nor a table with one of the columns "
            f"{', '.join(NAME_COLUMNS)}."
        )
    return listed
