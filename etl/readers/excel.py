"""Excel and OpenDocument workbooks: a row of a visible sheet is a record."""

import io
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, groupby, islice, zip_longest
from typing import BinaryIO, NamedTuple

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from suchas.etl.readers.confined import confined
from suchas.etl.readers.records import NoColumn, Piece, Row, cell_text, named, refused
from suchas.etl.readers.streams import office_file
from suchas.etl.readers.tables import (
    HEADER_WITHIN,
    check_expansion,
    header_among,
    is_data,
    names_in,
)
from suchas.etl.readers.unreadable import Unreadable

ADVICE = "clear any stray cell far below or right of the table, or save it as CSV"


class SheetRow(NamedTuple):
    sheet: str
    number: int  # runs on from one sheet to the next
    cells: list[str]


def visible_sheets(book: CalamineWorkbook) -> list[str]:
    """A hidden sheet tends to be an old copy, or the working of a visible one."""
    wanted = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
    return [own.name for own in book.sheets_metadata if (own.typ, own.visible) == wanted]


def sheet_named(book: CalamineWorkbook, name: str) -> CalamineSheet:
    try:
        return book.get_sheet_by_name(name, load_merged_cells=False)
    except CalamineError as error:
        if "limit exceeded" in str(error):
            raise Unreadable(f'the sheet "{name}" spans too many cells; {ADVICE}') from error
        raise


def filled_rows(data: bytes) -> Iterator[SheetRow]:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError as error:
        raise Unreadable("locked with a password; save a copy without one") from error
    number = unpacked = 0
    for name in visible_sheets(book):
        sheet = sheet_named(book, name)
        if not sheet.start:
            continue
        margin = [""] * sheet.start[1]
        for values in sheet.iter_rows():
            number += 1
            while values and values[-1] == "":
                values.pop()
            if values:
                cells = margin + [cell_text(value) or "" for value in values]
                unpacked += sum(map(len, cells)) + 8 * len(cells)
                check_expansion(unpacked, len(data))
                yield SheetRow(name, number, cells)
        del sheet  # before the next is unpacked


def sheet_row(names: list[str], cells: list[str]) -> Row:
    return named([(name, cell or None) for name, cell in zip_longest(names, cells, fillvalue="")])


def sheet_pieces(rows: Iterator[SheetRow], required: Sequence[str]) -> Iterator[Piece]:
    head = list(islice(rows, HEADER_WITHIN))
    try:
        place = header_among([row.cells for row in head], required)
    except NoColumn as error:
        error.args = (f"a sheet has {error}",)
        yield refused(head[0].number, error)
        return
    names = names_in(head[place].cells)
    for row in chain(head[place + 1 :], rows):
        if is_data(row.cells, names):
            yield Piece(row.number, partial(sheet_row, names, row.cells))


def read_excel(stream: BinaryIO, required: Sequence[str]) -> Iterator[Piece]:
    """Read each sheet that has the columns."""
    rows = confined(filled_rows, office_file(stream).read(), ADVICE)
    for _, own in groupby(rows, lambda row: row.sheet):
        yield from sheet_pieces(own, required)
