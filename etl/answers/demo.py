"""What the demo runs on, and shows."""

from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError
from suchas.etl.progress import say
from suchas.etl.store.database import run, set_setting, transaction, value, writer

SAMPLE = Path(__file__).parents[1] / "data" / "sample.jsonl"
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
OWN_DOCUMENTS = "select count(*) filter (not ends_with(source, ?)) from documents"
SAMPLE_ENDING = str(Path(*SAMPLE.parts[-3:]))


def check_is_spare(connection: DuckDBPyConnection) -> None:
    """The sample's invented companies must not end up among the user's own results."""
    if value(connection, OWN_DOCUMENTS, SAMPLE_ENDING):
        raise UserError("This file holds your own documents. Try: suchas demo --db demo.duckdb")


def make_way(file: Path, paths: list[str]) -> None:
    """Nor must they when the first real run falls on the file that the demo left."""
    if not file.exists() or paths == [str(SAMPLE)]:
        return
    with writer(file) as connection, transaction(connection):
        has_documents = value(connection, "select count(*) from documents")
        if has_documents and not value(connection, OWN_DOCUMENTS, SAMPLE_ENDING):
            connection.execute(
                "create temporary table doomed_documents as select document_number from documents"
            )
            run(connection, "indexing/forget", "indexing/remove")
            set_setting(connection, "results", "behind")
            say(f"Took the demo's sample out of {file}.")
