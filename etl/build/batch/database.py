"""A batch's tables, in Arrow, and the DuckDB in memory that runs SQL on them where they lie."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Self

import duckdb
import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Ints
from suchas.etl.build.batch.words import Words
from suchas.etl.build.runner import set_variables
from suchas.etl.build.step import remembered
from suchas.etl.store.files import hide_progress
from suchas.etl.store.scripts import run
from suchas.schema.codes import SETTINGS
from suchas.sql import script

LEXICON = ("nouns", "adjectives", "listed_words", "nationalities", "builtin_patterns")
MACROS = [
    *(f"macros/{name}" for name in ("words", "positions", "tags", "marked", "names")),
    *("build/macros/words", "build/macros/scores", "extract/macros/readings"),
]
# Joins run in the order written. The other passes take longer than they save.
NEEDLESS = "join_order, build_side_probe_side, statistics_propagation, compressed_materialization"

Tables = Mapping[str, pa.Table]


class Batch:
    """The lexicon and the macros are slow to make, so they stay from one batch to the next."""

    idle: list[Self] = []  # noqa: RUF012
    index: Tables
    patterns: pa.Table
    words: Words

    def __init__(self) -> None:
        own = {"threads": "1", "temp_directory": "", "disabled_optimizers": NEEDLESS}
        self.connection = duckdb.connect(config={**SETTINGS, **own})
        self.tables: dict[str, pa.Table] = {}
        hide_progress(self.connection)
        set_variables(self.connection)
        self.lexicon = {name: self.kept(name) for name in LEXICON}
        self.connection.execute(
            f"create table listed_forms as {script('extract/listed_forms')}"
            "alter table nouns add category varchar; update nouns set category = categories[1];"
            "create table irregular_plurals (plural varchar, singular varchar)"
        )
        run(self.connection, *MACROS)
        self.kept("irregular_plurals")
        self.is_common = {
            name: dict(zip(np.asarray(own[0]), np.asarray(own["is_common"]).tolist(), strict=True))
            for name, own in self.lexicon.items()
            if "is_common" in own.column_names
        }

    @classmethod
    @contextmanager
    def borrowed(cls, index: Tables, patterns: pa.Table | None, words: Words) -> Iterator[Self]:
        try:
            batch = cls.idle.pop()
        except IndexError:
            batch = cls()
        batch.index, batch.words = index, words
        batch.patterns = batch.lexicon["builtin_patterns"] if patterns is None else patterns
        run(batch.connection, is_own=patterns is not None)
        yield batch
        while batch.tables:
            batch.connection.unregister(batch.tables.popitem()[0])
        del batch.index, batch.words
        cls.idle.append(batch)

    def kept(self, name: str) -> pa.Table:
        rows = remembered(script(f"lexicon/{name}"))(self.connection)
        self.copy(name, rows)
        return rows

    def add(self, name: str, table: pa.Table) -> None:
        self.tables[name] = table
        self.connection.register(name, table)

    def copy(self, name: str, table: pa.Table) -> None:
        """DuckDB's own tables are faster to search, which pays if they are searched often."""
        self.add("copied", table)
        self.connection.execute(f"create or replace table {name} as from copied")

    def rows(self, name: str) -> pa.Table:
        select = script(name if "/" in name else f"extract/{name}")
        return self.connection.sql(select).to_arrow_table()

    def commonness(self, dictionary: str, texts: pa.Array) -> Ints:
        """Return 1 for each text that is a common word, 0 for a name, and -1 for one not known."""
        entries = self.is_common[dictionary]
        return np.array([entries.get(text, -1) for text in np.asarray(texts)], np.int8)
