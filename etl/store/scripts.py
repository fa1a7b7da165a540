"""Running SQL on a connection to the file."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, cast

import duckdb
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from suchas.sql import script

MACHINE = (
    "select current_setting('threads'), parse_formatted_bytes(current_setting('memory_limit'))"
)


@dataclass(frozen=True)
class Query:
    sql: str
    parameters: Mapping[str, object] = field(default_factory=dict)

    def wrapped(self, before: str, after: str = "") -> "Query":
        return Query(f"{before} (\n{self.sql.strip().rstrip(';')}\n) {after}", self.parameters)

    def run(self, connection: DuckDBPyConnection) -> DuckDBPyConnection:
        return connection.execute(self.sql, self.parameters)

    def rows(self, connection: DuckDBPyConnection) -> DuckDBPyRelation:
        return connection.sql(self.sql, params=self.parameters)


def limited(rows: DuckDBPyRelation, count: int | None) -> DuckDBPyRelation:
    """DuckDB 2.0 drops a constant limit where it wrongly takes an outer join to be empty."""
    if count is None:
        return rows
    return cast(DuckDBPyRelation, rows.query("uncut", f"from uncut limit (select {count:d})"))


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def value(connection: DuckDBPyConnection, sql: str, *parameters: object) -> Any:
    """Return the one value of a query, or None if it has no row."""
    rows = connection.execute(sql, parameters).fetchall()
    return rows[0][0] if rows else None


def setting(connection: DuckDBPyConnection, name: str) -> str | None:
    found: str | None = value(connection, "select value from suchas_settings where name = ?", name)
    return found


def set_setting(connection: DuckDBPyConnection, name: str, text: str) -> None:
    connection.execute("delete from suchas_settings where name = ?", [name])
    connection.execute("insert into suchas_settings values (?, ?)", [name, text])


def is_behind(connection: DuckDBPyConnection) -> bool:
    return setting(connection, "results") == "behind"


def run(connection: DuckDBPyConnection, *names: str, **variables: object) -> None:
    """Run SQL files, which may read the variables with getvariable."""
    for name, given in variables.items():
        connection.execute(f"set variable {name} = ?", [given])
    for name in names:
        connection.execute(script(name))


def discard(connection: DuckDBPyConnection, table: str) -> None:
    """Drop a temporary table. DuckDB holds a dropped table until the commit, but not a column."""
    name = f"temp.main.{table}"
    columns = connection.sql(f"from {name}").columns
    drops = "".join(f"alter table {name} drop {identifier(own)};" for own in columns)
    connection.execute(f"alter table {name} add suchas_spare boolean; {drops} drop table {name}")


@contextmanager
def transaction(connection: DuckDBPyConnection) -> Iterator[None]:
    connection.begin()
    try:
        yield
    except BaseException:
        with suppress(duckdb.Error):  # the first error is the one to tell
            connection.rollback()
        raise
    connection.commit()


@contextmanager
def joins_as_written(connection: DuckDBPyConnection) -> Iterator[None]:
    """Keep the order of joins, with the right side of each as its hash table.

    DuckDB's guesses at the size of a look-up in the index are off by a thousand times.
    After an error the transaction takes no statement, so `Database.writing` resets the setting.
    """
    connection.execute("set disabled_optimizers = 'join_order,build_side_probe_side'")
    yield
    connection.execute("reset disabled_optimizers")


def allow(
    connection: DuckDBPyConnection, most_threads: int, least_bytes: int, bytes_a_thread: int
) -> None:
    """Bound DuckDB's memory, which it would fill with cache. It spills to a folder by the file."""
    connection.execute("reset threads; reset memory_limit")
    [(cores, room)] = connection.execute(MACHINE).fetchall()
    threads = min(cores, most_threads)
    memory = min(max(least_bytes, bytes_a_thread * max(threads, 2)), room)
    connection.execute(f"set threads = {threads}; set memory_limit = '{memory}B'")
