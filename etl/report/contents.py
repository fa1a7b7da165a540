"""The rows that the page shows. A big file's are cut to a size that a browser opens at once."""

from dataclasses import asdict, dataclass

from duckdb import DuckDBPyConnection

from suchas.etl.store.scripts import run
from suchas.sql import script

Row = dict[str, object]

# Each is a file of sql/report, and the name by which the page's scripts know its rows.
PARTS = (
    "totals",
    "classes",
    "members",
    "relations",
    "facts",
    "sentences",
    "sizes",
    "sweep",
    "thresholds",
)


@dataclass(frozen=True)
class Limits:
    most_classes: int = 2_500
    most_pairs: int = 50_000
    most_sentences: int = 2  # for one pair or fact
    most_links: int = 20  # parents, refinements or attributes of one class
    most_relations: int = 60
    most_facts: int = 100  # of one relation


def rows(connection: DuckDBPyConnection, part: str) -> list[Row]:
    result = connection.execute(script(f"report/{part}"))
    names = [name for name, *_ in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]


def contents(connection: DuckDBPyConnection, limits: Limits) -> dict[str, list[Row]]:
    run(connection, "report/choose", "report/quote", **asdict(limits))
    return {part: rows(connection, part) for part in PARTS}
