"""Tables and views to files."""

import logging
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.answers import workbooks
from suchas.etl.answers.conditions import Documents
from suchas.etl.answers.output import UNNAMED, check_fit, kind_for, put
from suchas.etl.answers.targets import check_target
from suchas.etl.errors import UserError
from suchas.etl.store.outputs import is_output
from suchas.etl.store.scripts import Query, identifier, limited

log = logging.getLogger(__name__)

# What --all writes: the results, without the index.
RESULTS = (
    *("documents", "skipped", "patterns", "evidence", "aliases", "isa_pairs", "clusters"),
    *("label_support", "label_spread", "wide_pairs", "narrow_pairs", "scored_pairs"),
    *("class_instances", "classes", "refinements", "relation_evidence", "relation_facts"),
    *("facts", "relation_synonyms", "taxonomy", "class_attributes"),
    *("entities", "entity_names", "entity_classes"),
)


# The columns by which a row leads back to documents, and where those stand beside document_number.
# Only a join on one column reaches into a view, and spares the wording of its other rows.
WAYS = {
    "document_number": "documents",
    "sentence_id": "tagged_sentences",
    "source, document_id": "documents",
    "relation, subject, object": "relation_extractions",
    "instance, label": "extractions",
}
# In these a "French writer" also counts as a "writer".
ROLLED_UP = ("class_instances", "scored_pairs", "pair_cues")
CLASSES = (
    "(select instance, class_label as label, document_number "
    "from extractions join refinements using (label))"
)


def whole(connection: DuckDBPyConnection, name: str) -> Query:
    listed = connection.execute("select lower(table_name) from information_schema.tables")
    names = [own for (own,) in listed.fetchall()]
    if name.lower() not in names:
        close = get_close_matches(name.lower(), names) or RESULTS
        raise UserError(f'There is no table or view "{name}". Try one of: {", ".join(close)}.')
    return Query(f"select * from {identifier(name)}")


def part(connection: DuckDBPyConnection, name: str, chosen: str | None) -> Query | None:
    """Return the rows that come from the chosen documents, or None if that cannot be told."""
    rows = whole(connection, name)
    if not chosen:
        return rows
    columns = set(rows.rows(connection).columns)
    if not (key := next((own for own in WAYS if columns.issuperset(own.split(", "))), None)):
        return None
    table = CLASSES if name.lower() in ROLLED_UP else WAYS[key]
    wanted = f"select {key} from {table} where document_number in ({chosen})"
    return rows.wrapped("select * from", f"semi join ({wanted}) using ({key})")


def in_order(name: str, rows: Query) -> Query:
    """Results come in one order, so that equal files export alike."""
    return rows.wrapped("select * from", "order by all") if name.lower() in RESULTS else rows


def check_count(
    connection: DuckDBPyConnection, rows: Query, file: Path, kind: str, limit: int | None
) -> None:
    """Too many rows are refused before they are sorted."""
    if kind == "xlsx":
        workbooks.check_count(limited(rows.rows(connection), limit), file)


def contents(
    connection: DuckDBPyConnection,
    name: str,
    documents: Documents,
    file: Path | None,
    format: str | None,
    limit: int | None,
) -> Query:
    """Return a table or view, if the file, or else a stream, has room for its rows."""
    if not (rows := part(connection, name, documents.sql(connection))):
        raise UserError(
            f"The rows of {name} do not come from single documents. Leave out --source and "
            "--where, or export documents, evidence, statements, class_instances or facts."
        )
    kind = kind_for(file, format) if file and file.suffix.lower() == ".xlsx" else format
    check_count(connection, rows, file or UNNAMED, kind or "csv", limit)
    return in_order(name, rows)


def export_all(
    connection: DuckDBPyConnection,
    folder: Path,
    documents: Documents,
    format: str,
    limit: int | None,
    read: Collection[Path] = (),
) -> int:
    """Return how many rows were written. If one file is refused, none is written."""
    kind = kind_for(Path(), format)
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file, and --all takes a folder. Name another.")
    chosen, tables, left_out = documents.sql(connection), {}, []
    for name in RESULTS:
        file = folder / f"{name}.{kind}"
        if own := part(connection, name, chosen):
            check_count(connection, own, file, kind, limit)
            tables[file] = limited(in_order(name, own).rows(connection), limit)
        else:
            left_out.append(name)
    for file, rows in tables.items():
        check_fit(rows, file, kind)
    folder.mkdir(parents=True, exist_ok=True)
    # Alone, a clusters.csv with our columns is the user's own.
    was_exported = any(map(is_output, tables))
    for file, rows in tables.items():
        check_target(connection, file, rows.columns if was_exported else (), read)
    if left_out:
        log.warning(f"Left out, since they come from no single document: {', '.join(left_out)}.")
    return sum(put(connection, rows, file, kind) for file, rows in tables.items())
