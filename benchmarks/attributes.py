"""Draw classes for blind grading of their attributes, then report the precision.

    python -m benchmarks.attributes all.duckdb FOLDER --seed 15

The first run writes FOLDER/in.txt. The judge follows training/judged/rubric.md and writes
FOLDER/out.json, as {class: {attribute: grade}}. The same command then prints the figures.
Classes that the ranking was fitted on are never drawn.
"""

import argparse
import csv
import json
import random
from pathlib import Path
from statistics import mean, stdev

import suchas

FITTED = Path(__file__).parents[1] / "training" / "judged" / "attributes.tsv"
DRAWN = 50
POPULATIONS = {
    "most mentioned": "select label from class_instances join instances using (instance) "
    "group by label order by sum(occurrences) desc, label limit 150",
    "50 or more members": "select label from classes where size >= 50 order by label",
}


def fitted_labels() -> set[str]:
    with FITTED.open(encoding="utf-8") as lines:
        rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        return {row["label"].lower() for row in rows}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    chance, draws, ranked, lines = random.Random(arguments.seed), {}, {}, []
    fitted = fitted_labels()
    with suchas.open(arguments.file) as corpus:
        for name, sql in POPULATIONS.items():
            fresh = [own for (own,) in corpus.sql(sql).fetchall() if own.lower() not in fitted]
            draws[name] = chance.sample(fresh, min(DRAWN, len(fresh)))
        for label in sorted({label for labels in draws.values() for label in labels}):
            rows = corpus.attributes(label, limit=20).fetchall()
            ranked[label] = [attribute for attribute, _ in rows]
            best = corpus.instances(label, assessor="frequency", limit=4).fetchall()
            examples = ", ".join(name for name, *_ in best)
            lines.append(f"{label} (e.g. {examples}): {'; '.join(sorted(ranked[label]))}\n")
    arguments.folder.mkdir(exist_ok=True)
    (arguments.folder / "in.txt").write_text("".join(lines), encoding="utf-8")
    if (graded := arguments.folder / "out.json").exists():
        grades = json.loads(graded.read_text(encoding="utf-8"))
        for name, labels in draws.items():
            for rank in (10, 20):  # a list that is too short scores 0 for the rest
                sums = [sum(grades[label][own] for own in ranked[label][:rank]) for label in labels]
                margin = 1.96 * stdev(sums) / len(sums) ** 0.5
                figure = f"{mean(sums) / rank:.3f} ± {margin / rank:.3f}"
                print(f"{len(labels)} classes, {name}, rank {rank}: {figure}")


if __name__ == "__main__":
    main()
