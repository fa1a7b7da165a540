"""Segments into the file, as one sorted run. A query looks into every run, so few are made."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from itertools import chain
from pathlib import Path

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.build.plan import READ_TABLES
from suchas.etl.indexing.segments import LATE_PLACE, Pages, Segment
from suchas.etl.indexing.sorting import dictionary_of, merged
from suchas.etl.progress import bar
from suchas.etl.store.database import Database
from suchas.etl.store.rewriting import private_folder
from suchas.etl.store.scripts import set_setting, setting, value
from suchas.schema.codes import SENTENCE
from suchas.sql import script

MOST_SEGMENTS = 100  # each is an open file while they are merged
MOST_KEYS = 300_000_000  # bytes of distinct words, which are sorted in memory
MOST_SECONDS = 300  # of work that a fault can undo
ROW_GROUP = 122_880  # DuckDB stores whole row groups side by side, and copies parts of them again
LARGEST_GROUP = 64_000_000  # bytes
TABLES = (
    *("documents", "tagged_sentences", "clauses", "name_mentions"),
    *READ_TABLES,
    *("list_members", "phrase_postings", "word_postings"),
)


def waiting_room(database: Database) -> AbstractContextManager[Path]:
    """Yield a folder for segments, and clear away any that a kill left."""
    name = database.file.name if database.file else ""
    return private_folder(database.scratch / f".suchas-segments-{name}")


def is_due(batch: list[Segment], start: float) -> bool:
    is_full = len(batch) >= MOST_SEGMENTS or sum(own.key_bytes for own in batch) > MOST_KEYS
    return is_full or time.monotonic() > start + MOST_SECONDS


def batches_of(segments: Iterator[Segment]) -> Iterator[list[Segment]]:
    """A very long document stays in one batch, which waits to see whether the workers are done."""
    batch: list[Segment] = []
    start = time.monotonic()
    for segment in segments:
        if segment.documents and batch and not batch[-1].documents and is_due(batch, start):
            yield batch
            batch, start = [], time.monotonic()
        batch.append(segment)
        if segment.documents and not segment.is_open and is_due(batch, start):
            yield batch
            batch, start = [], time.monotonic()
    if batch:
        yield batch


def numbering(batch: list[Segment], document: int, sentence: int) -> Iterator[dict[str, int]]:
    """Yield what each segment's numbers must gain, given the first ones that are free."""
    opening = sentence
    for segment in batch:
        opening = sentence if segment.documents else opening
        yield {
            "document_number": document if segment.documents else document - 1,
            "place": 0 if segment.documents else sentence - opening - LATE_PLACE,
            "sentence_id": sentence,
            **dict.fromkeys(("position", "list_end"), SENTENCE * sentence),
        }
        document, sentence = document + segment.documents, sentence + segment.sentences


def renumbered(pages: Pages, offsets: dict[str, int]) -> Pages:
    for page in pages:
        columns = [
            pa.array(np.add(column.to_numpy(), offsets[name], dtype=np.int64))
            if name in offsets
            else column
            for name, column in zip(page.schema.names, page.columns, strict=True)
        ]
        yield pa.RecordBatch.from_arrays(columns, page.schema.names)


def in_row_groups(pages: Pages, advance: Callable[[int], object]) -> Pages:
    waiting: list[pa.RecordBatch] = []
    count = size = 0
    for page in pages:
        advance(len(page))
        while count + len(page) >= ROW_GROUP or size > LARGEST_GROUP:
            last, page = page[: ROW_GROUP - count], page[ROW_GROUP - count :]
            yield pa.concat_batches([*waiting, last]) if count else last
            waiting, count, size = [], 0, 0
        waiting.append(page)
        count, size = count + len(page), size + page.nbytes
    if count:
        yield pa.concat_batches(waiting)


def insert(connection: DuckDBPyConnection, statement: str, pages: Pages) -> None:
    if (first := next(pages, None)) is not None:
        rows = pa.RecordBatchReader.from_batches(first.schema, chain([first], pages))
        connection.register("new_rows", rows)
        connection.execute(statement)
        connection.unregister("new_rows")


def store(connection: DuckDBPyConnection, batch: list[Segment]) -> None:
    """A sentence's number is never used again, so old results cannot point at the wrong one."""
    first_document = value(
        connection, "select coalesce(max(document_number), 0) + 1 from documents"
    )
    first_sentence = int(setting(connection, "next_sentence") or 1)
    next_sentence = first_sentence + sum(segment.sentences for segment in batch)
    offsets = list(numbering(batch, first_document, first_sentence))
    terms, left_texts = (dictionary_of(batch, table) for table in ("terms", "left_texts"))
    sort_keys = {
        "word_postings": {"term_key": terms, "left_text": left_texts},
        "phrase_postings": {"next_key": terms, "second_key": terms},
    }
    insert(connection, script("indexing/new_terms"), chain(*(own.pages("terms") for own in batch)))
    words = sum(segment.words for segment in batch)
    with bar("Storing", 7 * words // 4) as advance:  # about as many rows as that
        for table in TABLES:
            sources = [
                renumbered(segment.pages(table), own)
                for segment, own in zip(batch, offsets, strict=True)
            ]
            pages = merged(sources, sort_keys[table]) if table in sort_keys else chain(*sources)
            statement = f"insert into {table} by name from new_rows"
            if table == "documents":
                statement = script("indexing/new_documents")
            insert(connection, statement, in_row_groups(pages, advance))
            for segment in batch:
                (segment.folder / table).unlink()
    if next_sentence > first_sentence:
        run = [first_sentence, next_sentence - 1, words]
        connection.execute("insert into posting_runs values (?, ?, ?)", run)
    set_setting(connection, "next_sentence", str(next_sentence))
