"""Works out the results that a change touches, in one transaction, so a failure loses nothing."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.build.catching_up import catch_up, read_own_patterns
from suchas.etl.build.plan import whole_plan
from suchas.etl.build.runner import taken
from suchas.etl.build.step import Step
from suchas.etl.build.waiting import (
    AFTER_TEXT,
    PARTS,
    REFIT,
    has_grown_little,
    is_large,
    note_built,
    note_redone,
    note_waiting,
    tell_of_waiting,
    waiting_parts,
)
from suchas.etl.progress import bar
from suchas.etl.store.database import database_at
from suchas.etl.store.scripts import set_setting, setting, transaction, value

log = logging.getLogger(__name__)


def steps_of(changed: Collection[str] | None = None, waiting: Collection[str] = ()) -> list[Step]:
    """Return the steps to take when these tables have changed, or else when the text has."""
    plan = whole_plan()
    results = set(plan.results())
    due = results if changed is None else results & plan.touched_by(changed, waiting)
    due = due.difference(waiting)
    return plan.leading_to(due, results - due)


def is_built(connection: DuckDBPyConnection) -> bool:
    return setting(connection, "results") == "current"


def refresh(
    connection: DuckDBPyConnection,
    changed: Collection[str] | None = None,
    may_wait: Collection[str] = (),
) -> None:
    """Bring the results up to date with some tables, or with all, in the caller's transaction."""
    if changed is None or not is_built(connection):
        changed = None
        catch_up(connection)
        read_own_patterns(connection)
    parts = may_wait if may_wait and is_large(connection) else ()
    steps = steps_of(changed, [table for part in parts for table in PARTS[part]])
    with bar("Building", len(steps)) as advance:
        for _ in taken(connection, steps):
            advance(1)
    if changed is None:
        note_built(connection, is_whole=not parts)
    else:
        touched = whole_plan().touched_by(changed)
        note_redone(connection, {step.name for step in steps})
        note_waiting(connection, (part for part in parts if touched.intersection(PARTS[part])))
    set_setting(connection, "results", "current")


@contextmanager
def stopped_after(name: str, file: str | Path) -> Iterator[DuckDBPyConnection]:
    """Yield a connection that has a step's table and all that led to it. The file is unchanged."""
    steps = whole_plan().leading_to([name])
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
    if REFIT in waiting_parts(connection):
        return
    for kind, outcome in connection.sql(
        "select kind, outcome from refits order by kind desc"
    ).fetchall():
        log.info(f"Scores of {kind}: {outcome}.")


class Built(NamedTuple):
    """The size of the default answers."""

    pairs: int
    classes: int
    facts: int


def build(connection: DuckDBPyConnection, is_whole: bool = True) -> Built:
    may_wait = AFTER_TEXT if not is_whole and has_grown_little(connection) else ()
    with transaction(connection):
        refresh(connection, may_wait=may_wait)
    pairs, classes = connection.execute("select sum(size), count(*) from classes").fetchall()[0]
    facts = value(connection, "select sum(likely_facts) from relations")
    built = Built(pairs or 0, classes, facts or 0)
    log.info("Built {:,} pairs in {:,} classes, and {:,} facts.".format(*built))
    tell_of_refits(connection)
    tell_of_waiting(connection)
    return built
