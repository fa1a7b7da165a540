"""Terms that a document defines in quotes: Acme Holdings, Inc. ("Acme" or the "Company")."""

from typing import NamedTuple

import numpy as np

from suchas.etl.arrays import Flags, Ints, ranges
from suchas.etl.extract.referents.keys import found, keyed
from suchas.etl.extract.referents.lexicon import ORGANIZATION, PLACE
from suchas.etl.extract.referents.things import Things
from suchas.etl.extract.words import listed
from suchas.schema.codes import Reference

LONGEST_TERM = 5  # words
LONGEST_BRACKET = 50
LONGEST_ASIDE = 12  # ", a Delaware corporation"
BEFORE_A_TERM = ("(", "the", "or", "and", ",", '"', "as", "hereinafter", "collectively", "together")
REFERS = ("refer", "refers", "mean", "means")


class Terms(NamedTuple):
    first: Ints
    last: Ints
    name: Ints  # that the term stands for, or -1
    is_bracketed: Flags


def names_before(things: Things, brackets: Ints) -> Ints:
    """Return the name that each bracket glosses, past ", a Delaware corporation" and the like."""
    names, parse = things.names, things.names.parse
    words = parse.near(brackets, -1)
    words = np.where(parse.says(words, ",."), parse.near(words, -1), words)
    chosen = names.at.take(words)
    is_open = np.ones(len(words), bool)
    is_aside = (chosen < 0) & parse.says(words, listed("legal_forms"))
    for distance in range(1, LONGEST_ASIDE):
        own = parse.near(words, -distance)
        opens_aside = parse.says(own + 1, ("a", "an")) & parse.says(own, ",")
        opens_aside |= parse.says(own + 1, ["its"]) & parse.says(own, ("and", "with"))
        is_found = is_open & is_aside & opens_aside
        ends = parse.near(own[is_found], -1)
        for terms in (["together"], ","):
            ends = np.where(parse.says(ends, terms), parse.near(ends, -1), ends)
        chosen[is_found] = names.at.take(ends)
        is_open &= ~is_found
    return chosen


def names_after(things: Things, words: Ints) -> Ints:
    """Return the name in '"we" and "us" refer to Acme', or -1."""
    names, parse = things.names, things.names.parse
    verbs = np.append(things.text.saying(*REFERS), parse.none)
    verbs = verbs.take(verbs.searchsorted(words))
    is_near = parse.sentence.take(verbs) == parse.sentence.take(words)
    is_near &= verbs - words < LONGEST_BRACKET
    starts = parse.near(verbs, 1)
    for terms in (["collectively"], ["to"], ["the"]):
        starts = np.where(parse.says(starts, terms), parse.near(starts, 1), starts)
    return np.where(is_near, names.at.take(starts), -1)


def defined_terms(things: Things) -> Terms:
    text, parse = things.text, things.names.parse
    marks, opens = text.quotes
    is_pair = opens[:-1] & ~opens[1:] & (np.diff(marks) <= LONGEST_TERM + 2) & (np.diff(marks) > 1)
    first, last = marks[:-1][is_pair] + 1, marks[1:][is_pair] - 1
    last -= parse.says(last, ",.") & (last > first)
    is_kept = text.is_capitalised(last) | parse.says(last, ("we", "us", "our", "company"))
    first, last = first[is_kept], last[is_kept]
    first += parse.says(first, ["the"]) & (last > first)

    brackets = np.append(text.brackets, parse.none).take(text.brackets.searchsorted(first) - 1)
    is_bracketed = text.is_bracketed.take(first) & (first - brackets < LONGEST_BRACKET)
    leads = parse.near(first, -2)
    is_bracketed &= parse.says(leads, BEFORE_A_TERM)
    name = names_after(things, last)
    name[is_bracketed] = names_before(things, brackets[is_bracketed])
    return Terms(first, last, name, is_bracketed)


def are_parts(things: Things, terms: Terms) -> Flags:
    """Flag the terms whose first and last words are both in their names."""
    names, parse = things.names, things.names.parse
    rows = np.flatnonzero(terms.name >= 0)
    own = terms.name[rows]
    words = ranges(names.first[own], names.length[own])
    keys = keyed(np.repeat(rows, names.length[own]), parse.term_of(words))
    has_first, has_last = (
        found(keyed(np.arange(len(ends)), parse.term_of(ends)), keys, words) >= 0
        for ends in (terms.first, terms.last)
    )
    return has_first & has_last


def lead_defined_terms(things: Things, terms: Terms) -> None:
    """A quoted word in brackets may be a translation or a song, so it must look like a term."""
    text, parse = things.text, things.names.parse
    sources, targets = things.named(text.keys(terms.first, terms.last)), things.of(terms.name)
    has_article = parse.says(terms.first - 2, ["the"]) | parse.says(terms.first - 1, ["the"])
    is_role = parse.says(terms.last, listed("defined_terms")) & (terms.first == terms.last)
    is_local = (has_article | is_role) & terms.is_bracketed & text.lexicon.are_nouns(terms.last)
    things.is_local[sources[is_local & (terms.first == terms.last)]] = True

    shares_word = are_parts(things, terms)
    kinds = things.kinds().take(targets)
    is_short = text.is_upper(terms.first) & (terms.first == terms.last)
    is_short &= text.letters_before[terms.last + 1] - text.letters_before[terms.first] > 1
    is_term = shares_word | (kinds == ORGANIZATION) & (is_role | is_short)
    # In "First Bank of Ohio, Dayton (the "Bank")" the last name is only an address.
    is_term &= ((kinds != PLACE) | shares_word) & (terms.is_bracketed | is_role | is_short)
    is_term &= ~parse.tagged(terms.last, "NNS", "NNPS") | shares_word
    for flags, way in ((is_short, Reference.ABBREVIATION), (~is_short, Reference.SHORT_NAME)):
        chosen = is_term & flags & (things.of(sources) == sources)
        things.merge(sources[chosen], targets[chosen], way)
