"""A search log: a table with a column `query`, or else one query a line, perhaps with a count."""

import hashlib
import json
import logging
import re
from collections import Counter
from contextlib import ExitStack
from itertools import takewhile
from pathlib import Path

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.answers.tabular import (
    ODD_SPACE,
    lines_in,
    rows_in,
    table_file,
    text_table,
    unquoted,
)
from suchas.etl.errors import UserError
from suchas.etl.store.scripts import set_setting, value
from suchas.sql import script

log = logging.getLogger(__name__)

HEADER = re.compile(r'(?i)(.*[,;|\t])?[ "]*query[ "]*([,;|\t].*)?')
HEADER_WITHIN = 20
MOST_TITLES = 5
# A count in quotes or with its thousands parted, or else whatever number follows the last mark.
COUNT = r"""(?P<count>"\d[^"]*"|\d{1,3}(?:,\d{3})+(?:\.0+)?|\d[\d.'’ ]*(?:[eE]\+?\d+)?)"""
COUNTED = re.compile(rf"(?P<query>.+?)(?P<mark>[,;|\t]) *{COUNT}[,;|\s]*")
COUNT_FIRST = re.compile(r" {2,}\d+ \D.*|\d+[,;|\t]\D.*")
BAD_COUNT = re.compile(r"(?i)^\W*(?:\d|(?:nan|inf|n/?a|null|none)\b)|#")
EMPTY_CELLS = ",;|\t "
NOTED = "search log "  # begins the name of a setting for each log that was imported

Line = tuple[int, str]


def count_mark(lines: list[Line]) -> str | None:
    """Return what stands before the counts. Among plain queries, "route 66,1926" is one too."""
    marks = [match and match["mark"] for match in (COUNTED.fullmatch(own) for _, own in lines)]
    common = Counter(filter(None, marks)).most_common(1)
    if not common:
        return None
    mark, counted = common[0]
    titles = marks.index(mark)
    is_under_titles = counted > 1 and titles <= MOST_TITLES and titles + counted == len(lines)
    return mark if mark == "\t" or 2 * counted > len(lines) or is_under_titles else None


def counted_cells(path: Path, number: int, line: str, mark: str) -> tuple[str, str | None]:
    match = COUNTED.fullmatch(line)
    if match and match["mark"] == mark:
        query, count = match["query"].strip(EMPTY_CELLS), unquoted(match["count"])
    else:
        query, count = line.strip(EMPTY_CELLS), None
    has_more_cells = mark in query and unquoted(query) == query and (count is None or mark == "\t")
    is_cut_cell = query.startswith('"') and query.count('"') == 1 and count is None
    if has_more_cells or is_cut_cell:
        raise UserError(
            f"{path}:{number}: this is not a query and a whole number. Mend it, or name the "
            "columns in a first line: query and count."
        )
    return unquoted(query), count


def is_title(line: str, mark: str) -> bool:
    """Whether a line above the first count is a title or a header, and no row with a bad count."""
    cells = line.split(mark)
    return line.count('"') % 2 == 0 and not (len(cells) == 2 and BAD_COUNT.search(cells[1]))


def counted_rows(path: Path, lines: list[Line], mark: str) -> list[tuple[int, str, str | None]]:
    matches = (COUNTED.fullmatch(line) for _, line in lines)
    first = next(place for place, match in enumerate(matches) if match and match["mark"] == mark)
    above = [line for _, line in lines[:first]] if first <= MOST_TITLES else []
    titles = len(list(takewhile(lambda line: is_title(line, mark), above)))
    for number, line in lines[:titles]:
        log.warning(f'{path}:{number}: "{line.strip(EMPTY_CELLS)}" is taken for a title.')
    return [(number, *counted_cells(path, number, line, mark)) for number, line in lines[titles:]]


def read_queries(path: Path) -> pa.Table:
    with ExitStack() as scratch:
        file = table_file(path, scratch)
        text = lines_in(file, path) if file.format in ("csv", "tsv") else None
        if text is None or any(map(HEADER.fullmatch, text[:HEADER_WITHIN])):
            return text_table(rows_in(file, path, ["query"]), ["query", "count"])
    spaced = enumerate((ODD_SPACE.sub(" ", line) for line in text), start=1)
    lines = [(number, line) for number, line in spaced if line.strip(f"{EMPTY_CELLS}`")]
    if mark := count_mark(lines):
        rows = counted_rows(path, lines, mark)
    elif 2 * sum(bool(COUNT_FIRST.fullmatch(line)) for _, line in lines) > len(lines):
        raise UserError(f"{path} has counts first. Make it a table with columns count and query.")
    else:
        rows = [(number, unquoted(line.strip(EMPTY_CELLS)), None) for number, line in lines]
    if 2 * sum(query.isdecimal() for _, query, _ in rows) > len(rows):
        raise UserError(f"{path} has numbers and no queries. Put a query first on each line.")
    names = ("line", "query", "count")
    return text_table([dict(zip(names, row, strict=True)) for row in rows], names[1:])


def digest_of(rows: pa.Table) -> str:
    digest = hashlib.sha256()
    for batch in rows.to_batches(100_000):
        for row in zip(batch["query"].to_pylist(), batch["count"].to_pylist(), strict=True):
            digest.update(json.dumps(row).encode())
    return digest.hexdigest()


def uncounted(connection: DuckDBPyConnection, path: Path, rows: pa.Table) -> pa.Table:
    """Note a log as imported, and return the rows that no earlier import has counted.

    Those are none if the same rows came before, and the last ones if the file has only grown.
    """
    if not value(connection, "select count(*) from imported_queries"):
        connection.execute("delete from suchas_settings where starts_with(name, ?)", [NOTED])
    notes = connection.execute("from suchas_settings where starts_with(name, ?)", [NOTED])
    earlier = [json.loads(note) for _, note in notes.fetchall()]
    source, digest = str(path.resolve()), digest_of(rows)
    set_setting(connection, f"{NOTED}{digest} {source}", json.dumps([digest, source, len(rows)]))
    versions = sorted((size, own) for own, place, size in earlier if place == source)
    if any(own == digest for own, _, _ in earlier):
        counted = len(rows)
    elif versions:
        counted = next((size for size, own in versions[::-1] if digest_of(rows[:size]) == own), 0)
    else:  # a database of the first format has no notes
        counted = len(rows) * value(connection, script("answers/imports/has_queries"), source)
    if counted:
        log.info(f"{counted:,} rows of {path} were imported before, and are not counted twice.")
    elif versions:
        log.warning(
            f"{path} was imported before with other rows, whose counts stay. "
            "If these take their place, import it again with --replace."
        )
    return rows[counted:]
