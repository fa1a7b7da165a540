"""Recomputes every result from the index, in one transaction: a failed build changes nothing."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.build.clustering.step import cluster, measure_likeness
from suchas.etl.build.taxonomy import link_classes
from suchas.etl.extract.matches import match_attributes, match_patterns
from suchas.etl.progress import bar
from suchas.etl.store.scripts import (
    allow,
    is_behind,
    joins_as_written,
    run,
    set_setting,
    transaction,
    value,
)
from suchas.etl.tagging.annotations import KINDS, ROLES

log = logging.getLogger(__name__)

DATA = Path(__file__).parents[1] / "data"

# A step is an SQL file or a function. In a file, the smaller side of a join stands on the right.
Step = str | Callable[[DuckDBPyConnection], None]
PREPARATION: list[Step] = ["extract/builtins", "extract/lexicon", "extract/scoring"]
EXTRACTION: list[Step] = [
    "extract/forms",
    match_patterns,
    "extract/compounds",
    "extract/readings",
    "extract/openings",
    "extract/spans",
    "extract/labels",
    "extract/mentions",
    "extract/spellings",
    "extract/instances",
    "extract/pairings",
    "extract/attachments",
    "extract/attached",
    "extract/cues",
    "extract/evidence",
    "extract/topics",
    "extract/relation_nouns",
    "extract/relations",
    "extract/relation_evidence",
    "extract/aliases",
    match_attributes,
    "explore/attribute_mentions",
    "explore/listings",
    cluster,
]
RANKING: list[Step] = [
    "rank/refinements",
    "rank/support",
    measure_likeness,
    "rank/class_cues",
    "rank/pair_cues",
    "rank/scores",
    "rank/fact_cues",
    "rank/facts",
    link_classes,
    "explore/query_mentions",
    "explore/attributes",
]


def take_steps(connection: DuckDBPyConnection, steps: list[Step]) -> None:
    words = value(connection, "select coalesce(sum(word_count), 0) from documents")
    memory = 30 * max(words, 100_000_000)
    run(
        connection,
        data=str(DATA),
        kinds=list(KINDS),
        roles=list(ROLES),
        least_clustered=2 if words < 100_000 else 3 if words < 10_000_000 else 5,
    )
    with bar("Building", len(steps)) as advance:
        for step in steps:
            share = 2 if step is cluster else 1  # which needs as much again outside DuckDB
            allow(connection, 8, least_bytes=memory // share, bytes_a_thread=750_000_000 // share)
            if isinstance(step, str):
                with joins_as_written(connection):
                    run(connection, step)
            else:
                step(connection)
            advance(1)


def refresh(connection: DuckDBPyConnection, from_text: bool = True) -> None:
    """Bring the results up to date, within the caller's transaction."""
    from_text |= is_behind(connection)
    take_steps(connection, [*PREPARATION, *(EXTRACTION if from_text else []), *RANKING])
    set_setting(connection, "results", "current")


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
    return built
