"""What small changes to a large file cost, beside the run that made it."""

import io
import shutil
import statistics
import tempfile
import timeit
from collections.abc import Iterator, Sequence
from contextlib import redirect_stderr
from pathlib import Path

import suchas
from benchmarks.copies import rare_names, respelled
from benchmarks.costs import cost_of, documents_of, written
from benchmarks.queries import NAMED

ADDITIONS = 50
# Each draws 100 rows to import. Two of the 200 entities with most mentions make an alias.
IMPORTS = {
    "judgements, of pairs": """
        select instance, label, if(hash(label, instance) % 4 = 0, 'wrong', 'right') as verdict
        from class_instances order by hash(instance, label) limit 100
    """,
    "judgements, of facts": """
        select relation, subject, object, if(hash(object) % 4 = 0, 'wrong', 'right') as verdict
        from facts order by hash(relation, subject, object) limit 100
    """,
    "aliases, of any names": """
        select min(name) as name, max(name) as entity
        from (select name, row_number() over (order by hash(name)) as place
            from (select distinct name from entities where mentions >= 5))
        where place <= 200 group by place % 100
    """,
    "aliases, of the commonest names": """
        select min(name) as name, max(name) as entity
        from (select name, row_number() over (order by max(mentions) desc, name) as place
            from entities where kind != 'term' group by name)
        where place <= 200 group by place % 100
    """,
}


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


def time_changes(corpus: Path, full: Path, whole_seconds: float) -> None:
    with tempfile.TemporaryDirectory(dir=full.parent) as scratch:
        folder = Path(scratch)
        file = Path(shutil.copy(full, folder))

        def show(name: str, *commands: Sequence[object]) -> None:
            size = file.stat().st_size
            seconds = statistics.mean(cost_of(*own, "--db", file).seconds for own in commands)
            growth = file.stat().st_size / size - 1
            row = f"| {name} | {seconds:.1f} | {seconds / whole_seconds:.0%} | {growth:+.1%} |"
            print(row, flush=True)

        print("| change | seconds | of the whole run | the file |\n|---|--:|--:|--:|")
        show("`run` on the same files", ["run", corpus])
        show("five more builds, each", *[["build"]] * 5)
        documents = list(documents_of(corpus, 100))
        names = rare_names(documents)
        for copy in (1, 2):
            more = written(respelled(documents, names, copy), folder / f"more{copy}.jsonl")
            show(f"`run` with 1% more text{', again' * (copy - 1)}", ["run", more])
        show("`remove` of one document", ["remove", f"more1 {documents[0].document_id}"])
        for name, query in IMPORTS.items():
            cost_of("sql", query, "--output", rows := folder / f"{name}.csv", "--db", file)
            show(f"`import` of 100 {name}", ["import", name.partition(",")[0], rows])
        small = list(respelled(documents[: 10 * ADDITIONS], names, 3))
        additions = [written(small[n::ADDITIONS], folder / f"{n}.jsonl") for n in range(ADDITIONS)]
        worst = max(slowdowns(file, additions))
        print(f"\nQueries during {ADDITIONS} small additions: at worst {worst:.2f} times as slow\n")
