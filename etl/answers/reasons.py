"""Why a pair or a fact is in the answer, or is not."""

from duckdb import DuckDBPyConnection

from suchas.etl.answers.names import meaning_of
from suchas.etl.answers.questions import Selection, found
from suchas.etl.errors import UserError
from suchas.etl.store.scripts import Query, value
from suchas.sql import script


def why(
    connection: DuckDBPyConnection,
    first: str,
    second: str,
    relation: str | None,
    selection: Selection,
) -> Query:
    """Explain an instance and a label, or with a relation, a subject and an object."""
    names = meaning_of(connection, [first]).instances
    if relation is not None:
        if selection.by_clusters:
            raise UserError("--j and --k choose among pairs. Leave them out with --relation.")
        parameters = {
            "relations": found(connection, "relation", relation),
            "subjects": names,
            "objects": meaning_of(connection, [second]).instances,
            "least": selection.least,
        }
        return Query(script("answers/why_fact"), parameters)
    [wide] = connection.execute("select wide_j(), wide_k()").fetchall()
    j, k = (selection.j or 0, selection.k) if selection.by_clusters else wide
    labels = found(connection, "label", second)
    written = value(connection, script("answers/written_labels"), names, labels)
    return selection.query(
        "answers/why_pair", names=names, labels=labels, written=written, shown_j=j, shown_k=k
    )
