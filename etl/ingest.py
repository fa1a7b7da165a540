"""Files into the index: read, screen, tag on workers, and store one batch at a time."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.batches import BUILT_IN, indexed, tagger_named
from suchas.etl.database import set_setting, setting, transaction
from suchas.etl.errors import UserError
from suchas.etl.postings import Index
from suchas.etl.progress import bar, say
from suchas.etl.readers import Document, Record, Skip, read, source_of
from suchas.etl.workers import cores, mapped
from suchas.sql import script

# Characters in a batch. Each batch is sorted by itself, so few large ones make faster queries.
SMALLEST_BATCH, LARGEST_BATCH = 1_000_000, 24_000_000
RECORD_OVERHEAD = 200


MOST_MESSAGES = 50
INCOMING = pa.schema(
    {"line": pa.int64(), **dict.fromkeys(("source", "document_id", "title", "digest"), pa.string())}
)
Item = TypeVar("Item", bound=Record)


def batched(records: Iterable[Item], size: int) -> Iterator[list[Item]]:
    batch, characters = [], 0
    for record in records:
        batch.append(record)
        characters += RECORD_OVERHEAD + (len(record.text) if isinstance(record, Document) else 0)
        if characters >= size:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


class Ingest:
    def __init__(self, connection: DuckDBPyConnection) -> None:
        self.connection = connection
        self.counts: Counter[str] = Counter()

    def skip(self, skips: list[Skip]) -> None:
        for skip in skips:
            self.counts["skipped"] += 1
            if self.counts["skipped"] <= MOST_MESSAGES:
                say(str(skip))
        if skips:
            self.connection.register("skips", pa.Table.from_pylist([s._asdict() for s in skips]))
            self.connection.execute("insert into skipped by name from skips")

    def screened(self, records: list[Record]) -> Iterator[Document]:
        """Yield the documents that are new or changed, and note what became of the others."""
        self.skip([record for record in records if isinstance(record, Skip)])
        documents = [record for record in records if isinstance(record, Document)]
        self.counts["read"] += len(documents)
        incoming = pa.Table.from_pylist([document._asdict() for document in documents], INCOMING)
        self.connection.register(
            "incoming", incoming.append_column("place", pa.arange(0, len(documents)))
        )
        verdicts = self.connection.execute(script("ingest/screen")).fetchall()
        self.skip(
            [
                Skip(document.source, line, reason)
                for document, (_, line, reason) in zip(documents, verdicts, strict=True)
                if reason
            ]
        )
        for document, (verdict, _, _) in zip(documents, verdicts, strict=True):
            self.counts[verdict] += 1
            if verdict in ("new", "changed"):
                yield document

    def store(self, documents: pa.Table, index: Index, tagger: str) -> None:
        tables = {"documents": documents, **index._asdict()}
        for name, table in tables.items():
            self.connection.register(f"new_{name}", table)
        with transaction(self.connection):
            self.connection.execute(script("ingest/store"))
            if self.counts["changed"]:
                self.connection.execute(script("ingest/superseded"))
                self.connection.execute(script("ingest/remove"))
            set_setting(self.connection, "tagger", tagger)
            set_setting(self.connection, "results", "behind")
        for name in tables:
            self.connection.unregister(f"new_{name}")
        self.counts["words"] += int(documents["word_count"].to_numpy().sum())


def chosen_tagger(connection: DuckDBPyConnection, asked: str | None) -> str:
    """Return the tagger to load: the one asked for, or else the file's own."""
    stored = setting(connection, "tagger")
    name = asked or stored or BUILT_IN
    if name != BUILT_IN and Path(name).is_dir():
        name = str(Path(name).resolve())
    if stored and name != stored:
        raise UserError(
            f'This file was tagged with "{stored}", and two taggers cannot be mixed. '
            "Leave out --tagger, or name a new file with --db."
        )
    tagger_named(name)  # fail before any work is done
    return name


def ingest(
    connection: DuckDBPyConnection,
    files: list[Path],
    tagger: str | None = None,
    workers: int | None = None,
) -> None:
    tagger, workers = chosen_tagger(connection, tagger), workers or cores()
    total = sum(file.stat().st_size for file in files)
    size = SMALLEST_BATCH
    if tagger == BUILT_IN:
        size = min(max(total // workers + 1, 4 * SMALLEST_BATCH), LARGEST_BATCH)
    connection.execute(script("ingest/begin"))
    sources = [source_of(file) for file in files]
    connection.execute("delete from skipped where source in (select unnest(?))", [sources])

    job = Ingest(connection)
    with bar("Ingesting", total) as advance:
        records = (record for file in files for record in read(file, advance))
        documents = (new for group in batched(records, size) for new in job.screened(group))
        work = partial(indexed, tagger=tagger)
        for rows, index in mapped(work, batched(documents, size), workers):
            job.store(rows, index, tagger)
    if job.counts["skipped"] > MOST_MESSAGES:
        say('Every skip is listed by: suchas sql "from skipped"')
    if not job.counts["read"]:
        raise UserError("The input holds no document that could be read.")
    say(
        "Ingested {new:,} new and {changed:,} changed documents ({words:,} words); "
        "{unchanged:,} unchanged, {skipped:,} skipped.".format_map(job.counts)
    )
