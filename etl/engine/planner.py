"""The order in which look-ups are joined: the rarest first, so that time follows the hits.

DuckDB takes every term to be equally rare, and may build a hash table of every "of the".
"""

from functools import cache
from hashlib import md5
from pathlib import Path

from suchas.etl.engine.language import Word
from suchas.etl.engine.neighbours import Row
from suchas.etl.store.scripts import literal

# In the order of their frequency in English text. The empty term opens a sentence.
COMMONEST = Path(__file__).parents[1] / "data" / "commonest_terms.txt"
SHORT_PREFIX = 3
# Shares of the text: a function word's, and that of a word whose postings fill several blocks.
VERY_COMMON, COMMON = 1e-3, 1e-4


@cache
def ranks() -> dict[str, int]:
    terms = COMMONEST.read_text(encoding="utf-8").splitlines()
    return dict(zip(terms, range(1, len(terms) + 1), strict=True))


def share_of(word: Word) -> float:
    """Guess what share of the text a word is. Zipf's laws: by its rank, or else its length."""
    shares = [0.1 / (ranks().get(term) or len(ranks()) * len(term)) for term in word.terms]
    return sum(shares) + sum(0.05 / len(prefix) ** 3 for prefix in word.prefixes)


def join_order(rows: list[Row]) -> list[Row]:
    """Take the rarest look-up, then again and again the rarest that adjoins those taken."""
    order: list[Row] = []
    waiting = list(rows)
    while waiting:
        adjoining = [row for row in waiting if any(row in own.leads_to for own in order)]
        order.append(min(adjoining or waiting, key=lambda row: row.share))
        waiting.remove(order[-1])
    return order


def is_found_sooner_after(word: Word, previous: Word) -> bool:
    """A short prefix has terms in every block of the index, so read what follows the other word."""
    is_short = any(len(prefix) <= SHORT_PREFIX for prefix in word.prefixes)
    return is_short and not previous.prefixes and share_of(previous) < VERY_COMMON


def term_condition(term: str, word: Word) -> str:
    tests = [f"starts_with({term}, {literal(prefix)})" for prefix in word.prefixes]
    tests += [f"{term} = {literal(own)}" for own in word.terms]
    return f"({' or '.join(tests)})"


def key_of(term: str) -> int:
    """Return what the macro key_of does. DuckDB takes a tenth of a look-up's time to call that."""
    return int.from_bytes(md5(term.encode(), usedforsecurity=False).digest()[8:], "little")


def keys_of(word: Word) -> list[str]:
    """The comments are for those who read the SQL."""
    return [f"{key_of(term)}{f' /* {term} */' * term.isalnum()}" for term in word.terms]


def key_condition(column: str, word: Word, looks_rare: bool = False) -> str:
    """DuckDB expects few rows of an equality and many of a range, which makes it keep our order."""
    if word.prefixes:
        return f"{column} in (select term_key from terms where {term_condition('term', word)})"
    key, *others = keys_of(word)
    if others:  # `in` only skips whole row groups, and the list picks the rows of the rest
        keys = ", ".join([key, *others])
        place = f"list_position([{keys}]::ubigint[], {column})"
        return f"{column} in ({keys}) and {f'sign({place}) = 1' if looks_rare else f'{place} > 0'}"
    if looks_rare:
        return f"{column} = {key}"
    return f"{column} >= {key} and {column} < {key_of(word.terms[0]) + 1}"


def left_conditions(row: Row) -> list[str]:
    """Return the tests of the word before a posting.

    In the scan, they lead straight to the right block of a common word. For a rare word DuckDB
    would make them of its neighbours' blocks too, so they name a second column, which keeps them
    out of the scan.
    """
    word = row.keys.get("term_key")
    if not row.left_tests or not word or share_of(word) >= COMMON:
        return row.left_tests
    return [f"({' and '.join(row.left_tests)} or {row.of('term_key')} is null)"]


def first_keys(row: Row, reads_more: bool) -> tuple[list[str], list[str]]:
    """Return joins and conditions by which a row looks rare, however many terms it has.

    If the query reads sentences or lists too, the keys of a prefix are listed. DuckDB expects more
    rows of an `in` than there are of those, and would hash them all.
    """
    joins, conditions = [], []
    for name, word in row.keys.items():
        column = row.of(name)
        if word.prefixes and reads_more:
            keys = f"(select list(term_key) from terms where {term_condition('term', word)})"
            joins.append(f"cross join (select unnest({keys}) as key) as {name}s")
            conditions.append(f"{column} = {name}s.key")
        else:
            conditions.append(key_condition(column, word, looks_rare=True))
    return joins, conditions


def joined(order: list[Row], listed: list[str]) -> str:
    """Lists come last, for the matches alone, unless a look-up needs to know where one ends."""
    tables: list[str] = []
    lists: list[str] = []
    for row in order:
        tables.append(f"{'cross join ' if tables else ''}{row.table} as {row.alias}")
        tables += listed if row is order[0] else []
        needed = 1 if row.is_followed else 0  # its own member tells where the list ends
        tables += row.lists[:needed]
        lists += row.lists[needed:]
    return "\n".join(tables + lists)
