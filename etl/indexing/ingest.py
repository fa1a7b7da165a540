"""Files or rows into the index: read, screen, tag on workers, and store one batch at a time."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple, TypeVar

from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError
from suchas.etl.indexing.batches import batches_of, waiting_room
from suchas.etl.indexing.clashes import without_clashes
from suchas.etl.indexing.ledger import Ledger
from suchas.etl.indexing.local_workers import Processes
from suchas.etl.indexing.merging import merge_runs
from suchas.etl.indexing.segments import (
    Segment,
    indexed,
    segment_of,
    written,
)
from suchas.etl.indexing.summary import Ingested, summary, tell_undated
from suchas.etl.progress import bar
from suchas.etl.readers import feed, memory
from suchas.etl.readers.files import STDIN, File, gathered
from suchas.etl.readers.formats import require
from suchas.etl.readers.records import Document, Fields, Record
from suchas.etl.store.database import Database
from suchas.etl.store.scripts import setting
from suchas.etl.tagging.taggers import BUILT_IN, tagger_named
from suchas.etl.workers import Workers, mapped

__all__ = ["Ingested", "Options", "ingest"]

SMALLEST_SEGMENT, LARGEST_SEGMENT = 1_000_000, 12_000_000  # characters
RECORD_OVERHEAD = 200
# What a second reading can add to. It finds all else as the first left it.
GAINS = ("new", "moved", "words", "tagged", "not_english", "other_words")
Item = TypeVar("Item", bound=Record)


class Options(NamedTuple):
    fields: Fields = Fields()
    reader: str | None = None
    tagger: str | None = None
    workers: int | None = None
    scheduler: str | None = None


class Input(NamedTuple):
    files: list[File]
    records_in: Callable[[list[File], Fields, Workers, feed.Advance], Iterator[Record]]
    shared: list[str]  # sources that the user did not name


@contextmanager
def opened(given: list[str] | memory.Rows, reader: str | None, own: Path | None) -> Iterator[Input]:
    """A program's rows stand as one file, which is nowhere and has no version."""
    if isinstance(given, memory.Rows):
        file = File(given.source, "", 0, None)
        shared = [] if given.is_named else [given.source]
        yield Input([file], lambda _, fields, *__: memory.records_in(given, fields), shared)
    else:
        with gathered(given, reader, own) as files:
            yield Input(files, feed.records_in, [STDIN])


def tagging_size(document: Document) -> int:
    """Memory goes by words and list items, so a text dense in them counts as longer than it is."""
    text = document.text
    return max(len(text), 5 * text.count(" ") + 10 * text.count(","))


def grouped(
    records: Iterable[Item], size: int, size_of: Callable[[Document], int] = attrgetter("size")
) -> Iterator[list[Item]]:
    group, characters = [], 0
    for record in records:
        group.append(record)
        characters += RECORD_OVERHEAD
        if isinstance(record, Document):
            characters += size_of(record) + len(record.metadata or "")
        if characters >= size:
            yield group
            group, characters = [], 0
    if group:
        yield group


def tasks_of(documents: Iterable[Document], size: int) -> Iterator[list[Document]]:
    """Yield the documents of each segment. A part of a very long one has a segment to itself."""
    for is_long, own in groupby(documents, lambda document: bool(document.long_text)):
        if is_long:
            yield from ([part] for document in own for part in document.parts())
        else:
            yield from grouped(own, size, tagging_size)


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
    if not stored and name != BUILT_IN:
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
    if workers.is_remote:
        indexes = mapped(partial(indexed, tagger=tagger), groups, workers)
        yield from (written(index, folder) for index in indexes)
    else:
        yield from mapped(partial(segment_of, tagger=tagger, parent=folder), groups, workers)
        workers.close()  # storing the last batch can have their memory


def read_once(
    connection: DuckDBPyConnection, given: Input, options: Options, workers: Workers, folder: Path
) -> Ledger:
    tagger = chosen_tagger(connection, options.tagger)
    ledger = Ledger(connection, given.files, options.fields)
    size = segment_size(ledger.files, tagger, workers.count)
    with bar("Ingesting", sum(file.size for file in ledger.files)) as advance:
        records = given.records_in(ledger.files, options.fields, workers, advance)
        records = without_clashes(connection, records, given.shared, folder)
        documents = (new for group in grouped(records, 2 * size) for new in ledger.screened(group))
        for batch in batches_of(segments_of(tasks_of(documents, size), tagger, workers, folder)):
            ledger.store(batch, tagger)
        ledger.close()
        merge_runs(connection)
    return ledger


def with_gains(first: Counter[str], second: Counter[str]) -> Counter[str]:
    gains = Counter({name: second[name] for name in GAINS})
    return first + gains + Counter(unchanged=second["moved"])


def workers_for(options: Options) -> Workers:
    if not options.scheduler:
        return Processes(options.workers)
    from suchas.etl.indexing.dask_workers import Cluster  # Dask is an extra

    return Cluster(options.scheduler, options.workers)


def ingest(database: Database, given: list[str] | memory.Rows, options: Options) -> Ingested:
    """Add the documents of the named files, or the rows that a program holds."""
    if options.scheduler:
        require("cluster", "--scheduler")
    with (
        opened(given, options.reader, database.file) as input,
        closing(workers_for(options)) as workers,
        database.writing(create=True, most_threads=workers.count) as connection,
        waiting_room(database) as folder,
        closing(workers),  # before their folder goes
    ):
        read = partial(read_once, connection, input, options, workers, folder)
        first = read()
        counts = with_gains(first.counts, read().counts) if first.may_free_copies else first.counts
        tell_undated(first.undated, first.first_undated)
        return summary(connection, counts)
