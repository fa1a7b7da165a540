"""Draw links of the taxonomy and what --expand adds for blind judging, then report their precision.

    python -m benchmarks.senses FOLDER all.duckdb news.duckdb science.duckdb filings.duckdb --seed 1

Links come from the first file, and additions from each of the others. The first run writes
FOLDER/to_judge.txt, which starts with the rubric. The judge writes FOLDER/out*.txt with an `id:y`
for each right row and `id:n` for each wrong one. The same command then prints the figures.
"""

import argparse
import json
import random
from collections import defaultdict
from pathlib import Path

import suchas
from benchmarks.precision import verdicts_in
from suchas.etl.store.files import connect
from training.expansion import verdicts_for

AMONG_LARGEST = 30
RUBRIC = """\
"A < B" is right if an A is a kind of B (or the same), in the senses that most members shown have.
"A < B < C" is right if an A is a kind of C in those senses.
"X => L" is right if X is or was an L, in the sense of the members shown. It is wrong if X is a
fragment, a loose description or needs its context. Use what you know, and the sentence if any.
"""
MEMBERS = """
    select string_agg(instance, '; ' order by frequency desc, instance) from (
        from class_instances where label = ? order by frequency desc, instance limit 5
    )
"""
LINKS = """
    with large as (from classes where size >= 20)
    from taxonomy semi join large using (label) semi join large on parent = large.label
    order by all
"""
SENTENCE = """
    select sentence from evidence where instance = $name
    union all
    select text from sentences
    where sentence_id = (select min(list_id) // 1000 from listings where instance = $name)
"""
Draws = dict[str, list[str]]


def links(file: Path, chance: random.Random, size: int) -> Draws:
    with connect(file, read_only=True) as connection:

        def shown(path: tuple[str, ...]) -> str:
            members = (connection.execute(MEMBERS, [label]).fetchall()[0][0] for label in path)
            return " < ".join(path) + "\t" + " < ".join(f"({own})" for own in members)

        pairs = connection.execute(LINKS).fetchall()
        parents = defaultdict(list)
        for label, parent in pairs:
            parents[label].append(parent)
        chains = [(*pair, top) for pair in pairs for top in parents[pair[1]]]
        return {
            f"{file.stem}, {len(paths):,} {name}": [
                shown(path) for path in chance.sample(paths, min(count, len(paths)))
            ]
            for name, paths, count in (("links", pairs, size), ("chains", chains, size // 2))
        }


def additions(file: Path, chance: random.Random, size: int, classes: int) -> Draws:
    """From classes that no weight was fitted on."""
    fitted = verdicts_for(file.stem)
    with suchas.open(file) as corpus:
        unseen = [label for label, *_ in corpus.classes().fetchall() if label not in fitted]
        largest = unseen[:AMONG_LARGEST]
        added = {
            label: corpus.instances(label, expand=True).filter("found_by = 'similarity'").fetchall()
            for label in chance.sample(largest, min(classes, len(largest)))
        }
    pairs = [(name, label) for label, rows in added.items() for name, *_ in rows]
    lines = []
    with connect(file, read_only=True) as connection:
        for name, label in chance.sample(pairs, min(size, len(pairs))):
            members = connection.execute(MEMBERS, [label]).fetchall()[0][0]
            sentences = connection.execute(SENTENCE, {"name": name}).fetchall()
            sentence = min((own for (own,) in sentences), key=len, default="")
            lines.append(f"{name} => {label}\t({members}) {sentence[:400]}")
    counts = ", ".join(f"{label} {len(rows)}" for label, rows in added.items())
    return {f"{file.stem}, {len(pairs):,} added ({counts})": lines}


def draw(folder: Path, files: list[Path], seed: int, size: int, classes: int) -> None:
    chance = random.Random(seed)
    draws = links(files[0], chance, size)
    for file in files[1:]:
        draws |= additions(file, chance, size, classes)
    rows = [(name, line) for name, lines in draws.items() for line in lines]
    chance.shuffle(rows)
    folder.mkdir(exist_ok=True)
    key = {name: [at for at, row in enumerate(rows) if row[0] == name] for name in draws}
    (folder / "key.json").write_text(json.dumps(key))
    numbered = "".join(f"{number}\t{line}\n" for number, (_, line) in enumerate(rows))
    (folder / "to_judge.txt").write_text(f"{RUBRIC}\n{numbered}", encoding="utf-8")


def score(folder: Path) -> None:
    verdicts = verdicts_in(folder)
    for name, numbers in json.loads((folder / "key.json").read_text()).items():
        right = sum(verdicts[number] for number in numbers)
        print(f"{name}: {right}/{len(numbers)} = {right / max(len(numbers), 1):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("files", type=Path, nargs="*")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--classes", type=int, default=10)
    given = parser.parse_args()
    if (given.folder / "key.json").exists():
        score(given.folder)
    else:
        draw(given.folder, given.files, given.seed, given.size, given.classes)


if __name__ == "__main__":
    main()
