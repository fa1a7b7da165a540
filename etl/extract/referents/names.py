"""The names of a batch as they are written, each with its document, kind and bare words."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, offsets_of, ranges
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.referents.keys import firsts, keyed, run_keys
from suchas.etl.extract.words import listed
from suchas.etl.tagging.annotations import KINDS
from suchas.etl.tagging.tokens import Tokens

UNKNOWN = 0
PERSON, ORGANIZATION, PLACE, WORK, THING, GROUP = range(1, KINDS.index("group") + 2)
ARTICLES = ("the", "a", "an")
MARKS = ('"', "'", ",", "(", ")", "-", ":", ".")


class Documents(NamedTuple):
    starts: Ints  # among the tokens
    titles: pa.Array


def texts_of(tokens: Tokens, words: Ints, lengths: Ints) -> pa.Array:
    """Return runs of words as they are written."""
    offsets = offsets_of(lengths)
    is_spaced = tokens.has_space.take(words)
    is_spaced[offsets[1:] - 1] = False
    spaces = pa.array(["", " "]).take(is_spaced.view(np.uint8))
    pieces = pc.binary_join_element_wise(tokens.vocabulary.take(tokens.ids.take(words)), spaces, "")
    return pc.binary_join(pa.ListArray.from_arrays(offsets, pieces), "")


def trimmed(parse: Parse, first: Ints, last: Ints) -> tuple[Ints, Ints]:
    """Leave out the quotes round a name, and a possessive after it."""
    is_quoted = parse.says(first, ['"']) & parse.says(last, ['"']) & (last > first + 1)
    first, last = first + is_quoted, last - is_quoted
    first = first + (parse.says(first, MARKS) & (first < last))
    is_loose = parse.says(last, (",", "(", "-", ":", ".")) | parse.tagged(last, "POS") & ~is_quoted
    return first, last - (is_loose & (first < last))


class Names:
    """Arrays with an item for each name, in the order of the text."""

    def __init__(self, parse: Parse, documents: Documents) -> None:
        self.parse, self.documents = parse, documents
        starts, stops = parse.analysis.names
        first, last = trimmed(parse, starts, stops - 1)
        is_entity = parse.labels.entity.take(last) > 0
        kind = (parse.labels.kind.take(last) + np.uint8(1)) * is_entity
        kind[kind > GROUP] = UNKNOWN
        is_title = self.are_titles(starts, stops, kind)
        kept = np.flatnonzero(~is_title)
        self.end = (stops - 1).take(kept)  # the last word as the index has it
        self.first, self.last, self.kind = first.take(kept), last.take(kept), kind.take(kept)
        self.join_designators()
        self.document = self.document_of(self.first)
        self.length = self.last - self.first + 1
        self.key = self.keys(self.first, self.last)
        self.form = firsts(self.key)  # the first name of the document that has the same words
        self.places = np.arange(len(kept))

    def are_titles(self, starts: Ints, stops: Ints, kind: Ints) -> Flags:
        """Flag what only stands before a person's name: "Mr.", "Prime Minister"."""
        precedes_person = np.append((starts[1:] == stops[:-1]) & (kind[1:] == PERSON), False)
        flags: Flags = precedes_person[: len(kind)] & (kind == UNKNOWN)
        return flags

    def join_designators(self) -> None:
        """Where the tagger cut "Acme, Inc." in two, give both halves the whole."""
        parse = self.parse
        is_alone = (self.first == self.last) & parse.says(self.first, listed("designators"))
        halves = np.flatnonzero(is_alone[1:] & (self.first[1:] - self.last[:-1] == 2)) + 1
        halves = halves[parse.says(self.first.take(halves) - 1, [","])]
        halves = halves[~is_alone.take(halves - 1)]
        halves = halves[parse.near(self.first.take(halves), -2) != parse.none]
        self.first[halves], self.last[halves - 1] = self.first[halves - 1], self.last[halves]
        self.kind[halves] = self.kind[halves - 1] = ORGANIZATION

    def document_of(self, words: Ints) -> Ints:
        return self.documents.starts.searchsorted(words, "right") - 1

    def keys(self, first: Ints, last: Ints) -> Ints:
        """Return keys that are equal for the same words, in any case, in one document."""
        lengths = last - first + 1
        terms = self.parse.term.take(ranges(first, lengths))
        return keyed(self.document_of(first), run_keys(terms, lengths))

    def texts(self, places: Ints) -> pa.Array:
        lengths = self.length.take(places)
        return texts_of(self.parse.tokens, ranges(self.first.take(places), lengths), lengths)
