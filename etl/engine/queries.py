"""The SQL that answers a pattern: its bindings by count, association or field, or its sentences."""

from textwrap import indent
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.engine.compiler import matches_sql, pattern_of
from suchas.etl.errors import UserError
from suchas.etl.store.scripts import identifier, value
from suchas.etl.store.sources import fields_of
from suchas.schema.codes import SENTENCE
from suchas.sql import script

PERIODS = {"year": "year(date)", "month": "strftime(date, '%Y-%m')"}


class Matches(NamedTuple):
    sql: str
    variables: list[str]
    texts: list[str]  # the SQL for what each variable binds, as it is written

    def bindings(self) -> str:
        named = zip(self.texts, self.variables, strict=True)
        return "".join(f'{text} as "{name}", ' for text, name in named)

    def order(self, after: int = 0) -> str:
        """Ties go by the bindings. Places name their columns, whatever the variables are called."""
        return "".join(f", {after + place + 1}" for place in range(len(self.variables)))


def nested(sql: str) -> str:
    return f"(\n{indent(sql, '    ')}\n)"


def sentences_in(documents: str) -> str:
    # Not indented, which would change a string of several lines in the user's condition.
    return f"select sentence_id from tagged_sentences where document_number in ({documents})"


def sentences_sql(matches: Matches) -> str:
    return (
        f"select {matches.bindings()}sentences.text as sentence, document_id, source\n"
        f"from sentences join {matches.sql} as matches "
        f"on sentence_id = matches.last // {SENTENCE}\n"
        "order by source, document_id, place, matches.first, matches.last"
        + "".join(f", first_{number}" for number in range(len(matches.variables)))
    )


def counts_sql(matches: Matches) -> str:
    sql = f"select {matches.bindings()}count(*) as frequency\nfrom {matches.sql} as matches"
    if not matches.variables:
        return sql
    return f"{sql}\ngroup by all\norder by frequency desc{matches.order()}"


def field_sql(connection: DuckDBPyConnection, name: str) -> str:
    fields = fields_of(connection)
    if value(connection, "select count(date) from documents"):
        fields |= PERIODS
    if name in PERIODS and name not in fields:
        raise UserError(
            f"No document has a date, so there is no {name} to count by. "
            "Name the column of dates with: suchas run PATH --date-field COLUMN"
        )
    if name not in fields:
        raise UserError(f'The documents have no field "{name}". Choose from: {", ".join(fields)}.')
    return fields[name]


def counts_by_sql(matches: Matches, name: str, field: str, documents: str | None) -> str:
    among = f" where document_number in ({documents})" if documents else ""
    return (
        "with grouped as (\n"
        f"    select document_number, {field} as field,\n"
        "        sum(word_count) over (partition by field) as words\n"
        f"    from documents{among}\n)\n"
        f"select grouped.field as {identifier(name)}, {matches.bindings()}count(*) as frequency,\n"
        "    1e6 * count(*) / any_value(words) as per_million_words\n"
        f"from tagged_sentences join {matches.sql} as matches "
        f"on sentence_id = matches.last // {SENTENCE}\n"
        f"join grouped using (document_number)\ngroup by 1{matches.order(1)}\n"
        # Metadata comes as text, in which 10 would precede 9.
        f"order by try_cast(grouped.field::varchar as double), 1, count(*) desc{matches.order(1)}"
    )


def association_sql(matches: Matches, documents: str | None) -> str:
    """Rychlý's log-Dice, of the pattern and each of its bindings."""
    if not matches.variables:
        raise UserError("--association ranks bindings. Give the pattern a variable, as <NP>.")
    texts = ", ".join(f"text_{number}" for number in range(len(matches.variables)))
    among = f" where position // {SENTENCE} in ({sentences_in(documents)})" if documents else ""
    shown = matches._replace(texts=[f"written(texts[{n + 1}])" for n in range(len(matches.texts))])
    return (
        f"with bound as (\nselect [{texts}] as texts, count(*) as frequency\n"
        f"from {matches.sql} as matches\ngroup by all\n),\n"
        f"words as not materialized (from word_postings{among})\n"
        f"select {shown.bindings()}scored.frequency, scored.association\n"
        f"from {nested(script('answers/association').strip().rstrip(';'))} as scored\n"
        f"order by scored.association desc, scored.frequency desc{matches.order()}"
    )


def query_sql(
    connection: DuckDBPyConnection,
    text: str,
    with_sentences: bool = False,
    documents: str | None = None,
    by_association: bool = False,
    by: str | None = None,
) -> str:
    """`documents` is a query for the `document_number` of those that count."""
    if with_sentences + by_association + (by is not None) > 1:
        raise UserError("Use only one of --sentences, --association and --by.")
    pattern = pattern_of(connection, text)
    sql = nested(matches_sql(pattern, with_sentences or bool(documents) or by is not None))
    if documents and by is None:
        sql = f"(select * from {sql}\nwhere last // {SENTENCE} in ({sentences_in(documents)}))"
    phrases = pattern.phrase_variables()  # one word holds no marks
    texts = [
        f"written(text_{number})" if name in phrases else f"text_{number}"
        for number, name in enumerate(pattern.variables)
    ]
    matches = Matches(sql, list(pattern.variables), texts)
    if by is not None:
        return counts_by_sql(matches, by, field_sql(connection, by), documents)
    if by_association:
        return association_sql(matches, documents)
    return sentences_sql(matches) if with_sentences else counts_sql(matches)
