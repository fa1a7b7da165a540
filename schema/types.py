"""Column types that the dialect lacks."""

from typing import Any

from sqlalchemy import String
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.schema import CreateColumn


class Prose(String):
    """Long texts. zstd makes them a quarter smaller than DuckDB's own choice does."""


@compiles(CreateColumn, "duckdb")
def column_definition(element: CreateColumn, compiler: Any, **options: Any) -> str:
    column = element.element
    if column.computed is not None:
        name = compiler.preparer.format_column(column)
        return f"{name} as ({compiler.sql_compiler.process(column.computed.sqltext)})"
    definition: str = compiler.visit_create_column(element, **options)
    return f"{definition} using compression zstd" if isinstance(column.type, Prose) else definition
