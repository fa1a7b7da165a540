"""Takes steps in order, within a bound on memory, and drops what no later one reads."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from time import perf_counter

from duckdb import DuckDBPyConnection

from suchas.etl.build.step import Step
from suchas.etl.build.writing import stored_tables
from suchas.etl.store.definitions import heed_verdicts, spare_verdicts
from suchas.etl.store.scripts import allow, discard, run, value
from suchas.etl.tagging.annotations import KINDS

log = logging.getLogger(__name__)

DATA = Path(__file__).parents[1] / "data"
MOST_BYTES = 4_500_000_000  # for DuckDB, which spills the rest
MANY_WORDS = 1_000_000  # from here on, it is worth some statements to free a table at once
FEW_WORDS = 10_000  # below this, waking a second thread costs more than it saves


def drops_after(steps: Sequence[Step]) -> dict[str, list[tuple[str, str]]]:
    """Return for each step the kinds and names of the intermediates that it is last to use."""
    last_users = {name: step.name for step in steps for name in step.makes | step.reads}
    drops: dict[str, list[tuple[str, str]]] = {step.name: [] for step in steps}
    for step in steps:
        if step.kind in ("table", "view"):
            for name in sorted(step.makes.difference(stored_tables())):
                drops[last_users[name]].append((step.kind, name))
    return drops


def set_variables(connection: DuckDBPyConnection) -> None:
    run(connection, data=str(DATA), kinds=list(KINDS))


def take(connection: DuckDBPyConnection, step: Step) -> None:
    start = perf_counter()
    step.take(connection)
    log.debug("%s took %.3f s", step.name, perf_counter() - start)


def taken(
    connection: DuckDBPyConnection, steps: Sequence[Step], keep: bool = False
) -> Iterator[str]:
    """Take each step and yield its name. With `keep`, the intermediate tables stay."""
    words = value(connection, "select coalesce(sum(word_count), 0) from documents")
    set_variables(connection)
    run(connection, least_clustered=2 if words < 100_000 else 3 if words < 10_000_000 else 5)
    spare_verdicts(connection)
    threads = 1 if words < FEW_WORDS else 8
    drops, share = drops_after(steps), None
    for step in steps:
        if step.memory_share != share:
            share = step.memory_share
            memory = int(share * min(30 * max(words, 100_000_000), MOST_BYTES))
            allow(connection, threads, least_bytes=memory, bytes_a_thread=int(share * 750_000_000))
        take(connection, step)
        for kind, name in () if keep else drops[step.name]:
            if kind == "table" and words >= MANY_WORDS:
                discard(connection, name)
            else:
                connection.execute(f"drop {kind} if exists temp.main.{name}")
        yield step.name
    heed_verdicts(connection)
