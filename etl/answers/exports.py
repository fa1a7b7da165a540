"""Tables and views to files."""

from difflib import get_close_matches
from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.answers.output import write
from suchas.etl.errors import UserError
from suchas.etl.store.scripts import Query, identifier, limited

# What --all writes: the results, without the index.
RESULTS = (
    *("documents", "skipped", "patterns", "evidence", "aliases", "isa_pairs", "clusters"),
    *("label_support", "label_spread", "wide_pairs", "narrow_pairs", "scored_pairs"),
    *("class_instances", "classes", "refinements", "relation_evidence", "relation_facts"),
    *("taxonomy", "class_attributes"),
)


def contents(connection: DuckDBPyConnection, name: str) -> Query:
    """Return a table or view. Results come in one order, so that equal files export alike."""
    listed = connection.execute("select lower(table_name) from information_schema.tables")
    names = [own for (own,) in listed.fetchall()]
    if name.lower() not in names:
        close = get_close_matches(name.lower(), names) or RESULTS
        raise UserError(f'There is no table or view "{name}". Try one of: {", ".join(close)}.')
    order = " order by all" if name.lower() in RESULTS else ""
    return Query(f"select * from {identifier(name)}{order}")


def export_all(connection: DuckDBPyConnection, folder: Path, ending: str, limit: int | None) -> int:
    """Return how many rows were written."""
    folder.mkdir(parents=True, exist_ok=True)
    tables = {name: limited(contents(connection, name).rows(connection), limit) for name in RESULTS}
    return sum(write(connection, own, folder / f"{name}.{ending}") for name, own in tables.items())
