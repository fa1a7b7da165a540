"""Patterns into candidates, for the SQL steps that veto or resolve them."""

from duckdb import DuckDBPyConnection

from suchas.etl.engine.compiler import matches_sql, pattern_of
from suchas.etl.store.scripts import run
from suchas.schema.codes import SENTENCE

# A relation's object is read like an instance, and its noun like a label.
SLOTS = {
    "instance": "instance",
    "object": "instance",
    "label": "label",
    "relation": "label",
    "subject": "subject",
}


def add_candidates(
    connection: DuckDBPyConnection, name: str, construction: str, text: str, label: str | None
) -> None:
    pattern = pattern_of(connection, text)
    spans = "".join(
        f", first_{number} as {SLOTS[variable]}_first, last_{number} as {SLOTS[variable]}_last"
        for number, variable in enumerate(pattern.variables)
        if variable in SLOTS
    )
    connection.execute(
        "insert into candidates by name select ? as pattern, ? as construction, ? as fixed_label, "
        f"gap_last{spans} from ({matches_sql(pattern)})",
        [name, construction, label],
    )


def match_patterns(connection: DuckDBPyConnection) -> None:
    run(connection, "extract/candidates")
    patterns = connection.execute(
        "select name, construction, pattern, label from patterns where construction != 'attribute'"
    )
    for row in patterns.fetchall():
        add_candidates(connection, *row)


def match_attributes(connection: DuckDBPyConnection) -> None:
    """An attribute pattern with no owner speaks of the document's topic."""
    run(connection, "extract/attribute_matches")
    patterns = connection.execute(
        "select name, pattern from patterns where construction = 'attribute'"
    )
    for name, text in patterns.fetchall():
        pattern = pattern_of(connection, text)
        texts = "".join(f", text_{number} as {own}" for number, own in enumerate(pattern.variables))
        connection.execute(
            f"insert into attribute_matches by name select ? as pattern, last // {SENTENCE} "
            f"as sentence_id{texts} from ({matches_sql(pattern)})",
            [name],
        )
