"""Rows to a file or a stream. Users' text stays text in each."""

import logging
import re
import shutil
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from suchas.etl.answers.layout import table_lines
from suchas.etl.errors import UserError
from suchas.etl.store.scripts import identifier, literal, value
from suchas.sql import script

log = logging.getLogger(__name__)

COPY_OPTIONS = {
    "csv": "format csv",
    "tsv": "format csv, delimiter '\t'",
    "jsonl": "format json",
    "parquet": "format parquet, compression zstd",
}
# A spreadsheet would run such a cell. Cells that only look escaped get an apostrophe too,
# so that import can take exactly one off.
FORMULA = r"^'*[=+\-@\t\r]"


def for_spreadsheets(rows: DuckDBPyRelation) -> DuckDBPyRelation:
    cells = []
    for place, (name, kind) in enumerate(zip(rows.columns, map(str, rows.types), strict=True), 1):
        column = f"#{place}"
        if kind.startswith(("VARCHAR", "ENUM", "BLOB", "UNION")) and not kind.endswith("]"):
            column = f"regexp_replace({column}::varchar, {literal(FORMULA)}, '''\\0')"
        heading = f"'{name}" if re.match(FORMULA, name) else name
        cells.append(f"{column} as {identifier(heading)}")
    return rows.select(", ".join(cells))


def copy(connection: DuckDBPyConnection, rows: DuckDBPyRelation, file: Path, kind: str) -> int:
    connection.register("suchas_rows", for_spreadsheets(rows) if kind in ("csv", "tsv") else rows)
    count: int = value(connection, f"copy suchas_rows to {literal(file)} ({COPY_OPTIONS[kind]})")
    connection.unregister("suchas_rows")
    return count


def protect(connection: DuckDBPyConnection, file: Path) -> None:
    """Note an input, so that no export replaces it."""
    connection.execute(script("indexing/protect"), {"source": str(file.resolve())})


def check_target(connection: DuckDBPyConnection, file: Path, read: Iterable[Path] = ()) -> None:
    if not file.parent.is_dir():
        raise UserError(f"The folder {file.parent} does not exist.")
    if not file.exists():
        return
    protected = connection.execute(
        "select path from duckdb_databases() where path is not null "
        "union select source from documents union select source from input_files"
    ).fetchall()
    for path in (*read, *(path for (path,) in protected)):
        with suppress(OSError):  # it is gone, or a URL
            if file.samefile(path):
                raise UserError(f"{file} is the database or one of its inputs. Write to another.")


def write(
    connection: DuckDBPyConnection,
    rows: DuckDBPyRelation,
    file: Path,
    kind: str | None = None,
    read: Iterable[Path] = (),
) -> int:
    """Write the file whole or not at all, though never over one that the caller has `read`."""
    ending = file.suffix.lower()[1:].replace("ndjson", "jsonl")
    check_target(connection, file, read)
    if ending in COPY_OPTIONS and kind not in (None, ending):
        raise UserError(f"{file} ends in .{ending}, but --format is {kind}. Leave --format out.")
    kind = ending if ending in COPY_OPTIONS else kind
    if kind not in COPY_OPTIONS:
        raise UserError(f"The name {file} must end in .csv, .tsv, .jsonl or .parquet.")
    with tempfile.TemporaryDirectory(dir=file.resolve().parent, prefix=".suchas-") as scratch:
        count = copy(connection, rows, Path(scratch, "rows"), kind)
        Path(scratch, "rows").replace(file.resolve())
    log.info(f"Wrote {count:,} rows to {file}")
    return count


def stream(
    connection: DuckDBPyConnection, rows: DuckDBPyRelation, target: BinaryIO, kind: str
) -> int:
    if kind == "table":
        lines = list(table_lines(rows))
        target.write("\n".join([*lines, ""]).encode())
        return len(lines) - 2
    with tempfile.TemporaryDirectory(prefix="suchas-") as scratch:
        file = Path(scratch, "rows")
        count = copy(connection, rows, file, kind)
        with file.open("rb") as written:
            shutil.copyfileobj(written, target)
    return count
