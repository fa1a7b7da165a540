"""The DuckDB in memory that holds a batch's tables. It reads those of Arrow where they lie."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import ClassVar

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Ints
from suchas.etl.build.batch.words import ByPosition, Words
from suchas.etl.build.runner import set_variables
from suchas.etl.build.step import remembered
from suchas.etl.store.files import hide_progress
from suchas.etl.store.scripts import run
from suchas.schema.codes import SETTINGS
from suchas.sql import script

LEXICON = ("nouns", "adjectives", "listed_words", "nationalities", "builtin_patterns")
MACROS = [
    *(f"macros/{name}" for name in ("words", "positions", "tags", "marked", "names")),
    *("build/macros/words", "build/macros/scores", "extract/setup/macros"),
]
OWN_SETTINGS = {
    "threads": "1",
    "temp_directory": "",
    # Joins run in the order written. The other two passes take longer than they save.
    "disabled_optimizers": (
        "join_order, build_side_probe_side, statistics_propagation, compressed_materialization"
    ),
}

Tables = Mapping[str, pa.Table]


class Batch:
    """The lexicon and the macros are slow to make, so they stay from one batch to the next."""

    idle: ClassVar[list["Batch"]] = []
    index: Tables
    patterns: pa.Table
    words: Words
    phrases: ByPosition

    def __init__(self) -> None:
        self.connection = duckdb.connect(config={**SETTINGS, **OWN_SETTINGS})
        self.tables: dict[str, pa.Table] = {}
        self.parsed = lru_cache(512)(lambda sql: self.connection.extract_statements(sql)[0])
        hide_progress(self.connection)
        set_variables(self.connection)
        self.lexicon = {name: self.kept(name) for name in LEXICON}
        run(self.connection, "extract/setup/tables", *MACROS)
        self.kept("irregular_plurals")

    @classmethod
    @contextmanager
    def borrowed(cls, index: Tables, patterns: pa.Table | None, words: Words) -> Iterator["Batch"]:
        try:
            batch = cls.idle.pop()
        except IndexError:
            batch = cls()
        batch.index, batch.words = index, words
        batch.patterns = batch.lexicon["builtin_patterns"] if patterns is None else patterns
        run(batch.connection, is_own=patterns is not None)
        batch.connection.begin()
        yield batch
        while batch.tables:
            batch.connection.unregister(batch.tables.popitem()[0])
        batch.connection.rollback()
        del batch.index, batch.words, batch.phrases
        cls.idle.append(batch)

    def kept(self, name: str) -> pa.Table:
        rows = remembered(script(f"lexicon/{name}"))(self.connection)
        self.add("copied", rows)
        self.make(name, "from copied")
        return rows

    def add(self, name: str, table: pa.Table) -> None:
        self.tables[name] = table
        self.connection.register(name, table)

    def make(self, name: str, select: str) -> None:
        self.connection.execute(self.parsed(f"create or replace table {name} as\n{select}"))

    def table(self, name: str) -> pa.Table:
        if name in self.tables:
            return self.tables[name]
        return self.connection.table(name).to_arrow_table()

    def commonness(self, dictionary: str, texts: pa.Array) -> Ints:
        """Return 1 for each text that is a common word, 0 for a name, and -1 for one not known."""
        entries, flags = self.lexicon[dictionary][0], self.lexicon[dictionary]["is_common"]
        is_given = pc.is_in(entries, texts)  # hashing the whole dictionary would take longer
        rows = pc.index_in(texts, entries.filter(is_given))
        return np.asarray(flags.filter(is_given).take(rows).cast("int8").fill_null(-1))
