"""Many parsed sentences, and the ways to walk their arcs, all words at once.

A word is its place among the tokens. Every array here has one more item, `none`, for no word.
"""

from collections.abc import Iterable
from functools import cached_property, reduce

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, are_among, chosen, numbered, ranges
from suchas.etl.tagging.annotations import ARCS, KINDS, TAGS, Annotations
from suchas.etl.tagging.hiding import prefixed_words
from suchas.etl.tagging.phrases import Analysis, Spans
from suchas.etl.tagging.tokens import Tokens
from suchas.etl.tagging.trees import Tree

VERB_TAGS = ("VB", "VBD", "VBG", "VBN", "VBP", "VBZ")
OFTEN_ASKED = (("det",), ("poss",), ("pobj",))  # and so worth their memory


def ends_of(links: Ints, words: Ints) -> Ints:
    """Follow links from these words, until each comes to one that links to itself."""
    ends, moving = words.copy(), np.arange(len(words))
    while len(moving):
        steps = links.take(words)
        rows = np.flatnonzero(steps != words)
        moving, words = moving.take(rows), steps.take(rows)
        ends[moving] = words
    return ends


def matches(keys: Ints, sorted_keys: Ints) -> tuple[Ints, Ints]:
    """Join two lists of words or terms. Return the places in each of every pair of equal ones."""
    firsts = np.flatnonzero(np.diff(sorted_keys, prepend=-1))
    runs = np.zeros(sorted_keys.max(initial=0) + 2, np.int32)  # for each key, from 1
    runs[sorted_keys.take(firsts)] = np.arange(1, len(firsts) + 1, dtype=np.int32)
    own = runs.take(keys.clip(max=len(runs) - 1))
    bounds = np.concatenate([[0], firsts, [len(sorted_keys)]])
    counts = np.diff(bounds).take(own)
    return numbered(counts), ranges(bounds.take(own), counts)


def runs_of(runs: Spans, size: int) -> Ints:
    """Return the number of the run that holds each word, or -1."""
    steps, numbers = (
        np.zeros(size + 1, np.int32),
        np.arange(1, len(runs.starts) + 1, dtype=np.int32),
    )
    steps[runs.stops] = -numbers
    steps[runs.starts] += numbers
    steps[0] -= 1
    return steps.cumsum(out=steps)


def reaches_of(runs: Spans, size: int) -> tuple[Ints, Ints]:
    """Return how far it is from each word to the first of its short run, and to the last."""
    lengths = runs.stops - runs.starts
    words, ranks = ranges(runs.starts, lengths), ranges(0 * lengths, lengths)
    back, on = np.zeros((2, size + 1), np.uint8)
    back[words], on[words] = ranks, -ranges(1 - lengths, lengths)
    return back, on


