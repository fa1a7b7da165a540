"""The user's own pairs, clusters, patterns and judgements, into tables that build only reads."""

import logging
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.answers.output import protect
from suchas.etl.answers.tabular import read_queries, read_table
from suchas.etl.build.steps import refresh
from suchas.etl.engine.compiler import pattern_of
from suchas.etl.errors import UserError
from suchas.etl.store.database import Database
from suchas.etl.store.scripts import run, transaction, value
from suchas.sql import script

log = logging.getLogger(__name__)


class Kind(NamedTuple):
    table: str
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()


KINDS = {
    "pairs": Kind("imported_pairs", ("instance", "label"), ("frequency",)),
    "clusters": Kind("imported_clusters", ("cluster_id", "instance")),
    "patterns": Kind("imported_patterns", ("pattern",), ("name", "label", "relation")),
    "queries": Kind("imported_queries", ("query",), ("count",)),
    "seeds": Kind("imported_seeds", ("label", "attribute")),
    "judgements": Kind("judgements", ("instance", "label", "verdict")),
}


def rows_of(kind: str, file: Path) -> pa.Table:
    if kind == "queries":
        return read_queries(file)
    return read_table(file, KINDS[kind].required, KINDS[kind].optional)


def check(connection: DuckDBPyConnection, kind: str, file: Path, rows: pa.Table) -> None:
    """Make the rows available as `given`, or stop at the first that is wrong."""
    connection.register("given", rows)
    problems = connection.execute(script(f"answers/imports/check_{kind}")).fetchall()
    if problems:
        line, problem = min(problems)
        raise UserError(f"{file}:{line}: {problem} Nothing was imported.")


def construction_of(connection: DuckDBPyConnection, row: dict[str, str | None]) -> str:
    pattern = pattern_of(connection, row["pattern"] or "")
    slots = [*pattern.required_variables(), *(name for name in ("label", "relation") if row[name])]
    slots = sorted(set(slots) & {"instance", "label", "subject", "relation", "object"})
    if any(row[name] and name in pattern.variables for name in ("label", "relation")):
        raise UserError("Give the label or relation as a variable or in its column, not both.")
    if slots == ["instance", "label"]:
        return "own"
    if slots in (["object", "relation", "subject"], ["object", "subject"]):
        return "relation own"
    raise UserError(
        "An is-a pattern needs <instance:TYPE>, and <label:TYPE> or a label in its column. "
        "A relation pattern needs <subject:TYPE> and <object:TYPE>."
    )


def with_constructions(connection: DuckDBPyConnection, file: Path, rows: pa.Table) -> pa.Table:
    constructions = []
    for row in rows.to_pylist():
        try:
            constructions.append(construction_of(connection, row))
        except UserError as error:
            raise UserError(f"{file}:{row['line']}: {error}") from error
    return rows.append_column("construction", pa.array(constructions))


class Imported(NamedTuple):
    rows: int  # in the file
    total: int  # of this kind in the database


def load(database: Database, kind: str, file: Path, replace: bool) -> Imported:
    rows, table = rows_of(kind, file), KINDS[kind].table
    with database.writing(create=True) as connection:
        if kind == "patterns":
            rows = with_constructions(connection, file, rows)
        check(connection, kind, file, rows)
        with transaction(connection):
            if replace:
                connection.execute(f"delete from {table}")
            run(connection, f"answers/imports/{kind}")
            refresh(connection, from_text=kind == "patterns")
            protect(connection, file)
        total = value(connection, f"select count(*) from {table}")
    log.info(f"Imported {file}; {table} now has {total:,} rows.")
    return Imported(len(rows), total)
