"""The step that has the scorer judge every reading."""

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.build.step import python_step
from suchas.etl.scoring.network import built_in_scorer


@python_step(reads=["claims"])
def claim_scores(connection: DuckDBPyConnection) -> pa.Table:
    """A reading, with the scores of its names, its label, and whether the sentence says it."""
    claims = connection.sql("from claims").to_arrow_table()
    return pa.table({"kind": claims["kind"], "claim": claims["claim"], **built_in_scorer()(claims)})
