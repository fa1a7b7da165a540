"""How often rows were right, where that was measured."""

from typing import NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.answers.evaluation import precisions

LEAST_JUDGED = 50  # fewer verdicts say next to nothing of the other rows


class Measured(NamedTuple):
    text: str
    pairs: float
    facts: float


# The model-labelled precision of the default answer. Keep it as docs/measurements.md has it.
MEASURED = (
    Measured("Encyclopedias", pairs=0.932, facts=0.867),
    Measured("News", pairs=0.965, facts=0.9),
    Measured("Scientific papers", pairs=0.89, facts=0.83),
    Measured("Company filings", pairs=0.87, facts=0.895),
    Measured("Government papers", pairs=0.9, facts=0.825),
    Measured("Web pages", pairs=0.85, facts=0.86),
)


def accuracy(connection: DuckDBPyConnection) -> dict[str, object]:
    """Return the project's figures, and the file's own if it has enough verdicts."""
    own = precisions(connection, None).rows(connection).to_arrow_table().to_pylist()
    return {
        "judged": [row for row in own if row["judged"] >= LEAST_JUDGED],
        "measured": [figures._asdict() for figures in MEASURED],
    }
