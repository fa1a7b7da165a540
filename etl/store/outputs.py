"""Knowing our own exports and reports from the user's files.

Nothing about them is kept in the database, which is read-only when they are written. Each carries
the digest of its bytes in an extended attribute. A copy loses that and some systems have none, so
a file without it is known by how it begins, and a workbook by its properties.
"""

import csv
import hashlib
import json
import os
import re
import sys
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import accumulate
from pathlib import Path

MARK = "user.suchas.sha256"
ENDINGS = (
    *(".csv", ".tsv", ".jsonl", ".ndjson", ".parquet", ".xlsx"),
    *(".html", ".htm", ".graphml", ".ttl"),
)
LONGEST_LINE = 1_000_000
REPORT = re.compile(rb"<!doctype html>.{0,1000}'sha256-[^$].{0,99}<title>suchas report<", re.DOTALL)
GRAPH_NOTE = "A graph that suchas wrote."
GRAPH = re.compile(rf"(# |<\?xml.*\n<!-- ){GRAPH_NOTE}".encode())
# Any program that saves a workbook again keeps its author, and sets the time of the last change.
WORKBOOK_PROPERTIES = {"author": "suchas", "created": datetime(2000, 1, 1)}
OWN_WORKBOOK, UNSAVED_WORKBOOK = (
    b">suchas</dc:creator>",
    b">2000-01-01T00:00:00Z</dcterms:modified>",
)
CITED = "sentence guess title date source document_id page"
# The results whose columns no table of the user's would have by chance. Each "|" is a place where
# they may end: earlier versions wrote fewer, and options add some.
OWN_COLUMNS = {
    frozenset(own.split())
    for names in (
        ":START_ID :END_ID type label wording probability:double frequency:long first_year:int "
        "last_year:int is_former:boolean sentence guess document_title document_date:date "
        "document_source document_id page:int :TYPE",
        "id:ID type label name kind mentions:long other_names:string[] :LABEL",
        "cluster_id label s_l cluster_size",
        "document_id title source metadata sentence_count word_count digest document_number | date",
        "entity_id label probability frequency",
        "entity_id name mentions lookup_key",
        "entity_id name title kind mentions",
        "entity_id text way source document_id sentence_id sentence mention_start mention_end",
        "instance alias frequency lookup_key",
        f"instance frequency score probability | {CITED}",
        f"instance frequency score probability found_by | {CITED}",
        "instance label frequency origin",
        "instance label kind value detail pattern document_id source | guess",
        "instance label pattern source document_id sentence_id sentence instance_start "
        "instance_end | guess page",
        "instance label probability frequency | is_judged",
        "instance label verdict sentence | relation subject object wording",
        "label c_l",
        "label instance frequency score",
        "name construction pattern origin label",
        "relation subject object frequency smoothed_frequency probability",
        "relation subject object qualifier year pattern source document_id sentence_id sentence "
        "object_start object_end | subject_start subject_end guess page",
        "relation subject object wording probability frequency subject_id object_id first_year "
        "last_year is_former",
        "relation subject object frequency probability form first_year last_year is_former "
        "is_judged",
        "relation subject object wording verdict sentence",
        "relation synonym is_reversed score",
        "sentence_id document_id source place text words tags | heads arcs",
        f"subject object frequency score probability | first_year last_year is_former | {CITED}",
        "subject predicate object relation is_reversed stance subject_id object_id source "
        "document_id sentence | sentence_id",
        "tree size label parent",
    )
    for own in accumulate(names.split("|"))
}
UNREADABLE = (OSError, ValueError, RecursionError, csv.Error)


def digest_of(file: Path) -> bytes:
    with file.open("rb") as stored:
        return hashlib.file_digest(stored, "sha256").hexdigest().encode()


def mark(file: Path) -> None:
    if sys.platform == "linux":
        with suppress(OSError):  # the file system has no extended attributes
            os.setxattr(file, MARK, digest_of(file))


def mark_of(file: Path) -> bytes | None:
    if sys.platform == "linux":
        with suppress(OSError):
            return os.getxattr(file, MARK)
    return None


def head_of(file: Path) -> bytes:
    with file.open("rb") as stored:
        return stored.read(2000)


def properties_of(file: Path) -> bytes:
    """Return the properties of a workbook that we wrote, and nothing for any other file."""
    damage = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, *UNREADABLE)
    if head_of(file).startswith(b"PK"):
        with (
            suppress(*damage),
            zipfile.ZipFile(file) as book,
            book.open("docProps/core.xml") as own,
        ):
            return properties if OWN_WORKBOOK in (properties := own.read(LONGEST_LINE)) else b""
    return b""


def sheet_rows(file: Path) -> Iterator[list[object]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with file.open("rb") as stored:
            book = CalamineWorkbook.from_filelike(stored)
            sheet = book.get_sheet_by_index(0, load_merged_cells=False)
    except CalamineError as error:
        raise ValueError from error
    yield from map(list, sheet.iter_rows())


def is_untouched(file: Path) -> bool:
    own = mark_of(file)
    return own == digest_of(file) if own else UNSAVED_WORKBOOK in properties_of(file)


def rows_in(file: Path) -> Iterator[list[object]]:
    """Yield the column names and then the rows, if the file is a table as we write them."""
    head = head_of(file)
    if properties_of(file):
        yield from sheet_rows(file)
        return
    if head.startswith(b"PAR1"):
        from pyarrow.parquet import ParquetFile

        with ParquetFile(file) as table:
            yield table.schema_arrow.names
            for batch in table.iter_batches(1000):
                yield from (list(row.values()) for row in batch.to_pylist())
        return
    with file.open(encoding="utf-8", newline="") as text:
        first = text.readline(LONGEST_LINE)
        text.seek(0)
        if head.startswith(b"{"):
            names = list(json.loads(first))
            yield names
            yield from ([row.get(name) for name in names] for row in map(json.loads, text))
        elif len(first) < LONGEST_LINE:
            yield from map(list, csv.reader(text, delimiter="\t" if "\t" in first else ","))


def columns_of(file: Path) -> frozenset[object]:
    with suppress(*UNREADABLE):
        return frozenset(next(rows_in(file), ()))
    return frozenset()


def looks_like_output(file: Path) -> bool:
    head = head_of(file)
    return bool(REPORT.match(head) or GRAPH.match(head)) or columns_of(file) in OWN_COLUMNS


def is_output(path: Path) -> bool:
    """Whether the file is an export or a report, and so no text to read."""
    with suppress(OSError):  # whoever reads the file will tell of it
        if path.suffix.lower() in ENDINGS and path.is_file():
            return is_untouched(path) or looks_like_output(path)
        return bool(mark_of(path)) and is_untouched(path)
    return False


def has_verdicts(file: Path) -> bool:
    if "verdict" not in columns_of(file):
        return False
    with suppress(*UNREADABLE):
        names = next(rows := rows_in(file))
        place = names.index("verdict")
        return any(
            len(row) > len(names) or row[place : place + 1] not in ([], [""], [None])
            for row in rows
        )
    return True


def objection(file: Path, columns: Collection[str] = ()) -> str | None:
    """Return why the file must not be replaced by an output that has these columns, if at all."""
    if file.stat().st_size == 0 or is_untouched(file):
        return None
    if has_verdicts(file):
        return "holds verdicts, which would be lost"
    if mark_of(file) or properties_of(file):
        return "has been changed since suchas wrote it"
    if looks_like_output(file) or (columns and columns_of(file) == frozenset(columns)):
        return None
    return "exists, and suchas does not know it as one of its own exports or reports"
