"""Rows with no source of their own share one, so two tables may use the same ids by chance."""

import pickle
import tempfile
from collections.abc import Collection, Iterator
from itertools import groupby, islice
from pathlib import Path

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError
from suchas.etl.readers.files import STDIN
from suchas.etl.readers.records import Document, Record
from suchas.etl.store.scripts import value
from suchas.sql import script

PAGE = 1024  # records that are held at a time
KEYS = pa.schema({"document_id": pa.string(), "digest": pa.string()})
HAS_IDS = "select true from documents where source = ? and document_id != digest limit 1"
CLASH = (
    "{other:,} of these rows have the id of an earlier row from {source} but another text, "
    "and only {same:,} are the same, so none was stored. If they are another table, {keep}. "
    "If they are corrections, {replace}."
)
STDIN_FIXES = {"keep": "read them from a file", "replace": "first: suchas remove ID --source stdin"}
ROW_FIXES = {"keep": 'name it with source="NAME"', "replace": 'pass source="python"'}


def check_is_same_table(connection: DuckDBPyConnection, source: str, keys: pa.Table) -> None:
    connection.register("offered_keys", keys)
    [(same, other)] = connection.execute(script("indexing/clashes"), {"source": source}).fetchall()
    connection.unregister("offered_keys")
    if other > same:
        fixes = STDIN_FIXES if source == STDIN else ROW_FIXES
        raise UserError(CLASH.format(other=other, same=same, source=source, **fixes))


def checked(
    connection: DuckDBPyConnection, source: str, records: Iterator[Record], folder: Path
) -> Iterator[Record]:
    """The records wait on disk, since only the last one settles it and a stream is read once."""
    keys = []
    with tempfile.TemporaryFile(dir=folder) as waiting:
        while page := list(islice(records, PAGE)):
            pickle.dump(page, waiting)
            documents = [own._asdict() for own in page if isinstance(own, Document)]
            keys.append(pa.RecordBatch.from_pylist(documents, KEYS))
        check_is_same_table(connection, source, pa.Table.from_batches(keys, KEYS))
        waiting.seek(0)
        for _ in keys:
            yield from pickle.load(waiting)


def without_clashes(
    connection: DuckDBPyConnection, records: Iterator[Record], shared: Collection[str], folder: Path
) -> Iterator[Record]:
    """Refuse the rows of a shared source if more would replace a text than repeat one."""
    at_risk = {source for source in shared if value(connection, HAS_IDS, source)}
    for source, own in groupby(records, lambda record: record.source):
        if source in at_risk:
            own = checked(connection, source, own, folder)
        yield from own
