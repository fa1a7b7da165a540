"""The order in which look-ups are joined: the rarest first, so that time follows the hits.

DuckDB takes every term to be equally rare, and may build a hash table of every "of the".
"""

from collections.abc import Iterator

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


def share_of(word: Word) -> float:
    """Guess what share of the text a word is. Zipf's laws: by its rank, or else its length."""
    return sum(SHARES.get(term) or 0.002 / len(term) ** 2 for term in word.terms)


def join_order(rows: list[Row]) -> list[Row]:
    """Take the rarest look-up, then again and again the rarest that adjoins those taken."""
    order: list[Row] = []
    waiting = list(rows)
    while waiting:
        adjoining = [row for row in waiting if any(row in own.leads_to for own in order)]
        order.append(min(adjoining or waiting, key=lambda row: row.share))
        waiting.remove(order[-1])
    return order


def key_conditions(row: Row, is_first: bool) -> Iterator[str]:
    """DuckDB expects few rows of an equality and many of a range, which makes it keep our order."""
    for column, word in row.keys.items():
        key, *others = (f"key_of({literal(term)})" for term in word.terms)
        if others:
            yield f"{row.of(column)} in ({', '.join([key, *others])})"
        elif is_first:
            yield f"{row.of(column)} = {key}"
        else:
            yield f"{row.of(column)} >= {key} and {row.of(column)} < {key} + 1"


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
