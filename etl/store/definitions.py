"""The file's views and macros. They are made again whenever their SQL files have changed."""

import hashlib

from duckdb import DuckDBPyConnection

from suchas.etl.store.scripts import run, set_setting, setting, transaction
from suchas.sql import script

# Views and macros, each after those that it uses.
DEFINITIONS = (
    "macros/words",
    "macros/marked",
    "macros/tags",
    "macros/phrase",
    "macros/names",
    "macros/verdicts",
    "views/sentences",
    "views/postings",
    "views/evidence",
    "views/pairs",
    "views/figure_1",
    "views/comparisons",
    "views/classes",
    "views/relations",
    "views/taxonomy",
    "macros/table_comments",
)


def definitions_digest() -> str:
    return hashlib.sha256("".join(map(script, DEFINITIONS)).encode()).hexdigest()[:16]


def has_definitions(connection: DuckDBPyConnection) -> bool:
    return setting(connection, "definitions") == definitions_digest()


def define(connection: DuckDBPyConnection) -> None:
    with transaction(connection):
        run(connection, *DEFINITIONS)
        set_setting(connection, "definitions", definitions_digest())
