"""What a command costs, and smaller corpora to run it on."""

import json
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import psutil

import suchas
from suchas.etl.readers import Document, read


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


def documents_of(corpus: Path, step: int) -> Iterator[Document]:
    return islice((own for own in read(corpus) if isinstance(own, Document)), 0, None, step)


def written(documents: Iterable[Document], file: Path) -> Path:
    """Write the documents under new ids, so that none is taken for a copy."""
    with file.open("w", encoding="utf-8") as lines:
        for own in documents:
            row = {"id": f"{file.stem} {own.document_id}", "title": own.title, "text": own.text}
            print(json.dumps(row), file=lines)
    return file


def words_in(database: Path) -> int:
    with suchas.open(database) as corpus:
        return int(corpus.sql("select sum(word_count) from documents").fetchall()[0][0])
