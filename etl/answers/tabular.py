"""A user's small table, in any format that ingest reads as one, into text columns."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError
from suchas.etl.readers.files import File, files_named, format_of
from suchas.etl.readers.formats import FORMATS, require
from suchas.etl.readers.parts import pieces_of
from suchas.etl.readers.records import NoColumn, Row, cell_text
from suchas.etl.readers.streams import Counted, joined, lines_of, unpacked
from suchas.etl.readers.tables import DELIMITERS
from suchas.etl.readers.unreadable import Unreadable
from suchas.sql import script

if TYPE_CHECKING:
    import pyarrow as pa

PAIR, FACT = ("instance", "label"), ("relation", "subject", "object")
ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
NAME_COLUMNS = ("subject", "instance", "name")
EXPONENT = re.compile(r"\d+(?:\.\d+)?[eE]\+?\d\d?")
# "1.200" could be either of two numbers, and is left for the checks to refuse.
WHOLE_NUMBER = re.compile(r"(\d+|\d{1,3}([,'’ ])\d{3}(?:\2\d{3})*)(?:[.,]00?)?")


class NoSuchColumn(UserError):
    pass


def tidy(cell: object) -> str | None:
    """Write accents and spaces as the index does, or a name would never meet itself there."""
    text = cell_text(cell)
    return text and unicodedata.normalize("NFC", ODD_SPACE.sub(" ", text))


def plain_number(text: str) -> str:
    if EXPONENT.fullmatch(text) and float(text).is_integer():  # as a spreadsheet shows a long one
        return str(int(float(text)))
    match = WHOLE_NUMBER.fullmatch(text)
    return re.sub(r"\D", "", match[1]) if match else text


def plain_id(text: str) -> str:
    """A data frame writes 1 as 1.0 in a column that has a gap."""
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", text)


def without_stop(text: str) -> str:
    """Drop a closing full stop, but not that of "U.S." or "Inc."."""
    return re.sub(r"^((?:.* )?\w+[a-z]{3}|[a-z]+)\.$", r"\1", text)


def unquoted(cell: str) -> str:
    match = re.fullmatch(r'"((?:[^"]|"")*)"', cell.strip())
    return match[1].replace('""', '"') if match else cell


# What is done to a column besides `tidy`, and the other names that it may have.
CLEANERS = {
    **dict.fromkeys(("count", "frequency"), plain_number),
    **dict.fromkeys(("label", "attribute", "relation", "verdict"), without_stop),
    "cluster_id": plain_id,
}
OTHER_NAMES = {"count": "frequency", "frequency": "count"}


def cell_of(row: Row, name: str) -> str | None:
    text = tidy(row.get(name if name in row else OTHER_NAMES.get(name, name)))
    return text and CLEANERS.get(name, str)(text)


def text_table(rows: list[Row], names: Sequence[str]) -> "pa.Table":
    """Return the columns as tidy text, null where empty, after each row's `line`."""
    import pyarrow as pa  # which takes longer than a command that only reads may

    columns = {name: pa.array([cell_of(row, name) for row in rows], pa.string()) for name in names}
    return pa.table({"line": pa.array([row["line"] for row in rows], pa.int64()), **columns})


def hold_text(connection: DuckDBPyConnection, rows: list[Row], names: Sequence[str]) -> None:
    """Make the temporary table `given`, with the columns of `text_table`."""
    texts = "".join(f", unnest(?::varchar[]) as {name}" for name in names)
    connection.execute(
        f"create temporary table given as select unnest(?::bigint[]) as line{texts}",
        [[row["line"] for row in rows], *([cell_of(row, name) for row in rows] for name in names)],
    )


def table_file(path: Path, scratch: ExitStack) -> File:
    file = files_named(str(path), scratch)[0]
    format = format_of(file)
    if not format or not FORMATS[format].is_table:
        format = "csv"
    require(FORMATS[format].extra, f"Reading {path}")
    return file._replace(format=format)


