"""A step of the build, and the ways to write one."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from typing import Literal

import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from suchas.etl.build.writing import stored_tables, write
from suchas.etl.store.references import Definition, references, tree_of
from suchas.etl.store.scripts import identifier, joins_as_written, value
from suchas.sql import script

STREAMED = re.compile(r"^-- Streamed\b", re.MULTILINE)
REMEMBERED = re.compile(r"^-- Remembered\b", re.MULTILINE)
SKIPPED = re.compile(r"^-- Skipped if (\w+) is empty", re.MULTILINE)

Action = Callable[[DuckDBPyConnection], object]
Rows = Callable[[DuckDBPyConnection], pa.Table | DuckDBPyRelation]


@dataclass(frozen=True)
class Step:
    name: str
    take: Action
    reads: frozenset[str]
    makes: frozenset[str]
    # What it makes outside the schema is temporary, so it hides a user's table and leaves it alone.
    # A view or a macro does its reading when it is used.
    kind: Literal["table", "view", "macro", "none"] = "table"
    memory_share: float = 1  # of the build's memory, for DuckDB


def execute(sql: str, connection: DuckDBPyConnection) -> None:
    connection.execute(sql)


def make(name: str, select: str, connection: DuckDBPyConnection, kind: str = "table") -> None:
    with joins_as_written(connection):
        if name in stored_tables():
            write(connection, name, select)
        else:
            connection.execute(f"create or replace temporary {kind} {name} as\n{select}")


def save(name: str, rows: Rows, connection: DuckDBPyConnection) -> None:
    connection.register("suchas_rows", rows(connection))
    make(name, "from suchas_rows", connection)
    connection.unregister("suchas_rows")


@cache
def remembered(select: str) -> Rows:
    """For rows that are the same in every file: they are made once in a process."""
    made: list[pa.Table] = []

    def rows(connection: DuckDBPyConnection) -> pa.Table:
        if not made:
            made.append(connection.sql(select).to_arrow_table())
        return made[0]

    return rows


def unless_empty(table: str, name: str, select: str) -> Action:
    """For a step whose rows are none, or of no use, if a table is empty. It spares the planning."""
    columns: list[str] = []

    def take(connection: DuckDBPyConnection) -> None:
        if value(connection, f"select exists (from {table})"):
            make(name, select, connection)
        elif name in stored_tables():
            connection.execute(f"delete from {name}")
        else:
            if not columns:
                described = connection.execute(f"describe\n{select}").fetchall()
                columns[:] = [f"{identifier(own)} {kind}" for own, kind, *_ in described]
            connection.execute(f"create or replace temporary table {name} ({', '.join(columns)})")

    return take


def sql_step(parser: DuckDBPyConnection, file: str) -> Step:
    name, select = file.rpartition("/")[2], script(file)
    reads = frozenset(references(tree_of(parser, f"sql/{file}.sql", select)))
    if REMEMBERED.search(select):
        return Step(name, partial(save, name, remembered(select)), reads, frozenset([name]))
    if skipped := SKIPPED.search(select):
        take = unless_empty(skipped[1], name, select)
        return Step(name, take, reads | {skipped[1]}, frozenset([name]))
    kind: Literal["table", "view"] = "view" if STREAMED.search(select) else "table"
    return Step(name, partial(make, name, select, kind=kind), reads, frozenset([name]), kind)


def macro_step(macro: Definition) -> Step:
    name, reads = macro.name, frozenset(references(macro.tree))
    return Step(name, partial(execute, macro.sql), reads, frozenset([name]), "macro")


def python_step(reads: Iterable[str], memory_share: float = 1) -> Callable[[Rows], Step]:
    """Make a step of a function that returns rows. The relation has the function's name."""

    def step_of(rows: Rows) -> Step:
        name = rows.__name__
        take = partial(save, name, rows)
        return Step(name, take, frozenset(reads), frozenset([name]), memory_share=memory_share)

    return step_of
