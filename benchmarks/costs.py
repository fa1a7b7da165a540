"""What a command costs, and smaller corpora to run it on."""

import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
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
    peak_disk: int  # how much the use of the database's disk grew
    own_seconds: float  # processor time of the writing process alone
    ingest_seconds: float  # the part of that before the build


def cost_of(*arguments: object, most_bytes: float = math.inf) -> Cost:
    """Run suchas, counting the processor time and memory of all its processes."""
    command = [sys.executable, "-m", "suchas", *map(str, arguments)]
    disk = Path(command[-1]).parent  # the database comes last
    start, before, used = time.perf_counter(), children_seconds(), shutil.disk_usage(disk).used
    peak = peak_disk = 0
    own = ingest = 0.0
    with tempfile.NamedTemporaryFile() as messages:
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=messages)
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
                own = sum(process.cpu_times()[:2])
            peak_disk = max(peak_disk, shutil.disk_usage(disk).used - used)
            ingest = ingest if b"Ingested" in Path(messages.name).read_bytes() else own
            if peak > most_bytes:
                process.kill()
            time.sleep(0.1)
        assert process.returncode == 0, f"At {peak:,} bytes: {Path(messages.name).read_text()}"
    seconds = time.perf_counter() - start
    return Cost(seconds, children_seconds() - before, peak, peak_disk, own, ingest)


def children_seconds() -> float:
    return sum(os.times()[2:4])


def fresh(file: Path) -> Path:
    file.unlink(missing_ok=True)
    return file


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
