"""Draw pairs and facts from several files for blind judging, then report their precision.

    python -m benchmarks.defaults FOLDER all.duckdb:400 news.duckdb:200 --draw defaults --seed 1

Each file comes with how many rows of each kind to draw; benchmarks/judging has the kinds of draw.
The first run writes FOLDER/to_judge.txt. The judge follows training/judged/rubric.md, and writes
FOLDER/out*.txt with an `id:y` for each right row. The same command then prints the figures.
"""

import argparse
import json
import random
from collections import defaultdict
from pathlib import Path
from statistics import mean
from typing import Any

import pyarrow as pa
from scipy import stats

import suchas
from benchmarks.precision import verdicts_in
from suchas.etl.store.files import connect
from suchas.etl.store.scripts import run, value
from training.readings import CASES, JUDGED

QUERIES = Path(__file__).parent / "judging"
SIZES = {
    "pairs": "select count(distinct (instance, head_noun(label))) from class_instances",
    "facts": "select count(*) from facts",
}
LARGEST = 25  # classes and relations whose tops are judged
NAMES = pa.schema(dict.fromkeys(("subject", "noun", "name"), pa.string()))
TAUGHT = """
    select subject, noun, name from read_parquet(getvariable('teacher') || '/wanted.parquet')
    where key in (select key from read_parquet(getvariable('teacher') || '/scores/*.parquet'))
"""

Row = dict[str, Any]


def tops_of(file: Path, size: int) -> pa.Table:
    """Return the first rows that `instances` and `relation` give for the largest of each."""
    rows = []
    with suchas.open(file) as corpus:
        query = f"select label from classes order by size desc limit {LARGEST}"
        for (label,) in corpus.sql(query).fetchall():
            names = corpus.instances(label).limit(size).select("instance").fetchall()
            rows += [("", label, name) for (name,) in names]
        query = f"select relation from relations order by likely_facts desc limit {LARGEST}"
        for (relation,) in corpus.sql(query).fetchall():
            facts = corpus.relation(relation).limit(size).select("subject, object").fetchall()
            rows += [(subject, relation, name) for subject, name in facts]
    return pa.table(list(zip(*rows, strict=True)), NAMES)


def drawn(file: Path, size: int, draw: str, seed: int, teacher: Path | None) -> list[Row]:
    tops = tops_of(file, size) if draw == "tops" else NAMES.empty_table()
    with connect(file, read_only=True) as connection:
        run(connection, judged=str(JUDGED), seed=seed, size=size)
        taught = NAMES.empty_table()
        if teacher:
            run(connection, teacher=str(teacher))
            taught = connection.sql(TAUGHT).to_arrow_table()
        connection.register("taught", taught)
        connection.register("tops", tops)
        connection.execute((CASES / "aside.sql").read_text() + (QUERIES / "rows.sql").read_text())
        query = (QUERIES / f"{draw}.sql").read_text()
        connection.execute(f"create temporary table drawn as {query}")
        rows = connection.sql((QUERIES / "quoted.sql").read_text()).to_arrow_table().to_pylist()
        sizes = ", ".join(f"{value(connection, sql):,} {kind}" for kind, sql in SIZES.items())
    return [row | {"file": f"{file.stem} ({sizes})"} for row in rows]


def judged_in(folder: Path) -> list[Row]:
    rows, verdicts = json.loads((folder / "key.json").read_text()), verdicts_in(folder)
    return [row | {"is_right": verdicts[number]} for number, row in enumerate(rows)]


def report(rows: list[Row]) -> None:
    draws = defaultdict(list)
    for row in rows:
        draws[row["file"], row["draw"]].append(row)
    for (file, draw), own in sorted(draws.items()):
        right = sum(row["is_right"] for row in own)
        low, high = stats.binomtest(right, len(own)).proportion_ci(method="wilson")
        print(
            f"{file}, {draw}: {right}/{len(own)} = {right / len(own):.1%} ({low:.1%} to "
            f"{high:.1%}), expected {mean(row['probability'] for row in own):.1%}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("files", nargs="*")
    parser.add_argument("--draw", choices=("defaults", "bands", "tops", "all", "frequent"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--teacher", type=Path, help="its folder: leave out what it has scored")
    given = parser.parse_args()
    if (given.folder / "key.json").exists():
        report(judged_in(given.folder))
        return
    rows = []
    for file, size in (own.split(":") for own in given.files):
        rows += drawn(Path(file), int(size), given.draw or "defaults", given.seed, given.teacher)
    random.Random(given.seed).shuffle(rows)
    given.folder.mkdir(exist_ok=True)
    (given.folder / "key.json").write_text(json.dumps(rows))
    with (given.folder / "to_judge.txt").open("w", encoding="utf-8") as lines:
        for number, row in enumerate(rows):
            before = f"[{row['title']}] " + (f"(…{row['context']}) " if row["context"] else "")
            print(number, row["claim"], before + row["sentence"][:600], sep="\t", file=lines)


if __name__ == "__main__":
    main()
