"""Measure entities: merges and splits for blind judging, the tops of classes, ambiguous names.

    python -m benchmarks.entities judge FOLDER all.duckdb --seed 1
    python -m benchmarks.entities tops all.duckdb president country company
    python -m benchmarks.entities apart all.duckdb --part tuning

The first run of `judge` writes FOLDER/to_judge.txt. Each row has two passages with a name marked
«so», and does not say whether suchas merged or split them. The judge writes FOLDER/out*.txt, with
`id:y` if the two marked names refer to one thing and `id:n` if not. A second run scores them.
"""

import argparse
import csv
import json
import random
from collections import Counter
from pathlib import Path

from duckdb import DuckDBPyConnection

import suchas
from benchmarks.precision import verdicts_in
from suchas.etl.store.files import connect
from suchas.etl.store.scripts import run

HERE = Path(__file__).parent
CLASSES = (
    *("president", "prime minister", "country", "city", "company"),
    *("organization", "university", "party", "leader", "river"),
)
# Of the entities with a name, or its lower case, the one that a sense's nouns are most said of.
BEARER = """
    with said as ({})
    select title from entities join said using (entity_id)
    where list_contains($nouns, head_noun(label)) and entity_id in (
        select entity_id from entity_names where name in ($name, lower($name))
    )
    group by title order by sum(frequency) desc, title limit 1
"""
SAID = {
    "default pairs": "from entity_classes",
    "all evidence": """
        select entity_id, label, 1 as frequency from extractions
        join entity_mentions on extractions.sentence_id = entity_mentions.sentence_id
            and last_word = last
        where alias in ($name, lower($name))
    """,
}


def draw(folder: Path, file: Path, seed: int, size: int) -> None:
    with connect(file, read_only=True) as connection:
        run(connection, seed=seed, size=size)
        rows = connection.sql((HERE / "entities.sql").read_text(encoding="utf-8")).fetchall()
    random.Random(seed).shuffle(rows)
    folder.mkdir(exist_ok=True)
    (folder / "key.json").write_text(json.dumps([kind for kind, _ in rows]))
    lines = (f"{number}\t{line}\n" for number, (_, line) in enumerate(rows))
    (folder / "to_judge.txt").write_text("".join(lines), encoding="utf-8")


def score(folder: Path) -> None:
    kinds, are_one = json.loads((folder / "key.json").read_text()), verdicts_in(folder)
    right = Counter(kind for row, kind in enumerate(kinds) if are_one[row] == (kind == "merges"))
    for kind, count in sorted(Counter(kinds).items()):
        print(f"{kind}: {right[kind]}/{count} = {right[kind] / count:.1%}")


def list_tops(file: Path, labels: list[str]) -> None:
    """A star marks a word that ends another member's name, and so may be a bare surname."""
    with suchas.open(file) as corpus:
        for label in labels:
            members = [name for (name,) in corpus.instances(label).select("instance").fetchall()]
            surnames = {name.split()[-1] for name in members if " " in name}
            top = (name + "*" * (name in surnames) for name in members[:50])
            print(f"{label}: {'; '.join(top)}\n")


def bearers(connection: DuckDBPyConnection, said: str, name: str, senses: str) -> list[str]:
    """Return a title for each of the senses that the file has."""
    asked = ({"name": name, "nouns": sense.split("|")} for sense in senses.split(" / "))
    query = BEARER.format(said)
    return [title for own in asked for (title,) in connection.execute(query, own).fetchall()]


def count_apart(file: Path, part: str | None) -> None:
    """A name is apart if the file has two or more of its senses, and no entity has two."""
    with (HERE / "ambiguous_names.tsv").open(encoding="utf-8") as listed:
        rows = list(csv.DictReader(listed, delimiter="\t"))
    rows = [row for row in rows if part in (None, row["part"])]
    with connect(file, read_only=True) as connection:
        for basis, said in SAID.items():
            apart = Counter[str]()
            for row in rows:
                titles = bearers(connection, said, row["name"], row["senses"])
                is_apart = len(set(titles)) == len(titles) > 1
                apart[row["part"]] += is_apart
                print(f"{'apart' if is_apart else 'not  '} {row['name']}: {'; '.join(titles)}")
            for own, count in Counter(row["part"] for row in rows).items():
                print(f"By {basis}, {own}: {apart[own]}/{count} apart\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    judge, tops, apart = map(commands.add_parser, ("judge", "tops", "apart"))
    judge.add_argument("folder", type=Path)
    for command in (judge, tops, apart):
        command.add_argument("file", type=Path)
    judge.add_argument("--seed", type=int, default=1)
    judge.add_argument("--size", type=int, default=100)
    tops.add_argument("labels", nargs="*", default=CLASSES)
    apart.add_argument("--part", choices=("tuning", "aside"))
    arguments = parser.parse_args()
    if arguments.command == "tops":
        list_tops(arguments.file, arguments.labels)
    elif arguments.command == "apart":
        count_apart(arguments.file, arguments.part)
    elif (arguments.folder / "key.json").exists():
        score(arguments.folder)
    else:
        draw(arguments.folder, arguments.file, arguments.seed, arguments.size)


if __name__ == "__main__":
    main()
