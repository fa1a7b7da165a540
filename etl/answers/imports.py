"""The user's own pairs, patterns, aliases and the like, into tables that build only reads."""

import logging
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.answers.output import protect
from suchas.etl.answers.query_logs import read_queries, uncounted
from suchas.etl.answers.questions import some_of
from suchas.etl.answers.tabular import plain_id, read_table, stop_at_problem
from suchas.etl.answers.verdicts import Unmatched, read_verdicts, tables_for, take_verdicts, tell_of
from suchas.etl.build.renaming import follow_aliases, remember_aliases
from suchas.etl.build.steps import is_built, refresh, tell_of_refits
from suchas.etl.build.waiting import AFTER_VERDICTS, tell_of_waiting
from suchas.etl.engine.compiler import pattern_of
from suchas.etl.errors import UserError
from suchas.etl.store.database import Database
from suchas.etl.store.scripts import run, transaction, value
from suchas.sql import script

log = logging.getLogger(__name__)


class Kind(NamedTuple):
    table: str
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()


KINDS = {
    "pairs": Kind("imported_pairs", ("instance", "label"), ("frequency",)),
    "clusters": Kind("imported_clusters", ("cluster_id", "instance")),
    "patterns": Kind("imported_patterns", ("pattern",), ("name", "label", "relation")),
    "queries": Kind("imported_queries", ("query",), ("count",)),
    "seeds": Kind("imported_seeds", ("label", "attribute")),
    "judgements": Kind("judgements", ("verdict",)),
    "aliases": Kind("imported_aliases", ("name", "entity"), ("source", "document_id")),
}


def rows_of(kind: str, file: Path) -> pa.Table:
    """Return the rows. A file with none is a slip, which --replace would make a loss."""
    if kind == "judgements":
        return read_verdicts(file)
    _, required, optional = KINDS[kind]
    rows = read_queries(file) if kind == "queries" else read_table(file, required, optional)
    if rows[required[0]].null_count == len(rows):
        raise UserError(f'{file} has nothing in its column "{required[0]}". Fill it in first.')
    return rows


def check(connection: DuckDBPyConnection, kind: str, file: Path, rows: pa.Table) -> None:
    """Make the rows available as `given`, or stop at the first that is wrong."""
    connection.register("given", rows)
    stop_at_problem(connection, file, f"check_{kind}")


def construction_of(connection: DuckDBPyConnection, row: dict[str, str | None]) -> str:
    pattern = pattern_of(connection, row["pattern"] or "")
    if any(variable.labels is not None for variable in pattern.all_variables()):
        raise UserError(
            "Class(…) works only in a query, since classes are made from what patterns find. "
            "Use <Name> or <NP>."
        )
    slots = [*pattern.required_variables(), *(name for name in ("label", "relation") if row[name])]
    slots = sorted(set(slots) & {"instance", "label", "subject", "relation", "object"})
    if any(row[name] and name in pattern.variables for name in ("label", "relation")):
        raise UserError("Give the label or relation as a variable or in its column, not both.")
    if slots == ["instance", "label"]:
        return "own"
    if slots in (["object", "relation", "subject"], ["object", "subject"]):
        return "relation own"
    raise UserError(
        "An is-a pattern needs <instance:TYPE>, and <label:TYPE> or a label in its column. "
        "A relation pattern needs <subject:TYPE> and <object:TYPE>."
    )


def with_constructions(connection: DuckDBPyConnection, file: Path, rows: pa.Table) -> pa.Table:
    constructions = []
    for row in rows.to_pylist():
        try:
            constructions.append(construction_of(connection, row))
        except UserError as error:
            raise UserError(f"{file}:{row['line']}: {error}") from error
    return rows.append_column("construction", pa.array(constructions))


class Imported(NamedTuple):
    rows: int  # in the file
    total: int  # of this kind in the database
    unmatched: Unmatched = ()  # about no extracted or imported pair, or no extracted fact


def tell_of_idle_aliases(connection: DuckDBPyConnection) -> None:
    rows = connection.execute(script("answers/imports/idle_aliases")).fetchall()
    if idle := [f"{what} (line {line})" for line, what in rows]:
        log.warning(f"Not in the text, so kept for later: {some_of(idle)}.")


def with_plain_ids(rows: pa.Table) -> pa.Table:
    ids = [own and plain_id(own) for own in rows["document_id"].to_pylist()]
    return rows.drop_columns("document_id").append_column("document_id", pa.array(ids, pa.string()))


def respelled(connection: DuckDBPyConnection) -> int:
    """Give imported pairs the spelling that the results have, and return how many changed."""
    if not value(connection, "select count(*) from imported_pairs"):
        return 0
    count: int = value(connection, script("answers/imports/respell"))
    if count:
        run(connection, "answers/imports/store_respelled")
        log.info(f"{count:,} imported pairs were respelled, to join a class or a pair of the file.")
    return count


def settle(connection: DuckDBPyConnection) -> None:
    """New results may have the classes of earlier imports, in another case or number."""
    if respelled(connection):
        refresh(connection, ["imported_pairs"])


def take_in(connection: DuckDBPyConnection, kind: str, file: Path, rows: pa.Table) -> None:
    if kind == "queries":
        connection.register("given", uncounted(connection, file, rows))
    if kind == "clusters" and (held := value(connection, "select count(*) from imported_clusters")):
        log.info(f"These clusters take the place of the {held:,} members imported before.")
    run(connection, f"answers/imports/{kind}")
    if kind == "pairs":
        respelled(connection)
    if kind == "aliases":
        stop_at_problem(connection, file, "rings")
        follow_aliases(connection)
    else:
        refresh(connection, None if kind == "patterns" else [KINDS[kind].table])


def load(database: Database, kind: str, file: Path, replace: bool) -> Imported:
    rows, table = rows_of(kind, file), KINDS[kind].table
    tables = [table, "fact_judgements"] if kind == "judgements" else [table]
    unmatched: Unmatched = ()
    with database.writing(create=True) as connection:
        if kind == "patterns":
            rows = with_constructions(connection, file, rows)
        if kind == "aliases":
            rows = with_plain_ids(rows)
        check(connection, kind, file, rows)
        with transaction(connection):
            if kind == "judgements" and not is_built(connection):  # they are matched with results
                refresh(connection)
            if kind == "aliases":
                remember_aliases(connection)
            for own in tables if replace else ():
                connection.execute(f"delete from {own}")
            if kind == "judgements":
                unmatched = take_verdicts(connection, file, rows)
                refresh(connection, tables if replace else tables_for(rows), AFTER_VERDICTS)
            else:
                take_in(connection, kind, file, rows)
            settle(connection)
            protect(connection, file)
        if kind == "aliases":
            tell_of_idle_aliases(connection)
        counts = {own: value(connection, f"select count(*) from {own}") for own in tables}
        tell_of(unmatched)
        held = (f"{own} now has {count:,} rows" for own, count in counts.items() if count)
        log.info(f"Imported {file}; {' and '.join(held)}.")
        if kind == "judgements":
            tell_of_refits(connection)
        tell_of_waiting(connection)
    return Imported(len(rows), sum(counts.values()), unmatched)
