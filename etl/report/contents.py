"""What a page may hold. Every command loads this, so it imports little."""

from dataclasses import asdict, dataclass

from duckdb import DuckDBPyConnection

from suchas.etl.choices import check_range
from suchas.etl.store.scripts import run, value


@dataclass(frozen=True)
class Limits:
    """What a report may hold. None is no limit but the size of the page."""

    most_classes: int | None = None
    most_pairs: int | None = None
    most_sentences: int = 2  # for one pair or fact
    most_links: int | None = None  # parents, subclasses or attributes of one class
    most_relations: int | None = None
    most_facts: int | None = None  # of one relation
    most_bytes: int = 25_000_000

    def __post_init__(self) -> None:
        for name, limit in asdict(self).items():
            check_range(name, limit, 0)


def ranked_rows(connection: DuckDBPyConnection, limits: Limits) -> int:
    """Rank all that the page could hold, and return how many rows that is."""
    run(connection, "report/rank", **asdict(limits))
    return int(value(connection, "select count(*) from report_worths"))
