"""CSV and TSV, and what all tables share: a row is a record, under a header."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from importlib.util import find_spec, module_from_spec
from itertools import chain, islice
from typing import Any, BinaryIO

from suchas.etl.readers.records import (
    LARGEST_RECORD,
    TOO_LARGE,
    NoColumn,
    Piece,
    Row,
    column_name,
    named,
    refused,
)
from suchas.etl.readers.streams import BLOCK, FILE_EXPANSION, NOT_TEXT, lines_of
from suchas.etl.readers.unreadable import Unreadable
from suchas.etl.text import FORMULA

DELIMITERS = ",\t;|"
HEADER_WITHIN = 20  # lines: a title and notes may stand above it
ESCAPE = re.compile(f"^'(?={FORMULA[1:]})")
Cells = Sequence[Any]
# Text shrinks about 4 times. A workbook or Parquet file that is past both is taken for a bomb.
FREE_CELLS = 128 * 2**20
TOO_MANY_CELLS = f"expands more than {FILE_EXPANSION} times; if that is right, save it as CSV"


def private_csv() -> Any:
    """Return a second instance of the csv parser, as the first one's limit is the caller's."""
    spec = find_spec("_csv")
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    module.field_size_limit(LARGEST_RECORD)
    return module


csv = private_csv()


def check_expansion(unpacked: float, stored: int) -> None:
    if unpacked > max(FREE_CELLS, FILE_EXPANSION * stored):
        raise Unreadable(TOO_MANY_CELLS)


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


def are_rows(lines: list[str], delimiter: str, width: int) -> bool:
    """Whether lines that two quotes would make into one row are each a row of their own."""
    lines = [line for line in lines if line.strip()]
    if len(lines) < 2 or width < 2:
        return False
    if delimiter == "\t":  # hardly any text has a tab in each line, other than to indent it
        counts = {line.count("\t") for line in lines}
        is_indented = all(line[0] == "\t" for line in lines[1:]) and lines[0][0] != "\t"
        return counts <= {width - 1, lines[0].count("\t")} - {0} and not is_indented
    keys = {re.sub(r"\d+", "0", line.partition(delimiter)[0]) for line in lines}
    is_keyed = len(keys) == 1 and "0" in keys.pop()
    return is_keyed and all(line.count(delimiter) == width - 1 for line in lines)


def split_rows(
    lines: Iterator[str], delimiter: str, width: int
) -> Iterator[tuple[int, list[str] | None]]:
    """Yield how many lines each row took, and its cells. A stray quote costs one line."""
    taken: list[str] = []
    returned: deque[str] = deque()

    def supply() -> Iterator[str]:
        while (line := returned.popleft() if returned else next(lines, None)) is not None:
            taken.append(line)
            yield line

    while True:
        with suppress(csv.Error):
            for cells in csv.reader(
                supply(), delimiter=delimiter, skipinitialspace=True, strict=True
            ):
                if len(taken) > 1 and are_rows(taken, delimiter, width):
                    break
                yield len(taken), cells
                taken.clear()
            else:
                return
        # Much TSV is written without quoting, so that a quote is only a quote.
        yield 1, taken[0].rstrip("\r\n").split("\t") if delimiter == "\t" else None
        returned.extendleft(reversed(taken[1:]))
        taken.clear()


def read_delimited(stream: BinaryIO, required: Sequence[str], usual: str = ",") -> Iterator[Piece]:
    """The header is the first line that has the required columns, under any delimiter."""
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
    for length, row in split_rows(chain(head[number:], lines), delimiter, len(names)):
        if row is None:
            yield refused(number + 1, 'a stray double quote; write one inside a cell as ""')
        elif is_data(row, names):
            yield Piece(number + 1, partial(delimited_row, names, delimiter, row))
        number += length


def read_tabbed(stream: BinaryIO, required: Sequence[str]) -> Iterator[Piece]:
    return read_delimited(stream, required, "\t")
