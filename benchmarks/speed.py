"""Ingest and run beside spaCy's parser pipeline, then the commands on the finished file.

    python -m benchmarks.speed CORPUS en_core_web_sm OUT.duckdb

If OUT.duckdb exists, only the queries and commands are timed.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
import spacy

from suchas.etl.database import reader, value
from suchas.etl.engine.queries import query_sql
from suchas.etl.readers import Document, files_in, read

QUERIES = (
    "president Bush <Verb>",
    "cities such as ProperNoun(Head(<NounPhrase>))",
    "<NounPhrase> is the CEO of <NounPhrase>",
    "the capital of <NP>",
    "one of the cities",
    "<NP> is a",
    "such <NP> as <NPList>",
)
COMMANDS = (
    ("--help",),
    ("query", "cities such as <NPList>"),
    *(
        (*command, "--assessor", assessor)
        for command in (
            ("instances", "country", "nation"),
            ("relation", "capital", "--of", "country"),
        )
        for assessor in ("combined", "frequency", "noisy-or", "urns", "pmi")
    ),
    ("classes",),
    ("classes", "Paris"),
    ("why", "Paris", "city"),
    ("similar", "Paris", "London", "Rome"),
    ("instances", "instrument", "--like", "violin"),
    ("instances", "drug", "medication", "--subclasses", "--expand"),
    ("classes", "--tree", "animal"),
    ("attributes", "country"),
    ("status",),
)


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_bytes: int


def cost_of(*arguments: object) -> Cost:
    """Run suchas, counting the processor time and memory of all its processes."""
    start, before = time.perf_counter(), psutil.Process().cpu_times()
    process = subprocess.Popen(
        [sys.executable, "-m", "suchas", *map(str, arguments)], stdout=subprocess.DEVNULL
    )
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(
                peak, sum(each.memory_info().rss for each in psutil.Process().children(True))
            )
        time.sleep(0.1)
    after = psutil.Process().cpu_times()
    assert process.returncode == 0
    cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    return Cost(time.perf_counter() - start, cpu, peak)


def baseline(corpus: Path, pipeline: str) -> float:
    """Return words per CPU-second, on a random four in a thousand of the paragraphs."""
    chance = random.Random(0)
    paragraphs = [
        paragraph
        for file in files_in([corpus])
        for document in read(file)
        if isinstance(document, Document)
        for paragraph in document.paragraphs()
        if chance.random() < 0.004
    ]
    nlp = spacy.load(pipeline, exclude=["ner", "lemmatizer"])
    start = time.process_time()
    for doc in nlp.pipe(paragraphs, batch_size=64):
        list(doc.noun_chunks)
    return sum(len(text.split()) for text in paragraphs) / (time.process_time() - start)


def time_pipeline(corpus: Path, pipeline: str, file: Path) -> None:
    pace = baseline(corpus, pipeline)
    print(f"spaCy, tagger and parser: {pace:,.0f} words per CPU-second", flush=True)
    with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
        for command, target in (("run", file), ("ingest", Path(scratch, "index.duckdb"))):
            cost = cost_of(command, corpus, "--db", target)
            with reader(target) as connection:
                words = value(connection, "select sum(word_count) from documents")
            print(
                f"{command}: {words / cost.cpu_seconds:,.0f} words per CPU-second, "
                f"{words / cost.cpu_seconds / pace:.1f} times spaCy; {cost.seconds:.0f} s, "
                f"peak {cost.peak_bytes / 1e9:.2f} GB, file {target.stat().st_size / 1e9:.2f} GB",
                flush=True,
            )


def time_queries(file: Path) -> None:
    with reader(file) as connection:
        for pattern in QUERIES:
            times = []
            for _ in range(7):
                start = time.perf_counter()
                rows = connection.execute(query_sql(connection, pattern)).fetchall()
                times.append(time.perf_counter() - start)
            hits = sum(row[-1] for row in rows)
            print(f"{1000 * statistics.median(times):6.0f} ms  {hits:>9,} hits  {pattern}")


def time_commands(file: Path) -> None:
    environment = os.environ | {"SUCHAS_DB": str(file)}
    for command in COMMANDS:
        arguments = [sys.executable, "-m", "suchas", *command]
        times = []
        for _ in range(3):
            start = time.perf_counter()
            subprocess.run(arguments, capture_output=True, check=True, env=environment)
            times.append(time.perf_counter() - start)
        print(f"{statistics.median(times):6.2f} s   suchas {' '.join(command)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("pipeline")
    parser.add_argument("file", type=Path)
    arguments = parser.parse_args()
    if not arguments.file.exists():
        time_pipeline(arguments.corpus, arguments.pipeline, arguments.file)
    time_queries(arguments.file)
    time_commands(arguments.file)


if __name__ == "__main__":
    main()
