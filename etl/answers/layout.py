"""Rows as a table of aligned text."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, repeat
from operator import itemgetter
from typing import Any

from duckdb import DuckDBPyRelation

from suchas.etl.text import printable

NUMBER_TYPES = ("INT", "DOUBLE", "FLOAT", "DECIMAL")
PLAN_COLUMNS = ["explain_key", "explain_value"]
PROFILE_COLUMNS = [
    *("section", "detail", "relation", "subject", "object", "frequency", "probability"),
    *("first_year", "last_year", "is_former", "sentence", "guess", "title", "date", "source"),
    *("document_id", "page"),
]
HEADINGS = {
    "title": "Title",
    "kind": "Kind",
    "name": "Other names",
    "namesake": "Namesakes",
    "class": "Classes",
    "fact": "Facts",
}
WIDEST = 60  # a longer cell pushes the rest of its row to the right

Row = dict[str, Any]


def cells_of(values: Iterable[object]) -> list[str]:
    texts = [
        "" if own is None else f"{own:.3f}" if type(own) is float else str(own) for own in values
    ]
    return [text if text.isprintable() else printable(text).replace("\n", r"\n") for text in texts]


def joined(separator: str, *parts: object) -> str:
    return separator.join(str(part) for part in parts if part)


def entry_lines(row: Row) -> Iterator[str]:
    years = joined("–", *dict.fromkeys([row["first_year"], row["last_year"]]))
    times = f"{row['frequency']:,} sentence{'s' * (row['frequency'] != 1)}"
    chance = f"probability {row['probability']:.2f}"
    yield f"  {row['detail']} ({joined(', ', row['is_former'] and 'former', years, times, chance)})"
    if row["sentence"]:
        page = row["page"] and f"page {row['page']}"
        place = joined(", ", row["title"] or row["document_id"], row["date"], page)
        guess = row["guess"] and f"[guess: {row['guess']}]"
        yield f"      {joined(' ', row['sentence'], f'[{place}]', guess)}"


def profile_lines(rows: Iterable[Row]) -> Iterator[str]:
    """The rows of `about` are too wide for a table, so they are set out under headings."""
    for section, group in groupby(rows, itemgetter("section")):
        if section in ("class", "fact"):
            yield from ("", HEADINGS[section])
            yield from chain.from_iterable(map(entry_lines, group))
        else:
            counted = (
                own["detail"] + (f" ({own['frequency']:,})" if own["frequency"] else "")
                for own in group
            )
            yield f"{HEADINGS.get(section, section):13}{'; '.join(counted)}"


def table_lines(relation: DuckDBPyRelation) -> Iterable[str]:
    rows, padded = relation.fetchall(), []
    if relation.columns == PLAN_COLUMNS:  # a drawing of many lines
        return [line for _, plan in rows for line in cells_of(str(plan).splitlines())]
    if relation.columns == PROFILE_COLUMNS:
        return cells_of(profile_lines(dict(zip(PROFILE_COLUMNS, row, strict=True)) for row in rows))
    for place, (name, kind) in enumerate(zip(relation.columns, relation.types, strict=True)):
        cells = cells_of([name, *(row[place] for row in rows)])
        width = min(max(map(len, cells)), WIDEST)
        cells.insert(1, "-" * width)
        is_number = any(part in str(kind) for part in NUMBER_TYPES)
        padded.append(map(str.rjust if is_number else str.ljust, cells, repeat(width)))
    return map(str.rstrip, map("  ".join, zip(*padded, strict=True)))
