"""The readings that training/claims.py wrote, with their verdicts."""

from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.store.files import connect
from suchas.etl.store.scripts import run

CASES = Path(__file__).parent / "cases"
JUDGED = Path(__file__).parent / "judged"


def readings_in(claims: Path) -> DuckDBPyConnection:
    """Return a connection with the relations of cases/judged.sql."""
    connection = connect()
    run(connection, claims=str(claims), judged=str(JUDGED))
    connection.execute((CASES / "aside.sql").read_text() + (CASES / "judged.sql").read_text())
    return connection
