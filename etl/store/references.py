"""What a piece of SQL reads, by DuckDB's own parser. A macro's name ends in "()".

The trees have the shape of the storage version, so the connection must be one of `files.connect`.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.store.scripts import value
from suchas.sql import script

# Only a select can be serialised, so this parts a definition from its body.
HEAD = re.compile(
    r"(?:\s|--[^\n]*\n)*+create (?:or replace )?(?:temporary )?(?P<kind>table|view|macro) "
    r"(?P<name>\w+)\s*(?:\(.*?\))?\s+as\s+(?P<table>table\s)?",
    re.DOTALL,
)
SERIALISE = "select json_serialize_sql(?::varchar, skip_null := true, skip_empty := true)"
TREES: dict[str, Any] = {}  # a new file, a batch and a build ask for many of the same


def tree_of(connection: DuckDBPyConnection, name: str, select: str) -> Any:
    if select not in TREES:
        parsed = json.loads(value(connection, SERIALISE, select))
        if parsed["error"] or len(parsed["statements"]) != 1:
            raise ValueError(f"{name} must be one select. {parsed.get('error_message', '')}")
        TREES[select] = parsed["statements"][0]["node"]
    return TREES[select]


def references(tree: Any, own: frozenset[str] = frozenset()) -> Iterator[str]:
    """Yield the relations, functions and temporary types in a tree, but not `own` with-clauses."""
    if isinstance(tree, dict):
        for clause in tree.get("cte_map", {}).get("map", ()):
            yield from references(clause["value"], own)
            own |= {clause["key"].lower()}
        if tree.get("type") == "RECURSIVE_CTE_NODE":
            own |= {tree["cte_name"].lower()}
        if tree.get("type") == "BASE_TABLE" and tree["table_name"].lower() not in own:
            yield tree["table_name"].lower()
        if "function_name" in tree:
            yield f"{tree['function_name'].lower()}()"
        if tree.get("type") == "UNBOUND_TYPE_INFO" and tree.get("schema") == "temp":
            yield tree["name"].lower()
        tree = [child for key, child in tree.items() if key != "cte_map"]
    for child in tree:
        if isinstance(child, dict | list):
            yield from references(child, own)


class Definition(NamedTuple):
    name: str
    sql: str
    tree: Any


def statements_in(connection: DuckDBPyConnection, files: list[str]) -> list[str]:
    return [own.query for file in files for own in connection.extract_statements(script(file))]


def definitions_in(connection: DuckDBPyConnection, files: list[str]) -> Iterator[Definition]:
    for sql in statements_in(connection, files):
        if head := HEAD.match(sql):
            is_macro = head["kind"] == "macro"
            name = head["name"] + "()" * is_macro
            select = "select " * (is_macro and not head["table"]) + sql[head.end() :]
            yield Definition(name, sql, tree_of(connection, name, select))
