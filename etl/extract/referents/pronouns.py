"""From he, she, it and they to things, by a ranker's weights. training/pronouns.py fits those."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.referents.candidates import EARLIER, HE, NAMED, SHE, Candidates, Finder
from suchas.etl.extract.referents.features import Traits, labels, places_of
from suchas.etl.extract.referents.lexicon import DATA, table_in
from suchas.etl.extract.statements import Statements

Floats = NDArray[np.floating]

WEIGHTS = DATA / "pronoun_weights.tsv"
COLUMNS = ("he or she", "it", "they")
COLUMN_OF_FAMILY = np.array([0, 0, 1, 2])
SURE = np.array([0.6, 0.6, 0.62, 0.7])  # the least probability, for each family
LONGEST_CHAIN = 30  # pronouns


@cache
def weights() -> Floats:
    """Return a row for each of COLUMNS."""
    rows = table_in(WEIGHTS, "feature", "value", *COLUMNS).to_pylist()
    known = {(row["feature"], row["value"]): [row[own] for own in COLUMNS] for row in rows}
    return np.array([known.get(label, [0, 0, 0]) for label in labels()], np.float32).T.copy()


def probabilities(traits: Traits, fitted: Floats) -> Floats:
    """Return how likely each candidate is to be what its pronoun refers to."""
    candidates = traits.candidates
    starts = (COLUMN_OF_FAMILY * fitted.shape[1]).take(candidates.family).take(traits.rows)
    scores = np.zeros(len(starts), np.float32)
    for places in places_of(traits.of_pairs()):
        scores += fitted.take(starts + places)
    odds = traits.spread(np.exp(scores))
    shares: Floats = odds / odds.sum(axis=1, keepdims=True)
    return shares


def likeliest(candidates: Candidates, shares: Floats) -> tuple[Ints, Floats]:
    """Return each pronoun's likeliest thing and its probability.

    A thing has the shares of all its mentions, and of an earlier pronoun that refers to it.
    """
    things, named = candidates.things, shares[:, :NAMED]
    totals = np.zeros_like(named)
    for column in range(NAMED):
        totals += (things == things[:, [column]]) * named[:, [column]]
    rows, columns = np.arange(len(things)), totals.argmax(axis=1)
    direct, direct_share = things[rows, columns], totals[rows, columns]
    best, sureness = direct.copy(), direct_share.copy()
    rows, follows = np.flatnonzero(candidates.follows), np.append(candidates.follows, False)
    for _ in range(LONGEST_CHAIN):
        earlier = best.take(rows - 1)
        carried = shares[rows, EARLIER] * sureness.take(rows - 1)
        carried += ((things[rows] == earlier[:, None]) * named[rows]).sum(axis=1)
        chosen = np.where(carried > direct_share[rows], earlier, direct[rows])
        carried = np.maximum(carried, direct_share[rows])
        is_changed = (chosen != best[rows]) | (np.abs(carried - sureness[rows]) > 0.02)
        best[rows], sureness[rows] = chosen, carried
        rows = rows[is_changed & follows.take(rows + 1)] + 1
    return best, sureness


def are_outvoted(things: Ints, family: Ints, size: int) -> Flags:
    """Flag each "he" for a thing that is at least as often "she", and the reverse."""
    he, she = (np.bincount(things[family == own], minlength=size)[things] for own in (HE, SHE))
    flags: Flags = (family == HE) & (he <= she) | (family == SHE) & (she <= he)
    return flags


def without_defined(
    statements: Statements, finder: Finder, candidates: Candidates, shares: Floats
) -> Floats:
    """In "Lima is its capital", Lima is not meant."""
    parse = statements.parse
    nouns = parse.head.take(candidates.pronouns)
    is_defining = parse.are(candidates.pronouns, "poss") & parse.are(nouns, "attr")
    subjects = statements.predicates.subject.take(parse.head.take(nouns))
    defined = np.where(is_defining & parse.in_name(subjects), finder.thing[subjects], -1)
    shares[:, :NAMED] *= (candidates.things != defined[:, None]) | (defined[:, None] < 0)
    rest: Floats = shares / shares.sum(axis=1, keepdims=True)
    return rest


def resolved(statements: Statements, finder: Finder) -> tuple[Ints, Ints]:
    """Return the pronouns that surely refer to a thing, and those things."""
    candidates = finder.candidates()
    shares = probabilities(Traits(statements, finder, candidates), weights())
    shares = without_defined(statements, finder, candidates, shares)
    things, sureness = likeliest(candidates, shares)
    rows = np.flatnonzero((things >= 0) & (sureness >= SURE.take(candidates.family)))
    rows = rows[~are_outvoted(things[rows], candidates.family[rows], finder.things.size)]
    return candidates.pronouns[rows], things[rows]
