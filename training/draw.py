"""Draw rows that no verdict covers for blind judging, then add their verdicts to training/judged.

    python -m training.draw FOLDER news.duckdb:1500:300 filings.duckdb:1000:300 --seed 1

Each file comes with its numbers of facts and of pairs. The first run writes FOLDER/to_judge.txt.
The judge follows training/judged/rubric.md, and writes FOLDER/out*.txt with an `id:y` for each
right row and an `id:n` for each other. The same command then stores the verdicts.
"""

import argparse
import json
import random
from pathlib import Path

from benchmarks.defaults import drawn
from benchmarks.precision import verdicts_in

JUDGED = Path(__file__).parent / "judged"
LEAST = 0.35  # below this probability, a verdict would change no answer


def add(name: str, new_rows: list[str]) -> None:
    file = JUDGED / f"{name}.tsv"
    header, *rows = file.read_text(encoding="utf-8").splitlines()
    distinct = {row.rpartition("\t")[0]: row for row in [*new_rows, *rows]}
    file.write_text("\n".join([header, *sorted(distinct.values()), ""]), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("draws", nargs="*")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    key = arguments.folder / "key.json"
    if not key.exists():
        rows = []
        for file, facts, pairs in (own.split(":") for own in arguments.draws):
            rows += drawn(Path(file), arguments.seed, int(pairs), int(facts), LEAST)
        random.Random(arguments.seed).shuffle(rows)
        arguments.folder.mkdir(exist_ok=True)
        key.write_text(json.dumps([(row["judged_in"], row["cells"]) for row in rows]))
        lines = (f"{number}\t{row['line']}\n" for number, row in enumerate(rows))
        (arguments.folder / "to_judge.txt").write_text("".join(lines), encoding="utf-8")
        return
    cases, verdicts = json.loads(key.read_text()), verdicts_in(arguments.folder)
    for name in ("pairs", "facts", "verb_facts"):
        numbers = (number for number in verdicts if cases[number][0] == name)
        add(name, [f"{cases[own][1]}\t{str(verdicts[own]).lower()}" for own in numbers])


if __name__ == "__main__":
    main()
