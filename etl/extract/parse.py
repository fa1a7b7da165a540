"""Many parsed sentences, and the ways to walk their arcs, all words at once.

A word is its place among the tokens. Every array here has one more item, `none`, for no word.
"""

from collections.abc import Iterable
from functools import cache, cached_property
from itertools import count

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, offsets_of, ranges
from suchas.etl.tagging.annotations import ARCS, KINDS, TAGS, Annotations
from suchas.etl.tagging.hiding import prefixed_words, spelled
from suchas.etl.tagging.phrases import Analysis, Spans
from suchas.etl.tagging.tokens import Tokens
from suchas.etl.tagging.trees import Tree

VERB_TAGS = ("VB", "VBD", "VBG", "VBN", "VBP", "VBZ")


@cache
def among(names: tuple[str, ...], wanted: tuple[str, ...]) -> Flags:
    return np.isin([*names, ""], wanted)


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
    """Join two lists of keys. Return the places in each of every pair of equal ones."""
    starts = sorted_keys.searchsorted(keys)
    counts = sorted_keys.searchsorted(keys, "right") - starts
    return np.repeat(np.arange(len(keys)), counts), ranges(starts, counts)


def runs_of(runs: Spans, size: int) -> Ints:
    """Return the number of the run that holds each word, or -1."""
    numbers = np.full(size + 1, -1, np.int32)
    lengths = runs.stops - runs.starts
    numbers[ranges(runs.starts, lengths)] = np.arange(len(lengths), dtype=np.int32).repeat(lengths)
    return numbers


class Parse:
    def __init__(self, tokens: Tokens, labels: Annotations, analysis: Analysis, tree: Tree) -> None:
        self.tokens, self.labels, self.analysis = tokens, labels, analysis
        self.none = len(tokens)
        self.words = np.arange(self.none + 1, dtype=np.int32)
        self.ids = np.append(tokens.ids, len(tokens.vocabulary)).astype(np.int32)
        encoded = tokens.terms.dictionary_encode()
        self.terms = pa.concat_arrays([encoded.dictionary, pa.nulls(1, pa.string())])
        self.term_numbers = dict(zip(encoded.dictionary.to_pylist(), count()))
        self.term = np.append(encoded.indices.to_numpy(), np.int32(len(self.terms) - 1)).take(
            self.ids
        )
        self.tag = np.append(labels.tag, np.uint8(len(TAGS)))
        self.head = np.append(tree.heads, np.int32(self.none))
        self.arc = np.append(tree.arcs, np.uint8(len(ARCS)))
        self.sentence = runs_of(analysis.sentences, self.none)
        self.name = runs_of(analysis.names, self.none)
        self.phrase = runs_of(analysis.phrases, self.none)
        self.name_starts = np.append(analysis.names.starts, self.none)
        self.name_ends = np.append(analysis.names.stops, 0) - 1
        self.phrase_starts = np.append(analysis.phrases.starts, self.none)
        self.is_prefixed = self.flagged(prefixed_words(tokens))
        self.index_arcs()

    def index_arcs(self) -> None:
        """Forget all that was worked out from the arcs, as they were."""
        self.by_arc = self.arc.argsort(kind="stable").astype(np.int32)
        self.arc_starts = offsets_of(np.bincount(self.arc, minlength=len(ARCS)))
        self.known_flags: dict[tuple[str, ...], Flags] = {}
        for name in ("conjuncts", "leader"):
            vars(self).pop(name, None)

    def having(self, *arcs: str) -> Ints:
        """Return the words that hang from their heads by one of these arcs, in order."""
        codes = map(ARCS.index, arcs)
        parts = [self.by_arc[self.arc_starts[code] : self.arc_starts[code + 1]] for code in codes]
        return parts[0] if len(parts) == 1 else np.sort(np.concatenate(parts))

    def near(self, words: Ints, distance: int) -> Ints:
        """Return the words this far to the right, or none beyond the sentence's ends."""
        others = words + distance
        is_inside = self.sentence.take(others, mode="wrap") == self.sentence.take(words)
        return np.where(is_inside, others % (self.none + 1), self.none)

    def are(self, words: Ints, *arcs: str) -> Flags:
        return among(ARCS, arcs).take(self.arc.take(words))

    def tagged(self, words: Ints, *tags: str) -> Flags:
        return among(TAGS, tags).take(self.tag.take(words))

    def says(self, words: Ints, terms: Iterable[str]) -> Flags:
        is_wanted = np.zeros(len(self.terms), bool)
        is_wanted[[self.term_numbers.get(term, -1) for term in terms]] = True
        is_wanted[-1] = False
        return is_wanted.take(self.term_of(words))

    def term_of(self, words: Ints) -> Ints:
        """Return places in `terms`, whose last is null."""
        return self.term.take(words, mode="clip")

    def spelled(self, words: Ints, pattern: str) -> Flags:
        """Flag the words that match a regular expression, as they are written."""
        if len(words) < len(self.tokens.vocabulary):
            flags: Flags = spelled(self.tokens, words, pattern) & (words != self.none)
            return flags
        fits = pc.match_substring_regex(self.tokens.vocabulary, pattern)
        return np.append(fits.to_numpy(zero_copy_only=False), False).take(self.ids.take(words))

    def is_person(self, words: Ints) -> Flags:
        return self.is_of_kind(words, "person")

    def is_of_kind(self, words: Ints, kind: str) -> Flags:
        is_named = (self.labels.entity.take(words, mode="clip") > 0) & (self.name.take(words) >= 0)
        flags: Flags = is_named & (self.labels.kind.take(words, mode="clip") == KINDS.index(kind))
        return flags

    def is_time(self, words: Ints) -> Flags:
        entities, kinds = (
            own.take(words, mode="clip") for own in (self.labels.entity, self.labels.kind)
        )
        flags: Flags = (entities > 0) & (kinds == KINDS.index("time")) & (words != self.none)
        return flags

    def name_start(self, words: Ints) -> Ints:
        """Return the first word of each one's name, or the word itself."""
        places: Ints = np.minimum(self.name_starts.take(self.name.take(words)), words)
        return places

    def name_end(self, words: Ints) -> Ints:
        places: Ints = np.maximum(self.name_ends.take(self.name.take(words)), words)
        return places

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
        return self.child(self.having(*arcs))

    def has(self, *arcs: str) -> Flags:
        """Flag the words from which one hangs by one of these arcs."""
        if arcs not in self.known_flags:
            self.known_flags[arcs] = self.holds(self.having(*arcs))
            self.known_flags[arcs].flags.writeable = False
        return self.known_flags[arcs]

    def objects_after(self, links: Ints) -> Ints:
        """Return for every word the object of the first of these prepositions that is its own."""
        return self.first("pobj").take(self.child(links))

    def objects_of(self, *terms: str) -> Ints:
        links = self.having("prep")
        return self.objects_after(links[self.says(links, terms)])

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
        starts = np.append(self.analysis.sentences.starts, self.none + 1)
        places: Ints = words + 1 - starts.take(self.sentence.take(words))
        return places.astype(np.int16)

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
        links = self.words.copy()
        links[self.conjuncts] = self.head.take(self.conjuncts)
        links[self.conjuncts] = ends_of(links, self.conjuncts)
        return links
