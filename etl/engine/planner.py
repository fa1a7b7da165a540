"""The order in which look-ups are joined: the rarest first, so that time follows the hits.

DuckDB takes every term to be equally rare, and may build a hash table of every "of the". So the
queries are best run under `joins_as_written`.
"""

import re

from suchas.etl.engine.language import Word
from suchas.etl.engine.neighbours import Row

# Roughly in the order of their frequency in English text. The empty term opens a sentence.
COMMONEST = (
    "",
    *"""the , . of and in to a " - was is ) ( for as on with by 's that he at from it his an were
    are which be this or also has had : ; not first one their its but new have after they who she
    her two been other when there all i you we during into more time than only most may such up
    over would between about some these out can no many him if will then so where""".split(),  # noqa: SIM905
)
SHARES = {term: 0.1 / (rank + 1) for rank, term in enumerate(COMMONEST)}
ALIAS, LITERAL = re.compile(r"\b(\w+)\.\w"), re.compile("'[^']*'")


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


def joined(order: list[Row], conditions: list[str]) -> str:
    """Nest the look-ups so that what is found so far is the hash table for the next one.

    Each condition goes to the first join that has its tables, and the rest to "where".
    """
    waiting = {own: set(ALIAS.findall(LITERAL.sub("", own))) for own in conditions}
    known: set[str] = set()

    def due() -> str:
        ready = [own for own, aliases in waiting.items() if aliases <= known]
        for own in ready:
            del waiting[own]
        return "\n    and ".join(ready) or "true"

    sql, lists = "", []
    for row in order:
        known.add(row.alias)
        table = f"{row.table} as {row.alias}"
        sql = f"({table} inner join\n{sql}\non {due()})" if sql else table
        lists += row.lists
        if lists and (row.is_followed or row is order[-1]):  # only a match has its list looked up
            if sql == table:
                sql = f"(from {table} where {due()}) as {row.alias}"
            for alias, condition in lists:
                known.add(alias)
                sql = f"(list_members as {alias} right join\n{sql}\non {condition})"
            lists = []
    return f"from {sql}\nwhere {due()}"
