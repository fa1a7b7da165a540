"""A batch's index into its scored readings. They depend on their own document alone.

Workers do this for new text. The steps of sql/extract run in a database of their own, in memory.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from uuid import uuid4

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.build.matches import PATTERN_MATCHES, READING_PATTERNS, possible
from suchas.etl.build.plan import ARC_TABLES, READ_TABLES, Plan, plan_of
from suchas.etl.build.runner import drops_after, set_variables, take
from suchas.etl.build.scores import claim_scores
from suchas.etl.store.files import engine, hide_progress
from suchas.etl.store.scripts import run
from suchas.schema.tables import definition_of
from suchas.sql import scripts_in

INDEX_TABLES = (
    *("documents", "tagged_sentences", "clauses", "name_mentions", "terms"),
    *("list_members", "phrase_postings", "word_postings"),
)
MACROS = [f"macros/{name}" for name in ("words", "positions", "tags", "arcs", "marked", "names")]

Tables = Mapping[str, pa.Table]


@cache
def reading_plan() -> Plan:
    """A part of the whole plan, which is slow to make."""
    files = [*scripts_in("lexicon", "extract"), "resolve/topics"]
    return plan_of(files, [PATTERN_MATCHES, claim_scores], [*MACROS, "views/patterns"])


@cache
def definitions() -> str:
    names = (*INDEX_TABLES, *READ_TABLES, "builtin_patterns", "irregular_plurals")
    return ";".join(map(definition_of, names))


@contextmanager
def empty_database() -> Iterator[DuckDBPyConnection]:
    name = f"batch_{uuid4().hex}"
    with engine().cursor() as outer:
        outer.execute(f"attach ':memory:' as {name}")
        try:
            with engine().cursor() as cursor:
                hide_progress(cursor)
                yield cursor.execute(f"use {name}")
        finally:
            outer.execute(f"detach {name}")


def load(connection: DuckDBPyConnection, index: Tables, names: Collection[str]) -> None:
    for name in names:
        connection.register("given", index[name])
        connection.execute(f"insert into {name} by name from given")


@contextmanager
def prepared(index: Tables, patterns: pa.Table | None = None) -> Iterator[DuckDBPyConnection]:
    """Yield a database with the batch's terms. Given patterns replace the built-in ones."""
    with empty_database() as connection:
        connection.execute(definitions())
        run(connection, *MACROS, is_own=patterns is not None)
        set_variables(connection)
        load(connection, index, ["terms"])
        if patterns is None:
            take(connection, reading_plan().steps["builtin_patterns"])
            connection.execute("create view patterns as select *, null label from builtin_patterns")
        else:
            connection.register("patterns", patterns)
        yield connection


def read_until(
    connection: DuckDBPyConnection, index: Tables, names: Collection[str], keep: bool = True
) -> None:
    """Take the steps that lead to these."""
    load(connection, index, [name for name in INDEX_TABLES if name != "terms"])
    for name in ARC_TABLES:
        connection.register(name, index[name])
    steps = reading_plan().leading_to(names, ["builtin_patterns"])
    drops = drops_after(steps)
    for step in steps:
        take(connection, step, () if keep else drops[step.name])


def readings_of(index: Tables, patterns: pa.Table | None = None) -> dict[str, pa.Table]:
    with prepared(index, patterns) as connection:
        has_arcs = any(len(index[name]) for name in ("noun_readings", "verb_readings"))
        if has_arcs or any(possible(connection, READING_PATTERNS)):
            read_until(connection, index, READ_TABLES, keep=False)
        return {name: connection.table(name).to_arrow_table() for name in READ_TABLES}
