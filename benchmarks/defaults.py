"""Draw default pairs and facts from several files for blind judging, then report their precision.

    python -m benchmarks.defaults FOLDER all.duckdb news.duckdb filings.duckdb --seed 1

The first run writes FOLDER/to_judge.txt. The judge follows training/judged/rubric.md, and writes
FOLDER/out*.txt with an `id:y` for each right row. The same command then prints the figures.
"""

import argparse
import json
import random
from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks.precision import verdicts_in
from suchas.etl.store.files import connect
from suchas.etl.store.scripts import run, value

HERE = Path(__file__).parent
SIZES = {
    "pairs": "select count(distinct (instance, head_noun(label))) from class_instances",
    "facts": "select count(*) from facts",
}


def drawn(
    file: Path, seed: int, pairs: int, facts: int, least: float | None = None
) -> list[dict[str, Any]]:
    with connect(file, read_only=True) as connection:
        judged = str(HERE.parent / "training" / "judged")
        run(connection, judged=judged, seed=seed, pairs=pairs, facts=facts, least=least)
        sizes = {kind: f"{value(connection, sql):,} {kind}" for kind, sql in SIZES.items()}
        rows = connection.sql((HERE / "defaults.sql").read_text()).order("claim").fetchall()
    return [
        {
            "draw": f"{file.stem}, {sizes['pairs' if judged_in == 'pairs' else 'facts']}",
            "judged_in": judged_in,
            "cells": cells,
            "line": f"{claim}\t[{title}] {f'(…{context}) ' if context else ''}{sentence[:600]}",
        }
        for judged_in, cells, claim, title, sentence, context in rows
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("files", type=Path, nargs="*")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, default=200)
    arguments = parser.parse_args()
    key = arguments.folder / "key.json"
    if not key.exists():
        seed, size = arguments.seed, arguments.size
        rows = [row for own in arguments.files for row in drawn(own, seed, size, size)]
        random.Random(arguments.seed).shuffle(rows)
        arguments.folder.mkdir(exist_ok=True)
        key.write_text(json.dumps([row["draw"] for row in rows]))
        lines = (f"{number}\t{row['line']}\n" for number, row in enumerate(rows))
        (arguments.folder / "to_judge.txt").write_text("".join(lines), encoding="utf-8")
        return
    draws, verdicts = json.loads(key.read_text()), verdicts_in(arguments.folder)
    right = Counter(draw for number, draw in enumerate(draws) if verdicts[number])
    for draw, count in sorted(Counter(draws).items()):
        print(f"{draw}: {right[draw]}/{count} = {right[draw] / count:.1%}")


if __name__ == "__main__":
    main()
