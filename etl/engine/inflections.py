"""The forms of a verb or noun, from the word lists. They need no build."""

import gzip
import re
from functools import cache
from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.store.scripts import value

DATA = Path(__file__).parents[1] / "data"
# What the lists lack. "'s" and "'d" are left out, as they stand for other words too.
MORE_VERB_FORMS = {"be": ["am", "are", "'m", "'re"], "have": ["'ve"]}
MORE_NOUNS = "person\tpeople\n"


def rows_of(name: str) -> str:
    return gzip.decompress((DATA / f"{name}.tsv.gz").read_bytes()).decode().partition("\n")[2]


@cache
def verbs() -> dict[str, list[str]]:
    rows = map(str.split, rows_of("verbs").splitlines())
    return {forms[0]: forms + MORE_VERB_FORMS.get(forms[0], []) for forms in rows}


@cache
def nouns() -> str:
    """A line starts with a noun and ends with its irregular plurals. It is quicker not to split."""
    return f"\n{rows_of('wordnet_nouns')}{MORE_NOUNS}"


def listed_noun(noun: str) -> list[str]:
    """Return a noun with its irregular plurals, or nothing if it is not listed."""
    rows = re.findall(f"\n{re.escape(noun)}\t(.*)", nouns())
    return [form for row in rows for form in (noun, *row.split("\t")[-1].split())]


def plurals_of(connection: DuckDBPyConnection, noun: str) -> list[str]:
    plurals = value(connection, "select regular_plurals(?)", noun)
    return [*filter(None, plurals), re.sub("man$", "men", noun)]


def singulars_of(connection: DuckDBPyConnection, word: str) -> list[str]:
    ends = (own.start() for own in re.finditer(f"[\t ]{re.escape(word)}( [^\t\n]*)?\n", nouns()))
    irregular = [nouns()[nouns().rindex("\n", 0, end) + 1 : end].split("\t")[0] for end in ends]
    guesses = (word[:-1], word[:-2], f"{word[:-3]}y", f"{word[:-3]}man")
    return irregular or [
        noun for noun in guesses if listed_noun(noun) and word in plurals_of(connection, noun)
    ]


def dictionary_forms(connection: DuckDBPyConnection, word: str) -> list[str]:
    """Return the listed words that this is a form of. "found" is listed, so it is not "find"."""
    if word in verbs() or (listed_noun(word) and word not in verbs()["be"]):
        return [word]
    own = [verb for verb, forms in verbs().items() if word in forms]
    return own or singulars_of(connection, word)


def forms_of(connection: DuckDBPyConnection, word: str) -> tuple[str, ...]:
    """Return the word with every form of it, as a verb and as a noun."""
    forms = [word]
    for base in (bases := dictionary_forms(connection, word)):
        forms += verbs().get(base, [])
        if irregular := listed_noun(base):
            forms += irregular + plurals_of(connection, base)
    if not bases:  # a new word is regular, but "news" is no form of "new"
        base = value(connection, "select regular_singular(?)", word)
        stem = base.removesuffix("e")
        guesses = [*plurals_of(connection, base), re.sub("(?<=[^aeiou])y$", "i", stem) + "ed"]
        guesses += [base, f"{stem}ing"]
        forms += [own for own in guesses if not dictionary_forms(connection, own)]
    return tuple(dict.fromkeys(forms))
