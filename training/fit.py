"""Fit the weights of the cues to the model-labelled cases in training/judged.

    python training/fit.py all.duckdb medical.duckdb small.duckdb

The files hold the text that the cases came from. Files of several sizes keep the weights
honest on small corpora. They are left unchanged.
"""

import argparse
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray
from scipy import optimize, sparse

from suchas.etl.build.cues import MODELS, unweighed
from suchas.etl.build.plan import whole_plan
from suchas.etl.build.runner import DATA, taken
from suchas.etl.build.steps import steps_of
from suchas.etl.store.database import database_at
from suchas.etl.store.scripts import run

HERE = Path(__file__).parent
WEIGHTS = DATA / "weights.tsv"
# Each model is fitted as soon as its cues are there, which is before they are weighed.
FITTED_AFTER = {files[-1].rpartition("/")[2]: model for model, files in MODELS.items()}
PENALTY = 4.0
# Few judged cases are frequent, yet more sentences must always raise a score.
COUNT, LEAST_GAIN = re.compile(r"in \d+ or more sentences"), 0.3
# A cue that names a word of the text needs several cases.
WORD_CUE = re.compile(r'the (relation|verb|noun) is "|".*" (before|of) a ')
# What users supply themselves passes unless the corpus objects; an empty label hardly ever does.
# A famous surname is judged right, but its bearer is in the class already.
SET_BY_HAND = {
    "reading": {"your own pattern": 3.0},
    "pair": {
        "your own pattern": 3.0,
        "imported": 3.0,
        "label is empty without a modifier": -1.4,
        "the surname of another member": -6.0,
    },
    "relation reading": {"your own pattern": 3.0},
    "fact": {"your own pattern": 3.0},
}
# Added to the fitted weights. Fresh draws of the default answers are less often right than the
# cases say. Pairs that are often said are spared, and short, plain sentences are raised.
CORRECTIONS = {
    "pair": {"any pair": -0.3, "the sentence is short": 0.6, "in 3 or more sentences": 0.3},
    "fact": {"any fact": -0.3, "the sentence is short": 0.5},
    "verb fact": {"any verb fact": -0.3, "the sentence has at most 12 words": 0.5},
}

Case = tuple[list[str], list[bool]]  # each option's cues, and whether it is the right one
Floats = NDArray[np.float64]


def fitted(cases: Sequence[Case]) -> dict[str, float]:
    """Fit a conditional logit with "no option is right" at 0. With one option, that is logistic
    regression."""
    options = [cues.split("|") for case, _ in cases for cues in case]
    counts = Counter(cue for cues in options for cue in cues)
    names = sorted(cue for cue, count in counts.items() if count >= 3 or not WORD_CUE.match(cue))
    columns = {name: column for column, name in enumerate(names)}
    cells = [
        (row, columns[cue]) for row, cues in enumerate(options) for cue in cues if cue in columns
    ]
    design = sparse.csr_array(
        (np.ones(len(cells)), tuple(zip(*cells, strict=True))), (len(options), len(names))
    )
    case_of = np.repeat(np.arange(len(cases)), [len(case) for case, _ in cases])
    is_right = np.concatenate([verdicts for _, verdicts in cases])

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = design @ weights
        odds = np.exp(scores)
        totals = 1 + np.bincount(case_of, odds)
        value = np.log(totals).sum() - scores[is_right].sum() + PENALTY / 2 * weights @ weights
        return value, design.T @ (odds / totals[case_of] - is_right) + PENALTY * weights

    bounds = [(LEAST_GAIN if COUNT.fullmatch(name) else None, None) for name in names]
    result = optimize.minimize(loss, np.zeros(len(names)), jac=True, bounds=bounds)
    print(f"{len(cases):,} cases, {len(names)} cues, loss {result.fun / len(cases):.3f}")
    return dict(zip(names, result.x.round(2).tolist(), strict=True))


def cases_of(connection: DuckDBPyConnection, model: str) -> list[Case]:
    run(connection, judged=str(HERE / "judged"))
    query = (HERE / "cases" / f"{model.replace(' ', '_')}.sql").read_text()
    return connection.execute(query).fetchall()


def stored_weights(model: str) -> dict[str, float]:
    rows = (row.split("\t") for row in WEIGHTS.read_text(encoding="utf-8").splitlines())
    return {cue: float(weight) for own, cue, weight in rows if own == model}


def store(model: str, weights: dict[str, float]) -> None:
    """Replace one model's weights in the package. A cue that no case has weighs 0."""
    weights = dict.fromkeys(unweighed(model, frozenset(weights)), 0.0) | weights
    header, *rows = WEIGHTS.read_text(encoding="utf-8").splitlines()
    rows = [row for row in rows if not row.startswith(f"{model}\t")]
    rows += [f"{model}\t{cue}\t{weight:.2f}" for cue, weight in weights.items()]
    WEIGHTS.write_text("\n".join([header, *sorted(rows), ""]), encoding="utf-8")


def refit(connections: Sequence[DuckDBPyConnection], model: str) -> None:
    """Replace one model's weights, in the package and in the open files."""
    weights = fitted([case for connection in connections for case in cases_of(connection, model)])
    for cue, change in CORRECTIONS.get(model, {}).items():
        weights[cue] = weights.get(cue, 0) + change
    store(model, weights | SET_BY_HAND.get(model, {}))
    for connection in connections:
        for name in ("weights", "known_cue"):
            whole_plan().steps[name].take(connection)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    with ExitStack() as stack:
        connections = [
            stack.enter_context(database_at(file).writing()) for file in parser.parse_args().files
        ]
        for connection in connections:
            connection.begin()
            stack.callback(connection.rollback)
        for model in MODELS:  # the build refuses a cue with no weight
            store(model, stored_weights(model))
        builds = [taken(connection, steps_of(), keep=True) for connection in connections]
        for name, *_ in zip(*builds, strict=True):
            if name in FITTED_AFTER:
                refit(connections, FITTED_AFTER[name])


if __name__ == "__main__":
    main()
