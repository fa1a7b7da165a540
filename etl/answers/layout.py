"""Rows as a table of aligned text."""

from collections.abc import Iterable
from itertools import repeat

from duckdb import DuckDBPyRelation

from suchas.etl.text import printable

NUMBER_TYPES = ("INT", "DOUBLE", "FLOAT", "DECIMAL")
PLAN_COLUMNS = ["explain_key", "explain_value"]
WIDEST = 60  # a longer cell pushes the rest of its row to the right


def cells_of(values: Iterable[object]) -> list[str]:
    texts = [
        "" if own is None else f"{own:.3f}" if type(own) is float else str(own) for own in values
    ]
    return [text if text.isprintable() else printable(text).replace("\n", r"\n") for text in texts]


def table_lines(relation: DuckDBPyRelation) -> Iterable[str]:
    rows, padded = relation.fetchall(), []
    if relation.columns == PLAN_COLUMNS:  # a drawing of many lines
        return [line for _, plan in rows for line in cells_of(str(plan).splitlines())]
    for place, (name, kind) in enumerate(zip(relation.columns, relation.types, strict=True)):
        cells = cells_of([name, *(row[place] for row in rows)])
        width = min(max(map(len, cells)), WIDEST)
        cells.insert(1, "-" * width)
        is_number = any(part in str(kind) for part in NUMBER_TYPES)
        padded.append(map(str.rjust if is_number else str.ljust, cells, repeat(width)))
    return map(str.rstrip, map("  ".join, zip(*padded, strict=True)))
