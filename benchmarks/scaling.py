"""Larger inputs than the corpus's: one long document, a cluster, and many words."""

import tempfile
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from distributed import LocalCluster

import suchas
from benchmarks.copies import write_copies
from benchmarks.costs import Cost, cost_of, documents_of, fresh, words_in

LONG_DOCUMENT, MOST_MEMORY = 200_000_000, 8_000_000_000  # bytes
# The public rows, without their surrogate ids.
ROWS = (
    "select * exclude (document_number) from documents",
    "select * exclude (sentence_id) from sentences",
    "select * exclude (sentence_id) from evidence",
    "select * exclude (sentence_id) from relation_evidence",
    *(f"from {name}" for name in ("class_instances", "facts", "entities", "clusters", "taxonomy")),
)


def time_long_document(corpus: Path, parent: Path) -> None:
    with tempfile.TemporaryDirectory(dir=parent) as folder:
        with Path(folder, "long.txt").open("wb") as file:
            for document in documents_of(corpus, 1):
                file.write(f"{document.text}\n\n".encode())
                if file.tell() >= LONG_DOCUMENT:
                    break
        cost = cost_of("ingest", file.name, "--db", Path(folder, "long.duckdb"))
    print(f"One document of 200 MB: {cost.seconds:.0f} s, {cost.peak_bytes / 1e9:.2f} GB\n")


def digests(file: Path) -> list[object]:
    with suchas.open(file) as corpus:
        queries = (f"select count(*), sum(hash(*columns(*))) from ({own})" for own in ROWS)
        return [corpus.sql(query).fetchall() for query in queries]


def time_cluster(corpus: Path, full: Path) -> None:
    """Make `full` again on a Dask cluster of this machine, and compare the rows."""
    file = fresh(full.with_name("cluster.duckdb"))
    with LocalCluster(threads_per_worker=1, dashboard_address=None) as cluster:
        cost = cost_of("run", corpus, "--scheduler", cluster.scheduler_address, "--db", file)
    pairs = zip(ROWS, digests(file), digests(full), strict=True)
    differences = [query for query, own, local in pairs if own != local]
    print(f"On Dask: {cost.seconds:.0f} s. Rows that differ: {differences or 'none'}\n")
    file.unlink()


def show_cost(file: Path, cost: Cost) -> None:
    words = words_in(file)
    with suchas.open(file) as corpus:
        counts = "select (select count(*) from terms), (select count(*) from entities)"
        [(terms, entities)] = corpus.sql(counts).fetchall()
    building = cost.own_seconds - cost.ingest_seconds
    paces = (cost.seconds, cost.cpu_seconds, cost.ingest_seconds, building)
    sizes = (cost.peak_bytes, file.stat().st_size, cost.peak_disk)
    cells = [
        *(f"{own:,}" for own in (words, terms, entities)),
        *(f"{1e6 * own / words:.2f}" for own in paces),
        *(f"{own / 1e9:.1f}" for own in sizes),
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def time_many_words(texts: Sequence[Path], words: int, file: Path, known: dict[Path, Cost]) -> None:
    """Make a file of this many words, and show its cost under those that are known."""
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        write_copies(list(chain(*(documents_of(own, 1) for own in texts))), words, Path(folder))
        cost = cost_of("run", folder, "--db", fresh(file), most_bytes=MOST_MEMORY)
    print(
        "| words | terms | entities | µs a word | CPU | the writer's, to store | and to build "
        f"| peak GB | file | with scratch |\n|{'--:|' * 10}"
    )
    for own in (known | {file: cost}).items():
        show_cost(*own)
