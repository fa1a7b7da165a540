"""One reading of the input: which records need tagging, and what became of the others."""

import logging
from collections import Counter, deque
from collections.abc import Iterator

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.indexing import revision
from suchas.etl.indexing.batches import store
from suchas.etl.indexing.segments import Segment
from suchas.etl.indexing.summary import MOST_MESSAGES
from suchas.etl.readers.files import STDIN, File
from suchas.etl.readers.records import Document, Fields, Record, Skip
from suchas.etl.store.scripts import run, set_setting, transaction, value
from suchas.schema.codes import REVISION
from suchas.sql import script

log = logging.getLogger(__name__)

KEYS = ("source", "document_id", "title", "digest", "metadata")
INCOMING = pa.schema({"line": pa.int64(), "date": pa.date32(), **dict.fromkeys(KEYS, pa.string())})
NAMED = pa.schema({"source": pa.string(), "stamp": pa.string(), "is_stream": pa.bool_()})
FILLED = "select distinct source from documents semi join named_files using (source)"


def is_stream(file: File) -> bool:
    """Standard input and a program's rows only add: what they gave before is never missing."""
    return file.source == STDIN or not file.location


class Ledger:
    def __init__(self, connection: DuckDBPyConnection, files: list[File], fields: Fields) -> None:
        self.connection, self.fields = connection, fields
        self.counts: Counter[str] = Counter()
        self.read: Counter[str] = Counter()  # documents by source
        self.unsettled: set[str] = set()  # sources that another run may read differently
        self.failures: set[Skip] = set()
        self.undated: Counter[str] = Counter()  # documents by reason
        self.first_undated: dict[str, str] = {}
        with transaction(connection):
            self.survey, self.counts["moved"] = revision.follow_files(connection, files)
            named = [
                {"source": file.source, "stamp": self.stamp(file), "is_stream": is_stream(file)}
                for file in self.survey.files
            ]
            connection.register("named_files", pa.Table.from_pylist(named, NAMED))
            settled = dict(connection.execute(script("indexing/begin")).fetchall())
        self.counts["unchanged"] = self.counts["read"] = sum(settled.values())
        self.files = [file for file in self.survey.files if file.source not in settled]
        self.filled = {source for (source,) in connection.execute(FILLED).fetchall()}
        self.has_missing = bool(value(connection, "select count(*) from unclaimed"))
        self.unfinished = deque(self.files)
        self.to_revise: list[File] = []

    def stamp(self, file: File) -> str | None:
        """All that decides which documents a file gives. Readers may differ between formats."""
        return file.version and f"{file.version} {file.format} {list(self.fields)} {REVISION}"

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
            self.connection.register("new_skips", pa.Table.from_pylist(fresh))
            self.connection.execute("insert into skipped by name from new_skips")

    def note_undated(self, documents: list[Document]) -> None:
        for document in documents:
            if document.undated:
                reason, example = document.undated
                self.undated[reason] += 1
                place = document.source + (f":{document.line}" if document.line else "")
                self.first_undated.setdefault(reason, f"{place} ({example})")

    def screened(self, records: list[Record]) -> Iterator[Document]:
        """Yield the documents that are new or changed, and note what became of the others."""
        self.skip([record for record in records if isinstance(record, Skip)])
        documents = [record for record in records if isinstance(record, Document)]
        self.note_undated(documents)
        places = pa.arange(self.counts["read"], self.counts["read"] + len(documents))
        self.counts["read"] += len(documents)
        incoming = pa.Table.from_pylist([document._asdict() for document in documents], INCOMING)
        self.connection.register("incoming", incoming.append_column("place", places))
        for by_name in (True, False) if self.has_missing else ():
            run(self.connection, "indexing/claim", by_name=by_name)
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
                self.counts["displaced"] += verdict == "changed"
                yield document

    def store(self, batch: list[Segment], tagger: str) -> None:
        with transaction(self.connection):
            store(self.connection, batch)
            if self.counts["displaced"]:
                revision.remove_superseded(self.connection)
            set_setting(self.connection, "tagger", tagger)
            set_setting(self.connection, "results", "behind")
            self.settle(self.finished(before=batch[-1].last_source))
        for segment in batch:
            self.counts.update(words=segment.words, tagged=segment.documents)
            self.counts.update(not_english=segment.not_english, other_words=segment.other_words)

    def finished(self, before: str | None = None) -> list[File]:
        """Return the files that are now wholly stored, but keep those with a past for the end."""
        files: list[File] = []
        while self.unfinished and self.unfinished[0].source != before:
            file = self.unfinished.popleft()
            if not is_stream(file):
                has_past = self.has_missing or file.source in self.filled
                (self.to_revise if has_past else files).append(file)
        return files

    def settle(self, files: list[File]) -> None:
        """Note the files, so that they need not be read again."""
        rows = [
            {
                "source": file.source,
                "stamp": None if file.source in self.unsettled else self.stamp(file),
                "documents": self.read[file.source],
                "inode": self.survey.inodes.get(file.source),
            }
            for file in files
        ]
        if rows:
            self.connection.register("settled_files", pa.Table.from_pylist(rows))
            run(self.connection, "indexing/settle")

    def close(self) -> None:
        """Only now that all is read is it known which documents have moved, and which have left."""
        with transaction(self.connection):
            files = self.finished()
            fresh = {file.source for file in self.to_revise} - self.filled
            moved, edited = revision.follow_texts(self.connection, self.survey.gone, fresh)
            corrected, dropped = revision.revise(self.connection, self.to_revise)
            self.counts["redated"] = revision.redate(self.connection)
            self.settle(files + self.to_revise)
        replacing = min(edited + corrected, self.counts["new"])  # they were taken for new ones
        self.counts.update(new=-replacing, changed=replacing, moved=moved)
        self.counts["displaced"] += edited + corrected + dropped

    @property
    def may_free_copies(self) -> bool:
        """Whether a record was skipped as a copy of a document that has since left its file."""
        return bool(self.counts["copies"] and self.counts["displaced"] and len(self.files) > 1)
