"""Rows as an Excel workbook. What a sheet cannot hold exactly as a number or a date is text."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from duckdb import DuckDBPyRelation

from suchas.etl.errors import UserError
from suchas.etl.store.outputs import WORKBOOK_PROPERTIES

MOST_ROWS, MOST_COLUMNS, LONGEST_CELL = 2**20 - 1, 2**14, 2**15 - 1  # Excel's, under a header
INSTEAD = "write .csv or .parquet"
PAGE = 2048  # rows
NARROWEST, WIDEST = 10, 80  # characters
WHOLE = ("tinyint", "smallint", "integer", "bigint", "hugeint")
# Excel keeps 15 digits, and its calendar is wrong before March 1900.
EXACT = "length(trim(regexp_replace({0}::varchar, '\\D', '', 'g'), '0')) <= 15"
IN_CALENDAR = "{0}::timestamp between '1900-03-01' and '9999-12-31'"
DAYS = "epoch({0}::timestamp) / 86400 + 25569"


class Kind(NamedTuple):
    """Templates of SQL: when a value is no text, and what it then is."""

    condition: str = "false"
    number: str = "null"
    format: str = "General"


KINDS = {
    **dict.fromkeys(
        (*WHOLE, *(f"u{own}" for own in WHOLE)),
        Kind("abs({0}::double) < 1e15", "{0}", "0"),
    ),
    "boolean": Kind("true", "{0}"),
    "decimal": Kind(EXACT, "{0}::double"),
    "double": Kind("isfinite({0})", "{0}"),
    "float": Kind("isfinite({0})", "{0}::varchar::double"),
    "date": Kind(IN_CALENDAR, DAYS, "yyyy-mm-dd"),
    "timestamp": Kind(IN_CALENDAR, DAYS, "yyyy-mm-dd hh:mm:ss"),
    "time": Kind("true", "epoch({0}) / 86400", "hh:mm:ss"),
}


def kinds_of(rows: DuckDBPyRelation) -> list[Kind]:
    names = ("timestamp" if own.id.startswith("timestamp") else own.id for own in rows.types)
    return [KINDS.get(name, Kind()) for name in names]


def check_count(rows: DuckDBPyRelation, file: Path) -> None:
    if (count := len(rows)) > MOST_ROWS:
        raise UserError(
            f"{file} cannot hold {count:,} rows: a sheet has {MOST_ROWS:,} under its header. "
            f"Use --limit, or {INSTEAD}."
        )


def check_fit(rows: DuckDBPyRelation, file: Path) -> None:
    if len(rows.columns) > MOST_COLUMNS:
        raise UserError(
            f"{file} cannot hold {len(rows.columns):,} columns: a sheet has {MOST_COLUMNS:,}. "
            f"Select fewer, or {INSTEAD}."
        )
    check_count(rows, file)
    # Excel counts a character beyond U+FFFF twice.
    lengths = (
        f"max(case when strlen({text}) > {LONGEST_CELL} "
        f"then length(regexp_replace({text}, '[\\x{{10000}}-\\x{{10FFFF}}]', '..', 'g')) end)"
        for text in (f"#{place}::varchar" for place in range(1, len(rows.columns) + 1))
    )
    [longest] = rows.aggregate(", ".join(lengths)).fetchall()
    for name, length in zip(rows.columns, longest, strict=True):
        if (length := max(length or 0, len(name))) > LONGEST_CELL:
            raise UserError(
                f'{file} cannot hold a text of {length:,} characters in the column "{name[:80]}": '
                f"a cell takes {LONGEST_CELL:,}. Shorten or drop that column, or {INSTEAD}."
            )


def cells_of(rows: DuckDBPyRelation) -> Iterator[tuple[Any, ...]]:
    """Yield two cells for each column: the value if it is no text, and else the text."""
    cells = []
    for place, (condition, number, _) in enumerate(kinds_of(rows), start=1):
        pair = f"if({condition}, {number}, null), if({condition}, null, {{0}}::varchar)"
        cells.append(pair.format(f"#{place}"))
    for page in rows.select(", ".join(cells)).to_arrow_reader(PAGE):
        yield from zip(*(column.to_pylist() for column in page.columns), strict=True)


def write_text(sheet: Any, row: int, column: int, text: str, *format: object) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would take it for markup
        sheet.write_rich_string(row, column, "<", "r", text[2:], *format)
    else:
        sheet.write_string(row, column, text, *format)


def write_header(book: Any, sheet: Any, names: list[str], first: list[tuple[Any, ...]]) -> None:
    bold = book.add_format({"bold": True})
    for column, name in enumerate(names):
        texts = (row[2 * column + 1] or "" for row in first)
        width = max(NARROWEST, len(name) + 2, *map(len, texts))
        sheet.set_column(column, column, min(width, WIDEST) + 2)
        write_text(sheet, 0, column, name, bold)
    sheet.freeze_panes(1, 0)


def fill(book: Any, rows: DuckDBPyRelation) -> int:
    sheet, cells, count = book.add_worksheet("suchas"), cells_of(rows), 0
    formats = [book.add_format({"num_format": kind.format}) for kind in kinds_of(rows)]
    first = list(islice(cells, PAGE))
    write_header(book, sheet, rows.columns, first)
    for column, kind in enumerate(kinds_of(rows)):
        if kind == KINDS["timestamp"]:  # in a narrow column it would show as ####
            sheet.set_column(column, column, len(kind.format) + 2)
    for count, row in enumerate(chain(first, cells), start=1):
        for column, (own, text) in enumerate(zip(row[::2], row[1::2], strict=True)):
            if text:
                write_text(sheet, count, column, text)
            elif own is not None:
                sheet.write(count, column, own, formats[column])
    sheet.autofilter(0, 0, count, len(rows.columns) - 1)
    return count


def write_workbook(rows: DuckDBPyRelation, draft: Path) -> int:
    """Write rows that have passed `check_fit`. The draft's folder takes the temporary files."""
    from xlsxwriter import Workbook  # slow to import
    from xlsxwriter.exceptions import FileCreateError

    book = Workbook(draft, {"constant_memory": True, "tmpdir": draft.parent, "use_zip64": True})
    book.set_properties(WORKBOOK_PROPERTIES)
    count = fill(book, rows)
    try:
        book.close()
    except FileCreateError as error:
        raise error.args[0] from None
    return count
