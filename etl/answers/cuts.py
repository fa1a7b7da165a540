"""The rows of a table or view that come from some documents."""

from duckdb import DuckDBPyConnection

from suchas.etl.answers.conditions import Documents
from suchas.etl.answers.exports import RESULTS, contents
from suchas.etl.errors import UserError
from suchas.etl.store.scripts import Query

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
