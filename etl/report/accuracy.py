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
    Measured("Encyclopedias", pairs=0.928, facts=0.872),
    Measured("News", pairs=0.945, facts=0.925),
    Measured("Scientific papers", pairs=0.925, facts=0.84),
    Measured("Company filings", pairs=0.9, facts=0.89),
    Measured("Government papers", pairs=0.925, facts=0.89),
    Measured("Web pages", pairs=0.935, facts=0.91),
)


def accuracy(connection: DuckDBPyConnection) -> dict[str, object]:
    """Return the project's figures, and the file's own if it has enough verdicts."""
    own = precisions(connection, None).rows(connection).to_arrow_table().to_pylist()
    return {
        "judged": [row for row in own if row["judged"] >= LEAST_JUDGED],
        "measured": [figures._asdict() for figures in MEASURED],
    }
