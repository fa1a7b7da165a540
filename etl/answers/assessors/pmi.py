"""KnowItAll's assessor, with hit counts from our own index.

PMI(I, D) = hits(D with I filled in) / hits(I). Each discriminator phrase D gets the threshold that
best parts this class's commonest candidates from other classes' members; naive Bayes joins the
best five.
"""

import re

import numpy as np
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray

from suchas.etl.answers.assessors.simplex import Floats
from suchas.etl.answers.assessors.urns import share_of
from suchas.etl.engine.compiler import matches_sql, pattern_of
from suchas.etl.store.scripts import Query
from suchas.sql import script

SEEDS = 30
BEST = 5
DISCRIMINATORS = {
    "instance": (
        "{many} such as <object:NP>",
        "<object:NP> and other {many}",
        "<object:NP> is a {one}",
        "{one} of <object:NP>",
        "{one} <object:NP>",
        "<object:NP> {one}",
    ),
    "fact": (
        "<object:NP> is the {one} of <subject:NP>",
        "<object:NP> , {one} of <subject:NP>",
        "<subject:NP> 's {one} , <object:NP>",
        "<subject:Name> {one} <object:Name>",
    ),
}


def wordings(connection: DuckDBPyConnection, name: str) -> dict[str, str]:
    """Return a name in the singular and in the plural, as words of a pattern."""
    [(plural,)] = connection.execute(script("answers/plural"), {"name": name.lower()}).fetchall()
    forms = {"one": name, "many": plural}
    return {number: re.sub(r"([(){}<>|\\])", r"\\\1", form) for number, form in forms.items()}


def hits_sql(connection: DuckDBPyConnection, number: int, text: str) -> str:
    pattern = pattern_of(connection, text)
    texts = {name: f"text_{index}" for index, name in enumerate(pattern.variables)}
    subject = texts.get("subject", "''")
    return f"select {number}, {subject}, {texts['object']} from ({matches_sql(pattern)})"


def naive_bayes(scores: Floats, positives: Floats, negatives: Floats) -> Floats:
    """Each argument has a column of PMI for each discriminator."""
    features = []
    for column, own, others in zip(scores.T, positives.T, negatives.T, strict=True):
        thresholds = np.unique(np.append(others, 0))
        if_right, if_wrong = (
            ((seeds[:, None] > thresholds).sum(axis=0) + 1) / (len(seeds) + 2)
            for seeds in (own, others)
        )
        best = (if_right - if_wrong).argmax()
        right, wrong = if_right[best], if_wrong[best]
        ratios = np.where(column > thresholds[best], right / wrong, (1 - right) / (1 - wrong))
        features.append((right - wrong, np.log(ratios)))
    features.sort(key=lambda feature: -feature[0])
    log_odds = np.sum([ratios for _, ratios in features[:BEST]], axis=0)
    return share_of(log_odds, np.zeros_like(log_odds))


def pmi_probability(
    connection: DuckDBPyConnection, kind: str, name: str, counts: NDArray[np.int64]
) -> Floats:
    """Score the rows of the table `assessed`, whose frequencies are given."""
    forms = wordings(connection, name)
    hits = "\nunion all\n".join(
        hits_sql(connection, number, template.format_map(forms))
        for number, template in enumerate(DISCRIMINATORS[kind])
    )
    query = Query(script("answers/pmi"), {"kind": kind, "count": len(DISCRIMINATORS[kind])})
    prefix = f"with hits (discriminator, subject, object) as ({hits}) select * from"
    scores = np.array([row for (row,) in query.wrapped(prefix).run(connection).fetchall()])
    own, others = scores[: len(counts)], scores[len(counts) :]
    seeds = np.argsort(-counts, kind="stable")[:SEEDS]
    return naive_bayes(own, own[seeds], others)
