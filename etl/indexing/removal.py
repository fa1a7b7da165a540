"""Takes documents out, with all that came from them, and leaves no byte of them in the file."""

import hashlib
import logging
import os
from collections import defaultdict

from duckdb import DuckDBPyConnection

from suchas.etl.build.steps import refresh
from suchas.etl.errors import UserError
from suchas.etl.indexing.batches import waiting_room
from suchas.etl.indexing.revision import note_gone
from suchas.etl.store.database import Database
from suchas.etl.store.rewriting import ask_for_rewrite, rewrite_due
from suchas.etl.store.scripts import run, transaction
from suchas.etl.store.sources import documents_in
from suchas.schema.credentials import without_credentials
from suchas.sql import script

log = logging.getLogger(__name__)

MISSING = """
    select document_number from suchas_missing
    where $1::varchar is null or document_number in (from documents_in($1::varchar))
"""
DOOM = "create temporary table doomed_documents as select unnest(?) as document_number"


def numbers_of(
    connection: DuckDBPyConnection, ids: list[str], source: str | None, must_exist: bool
) -> set[int]:
    """A file's URL is stored without its credentials, but a program's ids are stored as given."""
    paths = [own if "\0" in own else os.path.realpath(own) for own in ids]
    cleaned = list(map(without_credentials, ids))
    parameters = {"ids": ids + cleaned, "paths": paths + paths, "source": source}
    found: dict[str, dict[int, str]] = defaultdict(dict)
    for own, number, place in connection.execute(
        script("answers/find_document"), parameters
    ).fetchall():
        found[own][number] = place
    numbers: set[int] = set()
    for given, shown in zip(ids, cleaned, strict=True):
        places = found[given] or found[shown]
        if must_exist and not places:
            raise UserError(f'No document has the id "{shown}". Nothing was removed.')
        if len(places) > 1:
            listed = "".join(f"\n  {own}" for own in places.values())
            raise UserError(f'"{shown}" is in several sources. Choose one with --source:{listed}')
        numbers |= places.keys()
    return numbers


def missing_numbers(connection: DuckDBPyConnection, source: str | None) -> set[int]:
    note_gone(connection)  # a file may have gone, or come back, since the last ingest
    return {number for (number,) in connection.execute(MISSING, [source]).fetchall()}


def remove(database: Database, ids: list[str], source: str | None, missing: bool = False) -> int:
    """Return how many documents were taken out."""
    if not (ids or missing):
        raise UserError("Name at least one document, or take out the missing ones with --missing.")
    # Short, so that it tells a repeated command and nothing of the ids.
    command = hashlib.sha256(ascii((sorted(ids), source)).encode()).hexdigest()[:6]
    with (
        database.writing(erase=True) as connection,
        waiting_room(database),  # a killed ingest may have left the text there
        transaction(connection),
    ):
        due = rewrite_due(connection)
        is_repeated = due == command  # so its documents are gone, but not their bytes
        source = (source or None) if is_repeated else documents_in(connection, source)
        numbers = numbers_of(connection, ids, source, must_exist=not is_repeated)
        numbers |= missing_numbers(connection, source) if missing else set()
        if numbers:
            connection.execute(DOOM, [sorted(numbers)])
            run(connection, "indexing/forget", "indexing/remove")
            refresh(connection)
            if database.file:
                ask_for_rewrite(connection, command)
    if due:
        log.info("Finished the removal that was interrupted.")
    if numbers or not due:
        log.info(f"Removed {len(numbers):,} documents.")
    return len(numbers)
