"""Answers that go beyond one class: its subclasses, one of its senses, and things like it."""

from collections.abc import Iterable

from duckdb import DuckDBPyConnection

from suchas.etl.answers.questions import Selection, found, rejected_from, with_members
from suchas.etl.store.definitions import spare_verdicts
from suchas.etl.store.scripts import Query
from suchas.sql import script

MOST_LIKES = 3000  # by lists, and as many by classes
RECRUITS = 8  # the best of a first round, which vote in a second when the seeds are few


def find_likes(connection: DuckDBPyConnection, seeds: list[str]) -> None:
    """Make the table `likes`: how much each candidate is like the seeds."""

    def pairs_of(names: list[str]) -> Query:
        return Query(script("answers/seed_pairs"), {"seeds": names})

    def vote(weights: dict[str, float], most: int = MOST_LIKES) -> None:
        shares = [weight / sum(weights.values()) for weight in weights.values()]
        parameters = {"given": seeds, "seeds": list(weights), "weights": shares, "most": most}
        query = Query(script("answers/likeness"), parameters)
        query.wrapped("create or replace temporary table likes as").run(connection)

    weights = {seed: 1 / len(seeds) for seed in seeds}
    pairs_of(seeds).wrapped("create or replace temporary table seed_pairs as").run(connection)
    if len(seeds) < RECRUITS:
        vote(weights, 25 * RECRUITS)
        best = connection.execute(script("answers/recruits"), {"count": RECRUITS}).fetchall()
        recruits = [name for (name,) in best]
        pairs_of(recruits).wrapped("insert into seed_pairs").run(connection)
        weights |= dict.fromkeys(recruits, 1.5 / RECRUITS)
    vote(weights)


def similar(connection: DuckDBPyConnection, names: list[str]) -> Query:
    seeds = list(dict.fromkeys(found(connection, "instance", *names)))
    find_likes(connection, seeds)
    return Query(script("answers/similar"), {"seeds": seeds})


def narrowed(connection: DuckDBPyConnection, members: Query, like: list[str]) -> Query:
    if not like:
        return members
    find_likes(connection, found(connection, "instance", *like))
    kept = with_members(members, "answers/like")
    kept.wrapped("create or replace temporary table one_sense as").run(connection)
    return Query("select * from one_sense")


def closeness(members: Query, labels: list[str]) -> Query:
    return with_members(members, "answers/closeness", labels=labels)


def expanded(connection: DuckDBPyConnection, members: Query, labels: list[str]) -> Query:
    members.wrapped("create or replace temporary table unexpanded as").run(connection)
    signs = closeness(Query("from unexpanded"), labels)
    signs.wrapped("create or replace temporary table close_by as").run(connection)
    return Query(script("answers/expanded"), {"rejected": rejected_from(connection, labels)})


def spacy_patterns(members: Query, label: str, limit: int | None) -> Query:
    """The members under each written form, as spaCy's EntityRuler reads them from JSON Lines."""
    best = members if limit is None else members.wrapped("from", f"limit {limit:d}")
    return with_members(best, "answers/spacy_patterns", entity=label)


def joined_patterns(connection: DuckDBPyConnection, classes: Iterable[Query]) -> Query:
    """Several classes' `spacy_patterns` as one gazetteer, each class under its own label.

    spaCy gives a span one label, so a form that is in two classes goes to the first. Pass a
    generator: each query is run before the next is made, since `narrowed` and `expanded` keep
    their rows in tables that the next call replaces.
    """
    connection.execute(
        "create or replace temporary table gazetteer (label varchar, pattern varchar, id varchar)"
    )
    unseen = "anti join gazetteer using (pattern) order by id, pattern"
    for patterns in classes:
        patterns.wrapped("insert into gazetteer from", unseen).run(connection)
    return Query("select * from gazetteer order by rowid")


def tree(connection: DuckDBPyConnection, root: str | None, selection: Selection) -> Query:
    spare_verdicts(connection)
    roots = None if root is None else found(connection, "label", root)
    return selection.query("answers/tree", roots=roots)


def attributes(connection: DuckDBPyConnection, labels: list[str]) -> Query:
    return Query(script("answers/attributes"), {"labels": found(connection, "label", *labels)})
