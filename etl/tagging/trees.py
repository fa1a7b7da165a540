"""A tagger's heads into one tree for each sentence."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from suchas.etl.arrays import Ints, numbered
from suchas.etl.tagging.annotations import ARCS, ROOT, Annotations, Codes
from suchas.etl.tagging.phrases import Spans

USUAL_DOUBLINGS = 4  # nearly every word is within 2 ** 4 arcs of its root


class Tree(NamedTuple):
    """Each sentence has one root, which is its own head, and every word leads to it."""

    heads: NDArray[np.int32]  # places among the tokens
    arcs: Codes  # in ARCS; ROOT for the roots alone


def best_of_each(values: NDArray[np.number], starts: Ints) -> Ints:
    """Return the place of the first largest value in each run. The runs cover the values."""
    largest = np.repeat(np.maximum.reduceat(values, starts), np.diff(starts, append=len(values)))
    places = np.flatnonzero(values == largest)
    return places[places.searchsorted(starts)]


def cycle_cuts(heads: Ints) -> Ints:
    """Return one word of each cycle: that with the longest arc, which is the least sure."""
    ancestors = heads
    for _ in range(USUAL_DOUBLINGS):
        ancestors = ancestors.take(ancestors)
    # The head of a word that lies deep may be near its root, and then stands for a root here.
    words = np.flatnonzero(heads.take(ancestors) != ancestors)
    is_left = np.zeros(len(heads), bool)
    is_left[words] = True
    steps = words.searchsorted(np.where(is_left[heads[words]], heads[words], words))
    ranks = np.abs(heads[words] - words) * len(heads) + words
    is_moving = steps != np.arange(len(words))
    for _ in range(len(words).bit_length()):
        ranks, steps = np.maximum(ranks, ranks[steps]), steps[steps]
    in_cycles = steps[is_moving[steps]]
    cuts: Ints = np.unique(ranks[in_cycles]) % len(heads)
    return cuts


def tree_of(labels: Annotations, sentences: Spans) -> Tree:
    """Hang from the sentence's root each word whose head is missing, outside it, or in a cycle."""
    places = np.arange(len(labels.head), dtype=np.int32)
    heads, sentence = places + labels.head, numbered(sentences.stops - sentences.starts)
    is_loose = (labels.head == 0) | (heads < 0) | (heads >= len(heads))
    is_loose |= sentence.take(heads, mode="clip") != sentence
    np.copyto(heads, places, where=is_loose)
    is_loose[cycle_cuts(heads)] = True

    loose = np.flatnonzero(is_loose)
    fitness = np.add(
        labels.arc[loose] != ARCS.index("punct"), labels.head[loose] == 0, dtype=np.uint8
    )
    roots = loose.take(best_of_each(fitness, loose.searchsorted(sentences.starts)))
    heads[loose] = roots.take(sentence.take(loose))
    arcs = np.where(labels.arc == ROOT, np.uint8(ARCS.index("dep")), labels.arc)
    arcs[roots] = ROOT
    return Tree(heads, arcs)
