"""Assessors and `similar` against complete reference lists.

    python -m benchmarks.lists all.duckdb GOLD

GOLD has countries.tsv, us_states.tsv and elements.tsv (with `name` and `aliases`), and
score_ranking.py, which scores a ranking of countries or capitals.
"""

import argparse
import csv
import math
import random
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import get_args

import suchas
from suchas.etl.choices import Assessor

TASKS = {
    "countries": ["instances", "country", "nation"],
    "capitals": ["relation", "capital", "--of", "country"],
}
LABELS = {
    "countries": ["country", "nation"],
    "us_states": ["U.S. state", "American state"],
    "elements": ["chemical element"],
}
DRAWS, DEPTH = 20, 40


def key(name: str) -> str:
    return re.sub(r"^the |\W", "", name.casefold())


def answers_in(file: Path) -> dict[str, str | None]:
    """Return each spelling's answer; None for a territory, which is neither right nor wrong."""
    with file.open(encoding="utf-8") as lines:
        rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    rows.sort(key=lambda row: row.get("status", "sovereign") == "sovereign")
    return {
        key(name): row["name"] if row.get("status", "sovereign") == "sovereign" else None
        for row in rows
        for name in [row["name"], *row.get("aliases", "").split("|")]
        if name
    }


def compare_assessors(file: Path, gold: Path) -> None:
    for assessor in get_args(Assessor):
        for task, command in TASKS.items():
            options = ["--all", "--assessor", assessor, "--format", "csv", "--db", str(file)]
            start = time.perf_counter()
            rows = subprocess.run(
                [sys.executable, "-m", "suchas", *command, *options],
                capture_output=True,
                check=True,
            )
            seconds = time.perf_counter() - start
            scorer = [sys.executable, str(gold / "score_ranking.py"), task]
            score = subprocess.check_output(scorer, input=rows.stdout).decode().strip()
            rate = 60 * int(re.findall(r": (\d+)", score)[0]) / seconds
            print(f"{assessor:12}{task:10} {score}; {seconds:.2f} s, {rate:,.0f} a minute")


def log_loss(
    corpus: suchas.Corpus,
    labels: list[str],
    known: dict[str, str | None],
    assessor: Assessor,
) -> float:
    losses = []
    for name, _, score, _ in corpus.instances(labels, all=True, assessor=assessor).fetchall():
        if known.get(key(name), "") is not None:
            chance = min(max(score, 1e-4), 1 - 1e-4)
            losses.append(-math.log(chance if key(name) in known else 1 - chance))
    return statistics.mean(losses)


def average_precision(
    corpus: suchas.Corpus, seeds: list[str], known: dict[str, str | None]
) -> float:
    """Over the first DEPTH rows. Another name for an answer already seen is passed over."""
    seen, judged, precisions = {None, *seeds}, 0, list[float]()
    for name, *_ in corpus.similar(seeds).fetchall():
        answer = known.get(key(name), "")
        if answer not in seen and judged < DEPTH:
            judged += 1
            if answer:
                seen.add(answer)
                precisions.append((len(precisions) + 1) / judged)
    return sum(precisions) / DEPTH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("gold", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    compare_assessors(arguments.file, arguments.gold)
    with suchas.open(arguments.file) as corpus:
        for name, labels in LABELS.items():
            known = answers_in(arguments.gold / f"{name}.tsv")
            for assessor in ("noisy-or", "urns", "probability"):
                loss = log_loss(corpus, labels, known, assessor)
                print(f"{name}: log loss of {assessor} {loss:.2f}")
            chance, names = (
                random.Random(arguments.seed),
                sorted({own for own in known.values() if own}),
            )
            draws = [
                average_precision(corpus, chance.sample(names, 3), known) for _ in range(DRAWS)
            ]
            print(f"{name}: mean average precision of similar {statistics.mean(draws):.3f}")


if __name__ == "__main__":
    main()
