"""Dates for the documents of a file that was written before documents had any."""

from contextlib import suppress
from datetime import date
from json import loads

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.dates import NoDate, day_of, usual_date
from suchas.etl.store.scripts import run, set_setting, setting, transaction
from suchas.sql import script

PAGE = 10_000
DATES = pa.schema({"document_number": pa.int64(), "date": pa.date32()})


def stored_date(metadata: str) -> date | None:
    with suppress(NoDate, RecursionError):
        if found := usual_date(loads(metadata)):
            return day_of(found[1])
    return None


def date_documents(connection: DuckDBPyConnection) -> None:
    if setting(connection, "dates"):
        return
    with transaction(connection):
        connection.execute(script("indexing/undated"))
        pages = []
        while rows := connection.fetchmany(PAGE):
            columns = [[number for number, _ in rows], [stored_date(own) for _, own in rows]]
            pages.append(pa.record_batch(columns, DATES))
        connection.register("stored_dates", pa.Table.from_batches(pages, DATES))
        run(connection, "indexing/stored_dates")
        set_setting(connection, "dates", "read")
