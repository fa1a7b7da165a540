"""Rows to a terminal, a pipe or a file. Users' text stays text in each."""

import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import repeat
from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError
from suchas.etl.progress import printable, say
from suchas.sql import script

TERMINAL_ROWS = 25
NUMBER_TYPES = ("INT", "DOUBLE", "FLOAT", "DECIMAL")
COPY_OPTIONS = {
    "csv": "format csv",
    "tsv": "format csv, delimiter '\t'",
    "jsonl": "format json",
    "parquet": "format parquet, compression zstd",
}
# A spreadsheet would run such a cell. Cells that only look escaped get an apostrophe too,
# so that import can take exactly one off.
FORMULA = r"^'*[=+\-@\t\r]"


@dataclass(frozen=True)
class Query:
    sql: str
    parameters: Mapping[str, object] = field(default_factory=dict)

    def wrapped(self, before: str, after: str = "") -> "Query":
        return Query(f"{before} (\n{self.sql.strip().rstrip(';')}\n) {after}", self.parameters)

    def limited(self, rows: int | None) -> "Query":
        """DuckDB 2.0 drops a constant limit where it wrongly takes an outer join to be empty."""
        return self.wrapped("select * from", "" if rows is None else f"limit (select {rows})")

    def run(self, connection: DuckDBPyConnection) -> DuckDBPyConnection:
        return connection.execute(self.sql, self.parameters)


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def columns_of(connection: DuckDBPyConnection, query: Query) -> dict[str, str]:
    described = query.wrapped("describe select * from").run(connection).fetchall()
    return {name: kind for name, kind, *_ in described}


def for_spreadsheets(connection: DuckDBPyConnection, query: Query) -> Query:
    cells = []
    for name, kind in columns_of(connection, query).items():
        column = identifier(name)
        if kind.startswith(("VARCHAR", "ENUM", "BLOB", "UNION")) and not kind.endswith("]"):
            column = f"regexp_replace({column}::varchar, {literal(FORMULA)}, '''\\0')"
        heading = f"'{name}" if re.match(FORMULA, name) else name
        cells.append(f"{column} as {identifier(heading)}")
    return query.wrapped(f"select {', '.join(cells)} from")


def copy(connection: DuckDBPyConnection, query: Query, file: Path, kind: str) -> int:
    if kind in ("csv", "tsv"):
        query = for_spreadsheets(connection, query)
    statement = query.wrapped("copy", f"to {literal(file)} ({COPY_OPTIONS[kind]})")
    count: int = statement.run(connection).fetchall()[0][0]
    return count


def protect(connection: DuckDBPyConnection, file: Path) -> None:
    """Note an input, so that no export replaces it."""
    connection.execute(script("indexing/protect"), {"source": str(file.resolve())})


def check_target(connection: DuckDBPyConnection, file: Path) -> None:
    if not file.parent.is_dir():
        raise UserError(f"The folder {file.parent} does not exist.")
    if not file.exists():
        return
    protected = connection.execute(
        "select path from duckdb_databases() where path is not null "
        "union select source from documents union select source from input_files"
    ).fetchall()
    check_differs(file, (path for (path,) in protected))


def check_differs(file: Path, inputs: Iterable[str | Path]) -> None:
    for path in inputs:
        with suppress(OSError):  # it is gone, or a URL
            if file.samefile(path):
                raise UserError(f"{file} is the database or one of its inputs. Write to another.")


def write(
    connection: DuckDBPyConnection, query: Query, file: Path, kind: str | None = None
) -> None:
    """Write the file whole or not at all, in the format that its name ends in."""
    ending = file.suffix.lower()[1:].replace("ndjson", "jsonl")
    kind = ending if ending in COPY_OPTIONS else kind
    check_target(connection, file)
    if kind not in COPY_OPTIONS:
        raise UserError(f"The name {file} must end in .csv, .tsv, .jsonl or .parquet.")
    with tempfile.TemporaryDirectory(dir=file.resolve().parent, prefix=".suchas-") as scratch:
        count = copy(connection, query, Path(scratch, "rows"), kind)
        Path(scratch, "rows").replace(file.resolve())
    say(f"Wrote {count:,} rows to {file}")


def cells_of(values: Iterable[object]) -> list[str]:
    texts = [
        "" if own is None else f"{own:.3f}" if type(own) is float else str(own) for own in values
    ]
    return [text if text.isprintable() else printable(text).replace("\n", r"\n") for text in texts]


def table_lines(columns: dict[str, bool], rows: list[tuple[object, ...]]) -> Iterable[str]:
    """Lay rows out under their columns, which are True where they hold numbers."""
    padded = []
    for place, (name, is_number) in enumerate(columns.items()):
        cells = cells_of([name, *(row[place] for row in rows)])
        width = min(max(map(len, cells)), 60)
        cells.insert(1, "-" * width)
        padded.append(map(str.rjust if is_number else str.ljust, cells, repeat(width)))
    return map(str.rstrip, map("  ".join, zip(*padded, strict=True)))


def print_table(connection: DuckDBPyConnection, query: Query, most: int | None) -> None:
    result = query.run(connection)
    columns = {
        name: any(part in str(kind) for part in NUMBER_TYPES)
        for name, kind, *_ in result.description
    }
    rows = result.fetchall() if most is None else result.fetchmany(most + 1)
    print("\n".join(table_lines(columns, rows[:most])), flush=True)
    if most is not None and len(rows) > most:
        total = query.wrapped("select count(*) from").run(connection).fetchall()[0][0]
        say(f"{most} of {total:,} rows. Use --limit N, --output FILE or a pipe for more.")


def print_rows(connection: DuckDBPyConnection, query: Query, kind: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "rows")
        copy(connection, query, file, kind)
        with file.open("rb") as rows:
            if sys.stdout.isatty():
                sys.stdout.writelines(printable(row.decode()) for row in rows)
            else:
                shutil.copyfileobj(rows, sys.stdout.buffer)


def send(
    connection: DuckDBPyConnection,
    query: Query,
    kind: str | None,
    file: Path | None,
    limit: int | None,
    read: Path | None = None,
) -> None:
    """Print the rows or write them, though never over the file that the command has `read`."""
    query = query.limited(limit)
    if file:
        check_differs(file, [read] if read else [])
        write(connection, query, file, kind)
    elif kind and kind != "table":
        if kind == "parquet":
            raise UserError("Parquet goes to a file. Name one that ends in .parquet.")
        print_rows(connection, query, kind)
    else:
        is_cut = sys.stdout.isatty() and limit is None
        print_table(connection, query, TERMINAL_ROWS if is_cut else None)
