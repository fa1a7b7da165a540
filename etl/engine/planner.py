"""The order in which look-ups are joined: the rarest first, so that time follows the hits.

DuckDB takes every term to be equally rare, and may build a hash table of every "of the".
"""

from suchas.etl.engine.language import Word
from suchas.etl.engine.neighbours import Row
from suchas.etl.store.scripts import literal

# Roughly in the order of their frequency in English text. The empty term opens a sentence.
COMMONEST = (
    "",
    *"""the , . of and in to a " - was is ) ( for as on with by 's that he at from it his an were
    are which be this or also has had : ; not first one their its but new have after they who she
    her two been other when there all i you we during into more time than only most may such up
    over would between about some these out can no many him if will then so where""".split(),  # noqa: SIM905
)
SHARES = {term: 0.1 / (rank + 1) for rank, term in enumerate(COMMONEST)}
SHORT_PREFIX = 3


def share_of(word: Word) -> float:
    """Guess what share of the text a word is. Zipf's laws: by its rank, or else its length."""
    shares = [SHARES.get(term) or 0.002 / len(term) ** 2 for term in word.terms]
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
    return is_short and not previous.prefixes and SHARES.keys().isdisjoint(previous.terms)


def term_condition(term: str, word: Word) -> str:
    tests = [f"starts_with({term}, {literal(prefix)})" for prefix in word.prefixes]
    tests += [f"{term} = {literal(own)}" for own in word.terms]
    return f"({' or '.join(tests)})"


def keys_of(word: Word) -> list[str]:
    return [f"key_of({literal(term)})" for term in word.terms]


def key_condition(column: str, word: Word, looks_rare: bool = True) -> str:
    """DuckDB expects few rows of an equality and many of a range, which makes it keep our order."""
    if word.prefixes:
        return f"{column} in (select term_key from terms where {term_condition('term', word)})"
    key, *others = keys_of(word)
    if others:
        return f"{column} in ({', '.join([key, *others])})"
    return f"{column} = {key}" if looks_rare else f"{column} >= {key} and {column} < {key} + 1"


def listed_keys(row: Row) -> tuple[list[str], list[str]]:
    """Return joins and conditions by which a row looks rare, however many terms it has.

    DuckDB expects more rows of an `in` than there are sentences, and would hash all of those.
    """
    joins, conditions = [], []
    for column, word in row.keys.items():
        if len(word.terms) == 1 and not word.prefixes:
            conditions.append(key_condition(row.of(column), word))
            continue
        keys = f"[{', '.join(keys_of(word))}]"
        if word.prefixes:
            keys = f"(select list(term_key) from terms where {term_condition('term', word)})"
        joins.append(f"cross join (select unnest({keys}) as key) as {column}s")
        conditions.append(f"{row.of(column)} = {column}s.key")
    return joins, conditions


def key_conditions(row: Row, is_first: bool) -> list[str]:
    return [key_condition(row.of(column), word, is_first) for column, word in row.keys.items()]


def joined(order: list[Row]) -> str:
    """Lists come last, for the matches alone, unless a look-up needs to know where one ends."""
    tables: list[str] = []
    lists: list[str] = []
    for row in order:
        tables.append(f"{'cross join ' if tables else ''}{row.table} as {row.alias}")
        needed = 1 if row.is_followed else 0  # its own member tells where the list ends
        tables += row.lists[:needed]
        lists += row.lists[needed:]
    return "\n".join(tables + lists)
