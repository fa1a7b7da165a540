"""Fit the weights of sql/answers/expanded.sql to judged/expansion.tsv, and print them.

    python -m training.expansion full.duckdb news.duckdb science.duckdb filings.duckdb

A file's name says which judged rows are its own. The verdicts are model-labelled.
"""

import argparse
import csv
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from suchas.etl.answers.exploration import closeness
from suchas.etl.store.files import connect
from suchas.etl.store.scripts import Query

JUDGED = Path(__file__).parent / "judged" / "expansion.tsv"
MEMBERS = "from class_instances where label = $label"
PENALTY = 0.3


def verdicts_for(corpus: str) -> dict[str, dict[str, int]]:
    verdicts: dict[str, dict[str, int]] = defaultdict(dict)
    with JUDGED.open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            if row["corpus"] == corpus:
                verdicts[row["label"]][row["instance"]] = int(row["is_right"])
    return verdicts


def cases(file: Path) -> Iterator[tuple[dict[str, float], int]]:
    with connect(file, read_only=True) as connection:
        for label, verdicts in verdicts_for(file.stem).items():
            rows = closeness(Query(MEMBERS, {"label": label}), [label]).rows(connection)
            rows = rows.select("* exclude (is_close), 1 as bias")
            for signs in rows.to_arrow_table().to_pylist():
                if (name := signs.pop("instance")) in verdicts:
                    yield signs, verdicts[name]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    judged = [case for file in parser.parse_args().files for case in cases(file)]
    signs = np.array([list(own.values()) for own, _ in judged], float)
    verdicts = np.array([verdict for _, verdict in judged])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = signs @ weights
        total = (np.logaddexp(0, odds) - verdicts * odds).sum() + PENALTY / 2 * weights @ weights
        return total, signs.T @ (expit(odds) - verdicts) + PENALTY * weights

    fitted = minimize(loss, np.zeros(signs.shape[1]), jac=True).x
    print(f"{len(judged):,} judged rows")
    for name, weight in zip(judged[0][0], fitted, strict=True):
        print(f"{weight:+.2f} * {name}")


if __name__ == "__main__":
    main()
