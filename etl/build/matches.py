"""The steps that run the rows of `patterns` on the index."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from duckdb import DuckDBPyConnection

from suchas.etl.build.step import Step
from suchas.etl.engine import compiler
from suchas.etl.engine.language import START, Pattern, Word
from suchas.etl.engine.parsing import parse
from suchas.etl.engine.vocabulary import Vocabulary
from suchas.etl.store.scripts import run, value

# A relation's object is read like an instance, and its noun like a label.
SLOTS = {
    "instance": "instance",
    "object": "instance",
    "label": "label",
    "relation": "label",
    "subject": "subject",
}
READING_PATTERNS = (
    "select pattern, name, construction, label from patterns where construction != 'attribute'"
)
# On a short text, compiling the patterns takes longer than running them.
PARSED: dict[str, Pattern] = {}
matches_sql = lru_cache(maxsize=1024)(compiler.matches_sql)


def pattern_of(connection: DuckDBPyConnection, text: str) -> Pattern:
    if text not in PARSED:
        PARSED[text] = parse(text, Vocabulary(connection))
    return PARSED[text]


def words_of(pattern: Pattern) -> list[list[Word]]:
    """Return the words that each reading needs."""
    return [
        [
            own
            for own in reading.elements
            if isinstance(own, Word) and own != START and not own.prefixes
        ]
        for reading in pattern.readings
    ]


def possible(connection: DuckDBPyConnection, query: str) -> Iterator[tuple[Any, ...]]:
    """Yield the query's rows, with their first column parsed, if the text has a pattern's words."""
    rows = connection.execute(query).fetchall()
    needs = {text: words_of(pattern_of(connection, text)) for text, *_ in rows}
    terms = {term for own in needs.values() for words in own for w in words for term in w.terms}
    found = "select coalesce(list(term), []) from terms where term in (select unnest(?::varchar[]))"
    present = set(value(connection, found, sorted(terms)))
    for text, *others in rows:
        if any(all(present.intersection(word.terms) for word in words) for words in needs[text]):
            yield pattern_of(connection, text), *others


def match_patterns(connection: DuckDBPyConnection) -> None:
    run(connection, "build/pattern_matches")
    for pattern, *names in possible(connection, READING_PATTERNS):
        spans = "".join(
            f", first_{number} as {SLOTS[variable]}_first, last_{number} as {SLOTS[variable]}_last"
            for number, variable in enumerate(pattern.variables)
            if variable in SLOTS
        )
        connection.execute(
            "insert into pattern_matches by name select ? as pattern, ? as construction, "
            f"? as fixed_label, gap_last{spans} from ({matches_sql(pattern)})",
            names,
        )


def match_attributes(connection: DuckDBPyConnection) -> None:
    """A match's position is that of its owner's last word, or else of its own first word."""
    run(connection, "build/attribute_matches")
    query = "select pattern, name from patterns where construction = 'attribute'"
    for pattern, name in possible(connection, query):
        numbers = {own: number for number, own in enumerate(pattern.variables)}
        texts = "".join(f", text_{number} as {own}" for own, number in numbers.items())
        position = f"last_{numbers['owner']}" if "owner" in numbers else "first"
        connection.execute(
            "insert into attribute_matches by name select ? as pattern, "
            f"{position} as position{texts} from ({matches_sql(pattern)})",
            [name],
        )


READS = frozenset(
    ["patterns", "terms", "tagged_sentences", "word_postings", "phrase_postings", "list_members"]
)
PATTERN_MATCHES = Step("pattern_matches", match_patterns, READS, frozenset(["pattern_matches"]))
ATTRIBUTE_MATCHES = Step(
    "attribute_matches", match_attributes, READS, frozenset(["attribute_matches"])
)
