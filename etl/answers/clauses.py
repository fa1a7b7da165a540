"""Clauses, by the words of their subject or object, their relation and their stance."""

from typing import NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.answers.conditions import Documents
from suchas.etl.choices import StanceName, check_choice, check_range
from suchas.etl.extract.verbs import relation_names
from suchas.etl.store.scripts import Query, literal, value
from suchas.schema.codes import Stance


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


def statements(connection: DuckDBPyConnection, wanted: Wanted, limit: int | None) -> Query:
    """Only the filters that are given are written, so that each can skip what it rules out."""
    ends = {"subject": wanted.subject, "object": wanted.object}
    joins = [holding(side, words) for side, words in ends.items() if words is not None]
    conditions = ["true"]
    if wanted.relation is not None:
        names = map(literal, relation_names(wanted.relation))
        conditions.append(f"relation in ({', '.join(names)})")
    if wanted.stance is not None:
        check_choice("stance", wanted.stance, StanceName)
        conditions.append(f"stance = {Stance[wanted.stance.upper()]:d}")
    if documents := wanted.documents.sql(connection):
        # As a plain semi join it would be done first, on every sentence.
        conditions.append(f"(document_number in ({documents})) is true")
    check_range("--limit", limit, 0)
    if limit and not joins:  # finding where they end spares unpacking every later sentence
        first = f"from placed_clauses where {' and '.join(conditions)} order by sentence_id"
        last = value(connection, f"select max(sentence_id) from ({first} limit {limit:d})")
        conditions.append(f"own.sentence_id <= {last or 0:d}")
    return Query(
        f"""
        with chosen as not materialized (
            select own.* from placed_clauses as own {" ".join(joins)}
            where {" and ".join(conditions)}
            order by own.sentence_id, verb, subject_first, link_last, object_first
            limit {"null" if limit is None else int(limit)}
        )
        select * exclude (sentence_id) from worded('chosen')
        """
    )
