"""What the writers of graphs share."""

from typing import TextIO

from duckdb import DuckDBPyRelation

PAGE = 8192  # rows


def types_of(rows: DuckDBPyRelation, *passed: str) -> dict[str, str]:
    """Return the type of each column but those that are `passed` over."""
    types = zip(rows.columns, rows.types, strict=True)
    return {name: kind.id for name, kind in types if name not in passed}


def flattened(rows: DuckDBPyRelation) -> DuckDBPyRelation:
    """Return the rows with dates and lists as text, for formats that have neither."""
    cells = {"date": "{0}::varchar as {0}", "list": "array_to_string({0}, ' | ') as {0}"}
    chosen = (cells.get(kind, "{0}").format(name) for name, kind in types_of(rows).items())
    return rows.select(", ".join(chosen))


def write_lines(text: TextIO, rows: DuckDBPyRelation, *pieces: str) -> None:
    """Write the values of these SQL expressions for each row. Null is left out."""
    for page in rows.select(f"concat({', '.join(pieces)}, chr(10))").to_arrow_reader(PAGE):
        text.writelines(page.column(0).to_pylist())
