"""Candidates into a ranking, by the assessor that the user names."""

import logging
from typing import Literal, NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.choices import Assessor, check_choice
from suchas.etl.errors import UserError
from suchas.etl.store.scripts import Query

log = logging.getLogger(__name__)

FEW = 10
SCORES: dict[Assessor, str] = {
    "combined": "combined_score(probability, smoothed_frequency, is_past)",
    "probability": "probability",
    "frequency": "smoothed_frequency",
    "noisy-or": "1 - power(1 - 0.9, frequency)",
}


class Candidates(NamedTuple):
    """Everything that was extracted for a class or a relation, chosen for the answer or not.

    The query gives subject (empty for a class), object, frequency, left_frequency (with the object
    on the left), smoothed_frequency, probability, is_past and is_chosen. A fact also has its
    years, is_former, and fact_score, which puts the present holder first.
    """

    kind: Literal["instance", "fact"]
    names: list[str]
    query: Query


class Estimate(NamedTuple):
    """URNS's guess at how many right answers there are, and how many the text did not give."""

    total: float
    unseen: float


def estimate(connection: DuckDBPyConnection, candidates: Candidates) -> Estimate:
    from suchas.etl.answers.assessors import urns

    rows = candidates.query.wrapped("select frequency from").run(connection).fetchall()
    if not rows:
        raise UserError("Nothing was extracted under that name, so there is nothing to go by.")
    urn = urns.fitted_urn([frequency for (frequency,) in rows])
    return Estimate(float(urn.targets), float(urn.unseen()))


def with_fitted_scores(
    connection: DuckDBPyConnection, candidates: Candidates, assessor: Assessor
) -> Query:
    import numpy as np

    from suchas.etl.answers.assessors import urns

    candidates.query.wrapped(
        "create or replace temporary table assessed as "
        "select *, row_number() over (order by subject, object) as row from"
    ).run(connection)
    rows = connection.execute("select frequency, left_frequency from assessed order by row")
    counts, left = np.array(rows.fetchall(), int).reshape(-1, 2).T
    if not len(counts):
        scores = counts.astype(float)
    elif assessor == "pmi":
        from suchas.etl.answers.assessors import pmi

        scores = pmi.pmi_probability(connection, candidates.kind, candidates.names[0], counts)
    else:
        urn = urns.fitted_urn(counts)
        scores = urns.two_urn_probability(urn, left, counts - left)
        log.info(
            f"URNS expects about {urn.targets:,.0f} in all, {urn.unseen():,.0f} of them unseen."
        )
    return Query(
        "select *, ($scores::double[])[row] as score from assessed", {"scores": scores.tolist()}
    )


def ranked(connection: DuckDBPyConnection, candidates: Candidates, assessor: Assessor) -> Query:
    check_choice("assessor", assessor, Assessor)
    if assessor == "combined" and candidates.kind == "fact":
        scored = candidates.query.wrapped("select *, fact_score as score from")
    elif assessor in SCORES:
        scored = candidates.query.wrapped(f"select *, {SCORES[assessor]} as score from")
    else:
        scored = with_fitted_scores(connection, candidates, assessor)
    scored.wrapped("create or replace temporary table ranking as").run(connection)
    chosen, doubtful = connection.execute(
        "select count(*) filter (is_chosen), count(*) filter (not is_chosen) from ranking"
    ).fetchall()[0]
    if doubtful and chosen < FEW:
        log.info(f"{doubtful:,} more are too doubtful for this answer. --all shows them.")
    names = "object as instance" if candidates.kind == "instance" else "subject, object"
    years = "" if candidates.kind == "instance" else ", first_year, last_year, is_former"
    return Query(
        f"select {names}, frequency, round(score, 6) as score, probability{years} from ranking "
        "where is_chosen "
        "order by standing(ranking.score, frequency, probability) desc, subject, object"
    )