def rows_in(file: File, path: Path, required: Sequence[str], needs: str = "") -> list[Row]:
    """Return every row with its `line`, or stop at the first that is bad."""
    rows, missing, needs = [], None, needs or " and ".join(required)
    for _, piece in pieces_of(file, list(required)):
        place = path if piece.line is None else f"{path}:{piece.line}"
        try:
            row = piece.parse()
            if absent := [name for name in required if name not in row]:
                raise NoColumn(absent[0], list(row))
        except NoColumn as error:
            missing = NoSuchColumn(f"{place}: {error}. It must have {needs}.")
            if file.format == "excel":  # another sheet may be the table
                continue
            raise missing from error
        except Unreadable as error:
            raise UserError(f"{place}: {error}.") from error
        rows.append(row | {"line": piece.line})
    if missing and not rows:
        raise missing
    return rows


def read_rows(path: Path, required: Sequence[str], needs: str = "") -> list[Row]:
    with ExitStack() as scratch:
        return rows_in(table_file(path, scratch), path, required, needs)


def read_table(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> "pa.Table":
    return text_table(read_rows(path, required), (*required, *optional))


def read_either(path: Path, shapes: Sequence[Sequence[str]], shared: str) -> "pa.Table":
    names = [name for own in shapes for name in own]
    return text_table(rows_of_either(path, shapes, shared), (*names, shared))


def rows_of_either(path: Path, shapes: Sequence[Sequence[str]], shared: str) -> list[Row]:
    """Return rows of which each has the shared column, and those of one of the shapes."""
    needs = f"{shared}, with {', or with '.join(' and '.join(own) for own in shapes)}"
    names = [name for own in shapes for name in own]
    if not (rows := read_rows(path, [shared], needs)):
        raise UserError(f"{path} has nothing in its columns. Fill them in first.")
    for row in rows:
        absent = min(([name for name in own if name not in row] for own in shapes), key=len)
        if absent:
            error = NoColumn(absent[0], [name for name in row if name != "line"])
            raise NoSuchColumn(f"{path}: {error}. It must have {needs}.")
    for name in names:  # a reader numbers the second column of a name by its place
        if any(key == f"{name}_{place}" for place, key in enumerate(rows[0], start=1)):
            raise UserError(f'{path}: two columns are named "{name}"; rename one.')
    return rows


def stop_at_problem(connection: DuckDBPyConnection, file: Path, name: str) -> None:
    if problems := connection.execute(script(f"answers/imports/{name}")).fetchall():
        line, problem = min(problems)
        raise UserError(f"{file}:{line}: {problem} Nothing was taken from the file.")


def lines_in(file: File, path: Path) -> list[str]:
    try:
        with file.open() as stored:
            return joined(lines_of(unpacked(Counted(stored)))).splitlines()
    except Unreadable as error:
        raise UserError(f"{path}: {error}.") from error


def listed_names(file: File, path: Path) -> list[str]:
    cells = (line.strip().strip(f"{DELIMITERS}`") for line in lines_in(file, path))
    return [name for cell in cells if (name := tidy(unquoted(cell)))]


def column_of_names(file: File, path: Path) -> list[str] | None:
    for column in NAME_COLUMNS:
        try:
            names = [tidy(row[column]) for row in rows_in(file, path, [column])]
        except NoSuchColumn:
            continue
        if any(names):
            return [name for name in names if name]
        raise UserError(f'{path} has no names in its column "{column}".')
    return None


def read_names(path: Path) -> list[str]:
    """Return a list of names: a table's column of them, or else one from each line."""
    with ExitStack() as scratch:
        file = table_file(path, scratch)
        listed = listed_names(file, path) if file.format in ("csv", "tsv") else []
        if (
            listed[1:] and listed[0].lower() in NAME_COLUMNS
        ):  # with one column, no comma parts cells
            return listed[1:]
        if names := column_of_names(file, path):
            return names
    is_table = len(listed) > 1 and any(all(mark in own for own in listed) for mark in DELIMITERS)
    if is_table or not listed:
        raise UserError(
            f"{path} is neither one name a line nor a table with one of the columns "
            f"{', '.join(NAME_COLUMNS)}. Give it such a first line."
        )
    return listed
