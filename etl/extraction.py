"""The index into evidence: patterns yield candidates, and SQL steps veto or resolve them."""

from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.engine.compiler import matches_sql, pattern_of
from suchas.etl.tagging.annotations import KINDS, ROLES
from suchas.sql import script

DATA = Path(__file__).parent / "data"
# A relation's object is read like an instance, and its noun like a label.
SLOTS = {
    "instance": "instance",
    "object": "instance",
    "label": "label",
    "relation": "label",
    "subject": "subject",
}


def set_variables(connection: DuckDBPyConnection, **values: object) -> None:
    for name, value in values.items():
        connection.execute(f"set variable {name} = ?", [value])


def add_candidates(connection: DuckDBPyConnection, name: str, construction: str, text: str) -> None:
    pattern = pattern_of(connection, text)
    spans = "".join(
        f", first_{number} as {SLOTS[variable]}_first, last_{number} as {SLOTS[variable]}_last"
        for number, variable in enumerate(pattern.variables)
        if variable in SLOTS
    )
    connection.execute(
        f"insert into candidates by name select ? as pattern, ? as construction, gap_last{spans} "
        f"from ({matches_sql(pattern)})",
        [name, construction],
    )
