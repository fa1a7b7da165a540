"""A batch's documents: where each starts, what its title names, and what stands in quotes."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, covering, offsets_of, ranges
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.referents.keys import keyed, run_keys
from suchas.etl.extract.referents.lexicon import Lexicon
from suchas.etl.tagging.tokens import Tokens

LONGEST_TITLE = 100  # characters
LONGEST_QUOTATION = 200  # words; a mark that is never closed must not silence the rest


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


def flags_of(column: pa.Array) -> Flags:
    flags: Flags = column.fill_null(False).to_numpy(zero_copy_only=False)
    return flags


class Text:
    """A parse, with what every step needs to know of its words."""

    def __init__(self, parse: Parse, documents: Documents) -> None:
        self.parse, self.starts, self.lexicon = parse, documents.starts, Lexicon(parse)
        self.stops = np.append(self.starts[1:], parse.none)
        self.numbers = np.arange(len(self.starts))
        openings = np.append(parse.analysis.sentences.starts, parse.none)
        self.sentence_document = self.starts.searchsorted(openings, "right").astype(np.int32) - 1
        self.sentence_document[-1] = -1
        is_short = pc.less_equal(pc.utf8_length(documents.titles), LONGEST_TITLE)
        self.titles = pc.if_else(is_short, documents.titles, "").fill_null("")
        glosses = pc.extract_regex(self.titles, r"[ (](?P<noun>\p{Ll}+)\)$")
        self.gloss = pc.struct_field(glosses, "noun").fill_null(
            ""
        )  # the film of "Alien (1979 film)"
        vocabulary = parse.tokens.vocabulary
        self.capitalised = np.append(
            flags_of(pc.utf8_is_upper(pc.utf8_slice_codeunits(vocabulary, 0, 1))), False
        )
        self.upper = np.append(flags_of(pc.utf8_is_upper(vocabulary)), False)
        self.letters_before = offsets_of(
            pc.utf8_length(vocabulary).to_numpy().take(parse.tokens.ids)
        )

    def document_of(self, words: Ints) -> Ints:
        return self.sentence_document.take(self.parse.sentence.take(words))

    def is_capitalised(self, words: Ints) -> Flags:
        return self.capitalised.take(self.parse.ids.take(words))

    def is_upper(self, words: Ints) -> Flags:
        return self.upper.take(self.parse.ids.take(words))

    def saying(self, *terms: str) -> Ints:
        """Return all the words that have one of these terms."""
        return np.flatnonzero(self.parse.tokens.are(*terms))

    def keys(self, first: Ints, last: Ints) -> Ints:
        """Return keys that are equal for the same words, in any case, in one document."""
        lengths = last - first + 1
        terms = self.parse.term.take(ranges(first, lengths))
        return keyed(self.document_of(first), run_keys(terms, lengths))

    def written(self, first: Ints, last: Ints) -> pa.Array:
        return texts_of(self.parse.tokens, ranges(first, last - first + 1), last - first + 1)

    @cached_property
    def quotes(self) -> tuple[Ints, Flags]:
        """The quotation marks, and which of them open."""
        parse, has_space = self.parse, self.parse.tokens.has_space
        marks = self.saying('"', "'")
        before = parse.near(marks, -1)
        is_apart = np.append(has_space, True).take(before) | parse.says(before, "([:—")
        opens = is_apart & ~has_space.take(marks)
        is_single = parse.says(marks, ["'"])
        # Single marks are also apostrophes, and quote within double ones.
        is_kept = ~is_single | np.where(
            opens, parse.tagged(marks + 1, "PRP", "PRP$", "DT"), parse.says(before, ".,!?")
        )
        return marks[is_kept], opens[is_kept]

    @cached_property
    def brackets(self) -> Ints:
        return self.saying("(", ")")

    @cached_property
    def is_bracketed(self) -> Flags:
        """For every word."""
        marks, parse = self.brackets, self.parse
        stops = np.minimum(
            np.append(marks[1:], parse.none)[: len(marks)],
            parse.analysis.sentences.stops.take(parse.sentence.take(marks)),
        )
        opens = parse.says(marks, "(")
        return covering(marks[opens], stops[opens], parse.none + 1)

    @cached_property
    def is_quoted(self) -> Flags:
        """For every word."""
        marks, opens = self.quotes
        stops = np.minimum(
            np.append(marks[1:], self.parse.none)[: len(marks)], marks + LONGEST_QUOTATION
        )
        stops = np.minimum(stops, self.stops.take(self.document_of(marks)))
        return covering(marks[opens], stops[opens], self.parse.none + 1)
