"""What verdicts teach about the rows that have none.

Users choose what to judge, and many only correct what is wrong. That biases the level of a logistic
regression but not its slopes (Prentice and Pyke, 1979). So the level earns a refit no credit, and
is held where the default answer keeps about its size.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from suchas.etl.build.fitting import Flags, Floats, fitted, losses

LEAST_VERDICTS, LEAST_OF_EACH = 50, 10
FOLDS = 10
# How far each is expected to move the log odds, before any verdict is seen.
CUE_SPREAD, TOPIC_SPREAD, TRAIT_SPREAD, LEVEL_SPREAD = 0.2, 1.0, 0.5, 10.0
LEAST_SHARE = 0.9  # of the default answer's size
FEW = 3  # verdicts on one topic


class Case(NamedTuple):
    """A row of pair_cases or fact_cases."""

    model: str
    amounts: list[int]
    probability: float
    threshold: float
    is_right: bool | None
    topics: list[str]
    traits: list[str]


class Weight(NamedTuple):
    model: str
    place: int | None
    cue: str
    weight: float


class Refit(NamedTuple):
    outcome: str
    weights: Sequence[Weight] = ()


def unpicked(judged: Sequence[Case], others: Sequence[Case]) -> list[Case]:
    """Keep only a few verdicts on a topic that has far more wrong ones than a draw would give.

    Whoever reads through the countries and marks the wrong ones has not said that most are wrong.
    """
    answer = [case for case in [*judged, *others] if case.probability >= case.threshold]
    sizes = Counter(topic for case in answer for topic in case.topics)
    wrong = Counter(topic for case in judged if not case.is_right for topic in case.topics)
    rate = len(judged) / max(len(answer), 1)
    expected = {topic: rate * sizes[topic] for topic in wrong}
    picked = {own for own, mean in expected.items() if wrong[own] > mean + 3 * mean**0.5 + FEW}
    kept, seen = [], Counter[str]()
    for case in judged:
        topics = picked.intersection(case.topics)
        if all(seen[topic] < FEW for topic in topics):
            kept.append(case)
            seen.update(topics)
    return kept


def design_of(cases: Sequence[Case], weights: Sequence[Weight]) -> sparse.csr_array:
    """Return a row for each case and a column for each weight."""
    places = {(own.model, own.place): column for column, own in enumerate(weights)}
    offsets = {own.cue: column for column, own in enumerate(weights) if own.place is None}
    design = sparse.lil_array((len(cases), len(weights)))
    for row, case in enumerate(cases):
        first = places[case.model, 1]
        named = sorted(offsets[cue] for cue in case.topics + case.traits if cue in offsets)
        design.rows[row] = [*range(first, first + len(case.amounts)), *named]
        design.data[row] = [amount / 10 for amount in case.amounts] + [1.0] * len(named)
    return design.tocsr()


def cue_penalties(cases: Sequence[Case], shipped: Sequence[Weight]) -> Floats:
    """Cues have their own units, so a weight may move less where its amount varies more."""
    variances = {
        model: np.var([case.amounts for case in cases if case.model == model], axis=0) / 100
        for model in {case.model for case in cases}
    }
    places = {(model, at): own for model in variances for at, own in enumerate(variances[model], 1)}
    varied = np.array([places.get((own.model, own.place or 0), 0) for own in shipped])
    return np.where(varied > 0, np.maximum(varied, 0.25) / CUE_SPREAD**2, np.inf)


def held_out(design: sparse.csr_array, is_right: Flags, prior: Floats, penalties: Floats) -> Floats:
    """Return each case's log odds by a fit that did not see it."""
    folds = np.argsort(np.argsort(is_right, kind="stable")) % FOLDS
    log_odds = np.zeros(len(is_right))
    for fold in range(FOLDS):
        weights = fitted(design[folds != fold], is_right[folds != fold], prior, penalties)
        log_odds[folds == fold] = design[folds == fold] @ weights
    return log_odds


def safe_shift(log_odds: Floats, others: Sequence[Case]) -> float:
    """Return the least change of level that keeps the default answer near its size."""
    size = sum(case.probability >= case.threshold for case in others)
    if not size:
        return 0
    threshold = np.log(others[0].threshold / (1 - others[0].threshold))
    gaps = np.append(np.sort(threshold - log_odds), np.inf)  # the shift that lets each row in
    least, most = gaps[int(np.ceil(LEAST_SHARE * size)) - 1] + 0.002, gaps[size] - 0.002
    return float(max(least, min(0, most)))


def refit(cases: Sequence[Case], shipped: Sequence[Weight], level: str) -> Refit:
    """`shipped` has the weights of the cases' models, in order. Offsets go to the first model.

    `level` is the trait that all rows have, but those which come from the user.
    """
    others = [case for case in cases if case.is_right is None]
    given = [case for case in cases if case.is_right is not None]
    judged = unpicked(given, others)
    wrong = sum(not case.is_right for case in judged)
    right = len(judged) - wrong
    verdicts = f"{right:,} right and {wrong:,} wrong verdicts"
    if len(judged) < len(given):
        verdicts += f" (passing over {len(given) - len(judged):,} on the same few things)"
    if len(judged) < LEAST_VERDICTS or min(right, wrong) < LEAST_OF_EACH:
        return Refit(
            f"not refitted to {verdicts}; that takes {LEAST_VERDICTS}, with {LEAST_OF_EACH} of "
            f"each. Draw more with suchas evaluate sample --kind {shipped[0].model}s"
        )

    spreads = {cue: TOPIC_SPREAD for case in judged for cue in case.topics}
    spreads |= {cue: TRAIT_SPREAD for case in judged for cue in case.traits}
    spreads[level] = LEVEL_SPREAD
    start = [*shipped, *(Weight(shipped[0].model, None, cue, 0) for cue in spreads)]
    prior = np.array([own.weight for own in start])
    penalties = np.append(cue_penalties(cases, shipped), np.array([*spreads.values()]) ** -2)
    is_level = np.array([own.cue == level for own in start])
    design, is_right = design_of(judged, start), np.array([case.is_right for case in judged])

    before, after = (
        losses(held_out(design, is_right, prior, own), is_right).mean()
        for own in (np.where(is_level, penalties, np.inf), penalties)
    )
    if (gain := 1 - after / before) < 0.01:
        return Refit(f"not refitted to {verdicts}, as that was no better in cross-validation")

    weights = fitted(design, is_right, prior, penalties).round(3)
    moved = [case for case in others if level in case.traits]
    weights[is_level] += safe_shift(design_of(moved, start) @ weights, moved)
    learned = (
        own._replace(weight=new) for own, new in zip(start, weights.round(3).tolist(), strict=True)
    )
    return Refit(
        f"refitted to {verdicts}, with {gain:.0%} less log loss in cross-validation",
        [own for own in learned if own.place or own.weight],
    )
