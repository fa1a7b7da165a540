"""Segments into the file, as one sorted run. A query looks into every run, so few are made."""

import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.arrays import Ints, offsets_of, ranked, sorted_order
from suchas.etl.database import set_setting, setting, value
from suchas.etl.progress import bar
from suchas.etl.segments import PAGE, Segment
from suchas.schema.codes import SENTENCE

MOST_SEGMENTS = 100  # each is an open file while they are merged
MOST_SECONDS = 300  # of work that a fault can undo
ROW_GROUP = 122_880  # DuckDB stores whole row groups side by side, and copies parts of them again
KEYS = {"word_postings": ("term", "left_text"), "phrase_postings": ("next_term", "second_term")}
TABLES = ("documents", "tagged_sentences", "list_members", *KEYS)

Pages = Iterator[pa.RecordBatch]


@contextmanager
def waiting_room(database: Path) -> Iterator[Path]:
    """Yield a folder for segments. Only the file's writer uses it, so any old one is a leftover."""
    folder = database.resolve().with_name(f".suchas-segments-{database.resolve().name}")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def batches_of(segments: Iterator[Segment]) -> Iterator[list[Segment]]:
    batch, start = [], time.monotonic()
    for segment in segments:
        batch.append(segment)
        if len(batch) == MOST_SEGMENTS or time.monotonic() > start + MOST_SECONDS:
            yield batch
            batch, start = [], time.monotonic()
    if batch:
        yield batch


def renumbered(pages: Pages, first_document: int, first_sentence: int) -> Pages:
    offsets = {
        "document_number": first_document,
        "sentence_id": first_sentence,
        "position": SENTENCE * first_sentence,
        "list_end": SENTENCE * first_sentence,
    }
    for page in pages:
        columns = [
            pa.array(np.add(column.to_numpy(), offsets[name], dtype=np.int64)) if name in offsets else column
            for name, column in zip(page.schema.names, page.columns, strict=True)
        ]
        yield pa.RecordBatch.from_arrays(columns, page.schema.names)


class Queue:
    """The next postings of one segment, with their two keys as one number."""

    def __init__(self, pages: Pages, ranks: Ints) -> None:
        self.pages, self.ranks = pages, ranks
        self.rows: list[pa.RecordBatch] = []
        self.keys: Ints = np.zeros(0, np.int64)
        self.has_more = True

    def fill(self) -> None:
        while self.has_more and len(self.keys) < PAGE:
            if (page := next(self.pages, None)) is None:
                self.has_more = False
                return
            first, second = (self.ranks.take(page[side].to_numpy()) for side in (0, 1))
            self.keys = np.concatenate([self.keys, first.astype(np.int64) << 32 | second])
            self.rows.append(page.select(range(2, page.num_columns)))

    def taken(self, last_key: int) -> tuple[Ints, list[pa.RecordBatch]]:
        count = int(self.keys.searchsorted(last_key, "right"))
        keys, self.keys = self.keys[:count], self.keys[count:]
        rows = []
        while count and count >= len(self.rows[0]):
            count -= len(self.rows[0])
            rows.append(self.rows.pop(0))
        if count:
            rows.append(self.rows[0][:count])
            self.rows[0] = self.rows[0][count:]
        return keys, rows


def merged(queues: list[Queue], texts: pa.Array, names: tuple[str, str]) -> Pages:
    """Again and again, sort what all the queues hold up to the lowest key that any may yet get."""
    while True:
        for queue in queues:
            queue.fill()
        limit = min((queue.keys[-1] for queue in queues if queue.has_more), default=2**63 - 1)
        keys, rows = zip(*(queue.taken(limit) for queue in queues), strict=True)
        if not any(rows):
            return
        both = np.concatenate(keys)
        first, second = both >> 32, both & (2**32 - 1)
        order = sorted_order(first, second)
        rest = pa.concat_batches([page for own in rows for page in own]).take(order)
        sides = [texts.take(side.take(order)) for side in (first, second)]
        yield pa.RecordBatch.from_arrays([*sides, *rest.columns], [*names, *rest.schema.names])


def in_row_groups(pages: Pages, advance: Callable[[int], None]) -> Pages:
    waiting, count = [], 0
    for page in pages:
        advance(len(page))
        while count + len(page) >= ROW_GROUP:
            last, page = page[: ROW_GROUP - count], page[ROW_GROUP - count :]
            yield pa.concat_batches([*waiting, last]) if count else last
            waiting, count = [], 0
        waiting.append(page)
        count += len(page)
    if count:
        yield pa.concat_batches(waiting)


def insert(connection: DuckDBPyConnection, table: str, pages: Pages) -> None:
    if (first := next(pages, None)) is not None:
        rows = pa.RecordBatchReader.from_batches(first.schema, chain([first], pages))
        connection.register("new_rows", rows)
        connection.execute(f"insert into {table} by name from new_rows")
        connection.unregister("new_rows")


def store(connection: DuckDBPyConnection, batch: list[Segment]) -> None:
    """A sentence's number is never used again, so old results cannot point at the wrong one."""
    first_document = value(connection, "select coalesce(max(document_number), 0) + 1 from documents")
    first_sentence = int(setting(connection, "next_sentence") or 1)
    documents = first_document + np.cumsum([0, *(segment.documents for segment in batch)])
    sentences = first_sentence + np.cumsum([0, *(segment.sentences for segment in batch)])
    keys = [pa.concat_arrays([page[0] for page in segment.pages("keys")]) for segment in batch]
    bounds = offsets_of(np.array(list(map(len, keys))))[1:-1]
    texts, ranks = ranked(pa.concat_arrays(keys))
    del keys
    words = sum(segment.words for segment in batch)
    with bar("Storing", 7 * words // 4) as advance:  # about as many rows as that
        for table in TABLES:
            sources = [
                renumbered(segment.pages(table), documents[place], sentences[place])
                for place, segment in enumerate(batch)
            ]
            pages: Pages = (page for source in sources for page in source)
            if table in KEYS:
                queues = list(map(Queue, sources, np.split(ranks, bounds)))
                pages = merged(queues, texts, KEYS[table])
            insert(connection, table, in_row_groups(pages, advance))
            for segment in batch:
                (segment.folder / table).unlink()
    if sentences[-1] > first_sentence:
        run = [first_sentence, int(sentences[-1]) - 1, words]
        connection.execute("insert into posting_runs values (?, ?, ?)", run)
    set_setting(connection, "next_sentence", str(sentences[-1]))
