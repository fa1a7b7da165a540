"""Applies new aliases to the stored results of a large corpus, without going back to its text.

The build's own steps run on the rows of the names that the aliases touch. Each makes a temporary
table, which hides any stored one of its name. A file of sql/build/renaming takes the place of a
step that needs the whole corpus: it gives that step's rows from what the last build found.
"""

import logging
from collections.abc import Iterable
from time import perf_counter

from duckdb import DuckDBPyConnection

from suchas.etl.build.plan import STAGES, whole_plan
from suchas.etl.build.runner import taken
from suchas.etl.build.steps import is_built, refresh, steps_of
from suchas.etl.build.waiting import PARTS, REFIT, is_large, leave_waiting, note_waiting
from suchas.etl.build.writing import append, stored_tables
from suchas.etl.store.references import references, tree_of
from suchas.etl.store.scripts import run, value
from suchas.schema.tables import definition_of
from suchas.sql import script, scripts_in

log = logging.getLogger(__name__)

FILES = {
    file.rpartition("/")[2]: file for file in (*scripts_in(*STAGES), *scripts_in("build/renaming"))
}
# The steps, in order. A fact's other end is untouched, so the later ones need all the entities.
FIRST = ("imported_aliases", "touched_names")
EARLIER = (
    *("old_names", "grouped_forms", "name_mentions", "document_forms", "aliased_names"),
    *("moved_forms", "spellings", "renames", "parted_spans", "extractions", "relation_extractions"),
    *("used_names", "alias_rules", "whole_names", "guessed_senses", "titled_senses"),
    *("fuller_senses", "short_forms", "document_titles", "found_entities", "known_names"),
    *("namesakes", "touched_entities"),
)
LATER = (
    *("extracted_pairs", "pair_scores", "main_entities", "counted_facts", "fact_scores"),
    *("entity_mentions", "entity_classes"),
)
ENTITIES = ("found_entities", "known_names", "namesakes")
EVIDENCE = ("extractions", "relation_extractions", "extracted_pairs", "pair_scores", "fact_scores")
BY_ID = ("entity_mentions", "entity_classes")
SCORES = "scores and senses of the names that aliases changed"


def remember_aliases(connection: DuckDBPyConnection) -> None:
    connection.execute("create temporary table earlier_aliases as from imported_aliases")


def touched_rows(table: str, ids: str) -> str:
    """Return the condition for the rows that are about a touched name, or about these entities."""
    names = {"instance", "subject", "object"}.intersection(stored_tables()[table])
    by_name = " or ".join(f"{own} in (from touched_names)" for own in sorted(names))
    return by_name or f"entity_id in (select entity_id from {ids})"


def set_aside(connection: DuckDBPyConnection, table: str, condition: str) -> None:
    """Move rows from a stored table to a temporary one."""
    connection.execute(f"""
        create temporary table old_{table} as select rowid as stored_row, * from {table}
        where rowid in (select rowid from {table} where {condition});
        delete from {table} where rowid in (select stored_row from old_{table});
    """)


def make(connection: DuckDBPyConnection, names: Iterable[str]) -> None:
    for name in names:
        start = perf_counter()
        if name == "found_entities":  # later steps read its computed column
            connection.execute(definition_of(name).replace("CREATE", "CREATE TEMPORARY", 1))
            connection.execute(f"insert into {name} by name\n{script(FILES[name])}")
        else:
            connection.execute(f"create temporary table {name} as\n{script(FILES[name])}")
        log.debug("%s took %.3f s", name, perf_counter() - start)


def store(connection: DuckDBPyConnection, tables: Iterable[str]) -> None:
    for table in tables:
        connection.execute(f"alter table temp.main.{table} rename to suchas_fresh")
        append(connection, table, touched_rows(table, "touched_entities"))
        connection.execute("drop table temp.main.suchas_fresh")


def rename(connection: DuckDBPyConnection) -> None:
    plan, names = whole_plan(), (*FIRST, *EARLIER, *LATER)
    used = references([tree_of(connection, name, script(FILES[name])) for name in names])
    macros = {name for name in used if name.endswith("()")}
    list(taken(connection, plan.leading_to(macros, plan.results()), keep=True))
    make(connection, FIRST)
    set_aside(connection, "found_entities", "name in (from touched_names)")
    for table in (*ENTITIES[1:], *EVIDENCE):
        set_aside(connection, table, touched_rows(table, "old_found_entities"))
    make(connection, EARLIER)
    store(connection, ENTITIES)
    run(connection, "build/drop_aliased_phrases")
    for table in BY_ID:
        set_aside(connection, table, touched_rows(table, "touched_entities"))
    make(connection, LATER)
    store(connection, [*EVIDENCE, *BY_ID])
    for name in names:
        connection.execute(f"drop table if exists temp.main.{name}")
    list(taken(connection, steps_of(["fact_judgements"], PARTS[REFIT])))
    leave_waiting(connection)
    note_waiting(connection, [SCORES])


def has_more(connection: DuckDBPyConnection, table: str, other: str) -> bool:
    return bool(value(connection, f"select count(*) from (from {table} except from {other})"))


def follow_aliases(connection: DuckDBPyConnection) -> None:
    """The results do not say what they were before a row, so taking one back needs the text."""
    is_taken_back = has_more(connection, "earlier_aliases", "imported_aliases")
    if is_taken_back or not is_built(connection) or not is_large(connection):
        refresh(connection)
    elif has_more(connection, "imported_aliases", "earlier_aliases"):
        rename(connection)
