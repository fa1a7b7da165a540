"""What `export` is to write: the graph, or a table."""

from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.answers.graphs.files import WRITERS
from suchas.etl.answers.graphs.gathering import Cut
from suchas.etl.errors import UserError
from suchas.etl.store.scripts import value

HAS_GRAPH = "select true from information_schema.tables where lower(table_name) = 'graph'"


def graph_target(
    connection: DuckDBPyConnection,
    name: str | None,
    file: Path | None,
    format: str | None,
    limit: int | None,
) -> Path | None:
    """Return where the graph goes, if that is meant. A user's own table "graph" keeps its name."""
    if (name or "").lower() != "graph":
        return None
    is_for_graph = file and not format and file.suffix.lower() in ("", *WRITERS)
    if not is_for_graph and value(connection, HAS_GRAPH):
        return None
    if not file or format:
        raise UserError(
            "A graph's format goes by its name. Give a .graphml or .ttl file, or for Neo4j a "
            "folder, and no --format."
        )
    if limit is not None:
        raise UserError("--limit is for tables. Cut a graph with --class, --relation or --around.")
    return file


def check_is_for_tables(cut: Cut) -> None:
    if cut != Cut(documents=cut.documents):
        raise UserError("--class, --relation and --around are for: suchas export graph FILE")
