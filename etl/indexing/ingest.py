"""Files into the index: read, screen, tag on workers, and store one batch at a time."""

import logging
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, nullcontext
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeVar

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError
from suchas.etl.indexing.batches import batches_of, store, waiting_room
from suchas.etl.indexing.local_workers import Processes
from suchas.etl.indexing.merging import merge_runs
from suchas.etl.indexing.segments import (
    BUILT_IN,
    Segment,
    indexed,
    segment_of,
    tagger_named,
    written,
)
from suchas.etl.indexing.workers import Workers, mapped
from suchas.etl.progress import bar
from suchas.etl.readers import memory
from suchas.etl.readers.files import STDIN, File, gathered, is_slow
from suchas.etl.readers.formats import require
from suchas.etl.readers.parts import PART, read_parts, records_of, tasks_of
from suchas.etl.readers.records import Document, Fields, Record, Skip
from suchas.etl.store.database import Database
from suchas.etl.store.scripts import run, set_setting, setting, transaction, value
from suchas.sql import script

log = logging.getLogger(__name__)

SMALLEST_SEGMENT, LARGEST_SEGMENT = 1_000_000, 16_000_000  # characters
RECORD_OVERHEAD = 200
MOST_MESSAGES = 20
KEYS = ("source", "document_id", "title", "digest", "metadata")
INCOMING = pa.schema({"line": pa.int64(), **dict.fromkeys(KEYS, pa.string())})
Item = TypeVar("Item", bound=Record)


class Options(NamedTuple):
    fields: Fields = Fields()
    reader: str | None = None
    tagger: str | None = None
    workers: int | None = None
    scheduler: str | None = None


class Ingested(NamedTuple):
    """What became of the input's records."""

    added: int
    changed: int
    unchanged: int
    skipped: int
    words: int  # of the added and changed documents


def grouped(records: Iterable[Item], size: int) -> Iterator[list[Item]]:
    group, characters = [], 0
    for record in records:
        group.append(record)
        characters += RECORD_OVERHEAD
        if isinstance(record, Document):
            characters += len(record.text) + len(record.metadata or "")
        if characters >= size:
            yield group
            group, characters = [], 0
    if group:
        yield group


