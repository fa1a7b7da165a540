"""Draw rows for blind judging, then report each draw's precision.

    python -m benchmarks.precision draw all.duckdb medical.duckdb FOLDER --seed 1
    python -m benchmarks.precision score FOLDER

The judge follows training/judged/rubric.md, sees only FOLDER/to_judge.txt, and writes
FOLDER/out*.txt with an `id:y` for each right row and any other letter for a wrong one.
"""

import argparse
import json
import random
import re
from collections import defaultdict
from pathlib import Path
from statistics import mean
from typing import Any

from duckdb import DuckDBPyConnection

import suchas
from suchas.etl.store.files import connect
from suchas.etl.store.scripts import run

HERE = Path(__file__).parent
BEST_J, BEST_K = 0.2, None  # the most precise on the pairs judged for fitting
Row = dict[str, Any]


def sampled(connection: DuckDBPyConnection, seed: int) -> list[Row]:
    run(connection, judged=str(HERE.parent / "training" / "judged"), seed=seed)
    rows: list[Row] = connection.sql((HERE / "sample.sql").read_text()).to_arrow_table().to_pylist()
    return rows


def medical_rows(file: Path, seed: int) -> list[Row]:
    with suchas.open(file) as corpus:
        drugs = corpus.instances("drug", "medication", subclasses=True, expand=True)
    with connect(file, read_only=True) as connection:
        connection.register("drugs", drugs.to_arrow_table())
        connection.execute(
            "create temporary table populations as select 'medical, drugs expanded' as draw, "
            "200 as size, instance, 'drug' as label, null::varchar as subject from drugs "
            "union all select 'medical, default', 200, instance, label, null from class_instances"
        )
        return sampled(connection, seed)


def statement(row: Row) -> str:
    subject = f"{row['label']} of {row['subject']}" if row["subject"] else None
    return f"{subject} => {row['instance']}" if subject else f"{row['instance']} => {row['label']}"


def draw(whole: Path, medical: Path, folder: Path, seed: int) -> None:
    with connect(whole, read_only=True) as connection:
        run(connection, j=BEST_J, k=BEST_K)
        connection.execute((HERE / "draws.sql").read_text())
        rows = sampled(connection, seed)
    rows += medical_rows(medical, seed)
    random.Random(seed).shuffle(rows)
    folder.mkdir(exist_ok=True)
    (folder / "key.json").write_text(json.dumps(rows))
    with (folder / "to_judge.txt").open("w", encoding="utf-8") as file:
        for number, row in enumerate(rows):
            title = f"[{row['title']}] " if row["subject"] else ""
            print(
                number, statement(row), title + (row["sentence"] or "")[:600], sep="\t", file=file
            )


def verdicts_in(folder: Path) -> dict[int, bool]:
    answered = " ".join(file.read_text() for file in folder.glob("out*.txt"))
    return {int(number): letter == "y" for number, letter in re.findall(r"(\d+):(\w)", answered)}


def score(folder: Path) -> None:
    rows = json.loads((folder / "key.json").read_text())
    verdicts = verdicts_in(folder)
    draws = defaultdict(list)
    for number, row in enumerate(rows):
        draws[row["draw"]].append(row | {"is_right": verdicts[number]})
    for name, own in sorted(draws.items()):
        right = sum(row["is_right"] for row in own)
        chances = [row["probability"] for row in own if row["probability"] is not None]
        expected = f", expected {mean(chances):.1%}" if "band" in name else ""
        print(
            f"{name}: {own[0]['rows']:,} rows, {own[0]['pairs']:,} by head noun; "
            f"{right}/{len(own)} = {right / len(own):.1%}{expected}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["draw", "score"])
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.action == "draw":
        whole, medical, folder = arguments.paths
        draw(whole, medical, folder, arguments.seed)
    else:
        score(*arguments.paths)


if __name__ == "__main__":
    main()
