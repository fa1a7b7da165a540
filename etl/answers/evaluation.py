"""How right the results are: the precision of judged rows, and curves against a list."""

from pathlib import Path
from typing import get_args

from duckdb import DuckDBPyConnection

from suchas.etl.answers import tabular
from suchas.etl.answers.assessors.ranking import ranked
from suchas.etl.answers.questions import Selection, members, over
from suchas.etl.answers.relations import facts
from suchas.etl.choices import Assessor
from suchas.etl.errors import UserError
from suchas.etl.store.definitions import spare_verdicts
from suchas.etl.store.scripts import Query, value
from suchas.sql import script

ENDS = ("subject", "object")


def precisions(connection: DuckDBPyConnection, file: Path | None) -> Query:
    """Of the verdicts in a file, or else of the imported ones on the default answer."""
    if file:
        rows = tabular.rows_of_either(file, (tabular.PAIR, tabular.FACT), "verdict")
        tabular.hold_text(connection, rows, (*tabular.PAIR, *tabular.FACT, "verdict"))
        tabular.stop_at_problem(connection, file, "check_judgements")
    else:
        spare_verdicts(connection)
    verdicts = Query(
        script("answers/evaluate/given_verdicts" if file else "answers/evaluate/imported_verdicts")
    )
    return over("answers/evaluate/precision", {"verdicts": verdicts})


def precision(connection: DuckDBPyConnection, file: Path | None) -> Query:
    """Return the row of the pairs; or, if a fact is judged, one for each kind that is."""
    precisions(connection, file).wrapped("create or replace temporary table shares as").run(
        connection
    )
    if value(connection, "select judged from shares where kind = 'facts'"):
        return Query("from shares where judged > 0")
    return Query("select * exclude (kind) from shares where kind = 'pairs'")


def load_reference(connection: DuckDBPyConnection, file: Path, is_relation: bool) -> None:
    if is_relation:
        rows = tabular.read_rows(file, ENDS)
        if empty := [row for row in rows if not all(tabular.cell_of(row, end) for end in ENDS)]:
            raise UserError(f"{file}:{empty[0]['line']}: a subject or object is empty. Fill it in.")
    else:
        rows = [{"line": n, "object": name} for n, name in enumerate(tabular.read_names(file))]
    tabular.hold_text(connection, rows, ENDS)
    connection.execute(script("answers/evaluate/reference"))


def against_list(
    connection: DuckDBPyConnection, file: Path, names: list[str], is_relation: bool, show: str
) -> Query:
    """Rank by every assessor, and return the summary, the curves or the growth of recall."""
    candidates = (facts if is_relation else members)(connection, names, Selection(everything=True))
    load_reference(connection, file, is_relation)
    candidates.query.wrapped("create temporary table every_row as").run(connection)
    candidates = candidates._replace(query=Query("from every_row"))
    columns = "subject, object" if is_relation else "'', instance"
    for assessor in get_args(Assessor):
        ranked(connection, candidates, assessor).wrapped(
            f"insert into rankings select '{assessor}', row_number() over (), {columns} from"
        ).run(connection)
    connection.execute(script("answers/evaluate/curves"))
    parameters = {"names": candidates.names} if show == "growth" else {}
    return Query(script(f"answers/evaluate/show_{show}"), parameters)