def records_in(
    files: list[File], fields: Fields, workers: Workers, advance: Callable[[int], object]
) -> Iterator[Record]:
    """Read on the workers, unless that costs more than it saves or they cannot see the file."""

    def is_sent(file: File) -> bool:
        return file.source != STDIN if workers.is_remote else is_slow(file)

    for is_for_workers, group in groupby(files, is_sent):
        own = list(group)
        if is_for_workers:
            size = min(max(sum(file.size for file in own) // workers.count, PART // 16), PART)
            work = partial(read_parts, fields=fields)
            for covered, records in mapped(work, tasks_of(own, size), workers):
                advance(covered)
                yield from records
            continue
        for file in own:
            done = 0
            for count, record in records_of(file, fields):
                if count > done:
                    advance(count - done)
                    done = count
                yield record
            advance(file.size - done)


class Ingest:
    def __init__(self, connection: DuckDBPyConnection, files: list[File], fields: Fields) -> None:
        self.connection, self.fields = connection, fields
        self.counts: Counter[str] = Counter()
        self.read: Counter[str] = Counter()  # documents by source
        self.unsettled: set[str] = set()  # sources that another run may read differently
        self.failures: set[Skip] = set()
        named = {"source": [file.source for file in files], "stamp": list(map(self.stamp, files))}
        schema = pa.schema(dict.fromkeys(named, pa.string()))
        connection.register("named_files", pa.table(named, schema))
        with transaction(connection):
            settled = dict(connection.execute(script("indexing/begin")).fetchall())
        self.counts["unchanged"] = self.counts["read"] = sum(settled.values())
        self.files = deque(file for file in files if file.source not in settled)

    def stamp(self, file: File) -> str | None:
        """All that decides which documents a file gives."""
        return file.version and f"{file.version} {file.format} {list(self.fields)}"

    def skip(self, skips: list[Skip]) -> None:
        fresh = []
        for skip in skips:
            if skip in self.failures:  # met by several parts of one file
                continue
            if skip.line is None:
                self.failures.add(skip)
                self.unsettled.add(skip.source)
            fresh.append(skip._asdict())
            self.counts["skipped"] += 1
            if self.counts["skipped"] <= MOST_MESSAGES:
                log.warning(str(skip))
        if fresh:
            self.connection.register("skips", pa.Table.from_pylist(fresh))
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
        verdicts = self.connection.execute(script("indexing/screen")).fetchall()
        self.skip(
            [
                Skip(document.source, line, reason)
                for document, (_, line, reason) in zip(documents, verdicts, strict=True)
                if reason
            ]
        )
        for document, (verdict, _, reason) in zip(documents, verdicts, strict=True):
            if verdict == "copy":  # the original may yet be removed
                self.unsettled.add(document.source)
                self.counts["copies"] += 1
            if not reason:
                self.counts[verdict] += 1
                self.read[document.source] += 1
            if verdict in ("new", "changed"):
                self.counts["replacing"] += verdict == "changed"
                yield document

    def store(self, batch: list[Segment], tagger: str) -> None:
        with transaction(self.connection):
            store(self.connection, batch)
            if self.counts["replacing"]:
                run(self.connection, "indexing/superseded")
                if value(self.connection, "select count(*) from doomed_documents"):
                    run(self.connection, "indexing/remove")
            set_setting(self.connection, "tagger", tagger)
            set_setting(self.connection, "results", "behind")
            self.settle(before=batch[-1].last_source)
        self.counts["words"] += sum(segment.words for segment in batch)

    def settle(self, before: str | None = None) -> None:
        """Note the files that are wholly stored, so that they need not be read again."""
        rows = []
        while self.files and self.files[0].source != before:
            file = self.files.popleft()
            stamp = None if file.source in self.unsettled else self.stamp(file)
            rows.append(
                {"source": file.source, "stamp": stamp, "documents": self.read[file.source]}
            )
        if rows:
            self.connection.register("settled_files", pa.Table.from_pylist(rows))
            self.connection.execute("insert into input_files by name from settled_files")

    def report(self) -> Ingested:
        reasons = self.connection.execute(script("indexing/skips")).fetchall()
        self.counts["skipped"] = sum(count for _, count, _ in reasons)
        for reason, count, place in reasons[:MOST_MESSAGES]:
            log.warning(f"Skipped {count:,}: {reason}; first at {place}")
        if self.counts["skipped"] > MOST_MESSAGES:
            log.warning('Every skip is listed by: suchas sql "from skipped"')
        if not self.counts["read"]:
            raise UserError("The input holds no document that could be read.")
        log.info(
            "Ingested {new:,} new and {changed:,} changed documents ({words:,} words); "
            "{unchanged:,} unchanged, {skipped:,} skipped.".format_map(self.counts)
        )
        return Ingested(self.counts["new"], *(self.counts[own] for own in Ingested._fields[1:]))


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
    if not stored:
        tagger_named(name)  # fail before any work is done
    return name


def segment_size(files: list[File], tagger: str, workers: int) -> int:
    if tagger != BUILT_IN:
        return SMALLEST_SEGMENT
    total = sum(file.size for file in files) or LARGEST_SEGMENT  # if nothing tells the size
    return min(max(total // workers + 1, 4 * SMALLEST_SEGMENT), LARGEST_SEGMENT)


def segments_of(
    groups: Iterator[list[Document]], tagger: str, workers: Workers, folder: Path
) -> Iterator[Segment]:
    if not workers.is_remote:
        return mapped(partial(segment_of, tagger=tagger, parent=folder), groups, workers)
    indexes = mapped(partial(indexed, tagger=tagger), groups, workers)
    return (written(index, folder) for index in indexes)


def added(
    connection: DuckDBPyConnection,
    files: list[File],
    options: Options,
    workers: Workers,
    folder: Path,
    rows: memory.Rows | None = None,
) -> Ingest:
    tagger = chosen_tagger(connection, options.tagger)
    job = Ingest(connection, files, options.fields)
    files = list(job.files)
    size = segment_size(files, tagger, workers.count)
    with bar("Ingesting", sum(file.size for file in files)) as advance:
        if rows:
            records = memory.records_in(rows, options.fields)
        else:
            records = records_in(files, options.fields, workers, advance)
        documents = (new for group in grouped(records, 2 * size) for new in job.screened(group))
        for batch in batches_of(segments_of(grouped(documents, size), tagger, workers, folder)):
            job.store(batch, tagger)
        job.settle()
        merge_runs(connection)
    return job


def workers_for(options: Options) -> Workers:
    if not options.scheduler:
        return Processes(options.workers)
    from suchas.etl.indexing.dask_workers import Cluster  # Dask is an extra

    return Cluster(options.scheduler, options.workers)


def ingest(database: Database, given: list[str] | memory.Rows, options: Options) -> Ingested:
    """Add the documents of the named files, or the rows that a program holds."""
    if options.scheduler:
        require("cluster", "--scheduler")
    rows = given if isinstance(given, memory.Rows) else None
    with (
        nullcontext([File(given.source, "", 0, None)])
        if isinstance(given, memory.Rows)
        else gathered(given, options.reader, database.file) as files,
        closing(workers_for(options)) as workers,
        database.writing(create=True, most_threads=workers.count) as connection,
        waiting_room(database) as folder,
        closing(workers),  # before their folder goes
    ):
        job = added(connection, files, options, workers, folder, rows)
        if job.counts["copies"] and job.counts["replacing"] and not rows:
            again = added(connection, files, options, workers, folder)  # an original may be gone
            job.counts.update(new=again.counts["new"], words=again.counts["words"])
        return job.report()
