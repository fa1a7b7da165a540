"""A clause's subject or object: how far it reaches, and the other members of its list."""

from functools import cached_property

import numpy as np

from suchas.etl.arrays import Flags, Ints, distinct, numbered, offsets_of, ranges
from suchas.etl.extract.parse import VERB_TAGS, Parse, ends_of

BEFORE_A_NOUN = (
    *("advmod", "amod", "compound", "det", "nmod", "npadvmod", "nummod", "poss", "predet"),
    "quantmod",
)
INSIDE_A_PHRASE = ("nummod", "pcomp", "pobj", "case")


class Arguments:
    def __init__(self, parse: Parse) -> None:
        self.parse = parse
        later = parse.conjuncts
        later = later[
            ~parse.tagged(later, *VERB_TAGS) | parse.tagged(parse.leader[later], *VERB_TAGS)
        ]
        self.later = later[parse.leader.take(later).argsort(kind="stable")]
        self.counts = np.zeros(parse.none + 1, np.int16)
        np.add.at(self.counts, parse.leader.take(later), np.int16(1))
        self.offsets = offsets_of(self.counts)

    def members(self, leaders: Ints) -> tuple[Ints, Ints, Ints]:
        """Return each member's list (as a place in `leaders`), its rank there, and its word."""
        sizes = self.counts.take(leaders) + 1
        lists = numbered(sizes)
        ranks = np.arange(len(lists), dtype=np.int32) - offsets_of(sizes).take(lists)
        words = leaders.take(lists)
        rows = np.flatnonzero(ranks > 0)
        words[rows] = self.later.take(self.offsets.take(words.take(rows)) + ranks.take(rows) - 1)
        return lists, ranks, words

    def outermost(self, children: Ints, to_the_right: bool) -> Ints:
        """Return for every word the furthest of these that hangs from it on one side, or itself."""
        parse = self.parse
        links = parse.selves()
        furthest = np.maximum if to_the_right else np.minimum
        furthest.at(links, parse.head.take(children), children)
        return links

    @cached_property
    def modifier(self) -> Ints:
        return self.outermost(self.parse.having(*BEFORE_A_NOUN), to_the_right=False)

    @cached_property
    def prepositions(self) -> Ints:
        """Those that go on with a phrase, where no comma or bracket has closed it."""
        words = self.parse.having("prep")
        return words[~self.parse.tagged(self.parse.near(words, -1), ",", ":", "-LRB-")]

    @cached_property
    def inner(self) -> Ints:
        parse = self.parse
        objects = parse.having("dobj")
        objects = objects[parse.are(parse.head.take(objects), "pcomp")]
        kept = [parse.having(*INSIDE_A_PHRASE, "conj"), self.prepositions, objects]
        return self.outermost(np.concatenate(kept), to_the_right=True)

    @cached_property
    def last_preposition(self) -> Ints:
        return self.outermost(self.prepositions, to_the_right=True)

    @cached_property
    def last_of(self) -> Ints:
        is_of = self.parse.says(self.prepositions, ["of"])
        return self.outermost(self.prepositions.compress(is_of), to_the_right=True)

    @cached_property
    def number(self) -> Ints:
        return self.outermost(self.parse.having("nummod"), to_the_right=True)

    @cached_property
    def name_beside(self) -> Ints:
        words = self.parse.having("appos")
        return self.parse.child(words[self.parse.in_name(words)])

    @cached_property
    def example(self) -> Ints:
        """For a plural noun, the first word after its "such as" or "including"."""
        parse, links = self.parse, self.parse.having("prep")
        links = links[parse.says(links, ("as", "including", "like"))]
        links = links[~parse.says(links, ["as"]) | parse.says(parse.near(links, -1), ["such"])]
        return parse.objects_after(links[parse.tagged(parse.head.take(links), "NNS")])

    def first(self, heads: Ints) -> Ints:
        return self.parse.name_start(ends_of(self.modifier, heads))

    def last(self, heads: Ints, modifiers: Ints | None = None) -> Ints:
        """Return where the phrases end: at their nouns, or after each one's given modifier."""
        words = self.parse.name_end(self.number.take(heads))
        if modifiers is not None:
            own = modifiers.take(heads)
            rows = np.flatnonzero(own != heads)
            ends = self.parse.name_end(ends_of(self.inner, own.take(rows)))
            words[rows] = np.maximum(words.take(rows), ends)
        return words

    def are_clauses(self, heads: Ints) -> Flags:
        parse = self.parse
        is_verb = parse.tagged(heads, *VERB_TAGS) & ~parse.in_name(heads)
        return parse.are(heads, "ccomp") | is_verb & parse.are(heads, "pcomp", "csubj", "csubjpass")

    def clause_of(self, verbs: Ints) -> tuple[Ints, Ints]:
        """Return the first and last words of all that hangs from the verbs."""
        parse = self.parse
        sentences = distinct(parse.sentence.take(verbs))
        starts, stops = (edges.take(sentences) for edges in parse.analysis.sentences)
        words = ranges(starts, stops - starts)
        words = words[~parse.are(words, "punct")]
        first, last = (ends_of(self.outermost(words, side), verbs) for side in (False, True))
        return first + (parse.are(first, "mark") & parse.says(first, ["that"])), last
