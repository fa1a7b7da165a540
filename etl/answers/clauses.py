"""Clauses, by the words of their subject or object, their relation and their stance."""

from typing import NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.answers.conditions import Documents
from suchas.etl.answers.questions import over
from suchas.etl.choices import StanceName, check_choice, check_range
from suchas.etl.extract.verbs import relation_names
from suchas.etl.store.scripts import Query, literal, value
from suchas.schema.codes import Stance

SENTENCES = "select sentence_id from tagged_sentences where document_number in"


class Wanted(NamedTuple):
    subject: str | None
    relation: str | None
    object: str | None
    stance: str | None
    documents: Documents


def holding(side: str, words: str) -> str:
    """The index finds the words, so no other sentence is read."""
    return (
        f"semi join phrase({literal(words)}) as {side}s on {side}s.sentence_id = own.sentence_id "
        f"and place_of({side}s.position) between own.{side}_first and own.{side}_last"
    )


def early_end(connection: DuckDBPyConnection, conditions: list[str], limit: int) -> list[str]:
    """Return a bound within which there are enough rows, so that no later sentence is unpacked."""
    for last in (10_000, 100_000, 1_000_000):
        bounded = " and ".join([*conditions, bound := f"own.sentence_id <= {last}"])
        if value(connection, f"select count(*) from clauses as own where {bounded}") >= limit:
            return [bound]
    return []


def statements(connection: DuckDBPyConnection, wanted: Wanted, limit: int | None) -> Query:
    """Only the filters that are given are written, so that each can skip what it rules out."""
    ends = {"subject": wanted.subject, "object": wanted.object}
    joins = [holding(side, words) for side, words in ends.items() if words is not None]
    conditions = ["true"]
    if wanted.relation is not None:
        names = map(literal, relation_names(wanted.relation))
        # A plain list is tested only after every column has been read.
        conditions.append(f"relation in (select unnest([{', '.join(names)}]))")
    if wanted.stance is not None:
        check_choice("stance", wanted.stance, StanceName)
        conditions.append(f"stance = {Stance[wanted.stance.upper()]:d}")
    if documents := wanted.documents.sql(connection):
        conditions.append(f"own.sentence_id in ({SENTENCES} ({documents}))")
    check_range("--limit", limit, 0)
    if limit and not joins:
        conditions += early_end(connection, conditions, limit)
    order = "own.sentence_id, verb, subject_first, link_last, object_first"
    first = "" if limit is None else f"order by {order} limit {limit:d}"
    picked = f"select own.* from clauses as own {' '.join(joins)} where {' and '.join(conditions)}"
    return over("answers/statements", {"picked": Query(f"{picked} {first}")})
