"""The file's views and macros. They are made again whenever their SQL files have changed."""

import hashlib
from functools import cache
from graphlib import TopologicalSorter

from duckdb import DuckDBPyConnection

from suchas.etl.store.references import HEAD, definitions_in, references, statements_in
from suchas.etl.store.scripts import run, set_setting, setting, transaction, value
from suchas.sql import script, scripts_in

FILES = scripts_in("macros", "views")


@cache
def definitions_digest() -> str:
    return hashlib.sha256("".join(map(script, FILES)).encode()).hexdigest()[:16]


def has_definitions(connection: DuckDBPyConnection) -> bool:
    return setting(connection, "definitions") == definitions_digest()


def ordered_statements(connection: DuckDBPyConnection) -> list[str]:
    """Return each view and macro after those that it uses, and then the comments on them."""
    definitions = {own.name: own for own in definitions_in(connection, FILES)}
    uses = {name: sorted(references(own.tree)) for name, own in definitions.items()}
    order = TopologicalSorter(uses).static_order()
    comments = [sql for sql in statements_in(connection, FILES) if not HEAD.match(sql)]
    return [definitions[name].sql for name in order if name in definitions] + comments


def define(connection: DuckDBPyConnection) -> None:
    with transaction(connection):
        for sql in ordered_statements(connection):
            connection.execute(sql)
        set_setting(connection, "definitions", definitions_digest())


def spare_verdicts(connection: DuckDBPyConnection) -> None:
    """Planning the match of verdicts takes longer than a look-up, so leave it out if there is none.

    That holds until the transaction is rolled back, or until `heed_verdicts`.
    """
    if not value(connection, "select count(*) from judgements"):
        run(connection, "build/no_verdicts")


def heed_verdicts(connection: DuckDBPyConnection) -> None:
    connection.execute("drop macro table if exists temp.main.pairs_judged")
    connection.execute("drop view if exists temp.main.scored_pairs")
