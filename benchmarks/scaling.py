"""How ingest scales with the corpus, what an addition costs, and what stays serial.

    python -m benchmarks.scaling CORPUS
    python -m benchmarks.scaling CORPUS --full FULL.duckdb SECONDS CPU_SECONDS PEAK_GB

--full takes a copy of a file made from the whole corpus, and its figures, in place of making one.
"""

import argparse
import io
import os
import shutil
import statistics
import tempfile
import timeit
from collections.abc import Iterator
from contextlib import redirect_stderr
from pathlib import Path

import suchas
from benchmarks.costs import Cost, cost_of, documents_of, words_in, written
from benchmarks.queries import NAMED


def query_seconds(database: Path) -> float:
    """The sum over the queries of each one's median time."""
    with suchas.open(database) as corpus:

        def median(pattern: str) -> float:
            times = timeit.repeat(lambda: corpus.query(pattern), number=1, repeat=3)
            return statistics.median(times)

        return sum(median(str(own)) for own in NAMED)


def slowdowns(database: Path, additions: list[Path]) -> Iterator[float]:
    """Yield the queries' time against the time before, as the additions go in."""
    before = query_seconds(database)
    for count, file in enumerate(additions, start=1):
        with redirect_stderr(io.StringIO()), suchas.open(database) as corpus:
            corpus.ingest(str(file))
        if count % 13 == 0 or count == len(additions):  # out of step with the merges
            yield query_seconds(database) / before


def serial_share(file: Path, database: Path) -> tuple[float, float]:
    """Return the processor seconds of the process that writes, and of its workers."""
    before = os.times()
    with suchas.open(database) as corpus:
        corpus.ingest(str(file))
    user, system, workers_user, workers_system, _ = (
        after - own for after, own in zip(os.times(), before, strict=True)
    )
    return user + system, workers_user + workers_system


def measure(corpus: Path, given: list[str] | None, count: int, scratch: Path) -> None:
    sample = written(documents_of(corpus, 10), scratch / "tenth.jsonl")
    tenth, full = scratch / "tenth.duckdb", scratch / "full.duckdb"
    costs = {tenth: cost_of("ingest", sample, "--db", tenth)}
    if given:
        shutil.copy(given[0], full)
        costs[full] = Cost(float(given[1]), float(given[2]), int(float(given[3]) * 1e9))
    else:
        costs[full] = cost_of("ingest", corpus, "--db", full)
    print("| words | seconds | CPU µs a word | peak GB |\n|--:|--:|--:|--:|")
    for database, (seconds, cpu, peak) in costs.items():
        words = words_in(database)
        print(f"| {words:,} | {seconds:.1f} | {1e6 * cpu / words:.2f} | {peak / 1e9:.2f} |")

    print(f"\nThe same files again: {cost_of('ingest', corpus, '--db', full).seconds:.1f} s")
    more = written(documents_of(sample, 10), scratch / "more.jsonl")
    seconds = cost_of("ingest", more, "--db", full).seconds
    print(f"1% more: {seconds:.1f} s, {seconds / costs[full].seconds:.1%} of the full ingest")

    documents = list(documents_of(more, 1))[: 10 * count]
    additions = [written(documents[n::count], scratch / f"add{n}.jsonl") for n in range(count)]
    for database in costs:
        worst = max(slowdowns(database, additions))
        print(f"Queries on the {database.stem} file, {count} additions: at worst {worst:.2f} times")

    own, workers = serial_share(sample, scratch / "serial.duckdb")
    each = 1e6 * own / words_in(scratch / "serial.duckdb")
    print(f"Serial: {own / (own + workers):.0%} of the processor time, {each:.2f} µs a word")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--full", nargs=4, metavar=("FILE", "SECONDS", "CPU_SECONDS", "PEAK_GB"))
    parser.add_argument("--additions", type=int, default=50, help="of 10 documents each")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure(arguments.corpus, arguments.full, arguments.additions, Path(scratch))


if __name__ == "__main__":
    main()
