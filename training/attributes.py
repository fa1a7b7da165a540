"""Fit the ranking of attributes to judged/attributes.tsv.

    python -m training.attributes full.duckdb searched.duckdb news.duckdb filings.duckdb

A file's name says which judged rows are its own: `searched` is `full` with a search log. The
grades are model-labelled. The weights of nouns go to etl/data/attribute_weights.tsv.
Those of the signs are printed, for sql/explore/class_attributes.sql.
"""

import argparse
import csv
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from duckdb import DuckDBPyConnection
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit

from suchas.etl.build.plan import whole_plan
from suchas.etl.build.runner import DATA, taken
from suchas.etl.store.database import database_at

JUDGED = Path(__file__).parent / "judged" / "attributes.tsv"
SIGNS = """
select signs.* exclude (attribute, most), judged.grade
from attribute_signs as signs
join read_csv($judged, delim = '\t', quote = '') as judged using (label, attribute)
where judged.corpus = $corpus
order by label, attribute
"""
PENALTY = 0.7
Case = dict[str, Any]


def judged_signs(connection: DuckDBPyConnection, corpus: str) -> list[Case]:
    rows = connection.sql(SIGNS, params={"judged": str(JUDGED), "corpus": corpus})
    return list(rows.to_arrow_table().to_pylist())


def cases(file: Path) -> Iterator[Case]:
    plan = whole_plan()
    with database_at(file).writing() as connection:
        connection.begin()
        list(taken(connection, plan.leading_to(["attribute_signs"], plan.results()), keep=True))
        yield from judged_signs(connection, file.stem)
        connection.rollback()


def keyed(case: Case) -> dict[tuple[str, str], float]:
    """A class has a bias of its own, which is not kept: only the order within it matters."""
    noun = case["noun"]
    ones = dict.fromkeys([(noun, "any"), (noun, case["kind"]), ("", case["label"])], 1.0)
    return ones | {(noun, "by coverage"): max(case["coverage"], 0)}


def fitted(judged: list[Case]) -> tuple[dict[str, float], dict[tuple[str, str], float]]:
    """Return the weights of the signs, and those of nouns by kind of member."""
    names = [name for name in judged[0] if name not in ("label", "noun", "kind", "grade")]
    cells = [(row, *cell) for row, own in enumerate(judged) for cell in keyed(own).items()]
    rows, keys, values = zip(*cells, strict=True)
    columns = {key: column for column, key in enumerate(sorted(set(keys)))}
    of_cases = sparse.csr_array((values, (rows, [columns[key] for key in keys])))
    numbers = np.array([[own[name] for name in names] + [1] for own in judged], float)
    signs = sparse.hstack([numbers, of_cases], "csr")
    grades = np.array([own["grade"] for own in judged])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = signs @ weights
        total = (np.logaddexp(0, odds) - grades * odds).sum() + PENALTY / 2 * weights @ weights
        return total, signs.T @ (expit(odds) - grades) + PENALTY * weights

    weights = minimize(loss, np.zeros(signs.shape[1]), jac=True, method="L-BFGS-B").x
    of_signs, of_keys = np.split(weights, [len(names) + 1])
    nouns = {key: of_keys[column] for key, column in columns.items() if key[0]}
    return dict(zip([*names, "1"], of_signs, strict=True)), nouns


def write(nouns: dict[tuple[str, str], float]) -> None:
    with (DATA / "attribute_weights.tsv").open("w", encoding="utf-8") as file:
        rows = csv.writer(file, delimiter="\t", lineterminator="\n")
        rows.writerow(["noun", "kind", "weight"])
        rows.writerows((*key, f"{own:.2f}") for key, own in nouns.items() if abs(own) >= 0.1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    judged = [case for file in parser.parse_args().files for case in cases(file)]
    signs, nouns = fitted(judged)
    write(nouns)
    print(f"{len(judged):,} judged rows")
    for name, weight in signs.items():
        print(f"{'-' if weight < 0 else '+'} {abs(weight):.2f} * {name}")


if __name__ == "__main__":
    main()
