"""Matches the user's verdicts with pairs and facts, before those are scored."""

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.build.runner import DATA
from suchas.etl.build.step import python_step
from suchas.etl.store.scripts import Query, run, value
from suchas.sql import script


def twin_relations(connection: DuckDBPyConnection) -> Query:
    """Return the step of that name, for use outside a build too."""
    run(connection, data=str(DATA))
    return Query(script("lexicon/twin_relations"))


def match_facts(connection: DuckDBPyConnection) -> None:
    """Make the temporary table `facts_meant`."""
    twins = twin_relations(connection).wrapped("with twin_relations as").sql
    meant = Query(script("build/facts_meant"))
    meant.wrapped(f"create or replace temporary table facts_meant as {twins} from").run(connection)


@python_step(reads=["fact_judgements", "judgements", "relation_extractions", "instances_named()"])
def fact_verdicts(connection: DuckDBPyConnection) -> pa.Table:
    if not value(connection, "select count(*) from fact_judgements"):  # which spares the planning
        return connection.sql("from fact_verdicts limit 0").to_arrow_table()
    match_facts(connection)
    verdicts = connection.sql(script("build/last_verdicts")).to_arrow_table()
    connection.execute("drop table temp.main.facts_meant")
    return verdicts


@python_step(reads=["judgements", "labels", "shipped_pairs", "instances_named()"])
def pair_verdicts(connection: DuckDBPyConnection) -> pa.Table:
    """What `pairs_judged()` will give. It is shown this build's pairs, not the last one's."""
    return connection.sql(
        "with pair_scores as (from shipped_pairs) from pairs_judged()"
        if value(connection, "select count(*) from judgements")
        else "from judgements"
    ).to_arrow_table()
