"""The seconds of every command, method, view and table macro, on several files."""

import math
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path

import suchas

READING = (
    "status",
    "query 'cities such as <NPList>'",
    "query '<NP> is a'",
    "query 'the capital of <NP>' --sentences",
    "query '<Adjective> sanctions' --association",
    "query 'cities such as <NPList>' --association",
    "query sanctions --by source",
    "query 'cities such as <NPList>' --where 'word_count > 100'",
    "instances country nation",
    "instances country nation --where 'word_count > 100'",
    "instances country nation --sentences",
    "instances country city --separate --format spacy",
    "instances country --j 0.01 --k 30",
    "instances country --assessor urns",
    "instances country --assessor pmi",
    "instances instrument --like violin",
    "instances drug medication --subclasses --expand",
    "relation",
    "relation capital --of country",
    "relation capital --of country --where 'word_count > 100'",
    "relation capital --of country --sentences",
    "relation president --subject France",
    "relation acquired",
    "about Paris",
    "about 'United States'",
    "about 'United States' --limit 12",
    "about Paris --where 'word_count > 100'",
    "statements --subject Microsoft --relation acquire",
    "statements --subject Microsoft --relation acquire --where 'word_count > 100'",
    "statements --limit 25",
    "classes",
    "classes Paris",
    "classes --tree animal",
    "why Paris city",
    "why France Paris --relation capital",
    "similar Paris London Rome",
    "attributes country",
    "sql 'select count(*) from documents'",
    "export class_instances classes.csv",
    "export class_instances classes.xlsx",
    "export facts facts.csv --where 'word_count > 100'",
    "export graph paris.graphml --around Paris",
    "export graph cities.ttl --class city",
    "export evidence evidence.parquet",
    "evaluate sample",
    "evaluate precision judged.csv",
    "evaluate list countries.txt country",
    "report results.html",
)
METHODS: dict[str, Callable[[suchas.Corpus], object]] = {
    "query": lambda corpus: corpus.query("cities such as <NPList>").fetchall(),
    "instances": lambda corpus: corpus.instances("country").fetchall(),
    "relation": lambda corpus: corpus.relation("capital", of="country").fetchall(),
    "about": lambda corpus: corpus.about("Paris").fetchall(),
    "statements": lambda corpus: corpus.statements(subject="Microsoft").fetchall(),
    "classes": lambda corpus: corpus.classes("Paris").fetchall(),
    "graph": lambda corpus: corpus.graph(around="Paris"),
    "why": lambda corpus: corpus.why("Paris", "city").fetchall(),
    "similar": lambda corpus: corpus.similar("Paris", "London", "Rome").fetchall(),
    "attributes": lambda corpus: corpus.attributes("country").fetchall(),
}
WRITING = ("import pairs pairs.csv", "ingest added.txt")
INPUTS = {
    "judged.csv": "instance,label,verdict\nParis,city,right\nFrance,city,wrong\n",
    "pairs.csv": "instance,label\nVigo,port\n",
    "countries.txt": "France\nPeru\nKenya\n",
    "added.txt": "Ports such as Vigo are busy.",
}
PARAGRAPH = (
    "Nairobi is the capital of Kenya, a country in East Africa. Farms near the city grow crops "
    "such as tea, coffee and maize, which leave through Mombasa and other ports."
)
CALLS = (
    "phrase('the capital of')",
    "postings where term = 'paris'",
    "jk_pairs(0.1, 10)",
    "jk_classes(0.1, 10)",
    "jk_class_sizes(0.1, 10)",
    "documents_in('*')",
    "expanded_pairs(0.2, 5, 'city', 0.01, 30)",
    "subclasses(['animal'])",
    "entities_named('Paris')",
)


def typical_seconds(call: Callable[[], object]) -> float:
    """The median of three runs, or one run if it is long."""
    times = timeit.repeat(call, number=1, repeat=1)
    if times[0] < 1.5:
        times += timeit.repeat(call, number=1, repeat=2)
    return statistics.median(times)


def run_command(command: str, folder: Path, file: Path | None = None) -> None:
    arguments = [*shlex.split(command), *(["--db", str(file.resolve())] if file else [])]
    program = [sys.executable, "-m", "suchas", *arguments]
    subprocess.run(program, capture_output=True, check=True, cwd=folder)


def seconds_if_known(call: Callable[[], object]) -> float:
    """A small file may lack the name that is asked for."""
    try:
        return typical_seconds(call)
    except (subprocess.CalledProcessError, suchas.Error):
        return math.nan


def seconds_on(file: Path, folder: Path) -> dict[str, float]:
    seconds = {
        f"suchas {command}": seconds_if_known(partial(run_command, command, folder, file))
        for command in READING
    }
    with suchas.open(file) as corpus:
        for name, call in METHODS.items():
            seconds[f"corpus.{name}"] = seconds_if_known(partial(call, corpus))
        views = corpus.sql("select view_name from duckdb_views() where not internal")
        for source in (*sorted(name for (name,) in views.fetchall()), *CALLS):
            every_cell = f"select max(hash(*columns(*))) from {source}"
            seconds[f"from {source}"] = typical_seconds(partial(corpus.sql, every_cell))
    copy = Path(shutil.copy(file, folder / "copy.duckdb"))
    for command in WRITING:
        seconds[f"suchas {command}"] = timeit.timeit(
            partial(run_command, command, folder, copy), number=1
        )
    return seconds


def time_lookups(file: Path) -> None:
    print("\n| command | seconds |\n|---|--:|")
    for command in READING:
        if not command.startswith(("export", "evaluate", "report")):
            seconds = typical_seconds(partial(run_command, command, file.parent, file))
            print(f"| `{command}` | {seconds:.2f} |", flush=True)


def time_interfaces(files: dict[str, Path], parent: Path) -> None:
    with tempfile.TemporaryDirectory(dir=parent) as scratch:
        folder = Path(scratch)
        for name, text in INPUTS.items():
            (folder / name).write_text(text)
        print(f"suchas --help: {typical_seconds(partial(run_command, '--help', folder)):.2f} s")
        suchas.extract(PARAGRAPH)
        print(f"suchas.extract: {typical_seconds(partial(suchas.extract, PARAGRAPH)):.2f} s")
        columns = [seconds_on(file, folder) for file in files.values()]
    print(f"\n| seconds | {' | '.join(files)} |\n|---|{'--:|' * len(files)}")
    for name in columns[0]:
        print(f"| `{name}` | {' | '.join(f'{own[name]:.3f}' for own in columns)} |")
