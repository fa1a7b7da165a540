"""Rows to a file or a stream. Users' text stays text in each."""

import logging
import re
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from suchas.etl.answers import workbooks
from suchas.etl.answers.layout import table_lines
from suchas.etl.answers.targets import check_target, draft_of, is_stream, pour
from suchas.etl.errors import UserError
from suchas.etl.store.scripts import identifier, literal, value
from suchas.etl.text import FORMULA
from suchas.sql import script

log = logging.getLogger(__name__)

COPY_OPTIONS = {
    "csv": "format csv",
    "tsv": "format csv, delimiter '\t'",
    "jsonl": "format json",
    "parquet": "format parquet, compression zstd",
}
UNNAMED = Path("A workbook")  # what a message calls one that goes to a stream
KINDS = (*COPY_OPTIONS, "xlsx")
SYNONYMS = {"ndjson": "jsonl", "json": "jsonl", "spacy": "jsonl"}
# Endings that promise something that no --format gives.
FOREIGN_ENDINGS = (
    *("xlsm", "xls", "ods", "docx", "pdf", "html", "xml", "duckdb"),
    *("gz", "bz2", "xz", "zst", "zip"),
)


def for_spreadsheets(rows: DuckDBPyRelation) -> DuckDBPyRelation:
    cells = []
    for place, (name, kind) in enumerate(zip(rows.columns, map(str, rows.types), strict=True), 1):
        column = f"#{place}"
        if kind.startswith(("VARCHAR", "ENUM", "BLOB", "UNION")) and not kind.endswith("]"):
            column = f"regexp_replace({column}::varchar, {literal(FORMULA)}, '''\\0')"
        heading = f"'{name}" if re.match(FORMULA, name) else name
        cells.append(f"{column} as {identifier(heading)}")
    return rows.select(", ".join(cells))


def check_fit(rows: DuckDBPyRelation, file: Path, kind: str) -> None:
    """Stop if a file of this kind cannot hold the rows."""
    if kind == "xlsx":
        workbooks.check_fit(rows, file)


def copy(connection: DuckDBPyConnection, rows: DuckDBPyRelation, file: Path, kind: str) -> int:
    if kind == "xlsx":
        return workbooks.write_workbook(rows, file)
    connection.register("suchas_rows", for_spreadsheets(rows) if kind in ("csv", "tsv") else rows)
    count: int = value(connection, f"copy suchas_rows to {literal(file)} ({COPY_OPTIONS[kind]})")
    connection.unregister("suchas_rows")
    return count


def protect(connection: DuckDBPyConnection, file: Path) -> None:
    """Note an input, so that no export replaces it."""
    connection.execute(script("indexing/protect"), {"source": str(file.resolve())})


def kind_for(file: Path, format: str | None) -> str:
    """Return what to write, by the file's ending or else by the format. They must agree."""
    ending = file.suffix.lower()[1:]
    named = SYNONYMS.get(ending, ending)
    kind = SYNONYMS.get(format, format) if format else None
    if kind == "table":
        raise UserError("--format table is for printing. Choose csv, tsv, jsonl, parquet or xlsx.")
    if kind and kind != named and named in (*KINDS, *FOREIGN_ENDINGS):
        raise UserError(
            f"{file} ends in .{ending}, but --format is {format}. Name a file that ends in .{kind}."
        )
    if kind or (named in KINDS and ending != "json"):  # which promises a single value
        return kind or named
    if is_stream(file):
        return "csv"
    raise UserError(f"The name {file} must end in .csv, .tsv, .jsonl, .parquet or .xlsx.")


def put(connection: DuckDBPyConnection, rows: DuckDBPyRelation, file: Path, kind: str) -> int:
    """Write a file that has passed `check_target`."""
    check_fit(rows, file, kind)
    with draft_of(file) as draft:
        count = copy(connection, rows, draft, kind)
    log.info(f"Wrote {count:,} rows to {file}")
    return count


def write(
    connection: DuckDBPyConnection,
    rows: DuckDBPyRelation,
    file: Path,
    format: str | None = None,
    read: Iterable[Path] = (),
) -> int:
    """Write the file whole or not at all, though never over one that the caller has `read`."""
    check_target(connection, file, rows.columns, read)
    return put(connection, rows, file, kind_for(file, format))


def stream(
    connection: DuckDBPyConnection, rows: DuckDBPyRelation, target: BinaryIO, kind: str
) -> int:
    if kind == "table":
        lines = list(table_lines(rows))
        target.write("\n".join([*lines, ""]).encode())
        return len(lines) - 2
    check_fit(rows, UNNAMED, kind)
    with tempfile.TemporaryDirectory(prefix="suchas-") as scratch:
        file = Path(scratch, "rows")
        count = copy(connection, rows, file, SYNONYMS.get(kind, kind))
        with file.open("rb") as written:
            pour(written, target)
    return count
