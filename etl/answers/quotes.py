"""Each row's best sentence, and where that stands, so that a reader can check the row."""

from duckdb import DuckDBPyConnection

from suchas.etl.answers.assessors.ranking import Candidates
from suchas.etl.answers.questions import over
from suchas.etl.store.scripts import Query

# What the rows of `answer` ask for: a member under each label, or a fact under each relation.
MEMBERS = "select place, instance, unnest($names::varchar[]) as label from answer"
FACTS = "select place, unnest($names::varchar[]) as relation, subject, object from answer"


def hold(connection: DuckDBPyConnection, rows: Query, limit: int | None = None) -> None:
    """Make the table `answer`: the first rows, with their places. Only those need a sentence."""
    first = "" if limit is None else f"qualify place <= {limit:d}"
    rows.wrapped(
        "create or replace temporary table answer as select *, row_number() over () as place from",
        first,
    ).run(connection)


def pair_quotes(asked: Query) -> Query:
    return over("answers/quotes/pairs", {"asked": asked})


def fact_quotes(asked: Query, table: str = "relation_extractions") -> Query:
    return over("answers/quotes/facts", {"asked": asked, "found": Query(f"from {table}")})


def all_quotes(pairs: Query, facts: Query, table: str = "relation_extractions") -> Query:
    """Sentences are dear to fetch, so those of pairs and of facts are fetched together."""
    return Query(f"({pair_quotes(pairs).sql}) union all ({fact_quotes(facts, table).sql})")


def with_best(quotes: Query, is_cut: object) -> Query:
    return over("answers/quotes/best", {"quotes": quotes}, is_cut=is_cut)


def with_sentences(
    connection: DuckDBPyConnection, rows: Query, candidates: Candidates, limit: int | None
) -> Query:
    """Add the best sentence among those that the candidates were counted in."""
    hold(connection, rows, limit)
    given = candidates.query.parameters
    if candidates.kind == "instance":
        quotes = pair_quotes(Query(MEMBERS, {"names": given["labels"]}))
    else:
        quotes = fact_quotes(Query(FACTS, {"names": given["relations"]}))
    return with_best(quotes, given["is_cut"])