class Parse:
    """What is asked most often is kept in bytes, so that more of it stays in the cache."""

    def __init__(self, tokens: Tokens, labels: Annotations, analysis: Analysis, tree: Tree) -> None:
        self.tokens, self.labels, self.analysis = tokens, labels, analysis
        self.none = len(tokens)
        self.ids = np.concatenate([tokens.ids, [len(tokens.vocabulary)]], dtype=np.int32)
        self.terms = pa.concat_arrays([tokens.encoded_terms.dictionary, pa.nulls(1, pa.string())])
        self.term, self.term_numbers = tokens.term, tokens.term_numbers
        self.tag = np.append(labels.tag, np.uint8(len(TAGS)))
        self.head = np.append(tree.heads, np.int32(self.none))
        self.arc = np.append(tree.arcs, np.uint8(len(ARCS)))
        self.sentence = runs_of(analysis.sentences, self.none)
        sizes = analysis.sentences.stops - analysis.sentences.starts
        self.place = np.append(ranges(np.ones_like(sizes), sizes).astype(np.int16), np.int16(0))
        self.name = runs_of(analysis.names, self.none)
        self.is_in_name = self.name >= 0
        self.name_back, self.name_on = reaches_of(analysis.names, self.none)
        self.phrase = runs_of(analysis.phrases, self.none)
        self.phrase_starts = np.append(analysis.phrases.starts, self.none).astype(np.int32)
        self.kind = np.append((labels.kind + 1) * (labels.entity > 0), np.uint8(0))  # from 1
        self.name_kind = self.kind * self.is_in_name
        self.is_prefixed = self.flagged(prefixed_words(tokens))
        self.index_arcs()

    def selves(self) -> Ints:
        """Return for every word itself."""
        return np.arange(self.none + 1, dtype=np.int32)

    def index_arcs(self) -> None:
        """Forget all that was worked out from the arcs, as they were."""
        order = self.arc.argsort(kind="stable")
        self.by_arc = order.astype(np.int32)
        self.by_arc.flags.writeable = False
        self.arc_starts = self.arc.searchsorted(
            np.arange(len(ARCS) + 1, dtype=np.uint8), sorter=order
        )
        self.known_flags: dict[tuple[str, ...], Flags] = {}
        self.known_children: dict[tuple[str, ...], Ints] = {}
        for name in ("conjuncts", "leader"):
            vars(self).pop(name, None)

    def having(self, *arcs: str) -> Ints:
        """Return the words that hang from their heads by one of these arcs, in order."""
        codes = map(ARCS.index, arcs)
        parts = [self.by_arc[self.arc_starts[code] : self.arc_starts[code + 1]] for code in codes]
        return parts[0] if len(parts) == 1 else np.sort(np.concatenate(parts))

    def near(self, words: Ints, distance: int) -> Ints:
        """Return the words this far to the right, or none beyond the sentence's ends."""
        later = words + distance if distance > 0 else words
        return chosen(
            self.place.take(later, mode="clip") > abs(distance), words + distance, self.none
        )

    def are(self, words: Ints, *arcs: str) -> Flags:
        return are_among(self.arc.take(words), [*map(ARCS.index, arcs)])

    def tagged(self, words: Ints, *tags: str) -> Flags:
        return are_among(self.tag.take(words), [*map(TAGS.index, tags)])

    def says(self, words: Ints, terms: Iterable[str]) -> Flags:
        return self.tokens.say(words, *terms)

    def in_name(self, words: Ints) -> Flags:
        return self.is_in_name.take(words)

    def term_of(self, words: Ints) -> Ints:
        """Return places in `terms`, whose last is null."""
        return self.term.take(words, mode="clip")

    def spelled(self, words: Ints, pattern: str) -> Flags:
        """Flag the words that match a regular expression, as they are written."""
        if len(words) < len(self.tokens.vocabulary):
            flags: Flags = self.tokens.match(words, pattern) & (words != self.none)
            return flags
        fits = pc.match_substring_regex(self.tokens.vocabulary, pattern)
        return np.append(fits.to_numpy(zero_copy_only=False), False).take(self.ids.take(words))

    def is_person(self, words: Ints) -> Flags:
        return self.is_of_kind(words, "person")

    def is_of_kind(self, words: Ints, *kinds: str) -> Flags:
        return are_among(self.name_kind.take(words), [1 + KINDS.index(own) for own in kinds])

    def is_time(self, words: Ints) -> Flags:
        flags: Flags = self.kind.take(words) == 1 + KINDS.index("time")
        return flags

    def name_start(self, words: Ints) -> Ints:
        """Return the first word of each one's name, or the word itself."""
        return words - self.name_back.take(words)

    def name_end(self, words: Ints) -> Ints:
        return words + self.name_on.take(words)

    def phrase_start(self, words: Ints) -> Ints:
        """Return the first word of each one's phrase, or none."""
        return self.phrase_starts.take(self.phrase.take(words))

    def child(self, children: Ints) -> Ints:
        """Return for every word the first of these words that hangs from it."""
        found = np.full(self.none + 1, self.none, np.int32)
        found[self.head.take(children)[::-1]] = children[::-1]
        return found

    def holds(self, children: Ints) -> Flags:
        """Flag the words from which one of these hangs."""
        return self.flagged(self.head.take(children))

    def first(self, *arcs: str) -> Ints:
        """Return for every word the first that hangs from it by one of these arcs."""
        if arcs in self.known_children:
            return self.known_children[arcs]
        children = self.child(self.having(*arcs))
        children.flags.writeable = False
        if arcs in OFTEN_ASKED:
            self.known_children[arcs] = children
        return children

    def has(self, *arcs: str) -> Flags:
        """Flag the words from which one hangs by one of these arcs."""
        if len(arcs) > 1:
            return reduce(np.logical_or, map(self.has, arcs))
        if arcs not in self.known_flags:
            self.known_flags[arcs] = self.holds(self.having(*arcs))
            self.known_flags[arcs].flags.writeable = False
        return self.known_flags[arcs]

    def objects_after(self, links: Ints) -> Ints:
        """Return for every word the object of the first of these prepositions that is its own."""
        found = np.full(self.none + 1, self.none, np.int32)
        found[self.head.take(links)[::-1]] = self.first("pobj").take(links)[::-1]
        return found

    def objects_of(self, *terms: str) -> Ints:
        links = self.having("prep")
        return self.objects_after(links.compress(self.says(links, terms)))

    def flagged(self, words: Ints) -> Flags:
        flags = np.zeros(self.none + 1, bool)
        flags[words] = True
        return flags

    def in_sentence_with(self, words: Ints, others: Ints) -> Flags:
        is_marked = np.zeros(len(self.analysis.sentences.starts) + 1, bool)
        is_marked[self.sentence.take(others)] = True
        return is_marked.take(self.sentence.take(words))

    def place_of(self, words: Ints) -> Ints:
        """Return each word's place in its sentence from 1, or 0 for none."""
        return self.place.take(words)

    @cached_property
    def conjuncts(self) -> Ints:
        """The words that are a later member of a list. "Johnson & Johnson" is no list."""
        words = self.having("conj")
        words = words[~self.says(words, ("respectively", "etc"))]
        names = self.name.take(words)
        places: Ints = words[(names < 0) | (names != self.name.take(self.head.take(words)))]
        return places

    @cached_property
    def leader(self) -> Ints:
        """For every word, the first member of its list, or itself."""
        links = self.selves()
        links[self.conjuncts] = self.head.take(self.conjuncts)
        links[self.conjuncts] = ends_of(links, self.conjuncts)
        return links
