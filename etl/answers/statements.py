"""The user's own SQL, which may only read.

A read-only file is no guard against COPY TO, and a corpus in memory has none. Nor is a statement's
type enough: a SELECT can write in a WITH clause, and anything with a PIVOT in it is a MULTI.
"""

import re

import duckdb
from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError
from suchas.etl.store.scripts import Query

# These match a statement's words in lower case, each followed by a space.
READING = "(?:select|from|with|values|table|describe|desc|summarize|show|(?:un)?pivot\\w*) "
EXPLAIN = re.compile(rf"explain (?:analy[sz]e )?(?:\( (?!\(|{READING})[^)]*\) )?")
QUERY = re.compile(rf"(?:\( )*{READING}")
NESTED_WRITE = re.compile(r"[()] (?:create|insert|copy|update|delete|truncate|merge) [\w('\"]")
# Functions that change files or the connection, or that run a string as SQL.
ACTION = re.compile(
    r'(?<!\w)"?(?:(?:force_)?checkpoint|(?:en|dis)able_(?:logging|profiling)|nextval|setval|query'
    r'|json_execute_serialized_sql|\w+_external_resource\w*|\w+_grammar_extension)"? \( '
)
WORD = re.compile(rb'"[^"]*"|[\w\x80-\xff]+|\S')


def words_of(sql: str) -> str:
    """Return the words without comments. Of a string, only its opening quote is left."""
    text = sql.encode()
    starts = [start for start, kind in duckdb.tokenize(sql) if kind.name != "comment"]
    words = (WORD.match(text, start) for start in starts)
    return "".join(f"{word[0].decode(errors='replace').lower()} " for word in words if word)


def without_ending(sql: str) -> str:
    """Return one statement without its semicolons, so that it can stand inside another."""
    text = sql.encode()
    marks = [start for start, kind in duckdb.tokenize(sql) if kind.name != "comment"]
    end = len(text)
    while marks and text.startswith(b";", marks[-1]):
        end = marks.pop()
    return text[:end].decode()


def kind_of(connection: DuckDBPyConnection, sql: str) -> str | None:
    statements = connection.extract_statements(sql)
    return statements[0].type.name if len(statements) == 1 else None


def is_select(connection: DuckDBPyConnection, sql: str) -> bool:
    return kind_of(connection, sql) == "SELECT"


def only_reads(connection: DuckDBPyConnection, sql: str) -> bool:
    if kind_of(connection, sql) not in ("SELECT", "EXPLAIN", "MULTI"):
        return False
    words = words_of(sql)
    if explain := EXPLAIN.match(words):  # with ANALYZE it runs what it explains
        words = words[explain.end() :]
    return bool(QUERY.match(words)) and not (NESTED_WRITE.search(words) or ACTION.search(words))


def own_query(connection: DuckDBPyConnection, sql: str) -> Query:
    if not only_reads(connection, sql):
        raise UserError("Give one query that only reads, such as: select * from classes")
    return Query(without_ending(sql))
