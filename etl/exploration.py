"""Answers that go beyond one class: its subclasses, one of its senses, and things like it."""

from duckdb import DuckDBPyConnection

from suchas.etl.answers import Selection, found
from suchas.etl.output import Query
from suchas.etl.progress import say
from suchas.sql import script

MOST_SEEDS = 200


def register_likes(connection: DuckDBPyConnection, table: str, seeds: list[str]) -> str | None:
    """Make a table of what is like the seeds, and return the class that the seeds share."""
    from suchas.etl import similarity  # imports NumPy and Arrow, which other answers do without

    likes = similarity.likes_of(connection, seeds)
    connection.register(table, likes.rows)
    return likes.label


def similar(connection: DuckDBPyConnection, names: list[str]) -> Query:
    if label := register_likes(connection, "likes", found(connection, "instance", *names)):
        say(f"Class: {label}")
    return Query(script("answers/similar"), {"label": label})


def with_members(members: Query, name: str) -> Query:
    prefix = members.wrapped("with members as", "select * from").sql
    return Query(script(name), members.parameters).wrapped(prefix)


def narrowed_and_expanded(
    connection: DuckDBPyConnection, members: Query, like: list[str] | None, expand: bool
) -> Query:
    if like:
        register_likes(connection, "like_examples", found(connection, "instance", *like))
        members = with_members(members, "answers/like")
    if expand:
        best = members.wrapped("select instance from", f"limit {MOST_SEEDS}").run(connection)
        register_likes(connection, "likes", [name for (name,) in best.fetchall()])
        members = with_members(members, "answers/expanded")
    return members


def spacy_patterns(members: Query, label: str, limit: int | None) -> Query:
    """The members under each written form, as spaCy's EntityRuler reads them from JSON Lines."""
    query = with_members(members.limited(limit), "answers/spacy_patterns")
    return Query(query.sql, {**query.parameters, "entity": label})


def tree(connection: DuckDBPyConnection, root: str | None, selection: Selection) -> Query:
    return selection.query("answers/tree", roots=found(connection, "label", root) if root else None)


def attributes(connection: DuckDBPyConnection, labels: list[str]) -> Query:
    return Query(script("answers/attributes"), {"labels": found(connection, "label", *labels)})
