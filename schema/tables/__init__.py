"""The tables. They have no keys or indexes, which in DuckDB block ALTER TABLE and slow writing."""

from duckdb_sqlalchemy import Dialect
from sqlalchemy.schema import CreateTable

from suchas.schema.tables import imports, index, readings, results, text
from suchas.schema.tables.declaring import metadata

__all__ = ["definition_of", "imports", "index", "metadata", "readings", "results", "text"]


def definition_of(name: str) -> str:
    return str(CreateTable(metadata.tables[name]).compile(dialect=Dialect()))
