"""Recomputes every result from the index, in one transaction: a failed build changes nothing."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.build.catching_up import catch_up, read_own_patterns
from suchas.etl.build.plan import READ_TABLES, whole_plan
from suchas.etl.build.runner import taken
from suchas.etl.build.step import Step
from suchas.etl.progress import bar
from suchas.etl.store.database import database_at
from suchas.etl.store.scripts import is_behind, set_setting, transaction, value

log = logging.getLogger(__name__)

# A result that comes from these tables alone stays as it is while they do.
TEXT = {
    "documents",
    "tagged_sentences",
    "clauses",
    "name_mentions",
    "terms",
    "word_postings",
    "phrase_postings",
    "list_members",
    "imported_patterns",
    "imported_aliases",
}


def steps_of(from_text: bool = True) -> list[Step]:
    plan = whole_plan()
    results = set(plan.results())
    done = set() if from_text else {name for name in results if set() < plan.sources(name) <= TEXT}
    return plan.leading_to(results - done, done.union(READ_TABLES))


def refresh(connection: DuckDBPyConnection, from_text: bool = True) -> None:
    """Bring the results up to date, within the caller's transaction."""
    catch_up(connection)
    if from_text := from_text or is_behind(connection):
        read_own_patterns(connection)
    steps = steps_of(from_text)
    with bar("Building", len(steps)) as advance:
        for _ in taken(connection, steps):
            advance(1)
    set_setting(connection, "results", "current")


@contextmanager
def stopped_after(name: str, file: str | Path) -> Iterator[DuckDBPyConnection]:
    """Yield a connection that has a step's table and all that led to it. The file is unchanged."""
    steps = whole_plan().leading_to([name], READ_TABLES)
    if not steps:
        raise ValueError(f"There is no step {name}.")
    with database_at(Path(file)).writing() as connection:
        connection.begin()
        try:
            list(taken(connection, steps, keep=True))
            yield connection
        finally:
            connection.rollback()


def tell_of_refits(connection: DuckDBPyConnection) -> None:
    for kind, outcome in connection.sql(
        "select kind, outcome from refits order by kind desc"
    ).fetchall():
        log.info(f"Scores of {kind}: {outcome}.")


class Built(NamedTuple):
    """The size of the default answers."""

    pairs: int
    classes: int
    facts: int


def build(connection: DuckDBPyConnection) -> Built:
    with transaction(connection):
        refresh(connection)
    pairs, classes = connection.execute("select sum(size), count(*) from classes").fetchall()[0]
    facts = value(connection, "select sum(likely_facts) from relations")
    built = Built(pairs or 0, classes, facts or 0)
    log.info("Built {:,} pairs in {:,} classes, and {:,} facts.".format(*built))
    tell_of_refits(connection)
    return built
