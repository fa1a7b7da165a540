"""The SQL that answers a pattern, as counts or as sentences."""

from textwrap import indent

from duckdb import DuckDBPyConnection

from suchas.etl.engine.compiler import matches_sql, pattern_of
from suchas.etl.store.scripts import literal
from suchas.schema.codes import SENTENCE


def query_sql(
    connection: DuckDBPyConnection,
    text: str,
    with_sentences: bool = False,
    source: str | None = None,
) -> str:
    pattern = pattern_of(connection, text)
    sql = matches_sql(pattern, with_positions=with_sentences or bool(source))
    if source:
        sql = (
            f"select * from (\n{indent(sql, '    ')}\n)\nwhere last // {SENTENCE} in (\n"
            "    select sentence_id from tagged_sentences\n"
            f"    where document_number in (from documents_in({literal(source)}))\n)"
        )
    matches = f"(\n{indent(sql, '    ')}\n) as matches"
    phrases = pattern.phrase_variables()  # one word holds no marks
    bindings = "".join(
        f'written(text_{number}) as "{name}", '
        if name in phrases
        else f'text_{number} as "{name}", '
        for number, name in enumerate(pattern.variables)
    )
    if with_sentences:
        return (
            f"select {bindings}sentences.text as sentence, document_id, source\n"
            f"from sentences join {matches} on sentence_id = matches.last // {SENTENCE}\n"
            "order by source, document_id, place, matches.first, matches.last"
            + "".join(f", first_{number}" for number in range(len(pattern.variables)))
        )
    order = "".join(f", {number + 1}" for number in range(len(pattern.variables)))
    return (
        f"select {bindings}count(*) as frequency\n"
        f"from {matches}\ngroup by all\norder by frequency desc{order}"
    )
