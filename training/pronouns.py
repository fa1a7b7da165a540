"""Fit etl/data/pronoun_weights.tsv on GUM, less the documents set aside, and on GAP.

    python -m training.pronouns gum.conllu.zst gap-development.tsv

A pronoun's candidates share its probability by a softmax, and the fit raises the total of the
right ones. Each family of pronouns has weights of its own, which are drawn towards shared ones.
"""

import argparse
import csv
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

from benchmarks.coreference import Document, Parsed, gum_documents
from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.referents.candidates import SORTS, Sort
from suchas.etl.extract.referents.features import Traits, labels, places_of
from suchas.etl.extract.referents.pronouns import COLUMN_OF_FAMILY, COLUMNS, WEIGHTS, Floats
from suchas.etl.extract.referents.table import Referents

SHARED_PENALTY, OWN_PENALTY, GAP_WEIGHT = 1.0, 2.0, 0.3


class Examples(NamedTuple):
    """A row for each candidate."""

    features: sparse.csr_array
    pronoun: Ints
    is_right: Flags
    weight: Floats


def gap_documents(file: Path) -> list[Document]:
    """The pronoun is thing 0, and so is the one of the two names that it refers to."""
    documents = []
    with file.open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            phrases = []
            for thing, column in enumerate(("Pronoun", "A", "B")):
                start = len("".join(row["Text"][: int(row[f"{column}-offset"])].split()))
                stop = start + len("".join(row[column].split()))
                phrases.append((start, stop, thing * (row.get(f"{column}-coref") != "TRUE")))
            documents.append(Document(row["ID"], None, [row["Text"]], phrases, set()))
    return documents


def annotated(parsed: Parsed, referents: Referents, traits: Traits) -> tuple[Ints, Ints]:
    """Return for each pair the annotated thing of its pronoun and of its candidate."""
    found, names = traits.candidates, referents.things.names
    words = found.words[traits.rows, traits.columns]
    distinct, places = np.unique(words, return_inverse=True)
    theirs = parsed.things_at(distinct).take(places)
    is_topic = SORTS.take(traits.columns) == Sort.TOPIC
    topics = found.things[traits.rows[is_topic], traits.columns[is_topic]]
    theirs[is_topic] = parsed.things_at(names.head.take(topics, mode="clip"))
    return parsed.things_at(found.pronouns).take(traits.rows), theirs


def examples_of(parsed: Parsed, is_complete: bool, weight: float) -> tuple[Examples, Traits]:
    referents = Referents(parsed.statements, parsed.documents)
    traits = Traits(parsed.statements, referents.finder, referents.finder.candidates())
    own, theirs = annotated(parsed, referents, traits)
    rows, is_nothing = traits.rows, SORTS.take(traits.columns) == Sort.NOTHING
    is_right = (own == theirs) & (own >= 0) & ~is_nothing
    is_kept = np.ones(len(rows), bool)
    if is_complete:
        is_right |= is_nothing & (np.bincount(rows, is_right) == 0).take(rows)
    else:
        is_kept = (own == 0) & (theirs >= 0) & (SORTS.take(traits.columns) == Sort.NAME)
        is_kept &= (np.bincount(rows, is_right & is_kept) > 0).take(rows)

    size = len(labels())
    shared = np.column_stack(list(places_of(traits.of_pairs()))).astype(np.int64)
    starts = size * (1 + COLUMN_OF_FAMILY.take(traits.candidates.family).take(rows))
    places = np.hstack([shared, shared + starts[:, None]])[is_kept]
    bounds = np.arange(len(places) + 1) * places.shape[1]
    shape = len(places), size * (1 + len(COLUMNS))
    features = sparse.csr_array((np.ones(places.size), places.ravel(), bounds), shape)
    return Examples(
        features, rows[is_kept], is_right[is_kept], np.full(len(places), weight)
    ), traits


def fitted(parts: list[Examples]) -> Floats:
    """Return a row of weights for each of COLUMNS."""
    features = sparse.vstack([part.features for part in parts]).tocsr()
    is_right = np.concatenate([part.is_right for part in parts])
    is_first = np.concatenate([np.diff(part.pronoun, prepend=-1) != 0 for part in parts])
    weight, groups = np.concatenate([part.weight for part in parts]), np.cumsum(is_first) - 1
    penalties = np.repeat([SHARED_PENALTY, *[OWN_PENALTY] * len(COLUMNS)], len(labels()))

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = np.exp((features @ weights).clip(-40, 40))
        total, right = np.bincount(groups, odds), np.bincount(groups, odds * is_right)
        slopes = weight * odds * (1 / total[groups] - is_right / right[groups])
        value = weight[is_first] @ np.log(total / right) + penalties @ weights**2 / 2
        return value, features.T @ slopes + penalties * weights

    best = optimize.minimize(loss, np.zeros(len(penalties)), jac=True, method="L-BFGS-B", tol=1e-6)
    shared, *own = best.x.reshape(1 + len(COLUMNS), -1)
    weights: Floats = shared + np.array(own)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gum", type=Path)
    parser.add_argument("gap", type=Path)
    arguments = parser.parse_args()
    gum = Parsed([own for own in gum_documents(arguments.gum) if not own.is_set_aside])
    gap = Parsed(gap_documents(arguments.gap))
    weights = fitted([examples_of(gum, True, 1)[0], examples_of(gap, False, GAP_WEIGHT)[0]])
    rows = [
        (*label, *(f"{weight:.3f}" for weight in own))
        for label, own in zip(labels(), weights.T, strict=True)
        if np.abs(own).max() >= 0.0005
    ]
    lines = ("\t".join(row) + "\n" for row in [("feature", "value", *COLUMNS), *rows])
    WEIGHTS.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
