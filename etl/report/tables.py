"""The rows that the page shows. Each table and each part of the summary is a file of SQL."""

from collections.abc import Iterable
from functools import cache

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.extract.verbs import relation_names, verbs_by_form
from suchas.etl.report.accuracy import accuracy
from suchas.etl.store.scripts import run
from suchas.schema.credentials import without_credentials
from suchas.sql import script, scripts_in


def parts_in(connection: DuckDBPyConnection, folder: str) -> dict[str, pa.Table]:
    return {
        name.rpartition("/")[2]: connection.sql(script(name)).to_arrow_table()
        for name in scripts_in(f"report/{folder}")
    }


def file_summary(connection: DuckDBPyConnection) -> dict[str, object]:
    """Return the totals and plots, which count the whole file."""
    parts = {name: part.to_pylist() for name, part in parts_in(connection, "summary").items()}
    return {**parts, "totals": parts["totals"][0], **accuracy(connection)}


@cache
def names_by_form() -> dict[str, list[str]]:
    return {form: relation_names(form) for form in sorted(set().union(*verbs_by_form()))}


def verb_forms(relations: Iterable[str]) -> pa.Table:
    """Return the other forms by which the commands find these relations' first words."""
    firsts = {relation.partition(" ")[0] for relation in relations}
    named = {
        form: [name for name in names if name in firsts and name != form]
        for form, names in names_by_form().items()
    }
    forms = [form for form, names in named.items() if names]
    return pa.table({"form": forms, "plain": [named[form] for form in forms]})


def chosen_tables(connection: DuckDBPyConnection, room: int) -> dict[str, pa.Table]:
    """Return the tables of a page that has room for so many of the ranked rows."""
    run(connection, "report/choose", "report/quote", room=room)
    tables = parts_in(connection, "tables")
    documents = tables["documents"].to_pydict()
    for column in ("id", "url"):
        documents[column] = [text and without_credentials(text) for text in documents[column]]
    verbs = verb_forms(tables["relations"]["relation"].to_pylist())
    return {**tables, "documents": pa.table(documents), "verbs": verbs}


def examples(connection: DuckDBPyConnection) -> dict[str, int | None]:
    [(pair, fact)] = connection.execute(script("report/examples")).fetchall()
    return {"pair": pair, "fact": fact}
