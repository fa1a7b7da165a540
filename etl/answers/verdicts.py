"""A file of verdicts, on pairs, on facts or on both."""

import logging
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.answers.questions import some_of
from suchas.etl.answers.relation_names import relation_name
from suchas.etl.answers.tabular import FACT, PAIR, read_either, stop_at_problem
from suchas.etl.build.verdicts import match_facts
from suchas.etl.store.scripts import run
from suchas.sql import script

log = logging.getLogger(__name__)


class Verdict(NamedTuple):
    """A row of a file of judgements, as it was typed."""

    line: int
    instance: str
    label: str
    is_right: bool

    def __str__(self) -> str:
        return f'"{self.instance}" as "{self.label}" (line {self.line})'


class FactVerdict(NamedTuple):
    """The same for a fact."""

    line: int
    relation: str
    subject: str
    object: str
    is_right: bool

    def __str__(self) -> str:
        return f'"{self.relation}" with "{self.subject}" and "{self.object}" (line {self.line})'


Unmatched = tuple[Verdict | FactVerdict, ...]


def read_verdicts(file: Path) -> pa.Table:
    return read_either(file, (PAIR, FACT), "verdict")


def tables_for(rows: pa.Table) -> list[str]:
    """Return the tables that these verdicts go to."""
    kinds = {"judgements": PAIR, "fact_judgements": FACT}
    return [
        table for table, own in kinds.items() if len(rows.select([*own, "verdict"]).drop_null())
    ]


def take_pairs(connection: DuckDBPyConnection, file: Path) -> list[Verdict]:
    run(connection, "answers/imports/judgements")
    stop_at_problem(connection, file, "contradictions")
    rows = connection.execute(script("answers/imports/unmatched")).fetchall()
    return [Verdict(*row) for row in rows]


def take_facts(connection: DuckDBPyConnection, file: Path, rows: pa.Table) -> list[FactVerdict]:
    if not (facts := rows.select(["line", *FACT, "verdict"]).drop_null().to_pylist()):
        return []
    names = {own: relation_name(own)._asdict() for own in {row["relation"] for row in facts}}
    named = [row | names[row["relation"]] for row in facts]
    connection.register("given_facts", pa.Table.from_pylist(named))
    run(connection, "answers/imports/fact_judgements")
    match_facts(connection)
    stop_at_problem(connection, file, "contradicted_facts")
    run(connection, "answers/imports/overruled_facts")
    unmatched = connection.execute(script("answers/imports/unmatched_facts")).fetchall()
    return [FactVerdict(*row) for row in unmatched]


def take_verdicts(connection: DuckDBPyConnection, file: Path, rows: pa.Table) -> Unmatched:
    """Store the rows, which are also `given`, and return those that match nothing."""
    pairs, facts = take_pairs(connection, file), take_facts(connection, file, rows)
    return tuple(sorted([*pairs, *facts], key=lambda row: row.line))


def tell_of(unmatched: Unmatched) -> None:
    for what, kind in (("pair", Verdict), ("fact", FactVerdict)):
        rows = [row for row in unmatched if isinstance(row, kind)]
        if added := [str(row) for row in rows if row.is_right]:
            log.warning(f"Judged right and matched no {what}, so added: {some_of(added)}.")
        if kept := [str(row) for row in rows if not row.is_right]:
            log.warning(f"Judged wrong but matched no {what}, so kept for later: {some_of(kept)}.")
