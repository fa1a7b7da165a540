"""The steps that refit the weights to the user's verdicts. Without verdicts they read nothing."""

import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from suchas.etl.build.learning import Case, Weight, refit
from suchas.etl.build.step import python_step
from suchas.etl.store.scripts import Query, value
from suchas.sql import script

WEIGHT = pa.struct(
    {"model": pa.string(), "place": pa.int32(), "cue": pa.string(), "weight": pa.float64()}
)
REFIT = pa.schema(
    {
        "kind": pa.string(),
        "is_kept": pa.bool_(),
        "outcome": pa.string(),
        "weights": pa.list_(WEIGHT),
    }
)


def rows_of(connection: DuckDBPyConnection, name: str, **tables: str) -> DuckDBPyRelation:
    """Run a query that is the same for pairs and for facts, on the tables of one of them."""
    given = ", ".join(f"{own} as materialized (from {table})" for own, table in tables.items())
    return Query(script(f"build/{name}")).wrapped(f"with {given} from").rows(connection)


def refit_of(connection: DuckDBPyConnection, kind: str) -> pa.Table:
    if not value(connection, f"select count(*) from {kind}_verdicts"):
        return REFIT.empty_table()
    cases = (
        rows_of(connection, "refit_cases", cases=f"{kind}_cases").select(*Case._fields).fetchall()
    )
    shipped = connection.execute(
        "select model, place, cue, weight::double from shipped_weights "
        "where ends_with(model, ?) order by model, place",
        [kind],
    ).fetchall()
    outcome, weights = refit(
        [Case(*row) for row in cases],
        [Weight(*row) for row in shipped],
        f"your verdicts on all {kind}s",
    )
    row = {"kind": f"{kind}s", "is_kept": bool(weights), "outcome": outcome, "weights": weights}
    return pa.Table.from_pylist([row], REFIT)


def refitted(connection: DuckDBPyConnection, kind: str) -> pa.Table:
    if not value(connection, f"select is_kept from {kind}_refit"):
        return connection.sql(f"from refitted_{kind}s limit 0").to_arrow_table()
    rows = rows_of(connection, "refitted_rows", cases=f"{kind}_cases", refit=f"{kind}_refit")
    return rows.to_arrow_table()


@python_step(reads=["pair_cases", "shipped_weights"])
def pair_refit(connection: DuckDBPyConnection) -> pa.Table:
    return refit_of(connection, "pair")


@python_step(reads=["fact_cases", "shipped_weights"])
def fact_refit(connection: DuckDBPyConnection) -> pa.Table:
    return refit_of(connection, "fact")


@python_step(reads=["pair_cases", "pair_refit", "chance()"])
def refitted_pairs(connection: DuckDBPyConnection) -> pa.Table:
    return refitted(connection, "pair")


@python_step(reads=["fact_cases", "fact_refit", "chance()"])
def refitted_facts(connection: DuckDBPyConnection) -> pa.Table:
    return refitted(connection, "fact")
