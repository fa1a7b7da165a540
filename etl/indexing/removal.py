"""Takes documents out, with all that came from them."""

import logging
from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.build.steps import refresh
from suchas.etl.errors import UserError
from suchas.etl.store.database import Database
from suchas.etl.store.scripts import run, transaction
from suchas.etl.store.sources import documents_in
from suchas.sql import script

log = logging.getLogger(__name__)


def document_number(connection: DuckDBPyConnection, given: str, source: str | None) -> int:
    parameters = {"id": given, "path": str(Path(given).resolve()), "source": source}
    rows = connection.execute(script("answers/find_document"), parameters).fetchall()
    if not rows:
        raise UserError(f'No document has the id "{given}". Nothing was removed.')
    if len(rows) > 1:
        sources = "".join(f"\n  {own}" for _, own in rows)
        raise UserError(f'"{given}" is in several sources. Choose one with --source:{sources}')
    number: int = rows[0][0]
    return number


def remove(database: Database, ids: list[str], source: str | None) -> int:
    """Return how many documents were taken out."""
    with database.writing() as connection, transaction(connection):
        source = documents_in(connection, source)
        numbers = sorted({document_number(connection, given, source) for given in ids})
        connection.execute(
            "create or replace temporary table doomed_documents as "
            "select unnest(?) as document_number",
            [numbers],
        )
        run(connection, "indexing/forget", "indexing/remove")
        refresh(connection)
    log.info(f"Removed {len(numbers):,} documents.")
    return len(numbers)
