"""Puts a step's rows in a stored table, and writes only those that differ from the rows it has.

A file holds the old rows and the new ones until the commit, and does not shrink afterwards.
"""

from functools import cache

from duckdb import DuckDBPyConnection

from suchas.etl.store.scripts import discard, identifier, set_setting, setting, value

FEW_ROWS = 2_000  # these are quicker to write than to compare
# Changed rows go to the table's end, where every look-up reads them. Past this share of the table,
# it is written whole, in its order.
MOST_UNSORTED = 0.1


@cache
def stored_tables() -> dict[str, list[str]]:
    """Return each table of the schema, with its columns but the computed ones."""
    from suchas.schema.tables import metadata  # slow to import, and a worker needs none of it

    return {
        name: [column.name for column in table.columns if column.computed is None]
        for name, table in metadata.tables.items()
    }


def unsorted_rows(connection: DuckDBPyConnection, table: str) -> int:
    return int(setting(connection, f"unsorted {table}") or 0)


def append(connection: DuckDBPyConnection, table: str, condition: str) -> None:
    """Add the rows of `suchas_fresh` that meet a condition."""
    columns = ", ".join(map(identifier, stored_tables()[table]))
    chosen = f"select {columns} from suchas_fresh where {condition}"
    added = value(connection, f"insert into {table} by name {chosen}")
    set_setting(connection, f"unsorted {table}", str(unsorted_rows(connection, table) + added))


def write(connection: DuckDBPyConnection, table: str, select: str) -> None:
    held = value(connection, f"select count(*) from {table}")
    if held <= FEW_ROWS:
        connection.execute(f"delete from {table}; insert into {table} by name\n{select}")
        return
    columns = ", ".join(map(identifier, stored_tables()[table]))
    connection.execute(f"""
        create temporary table suchas_fresh as select {columns} from {table} limit 0;
        insert into suchas_fresh by name\n{select}
    """)
    connection.execute(f"""
        create temporary table suchas_changes as
        select digest from (
            select hash({columns}) as digest, 1 as copies from suchas_fresh
            union all select hash({columns}), -1 from {table}
        )
        group by digest having sum(copies) != 0
    """)
    changes = value(connection, "select count(*) from suchas_changes")
    if changes and changes + unsorted_rows(connection, table) <= MOST_UNSORTED * held:
        is_changed = f"hash({columns}) in (from suchas_changes)"
        connection.execute(f"delete from {table} where {is_changed}")
        append(connection, table, is_changed)
    elif changes:
        connection.execute(f"delete from {table}")
        append(connection, table, "true")
        set_setting(connection, f"unsorted {table}", "0")
    discard(connection, "suchas_fresh")
    discard(connection, "suchas_changes")
