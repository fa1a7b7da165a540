"""The two CSV files that `neo4j-admin database import` reads. Their headers give the types."""

from pathlib import Path

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from suchas.etl.answers.graphs.rows import types_of
from suchas.etl.store.scripts import identifier

FILES = {"graph_nodes": "nodes.csv", "graph_edges": "relationships.csv"}
TYPES = {"varchar": "", "integer": ":int", "bigint": ":long", "list": ":string[]"}
HEADINGS = {"id": "id:ID", "start_id": ":START_ID", "end_id": ":END_ID"}
LAST_COLUMNS = {
    "graph_nodes": """if(type = 'class', 'Class', 'Entity') as ":LABEL\"""",
    "graph_edges": """neo4j_type(label) as ":TYPE\"""",
}
CELLS = {
    "varchar": "one_line({0})",
    "list": "one_line(array_to_string([replace(own, ';', ',') for own in {0}], ';'))",
}


def rows_of(connection: DuckDBPyConnection, table: str) -> DuckDBPyRelation:
    rows, cells = connection.table(table), []
    for name, kind in types_of(rows).items():
        heading = HEADINGS.get(name, name + TYPES.get(kind, f":{kind}"))
        cells.append(f"{CELLS.get(kind, '{0}').format(name)} as {identifier(heading)}")
    return rows.select(", ".join([*cells, LAST_COLUMNS[table]]))


def write_csv(connection: DuckDBPyConnection, table: str, file: Path) -> None:
    """These are not for spreadsheets: an apostrophe before "=" would become part of a name."""
    rows_of(connection, table).write_csv(str(file), header=True)
