"""Answers that go beyond one class: its subclasses, one of its senses, and things like it."""

from duckdb import DuckDBPyConnection

from suchas.etl.answers.questions import Selection, found
from suchas.etl.store.scripts import Query
from suchas.sql import script

MOST_SEEDS = 200
RECRUITS = 8  # the best of a first round, which vote in a second when the seeds are few


def find_likes(connection: DuckDBPyConnection, seeds: list[str]) -> None:
    """Make the table `likes`: how much each candidate is like the seeds."""

    def vote(weights: dict[str, float]) -> None:
        shares = [weight / sum(weights.values()) for weight in weights.values()]
        parameters = {"given": seeds, "seeds": list(weights), "weights": shares}
        query = Query(script("answers/likeness"), parameters)
        query.wrapped("create or replace temporary table likes as").run(connection)

    weights = {seed: 1 / len(seeds) for seed in seeds}
    vote(weights)
    if len(seeds) < RECRUITS:
        best = connection.execute(script("answers/recruits"), {"count": RECRUITS}).fetchall()
        vote(weights | {name: 1.5 / RECRUITS for (name,) in best})


def similar(connection: DuckDBPyConnection, names: list[str]) -> Query:
    find_likes(connection, found(connection, "instance", *names))
    return Query(script("answers/similar"))


def with_members(members: Query, name: str) -> Query:
    prefix = members.wrapped("with members as", "select * from").sql
    return Query(script(name), members.parameters).wrapped(prefix)


def narrowed_and_expanded(
    connection: DuckDBPyConnection, members: Query, like: list[str] | None, expand: bool
) -> Query:
    if like:
        find_likes(connection, found(connection, "instance", *like))
        kept = with_members(members, "answers/like")
        kept.wrapped("create or replace temporary table one_sense as").run(connection)
        members = Query("select * from one_sense")
    if expand:
        best = members.wrapped("select instance from", f"limit {MOST_SEEDS}").run(connection)
        find_likes(connection, [name for (name,) in best.fetchall()])
        members = with_members(members, "answers/expanded")
    return members


def spacy_patterns(members: Query, label: str, limit: int | None) -> Query:
    """The members under each written form, as spaCy's EntityRuler reads them from JSON Lines."""
    best = members if limit is None else members.wrapped("from", f"limit {limit:d}")
    query = with_members(best, "answers/spacy_patterns")
    return Query(query.sql, {**query.parameters, "entity": label})


def tree(connection: DuckDBPyConnection, root: str | None, selection: Selection) -> Query:
    return selection.query("answers/tree", roots=found(connection, "label", root) if root else None)


def attributes(connection: DuckDBPyConnection, labels: list[str]) -> Query:
    return Query(script("answers/attributes"), {"labels": found(connection, "label", *labels)})
