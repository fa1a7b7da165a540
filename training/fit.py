"""Fit the weights of the final score to the model-labelled rows in training/judged/rows.tsv.

    python -m training.fit all.duckdb news.duckdb small.duckdb [--add FOLDER...]

The files are built from the text that the rows came from. Files of several sizes keep the weights
honest on small corpora. `--add` first stores the verdicts on draws of benchmarks/defaults.py.
"""

import argparse
import csv
from pathlib import Path

import numpy as np
import pyarrow as pa

from benchmarks.defaults import judged_in
from suchas.etl.build.fitting import fitted
from suchas.etl.build.runner import DATA
from suchas.etl.store.files import connect
from suchas.etl.store.scripts import run
from training.readings import CASES, JUDGED

WEIGHTS = DATA / "weights.tsv"
PENALTY = 20.0  # draws the weights towards taking the scorer at its word
# What users supply themselves passes unless the corpus objects.
# A famous surname is judged right, but its bearer is in the class already.
SET_BY_HAND = {"own": 3.0, "surname": -6.0}


def rows_in(file: Path) -> list[dict[str, str]]:
    with file.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def write(rows: list[dict[str, str]], file: Path) -> None:
    lines = ["\t".join(rows[0]), *("\t".join(row.values()) for row in rows), ""]
    file.write_text("\n".join(lines), encoding="utf-8")


def add(folders: list[Path]) -> None:
    rows = rows_in(JUDGED / "rows.tsv") + [row for own in folders for row in judged_in(own)]
    names = ("subject", "noun", "name")
    verdicts = {tuple(row[own] for own in names): str(row["is_right"]).lower() for row in rows}
    kept = [dict(zip(names, key, strict=True), is_right=verdicts[key]) for key in sorted(verdicts)]
    write(kept, JUDGED / "rows.tsv")


def cases_in(file: Path) -> pa.Table:
    with connect(file, read_only=True) as connection:
        run(connection, judged=str(JUDGED))
        return connection.sql((CASES / "rows.sql").read_text()).to_arrow_table()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--add", type=Path, nargs="+")
    arguments = parser.parse_args()
    if arguments.add:
        add(arguments.add)
    cases, weights = pa.concat_tables(map(cases_in, arguments.files)), rows_in(WEIGHTS)
    for model in dict.fromkeys(row["model"] for row in weights):
        own = [row for row in weights if row["model"] == model]
        is_free = np.array([row["amount"] not in SET_BY_HAND for row in own])
        judged = cases.filter(np.array(cases["model"]) == model)
        design = np.array(judged["amounts"].to_pylist())[:, is_free] / 10
        free = [row for row in own if row["amount"] not in SET_BY_HAND]
        prior = np.array([float(row["amount"] == "clearest") for row in free])
        found = fitted(design, np.array(judged["is_right"]), prior, np.full(len(free), PENALTY))
        values = SET_BY_HAND | {
            row["amount"]: value for row, value in zip(free, found, strict=True)
        }
        for row in own:
            row["weight"] = f"{values[row['amount']]:.3f}"
        print(f"{model}: {len(judged):,} cases")
    write(weights, WEIGHTS)


if __name__ == "__main__":
    main()
