"""CSV, TSV, Excel and Parquet: a row is a record."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from typing import Any, BinaryIO

import pyarrow as pa

from suchas.etl.answers.output import FORMULA
from suchas.etl.readers.records import (
    LARGEST_RECORD,
    TOO_LARGE,
    NoColumn,
    Piece,
    Row,
    Unreadable,
    cell_text,
    column_name,
    named,
    refused,
)
from suchas.etl.readers.streams import BLOCK, NOT_TEXT, lines_of, office_file, seekable

DELIMITERS = ",\t;|"
HEADER_WITHIN = 20  # lines: a title and notes may stand above it
ESCAPE = re.compile(f"^'(?={FORMULA[1:]})")
Cells = Sequence[Any]


def names_in(cells: Cells) -> list[str]:
    return [column_name(str(cell)) for cell in cells]


def header_among(candidates: Sequence[Cells], required: Sequence[str]) -> int:
    """Return the place of the first that has all the required columns."""
    if not candidates:
        raise Unreadable("no rows")
    names = [[name for name in names_in(cells) if name] for cells in candidates]
    fitting = [place for place, own in enumerate(names) if {*required} <= {*own}]
    if not fitting:
        found = max(names, key=lambda own: (len({*required} & {*own}), is_names(own), len(own)))
        raise NoColumn(next(name for name in required if name not in found), found)
    for name in required:
        if names[fitting[0]].count(name) > 1:
            raise Unreadable(f'two columns are named "{name}"; rename one')
    return fitting[0]


def is_names(cells: Sequence[str]) -> bool:
    return all(re.fullmatch(r"[^\W\d][\w-]{0,30}", cell) for cell in cells)


def is_data(cells: Cells, names: list[str]) -> bool:
    """Empty rows are not, nor the header again where files were joined, nor a pasted fence."""
    is_header = names_in([str(cell)[:200] for cell in cells]) == names and len(names) > 1
    return not is_header and cells != ["```"] and any(str(cell).strip() for cell in cells)


def delimited_row(names: list[str], delimiter: str, cells: Cells) -> Row:
    if any(cell.strip() for cell in cells[len(names) :]):
        raise Unreadable(
            f"more cells than the header has; put a cell that holds {delimiter!r} in double quotes"
        )
    if sum(map(len, cells)) >= LARGEST_RECORD:
        raise Unreadable(TOO_LARGE)
    if any("\0" in cell for cell in cells):
        raise Unreadable(NOT_TEXT)
    cells = [ESCAPE.sub("", cell) for cell in cells] + [""] * len(names)
    return named(list(zip(names, cells, strict=False)))


def split_rows(lines: Iterator[str], delimiter: str) -> Iterator[tuple[int, list[str] | None]]:
    """Yield how many lines each row took, and its cells. A stray quote costs one line."""
    taken: list[str] = []
    returned: deque[str] = deque()

    def supply() -> Iterator[str]:
        while (line := returned.popleft() if returned else next(lines, None)) is not None:
            taken.append(line)
            yield line

    while True:
        try:
            for cells in csv.reader(
                supply(), delimiter=delimiter, skipinitialspace=True, strict=True
            ):
                yield len(taken), cells
                taken.clear()
            return
        except csv.Error:
            # Much TSV is written without quoting, so that a quote is only a quote.
            yield 1, taken[0].rstrip("\r\n").split("\t") if delimiter == "\t" else None
            returned.extendleft(reversed(taken[1:]))
            taken.clear()


def read_delimited(stream: BinaryIO, required: Sequence[str], usual: str = ",") -> Iterator[Piece]:
    """The header is the first line that has the required columns, under any delimiter."""
    csv.field_size_limit(LARGEST_RECORD)
    lines = lines_of(stream)
    head = list(islice(lines, HEADER_WITHIN))
    if head and "\0" in head[0]:
        raise Unreadable(NOT_TEXT)
    candidates = [
        (number, delimiter, cells)
        for number, line in enumerate(head, start=1)
        for delimiter in sorted(usual + DELIMITERS, key=line.count, reverse=True)
        for cells in csv.reader([line[:BLOCK]], delimiter=delimiter, skipinitialspace=True)
    ]
    number, delimiter, header = candidates[header_among([own[2] for own in candidates], required)]
    names = names_in(header)
    for length, row in split_rows(chain(head[number:], lines), delimiter):
        if row is None:
            yield refused(number + 1, 'a stray double quote; write one inside a cell as ""')
        elif is_data(row, names):
            yield Piece(number + 1, partial(delimited_row, names, delimiter, row))
        number += length


def read_tabbed(stream: BinaryIO, required: Sequence[str]) -> Iterator[Piece]:
    return read_delimited(stream, required, "\t")


def sheet_row(names: list[str], cells: Cells) -> Row:
    return named([(name, cell_text(cell)) for name, cell in zip(names, cells, strict=True)])


def read_excel(stream: BinaryIO, required: Sequence[str]) -> Iterator[Piece]:
    """Read each sheet that has the columns. Rows are numbered on from one sheet to the next."""
    from python_calamine import CalamineWorkbook

    book = CalamineWorkbook.from_filelike(office_file(stream))
    before = 0
    for name in book.sheet_names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        rows = sheet.to_python(skip_empty_area=False)
        if not rows:
            continue
        try:
            place = header_among(rows[:HEADER_WITHIN], required)
        except NoColumn as error:
            error.args = (f"a sheet has {error}",)
            yield refused(before + 1, error)
        else:
            names = names_in(rows[place])
            for number, cells in enumerate(rows[place + 1 :], start=before + place + 2):
                if is_data(cells, names):
                    yield Piece(number, partial(sheet_row, names, cells))
        before += len(rows)


def plain_values(column: pa.Array) -> Iterable[object]:
    is_textual = pa.types.is_temporal(column.type) or pa.types.is_binary(column.type)
    try:
        values: list[object] = (column.cast(pa.string()) if is_textual else column).to_pylist()
    except pa.ArrowInvalid:  # bytes that are no text, such as an image
        return [None] * len(column)
    return values


def read_parquet(stream: BinaryIO, required: Sequence[str]) -> Iterator[Piece]:
    from pyarrow.parquet import ParquetFile

    with seekable(stream) as file:
        parquet = ParquetFile(file, buffer_size=BLOCK, pre_buffer=False)
        names = parquet.schema_arrow.names
        header_among([names], required)
        rows = (
            cells
            for batch in parquet.iter_batches(256, use_threads=False)
            for cells in zip(*map(plain_values, batch.columns), strict=True)
        )
        for number, cells in enumerate(rows, start=1):
            yield Piece(number, partial(named, list(zip(names, cells, strict=True))))
