"""Column types that the dialect lacks."""

from typing import Any

from duckdb_sqlalchemy.datatypes import UBigInteger
from sqlalchemy import String
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.schema import CreateColumn


class Prose(String):
    """Long texts. zstd makes them a quarter smaller than DuckDB's own choice does."""

    compression = "zstd"


class Scattered(String):
    """Texts of which a query wants one here and one there. It would unpack a block for each."""

    compression = "uncompressed"


class SortKey(UBigInteger):
    """Numbers that come in runs. Naming the compression spares DuckDB a trial of each."""

    compression = "rle"


@compiles(CreateColumn, "duckdb")
def column_definition(element: CreateColumn, compiler: Any, **options: Any) -> str:
    column = element.element
    if column.computed is not None:
        name = compiler.preparer.format_column(column)
        return f"{name} as ({compiler.sql_compiler.process(column.computed.sqltext)})"
    definition: str = compiler.visit_create_column(element, **options)
    compression = getattr(column.type, "compression", None)
    return f"{definition} using compression {compression}" if compression else definition
