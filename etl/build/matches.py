"""The steps that run the rows of `patterns` on the index."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, TypeGuard

from duckdb import DuckDBPyConnection

from suchas.etl.build.step import Step
from suchas.etl.engine import compiler
from suchas.etl.engine.language import START, Element, Pattern, Word
from suchas.etl.engine.parsing import parse
from suchas.etl.engine.vocabulary import Vocabulary
from suchas.etl.store.scripts import run, value

# On a short text, compiling the patterns takes longer than running them.
PARSED: dict[str, Pattern] = {}
matches_sql = lru_cache(maxsize=1024)(compiler.matches_sql)


def pattern_of(connection: DuckDBPyConnection, text: str) -> Pattern:
    if text not in PARSED:
        PARSED[text] = parse(text, Vocabulary(connection))
    return PARSED[text]


def is_plain(element: Element) -> TypeGuard[Word]:
    """Whether it is one of some whole words."""
    return isinstance(element, Word) and element != START and not element.prefixes


def words_of(pattern: Pattern) -> list[list[Word]]:
    """Return the words that each reading needs."""
    return [list(filter(is_plain, reading.elements)) for reading in pattern.readings]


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
ATTRIBUTE_MATCHES = Step(
    "attribute_matches", match_attributes, READS, frozenset(["attribute_matches"])
)
