"""What the demo runs on, and shows."""

from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.database import value
from suchas.etl.errors import UserError

SAMPLE = Path(__file__).parent / "data" / "sample.jsonl"
SHOWN = (
    ("classes",),
    ("instances", "cities"),
    ("relation", "capital"),
    ("query", "such <NP> as <NPList>"),
)
NEXT = (
    "why Lisbon city",
    "classes copper",
    "query 'made of <NP>' --sentences",
    "export class_instances classes.csv",
)


def check_is_spare(connection: DuckDBPyConnection) -> None:
    """The sample's invented companies must not end up among the user's own results."""
    sql = "select true from documents where not ends_with(source, ?) limit 1"
    if value(connection, sql, str(Path(*SAMPLE.parts[-3:]))):
        raise UserError("This file holds your own documents. Try: suchas demo --db demo.duckdb")
