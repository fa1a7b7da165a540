"""Have a spaCy pipeline label shards of text, for train.py to learn from.

    python -m training.label en_core_web_trf LABELS corpus:2 news:1 --shards 0 50

Shards that are already there are kept, so a run can be stopped, resumed, or split among processes.
"""

import argparse
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from suchas.etl.tagging.annotations import Tagger
from suchas.etl.tagging.tokens import tokenize
from training.passages import shards_of
from training.teachers import teacher_named


def label(passages: list[str], teacher: Tagger, file: Path) -> None:
    tokens = tokenize(passages)
    columns = {
        "word": tokens.vocabulary.take(tokens.ids),
        "has_space": tokens.has_space,
        "opens_paragraph": np.isin(np.arange(len(tokens)), tokens.paragraphs),
        **teacher(tokens)._asdict(),
    }
    partial = file.with_name(f".{file.name}")  # readers of the folder pass over hidden files
    pq.write_table(pa.table(columns), partial)
    partial.replace(file)


def weighted(source: str) -> tuple[Path, float]:
    path, weight = source.rsplit(":", 1)
    return Path(path), float(weight)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher")
    parser.add_argument("labels", type=Path, help="folder for the labelled shards")
    parser.add_argument("sources", type=weighted, nargs="+", metavar="PATH:WEIGHT")
    parser.add_argument("--shards", type=int, nargs=2, required=True, metavar=("FIRST", "STOP"))
    arguments = parser.parse_args()
    arguments.labels.mkdir(parents=True, exist_ok=True)
    first, stop = arguments.shards
    shards = shards_of(dict(arguments.sources), stop)
    teacher = teacher_named(arguments.teacher)
    for number in range(first, stop):
        file = arguments.labels / f"{number:03}.parquet"
        if not file.exists():
            label(shards[number], teacher, file)


if __name__ == "__main__":
    main()
