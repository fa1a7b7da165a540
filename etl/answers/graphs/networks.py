"""A NetworkX graph, with the attributes that GraphML has and with nodes that can be typed."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from duckdb import DuckDBPyConnection

from suchas.etl.answers.graphs.gathering import Cut, gather
from suchas.etl.answers.graphs.rows import PAGE, flattened
from suchas.etl.readers.formats import require

if TYPE_CHECKING:
    from networkx import MultiDiGraph


def filled_rows(connection: DuckDBPyConnection, table: str) -> Iterator[dict[str, Any]]:
    for page in flattened(connection.table(table)).to_arrow_reader(PAGE):
        for row in page.to_pylist():
            yield {name: cell for name, cell in row.items() if cell is not None}


def network(connection: DuckDBPyConnection, cut: Cut) -> "MultiDiGraph":
    """An entity's node is its title, and a class's is "class:" and its label."""
    require("graph", "A NetworkX graph")
    from networkx import MultiDiGraph

    gather(connection, cut)
    graph, nodes = MultiDiGraph(), {}
    for row in filled_rows(connection, "graph_nodes"):
        node = f"class:{row['label']}" if row["type"] == "class" else row["label"]
        nodes[row["id"]] = node = row["id"] if node in graph else node
        graph.add_node(node, **row)
    for row in filled_rows(connection, "graph_edges"):
        graph.add_edge(nodes[row.pop("start_id")], nodes[row.pop("end_id")], **row)
    return graph
