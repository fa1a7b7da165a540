"""What `export` is to write: the graph, or the rows of a table that come from some documents."""

from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.answers.conditions import Documents
from suchas.etl.answers.exports import RESULTS, contents
from suchas.etl.answers.graphs.files import WRITERS
from suchas.etl.answers.graphs.gathering import Cut
from suchas.etl.errors import UserError
from suchas.etl.store.scripts import Query, value

HAS_GRAPH = "select true from information_schema.tables where lower(table_name) = 'graph'"
# The columns by which a row leads back to documents, and where those stand beside document_number.
WAYS = {
    "document_number": "documents",
    "source, document_id": "documents",
    "sentence_id": "tagged_sentences",
    "relation, subject, object": "relation_extractions",
    "instance, label": "extractions",
}
# In these a "French writer" also counts as a "writer".
ROLLED_UP = ("class_instances", "scored_pairs", "pair_cues")
CLASSES = (
    "(select instance, class_label as label, document_number "
    "from extractions join refinements using (label))"
)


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


def check_is_for_tables(cut: Cut, is_all: bool) -> None:
    if cut != Cut(documents=cut.documents):
        raise UserError("--class, --relation and --around are for: suchas export graph FILE")
    if is_all and cut.documents != Documents():
        raise UserError("--source and --where cut one table. Name it in place of --all.")


def contents_in(connection: DuckDBPyConnection, name: str, documents: Documents) -> Query:
    whole = contents(connection, name)
    if not (chosen := documents.sql(connection)):
        return whole
    columns = set(whole.rows(connection).columns)
    if not (key := next((own for own in WAYS if columns.issuperset(own.split(", "))), None)):
        raise UserError(
            f"The rows of {name} do not come from single documents. Leave out --source and "
            "--where, or export documents, evidence, statements, class_instances or facts."
        )
    table = CLASSES if name.lower() in ROLLED_UP else WAYS[key]
    wanted = f"select {key} from {table} where document_number in ({chosen})"
    order = " order by all" if name.lower() in RESULTS else ""
    return whole.wrapped("select * from", f"semi join ({wanted}) using ({key}){order}")
