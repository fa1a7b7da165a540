"""A batch's index into its scored readings. They depend on their own document alone.

Workers do this for new text. The steps of sql/extract run in a database of their own, in memory.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.build.plan import ARC_TABLES, READ_TABLES, whole_plan
from suchas.etl.build.runner import set_variables, taken_in_turn
from suchas.etl.store.files import connect
from suchas.etl.store.scripts import run
from suchas.schema.tables import definition_of

INDEX_TABLES = (
    *("documents", "tagged_sentences", "clauses", "name_mentions", "terms"),
    *("list_members", "phrase_postings", "word_postings"),
)
MACROS = ("words", "positions", "tags", "arcs", "marked", "names")

Tables = Mapping[str, pa.Table]


@cache
def definitions() -> str:
    names = (*INDEX_TABLES, *READ_TABLES, "builtin_patterns", "irregular_plurals")
    return ";".join(map(definition_of, names))


@contextmanager
def holding(index: Tables, patterns: pa.Table | None = None) -> Iterator[DuckDBPyConnection]:
    """Yield a database with the index. Given patterns take the place of the built-in ones."""
    with connect() as connection:
        connection.execute("set threads = 1; set temp_directory = ''")
        connection.execute(definitions())
        run(connection, *(f"macros/{name}" for name in MACROS), is_own=patterns is not None)
        set_variables(connection)
        for name in INDEX_TABLES:
            connection.register("given", index[name])
            connection.execute(f"insert into {name} by name from given")
        for name in ARC_TABLES:
            connection.register(name, index[name])
        if patterns is None:
            connection.execute(
                "create view patterns as select *, null as label from builtin_patterns"
            )
        else:
            connection.register("patterns", patterns)
        yield connection


def readings_of(index: Tables, patterns: pa.Table | None = None) -> dict[str, pa.Table]:
    with holding(index, patterns) as connection:
        list(taken_in_turn(connection, whole_plan().leading_to(READ_TABLES)))
        return {name: connection.table(name).to_arrow_table() for name in READ_TABLES}
