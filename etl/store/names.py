"""Keeps a user's own tables, views and macros from being replaced by those of a newer format."""

import logging
from itertools import count
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError
from suchas.etl.store.scripts import identifier

log = logging.getLogger(__name__)

OBJECTS = """
    select kind, lower(name) from (
        select 'table' as kind, table_name as name, database_name, schema_name from duckdb_tables()
        union all select 'view', view_name, database_name, schema_name from duckdb_views()
        union all select 'macro', function_name, database_name, schema_name from duckdb_functions()
    )
    where database_name = current_database() and schema_name = 'main'
"""
# What each earlier format had. In such a file, any other name is the user's.
OWN_NAMES = {
    "0001": """
        abbreviation_pattern alembic_version aliases attribute_mentions attribute_seeds
        builtin_patterns class_attributes class_instances class_links classes cluster_labelled_pairs
        clustered_pairs clusters computed_clusters default_fact_probability default_probability
        documents documents_in evidence expanded_pairs extracted_pairs extractions fact_scores
        first_words has_verb_tag imported_clusters imported_pairs imported_patterns imported_queries
        imported_seeds input_files instances irregular_plurals is_right isa_pairs jk_class_sizes
        jk_classes jk_pairs jk_sweep judgements key_of label_spread label_support labels last_word
        last_words letters_of list_members listings lookup_key narrow_pairs pair_constraints
        pair_cues pair_scores passes_j passes_k patterns phrase phrase_postings phrase_sql
        posting_runs postings quoted refinements regular_singular relation_evidence
        relation_extractions relation_facts relations scored_pairs sentences singular skipped
        split_terms split_words start_of subclasses suchas_settings tag_of tagged_sentences tags_of
        taxonomy term_of terms unmarked weights wide_pairs word_postings written
    """
}


def objects_of(connection: DuckDBPyConnection) -> set[tuple[str, str]]:
    return set(connection.execute(OBJECTS).fetchall())


def rename(connection: DuckDBPyConnection, kind: str, name: str, free: str, file: Path) -> None:
    try:
        connection.execute(f"alter {kind} {identifier(name)} rename to {identifier(free)}")
    except duckdb.Error as error:  # it is a macro, or another table depends on it
        raise UserError(
            f"{file} must be upgraded, and suchas now needs the name of your {kind} {name}. "
            "Give it another name in any DuckDB client."
        ) from error
    log.warning(
        f"Your {kind} {name} is now {free}, because suchas needs its name. "
        "Use the new name in your own views and queries."
    )


def set_aside(
    connection: DuckDBPyConnection, file: Path, revision: str, needed: set[tuple[str, str]]
) -> None:
    """Rename what the user made under a name that the newest format needs."""
    present, own = objects_of(connection), OWN_NAMES[revision].split()
    names = {name for _, name in present | needed}
    wanted = {(kind == "macro", name) for kind, name in needed if name not in own}
    for kind, name in sorted(present):
        if (kind == "macro", name) in wanted:
            free = next(new for n in count(1) if (new := f"{name}_{n}") not in names)
            rename(connection, kind, name, free, file)
