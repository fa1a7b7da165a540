"""The documents that --source and --where choose."""

import logging
from typing import NamedTuple

import duckdb
from duckdb import DuckDBPyConnection

from suchas.etl.answers.statements import is_select, only_reads
from suchas.etl.errors import UserError
from suchas.etl.store.scripts import Query, literal, value
from suchas.etl.store.sources import documents_in, fields_of

log = logging.getLogger(__name__)

EVERY = "select document_number from documents"
EXAMPLE = """such as: --where "date >= '2020-01-01'\""""


def check_is_one_condition(connection: DuckDBPyConnection, condition: str) -> None:
    """Text that closes one of two different frames is a slip in the other, so none breaks out."""
    frames = (f"{EVERY} where (\n{condition}\n)", f"select case when\n{condition}\nthen 1 end")
    try:
        is_sound = only_reads(connection, frames[0]) and is_select(connection, frames[1])
    except duckdb.ParserException as error:
        reason = str(error).splitlines()[0]
        raise UserError(f"--where takes one SQL condition, {EXAMPLE}\n{reason}") from error
    if not is_sound:
        raise UserError(f"--where takes one SQL condition that only reads, {EXAMPLE}")


def explained(connection: DuckDBPyConnection, error: duckdb.Error) -> UserError:
    reason = str(error).splitlines()[0].rstrip(".!")
    return UserError(
        f"The condition of --where does not work. {reason}.\n"
        f"A text or a date goes in single quotes, {EXAMPLE}. "
        f"The documents have: {', '.join(fields_of(connection).values())}."
    )


def in_chosen_documents(facts: Query) -> Query:
    """Return the facts that have evidence in the table `chosen_documents`."""
    stated = "from relation_extractions semi join chosen_documents using (document_number)"
    return facts.wrapped("from", f"semi join ({stated}) using (relation, subject, object)")


class Documents(NamedTuple):
    source: str | None = None
    where: str | None = None

    def sql(self, connection: DuckDBPyConnection) -> str | None:
        """Return a checked query for their `document_number`, or None if all are meant."""
        conditions = []
        if source := documents_in(connection, self.source):
            conditions.append(f"document_number in (from documents_in({literal(source)}))")
        if self.where is not None:
            check_is_one_condition(connection, self.where)
            conditions.append(f"(\n{self.where}\n)")
        if not conditions:
            return None
        sql = f"{EVERY} where {' and '.join(conditions)}"
        if self.where is not None:
            self.try_out(connection, sql)
        return sql

    def try_out(self, connection: DuckDBPyConnection, sql: str) -> None:
        """Run alone, it can name nothing of the query that it will stand in."""
        try:
            count = value(connection, f"select count(*) from ({sql})")
        except (duckdb.ProgrammingError, duckdb.DataError, duckdb.NotSupportedError) as error:
            connection.rollback()  # the transaction takes no statement after an error
            connection.begin()
            raise explained(connection, error) from error
        if not count:
            among = " of that source" if self.source else ""
            log.warning(f"No document{among} meets the condition of --where.")

    def choose(self, connection: DuckDBPyConnection) -> bool:
        """Make the table `chosen_documents`, and return whether it applies. If not, it is empty."""
        sql = self.sql(connection)
        rows = sql or f"{EVERY} where false"
        connection.execute(f"create or replace temporary table chosen_documents as {rows}")
        return sql is not None
