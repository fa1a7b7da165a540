"""URNS (Downey, Etzioni and Soderland): the chance that a label drawn k times in n is a target."""

from dataclasses import dataclass
from math import lgamma

import numpy as np
from numpy.typing import ArrayLike

from suchas.etl.answers.assessors.simplex import Floats, lowest_point

ERROR_LABELS = 1e6
ERROR_SKEW = 1.0
EXACT_RANKS, BIN_RATIO = 500, 1.02
LARGEST_FITTED = 15  # higher counts go in one bin: their exact values fit Zipf's law poorly
SHARED_ERRORS = 0.2  # the share of wrong labels that both urns hold
log_gamma = np.vectorize(lgamma, otypes=[float])


def log_sum(logs: Floats) -> Floats:
    peak = logs.max(axis=-1, keepdims=True)
    sums: Floats = np.log(np.exp(logs - peak).sum(axis=-1)) + peak[..., 0]
    return sums


def share_of(log_target: Floats, log_error: Floats) -> Floats:
    shares: Floats = np.exp(log_target - np.logaddexp(log_target, log_error))
    return shares


def equation_1(k: int, n: int, targets: ArrayLike, errors: ArrayLike) -> float:
    """The exact probability, given how many balls each target and each error label has."""
    sets = [np.asarray(balls, float) for balls in (targets, errors)]
    shares = [balls / (sets[0].sum() + sets[1].sum()) for balls in sets]
    return float(share_of(*(log_sum(k * np.log(q) + (n - k) * np.log1p(-q)) for q in shares)))


def zipf_rates(size: float, skew: float, draws: float) -> tuple[Floats, Floats]:
    """Return the expected count of the labels in each bin of ranks, and how many the bin has."""
    bins = max(0, int(np.log(size / EXACT_RANKS) / np.log(BIN_RATIO)) + 1)
    edges = np.append(np.arange(EXACT_RANKS), EXACT_RANKS * BIN_RATIO ** np.arange(bins + 1))
    edges = np.append(edges[edges < size], size)
    labels = np.diff(edges)
    weights: Floats = (edges[:-1] + np.maximum(labels, 1) / 2 + 0.5) ** -skew
    return draws * weights / float(weights @ labels), labels


def log_expected(k: Floats, rates: Floats, labels: Floats) -> Floats:
    """Return the log of how many labels are expected to be drawn exactly k times."""
    logs: Floats = log_sum(k[:, None] * np.log(rates) - rates + np.log(labels)) - log_gamma(k + 1)
    return logs


@dataclass(frozen=True)
class Urn:
    draws: float
    targets: float
    skew: float
    precision: float

    def sets(self) -> list[tuple[Floats, Floats]]:
        return [
            zipf_rates(self.targets, self.skew, self.draws * self.precision),
            zipf_rates(ERROR_LABELS, ERROR_SKEW, self.draws * (1 - self.precision)),
        ]

    def probability(self, k: ArrayLike) -> Floats:
        return share_of(*(log_expected(np.asarray(k, float), *own) for own in self.sets()))

    def unseen(self) -> float:
        """How many targets are expected never to have been drawn."""
        rates, labels = self.sets()[0]
        return float(labels @ np.exp(-rates))

    def log_likelihood(self, histogram: Floats) -> float:
        """Of the numbers of labels drawn 1, 2, ... times, the last being all higher counts."""
        k = np.arange(len(histogram), dtype=float)
        exactly = sum(np.exp(log_expected(k, *own)) for own in self.sets())
        assert isinstance(exactly, np.ndarray)
        higher = self.targets + ERROR_LABELS - exactly.sum()
        expected = np.append(exactly[1:], higher).clip(min=1e-6)
        return float(histogram @ np.log(expected) - expected.sum())


def fitted_urn(counts: ArrayLike) -> Urn:
    """Fit without labels, by the likelihood of the histogram of counts under weak priors."""
    counts = np.asarray(counts, int)
    histogram = np.bincount(counts.clip(max=LARGEST_FITTED + 1), minlength=LARGEST_FITTED + 2)[1:]
    # The log of the number of targets, the log of their skew, and the log odds of the precision.
    centre, spread = np.array([np.log(len(counts)), np.log(0.8), 1.7]), np.array([2, 0.5, 0.8])

    def urn(point: Floats) -> Urn:
        targets, skew, odds = np.exp(point.clip(centre - 5 * spread, centre + 5 * spread))
        return Urn(counts.sum(), max(targets, 1), skew, odds / (1 + odds))

    def cost(point: Floats) -> float:
        prior = (((point - centre) / spread) ** 2).sum() / 2
        return float(prior) - urn(point).log_likelihood(histogram.astype(float))

    starts = [centre + np.array([size, 0, odds]) for size in (-2, -1, 0, 1) for odds in (-1.2, 0)]
    start = min(starts, key=cost)
    return urn(lowest_point(cost, np.array([start, *(start + 0.4 * np.eye(3))]), 0.01))


def two_urn_probability(urn: Urn, left: ArrayLike, right: ArrayLike) -> Floats:
    """Counts in two urns. Targets are in both, most errors in one, so a spread count is better.

    Equation 1 can fall as a count rises. Here no label is below one that it outnumbers in both.
    """
    cells, places = np.unique(np.column_stack([left, right]), axis=0, return_inverse=True)
    totals = cells.sum(axis=1).astype(float)
    shares = (np.array([np.sum(left), np.sum(right)]) + 0.5) / (np.sum(left) + np.sum(right) + 1)
    # A label's draws fall into the urns by a beta-binomial, here without its common factor.
    split = (log_gamma(cells + 2 * shares) - log_gamma(2 * shares)).sum(axis=1) - log_gamma(
        totals + 2
    )
    one_sided = np.where(cells.min(axis=1) == 0, np.log(shares[cells.argmax(axis=1)]), -np.inf)
    error_split = np.logaddexp(np.log(SHARED_ERRORS) + split, np.log(1 - SHARED_ERRORS) + one_sided)
    target, error = (log_expected(totals, *own) for own in urn.sets())
    chances = share_of(target + split, error + error_split)
    outnumbers = (cells[:, None] >= cells[None]).all(axis=2)
    rising: Floats = (outnumbers * chances).max(axis=1)
    return rising[places.ravel()]
