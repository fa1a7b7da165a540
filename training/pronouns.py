"""Fit etl/data/pronoun_weights.tsv.

    python -m training.pronouns gum.conllu.zst gap-development.tsv 'TEXTS/**/*.jsonl.zst'

It learns from GUM, less the documents set aside, from GAP, and from judged/pronouns.tsv. That has
a model's labels for "it" in documents of TEXTS: where the pronoun is, and where a name of its
thing is, if it has one. Places count the characters that are not white space.

A pronoun's candidates share its probability by a softmax, and the fit raises the total of the
right ones. Each family of pronouns has weights of its own, which are drawn towards shared ones.
"""

import argparse
import csv
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import duckdb
import numpy as np
from scipy import optimize, sparse

from benchmarks.coreference import Document, Parsed, gum_documents
from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.referents.candidates import EARLIER, IT, NAMED, SORTS, Sort
from suchas.etl.extract.referents.features import Traits, labels, places_of
from suchas.etl.extract.referents.pronouns import COLUMN_OF_FAMILY, COLUMNS, WEIGHTS, Floats
from suchas.etl.extract.referents.table import Referents

SHARED_PENALTY, OWN_PENALTY, GAP_WEIGHT = 1.0, 1.5, 0.3
LABELS = Path(__file__).parent / "judged" / "pronouns.tsv"
NAMELESS = 10**9
JUDGED = f"""
select id, title, text[:7000], list([pronoun, coalesce(name, {NAMELESS})])
from read_json($files, columns = {{id: 'varchar', title: 'varchar', text: 'varchar'}})
inner join read_csv($labels, types = {{document_id: 'varchar'}}) on id = document_id
group by all
order by all
"""

Judge = Callable[[Parsed, Referents, Traits], tuple[Flags, Flags]]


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


def judged_documents(files: str) -> list[Document]:
    """A pronoun's thing is where its name is, or NAMELESS."""
    rows = duckdb.execute(JUDGED, {"labels": str(LABELS), "files": files}).fetchall()
    return [
        Document(
            name,
            title,
            [line for line in text.splitlines() if line.strip()],
            [(start, start + len("itself"), thing) for start, thing in labelled],
            set(),
        )
        for name, title, text, labelled in rows
    ]


def are_same(parsed: Parsed, referents: Referents, traits: Traits) -> tuple[Flags, Flags]:
    """Flag the pairs that the annotators give one thing, and those that they judged at all."""
    found, names = traits.candidates, referents.things.names
    distinct, places = np.unique(found.words[traits.rows, traits.columns], return_inverse=True)
    own = parsed.things_at(found.pronouns).take(traits.rows)
    theirs = parsed.things_at(distinct).take(places)
    is_topic = SORTS.take(traits.columns) == Sort.TOPIC
    topics = found.things[traits.rows[is_topic], traits.columns[is_topic]]
    theirs[is_topic] = parsed.things_at(names.head.take(topics, mode="clip"))
    is_judged = (own >= 0) & (theirs >= 0)
    return is_judged & (own == theirs), is_judged


def of_gum(parsed: Parsed, referents: Referents, traits: Traits) -> tuple[Flags, Flags]:
    """Flag the right pairs, and those to learn from."""
    is_nothing = SORTS.take(traits.columns) == Sort.NOTHING
    is_right = are_same(parsed, referents, traits)[0] & ~is_nothing
    is_right |= is_nothing & (np.bincount(traits.rows, is_right) == 0).take(traits.rows)
    return is_right, np.ones(len(is_right), bool)


def of_gap(parsed: Parsed, referents: Referents, traits: Traits) -> tuple[Flags, Flags]:
    is_right, is_judged = are_same(parsed, referents, traits)
    return is_right, is_judged & (SORTS.take(traits.columns) == Sort.NAME)


def of_judged(parsed: Parsed, referents: Referents, traits: Traits) -> tuple[Flags, Flags]:
    found, things, rows = traits.candidates, referents.things, traits.rows
    labelled = np.where(found.family == IT, parsed.things_at(found.pronouns), -1)
    starts = parsed.documents.starts.take(referents.text.document_of(found.pronouns))
    words = parsed.offsets.searchsorted(parsed.offsets.take(starts) + labelled)
    meant = things.of(things.names.at.take(words, mode="clip"))
    meant[labelled == NAMELESS] = -1
    is_judged = (labelled == NAMELESS) | (labelled >= 0) & (meant >= 0)
    is_right = np.zeros(found.words.shape, bool)
    is_right[:, :NAMED] = (found.things == meant[:, None]) & (found.things >= 0)
    is_right[:, EARLIER] = np.roll(meant, 1) == meant
    is_right[:, EARLIER + 1 :] = (meant < 0)[:, None]
    is_right[:, -1] |= ~is_right[:, :NAMED].any(axis=1)
    is_known = (traits.columns != EARLIER) | np.roll(is_judged, 1).take(rows)
    return is_right[rows, traits.columns], is_judged.take(rows) & is_known


def examples_of(parsed: Parsed, judge: Judge, weight: float = 1) -> Examples:
    referents = Referents(parsed.statements, parsed.documents)
    traits = Traits(parsed.statements, referents.finder, referents.finder.candidates())
    rows = traits.rows
    is_right, is_kept = judge(parsed, referents, traits)
    is_kept &= (np.bincount(rows, is_right & is_kept) > 0).take(rows)

    size = len(labels())
    shared = np.column_stack(list(places_of(traits.of_pairs()))).astype(np.int64)
    starts = size * (1 + COLUMN_OF_FAMILY.take(traits.candidates.family).take(rows))
    places = np.hstack([shared, shared + starts[:, None]])[is_kept]
    bounds = np.arange(len(places) + 1) * places.shape[1]
    shape = len(places), size * (1 + len(COLUMNS))
    features = sparse.csr_array((np.ones(places.size), places.ravel(), bounds), shape)
    return Examples(features, rows[is_kept], is_right[is_kept], np.full(len(places), weight))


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
    parser.add_argument("texts")
    arguments = parser.parse_args()
    gum = Parsed([own for own in gum_documents(arguments.gum) if not own.is_set_aside])
    gap = Parsed(gap_documents(arguments.gap))
    judged = Parsed(judged_documents(arguments.texts))
    weights = fitted(
        [
            examples_of(gum, of_gum),
            examples_of(gap, of_gap, GAP_WEIGHT),
            examples_of(judged, of_judged),
        ]
    )
    rows = [
        (*label, *(f"{weight:.3f}" for weight in own))
        for label, own in zip(labels(), weights.T, strict=True)
        if np.abs(own).max() >= 0.0005
    ]
    lines = ("\t".join(row) + "\n" for row in [("feature", "value", *COLUMNS), *rows])
    WEIGHTS.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
