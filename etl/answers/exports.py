"""Tables and views to files."""

from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.answers.output import kind_for, put
from suchas.etl.answers.targets import check_target
from suchas.etl.errors import UserError
from suchas.etl.store.outputs import is_output
from suchas.etl.store.scripts import Query, identifier, limited

# What --all writes: the results, without the index.
RESULTS = (
    *("documents", "skipped", "patterns", "evidence", "aliases", "isa_pairs", "clusters"),
    *("label_support", "label_spread", "wide_pairs", "narrow_pairs", "scored_pairs"),
    *("class_instances", "classes", "refinements", "relation_evidence", "relation_facts"),
    *("facts", "relation_synonyms", "taxonomy", "class_attributes"),
    *("entities", "entity_names", "entity_classes"),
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


def export_all(
    connection: DuckDBPyConnection,
    folder: Path,
    format: str,
    limit: int | None,
    read: Collection[Path] = (),
) -> int:
    """Return how many rows were written. If one file may not be replaced, none is."""
    kind = kind_for(Path(), format)
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file, and --all takes a folder. Name another.")
    folder.mkdir(parents=True, exist_ok=True)
    tables = {
        folder / f"{name}.{kind}": limited(contents(connection, name).rows(connection), limit)
        for name in RESULTS
    }
    # Alone, a clusters.csv with our columns is the user's own.
    was_exported = any(map(is_output, tables))
    for file, rows in tables.items():
        check_target(connection, file, rows.columns if was_exported else (), read)
    return sum(put(connection, rows, file, kind) for file, rows in tables.items())
