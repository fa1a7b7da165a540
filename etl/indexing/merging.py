"""Keeps the postings in few sorted runs. Each batch is a run, and a query looks into every one."""

from typing import NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.store.scripts import run, transaction

LARGE = 3_000_000  # words: a run of this size is left alone, so a merge fits in memory
SPARE_RUNS = 3


class Run(NamedTuple):
    first_sentence: int
    last_sentence: int
    words: int


def groups_to_merge(runs: list[Run]) -> list[list[Run]]:
    """Return groups of adjacent small runs, once those add more than a third to a query's work."""
    small = sum(own.words < LARGE for own in runs)
    if small <= SPARE_RUNS + (len(runs) - small) // 3:
        return []
    groups: list[list[Run]] = [[]]
    for own in runs:
        if own.words < LARGE:
            groups[-1].append(own)
        if own.words >= LARGE or sum(member.words for member in groups[-1]) >= LARGE:
            groups.append([])
    # A run that dwarfs those after it waits for them to grow, so a word is seldom sorted again.
    last = groups[-1]
    while last and last[0].words > 4 * sum(own.words for own in last[1:]):
        del last[0]
    return [group for group in groups if len(group) > 1]


def merge_runs(connection: DuckDBPyConnection) -> None:
    rows = connection.execute("from posting_runs order by first_sentence").fetchall()
    for group in groups_to_merge([Run(*row) for row in rows]):
        with transaction(connection):
            first, last = group[0].first_sentence, group[-1].last_sentence
            run(connection, "indexing/merge", first_sentence=first, last_sentence=last)
