"""The demo's sample, and keeping it apart from the user's own text."""

import logging
from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.choices import DEFAULT_FILE
from suchas.etl.errors import UserError
from suchas.etl.store.database import Database
from suchas.etl.store.scripts import run, set_setting, transaction, value

log = logging.getLogger(__name__)

SAMPLE = Path(__file__).parents[1] / "data" / "sample.jsonl"
OWN_DOCUMENTS = "select count(*) filter (not ends_with(source, ?)) from documents"
SAMPLE_ENDING = str(Path(*SAMPLE.parts[-3:]))


def check_is_spare(connection: DuckDBPyConnection) -> None:
    """The sample's invented companies must not end up among the user's own results."""
    if value(connection, OWN_DOCUMENTS, SAMPLE_ENDING):
        raise UserError("This file holds your own documents. Try: suchas demo --db demo.duckdb")


def make_way(database: Database) -> None:
    """Nor must they when the first real run falls on the file that the demo left."""
    if not (database.file and database.file.name == DEFAULT_FILE and database.file.exists()):
        return
    with database.writing() as connection, transaction(connection):
        has_documents = value(connection, "select count(*) from documents")
        if has_documents and not value(connection, OWN_DOCUMENTS, SAMPLE_ENDING):
            connection.execute(
                "create temporary table doomed_documents as select document_number from documents"
            )
            run(connection, "indexing/forget", "indexing/remove")
            set_setting(connection, "results", "behind")
            log.info(f"Took the demo's sample out of {database.file.name}.")
