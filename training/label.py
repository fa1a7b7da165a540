"""Have a spaCy pipeline label random paragraphs of a corpus, for train.py to learn from.

    python training/label.py CORPUS en_core_web_lg LABELS --shards 64

A tenth of the documents, by a hash of their id, is never labelled: benchmarks test on it.
"""

import argparse
import random
import re
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from thinc.api import NumpyOps, set_current_ops
from threadpoolctl import threadpool_limits

from suchas.etl.readers import Document, digest, files_in, read
from suchas.etl.tagging.pipeline import Pipeline
from suchas.etl.tagging.tokens import tokenize

# Reference works seldom say "I" or "you", so quoted speech gets a share of its own.
QUOTATION = re.compile(r'(?<!\S)["“]([^"“”\n]{15,500})["”]')
SPEECH = re.compile(r"\b(?:I|[Yy]our?|[Ww]e|[Mm]y|me|[Pp]lease|[Tt]hanks?)\b|n['’]t|[?!]")
PER_SHARD = {"openings": 500, "paragraphs": 1800, "speech": 900}


def is_held_out(document: Document) -> bool:
    return int(digest(document.document_id), 16) % 10 == 0


def pools_of(corpus: Path) -> dict[str, list[str]]:
    pools: dict[str, list[str]] = {name: [] for name in PER_SHARD}
    for file in files_in([corpus]):
        for document in read(file):
            if isinstance(document, Document) and not is_held_out(document):
                opening, *others = document.paragraphs()
                pools["openings"].append(opening)
                pools["paragraphs"] += others
                pools["speech"] += filter(SPEECH.search, QUOTATION.findall(document.text))
    for pool in pools.values():
        random.Random(0).shuffle(pool)
    return pools


@cache
def teacher_named(name: str) -> Pipeline:
    set_current_ops(NumpyOps(use_blis=False))
    teacher = Pipeline(name)
    threadpool_limits(1)
    return teacher


def label(paragraphs: list[str], teacher: str, file: Path) -> None:
    tokens = tokenize(paragraphs)
    columns = {
        "word": tokens.vocabulary.take(tokens.ids),
        "has_space": tokens.has_space,
        "opens_paragraph": np.isin(np.arange(len(tokens)), tokens.paragraphs),
        **teacher_named(teacher)(tokens)._asdict(),
    }
    pq.write_table(pa.table(columns), file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("teacher")
    parser.add_argument("labels", type=Path, help="folder for the labelled shards")
    parser.add_argument("--shards", type=int, default=64)
    arguments = parser.parse_args()
    arguments.labels.mkdir(exist_ok=True)
    pools = pools_of(arguments.corpus)
    with ProcessPoolExecutor() as workers:
        jobs = []
        for shard in range(arguments.shards):
            file = arguments.labels / f"{shard:03}.parquet"
            paragraphs = [
                paragraph
                for name, count in PER_SHARD.items()
                for paragraph in pools[name][shard * count : (shard + 1) * count]
            ]
            if not file.exists():
                jobs.append(workers.submit(label, paragraphs, arguments.teacher, file))
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main()
