"""Whose a noun is: the capital of Peru, Peru's capital, Kite CEO. The owner is a fact's subject."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from suchas.etl.arrays import Flags, Ints, are_among
from suchas.etl.extract.arguments import Arguments
from suchas.etl.extract.mentions import firsts_of, spans_of
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.words import listed
from suchas.etl.tagging.annotations import INSIDE, KINDS

OWNING_KINDS = [1 + KINDS.index(kind) for kind in ("organization", "place", "work")]


class Tie(IntEnum):
    OF = 0  # the capital of Peru
    OTHER = 1  # a spokesman for Kite
    OWNED = 2  # Peru's capital
    BEFORE = 3  # Kite CEO
    SHARED = 4  # the founder and CEO of Kite
    NATION = 5  # the French president
    NONE = 6  # the capital


class Owners(NamedTuple):
    words: Ints
    ties: Ints


def names_before(parse: Parse, nouns: Ints) -> Ints:
    """Return the last word of the last place or organization in the phrase before each noun."""
    labels = parse.labels
    words = np.append(-1, np.flatnonzero(are_among(parse.name_kind, OWNING_KINDS)))
    last = words.take(words.searchsorted(nouns) - 1)
    is_found = (last >= firsts_of(parse, nouns)) & (labels.entity.take(nouns) == 0)
    is_found &= ~parse.tagged(parse.near(last, 1), "HYPH") & parse.tagged(last, "NNP", "NNPS")
    return np.where(is_found, last, parse.none)


def nationalities_before(parse: Parse, nouns: Ints) -> Ints:
    """Return the last word of the one nationality in the phrase of each office."""
    words = np.append([-1, -1], np.flatnonzero(parse.kind == 1 + KINDS.index("group")))
    places, firsts = words.searchsorted(nouns) - 1, firsts_of(parse, nouns)
    last, earlier = words.take(places), words.take(places - 1)
    is_alone = (earlier < firsts) | (earlier == last - 1)  # not "Bosnian Serb" or "Franco-German"
    is_found = (last >= firsts) & is_alone & parse.says(nouns, listed("offices"))
    return np.where(is_found & ~parse.tagged(parse.near(last, -1), "HYPH"), last, parse.none)


def objects_after(parse: Parse, links: Ints) -> Ints:
    """Return for every noun the object of the first of these prepositions that is its own."""
    heads = parse.head.take(links)
    # In "a lawyer and director of Kite", parsers hang "of" from the first noun.
    heads = np.where(
        parse.leader.take(parse.near(links, -1)) == parse.leader.take(heads), links - 1, heads
    )
    found = np.full(parse.none + 1, parse.none, np.int32)
    found[heads[::-1]] = parse.first("pobj").take(links)[::-1]
    return found


def owners_of(arguments: Arguments, nouns: Ints) -> Owners:
    parse, links, none = arguments.parse, arguments.prepositions, arguments.parse.none
    links = links.compress(parse.says(links, ("of", "for", "at", "in", "to")))
    is_in_title = parse.says(parse.near(links, 1), ("state", "staff"))  # Secretary of State
    links = links[
        ~(is_in_title & parse.says(parse.near(links, -1), ("secretary", "chief", "head")))
    ]
    of = objects_after(parse, links[parse.says(links, ["of"])])
    other = objects_after(parse, links[parse.says(links, ("for", "at", "in", "to"))]).take(nouns)
    is_ranked = parse.tagged(parse.near(nouns, -1), "JJS") | parse.tagged(
        parse.near(nouns, -2), "RBS"
    )  # the largest in
    is_in = parse.says(parse.head.take(other), ["in"])
    other = np.where(is_in & parse.tagged(nouns, "NNS"), none, other)  # one of the largest in
    other = np.where(is_in == is_ranked, other, none)
    owner = parse.first("poss")

    is_marked = parse.has("det", "poss")
    later, earlier = parse.child(parse.conjuncts).take(nouns), parse.head.take(nouns)
    is_second = parse.are(nouns, "conj") & ~is_marked.take(nouns)
    shared = np.where(is_second, owner.take(earlier), none)
    # "the founder and CEO of Kite", but not "a lawyer and director of Kite"
    is_first = ~is_marked.take(later) & parse.says(parse.near(nouns, 1), ("and", ",", "&"))
    is_first &= ~parse.says(firsts_of(parse, nouns), ("a", "an")) | parse.says(nouns, ["founder"])
    options = {
        Tie.OF: of.take(nouns),
        Tie.OWNED: owner.take(nouns),
        Tie.BEFORE: names_before(parse, nouns),
        Tie.NATION: nationalities_before(parse, nouns),
        Tie.OTHER: other,
        Tie.SHARED: np.where(is_first & (of.take(later) != none), of.take(later), shared),
    }
    fits: list[Flags] = [words != none for words in options.values()]
    return Owners(np.select(fits, [*options.values()], none), np.select(fits, [*options], Tie.NONE))


def owner_spans(parse: Parse, owners: Owners, nouns: Ints) -> tuple[Ints, Ints]:
    """A title and its owner may have been taken for one name: "Prime Minister of Japan"."""
    first, last = spans_of(parse, owners.words)
    is_joined = (parse.phrase.take(owners.words) == parse.phrase.take(nouns)) & (
        owners.words > nouns
    )
    after = parse.head.take(parse.leader.take(owners.words)) + 1
    first = np.where(is_joined, np.minimum(after + parse.says(after, ["the"]), last), first)
    is_nation = owners.ties == Tie.NATION
    is_long = parse.labels.entity.take(owners.words, mode="clip") == INSIDE  # South Korean
    first = np.where(is_nation, owners.words - is_long, first)
    is_before = (owners.words < nouns) & (last >= nouns) | (owners.ties == Tie.BEFORE)
    return first, np.where(is_before | is_nation, owners.words, last)
