"""Paragraphs into tokens, with the work done once for each distinct run of non-space text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, are_among, offsets_of, ranges
from suchas.etl.store.files import engine
from suchas.sql import script

FEW_TERMS = 6


@dataclass(frozen=True)
class Tokens:
    """The running words of many paragraphs, end to end."""

    vocabulary: pa.Array  # the distinct words, as written
    terms: pa.Array  # the index term of each of those
    ids: Ints  # each token's place in the vocabulary
    has_space: Flags  # whether white space follows the token
    paragraphs: Ints  # each paragraph's first token, then the number of tokens

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def encoded_terms(self) -> pa.DictionaryArray:
        return self.terms.dictionary_encode()

    @cached_property
    def term_numbers(self) -> dict[str, int]:
        """The place of each among the distinct terms."""
        return dict(zip(self.encoded_terms.dictionary.to_pylist(), count()))

    @cached_property
    def term(self) -> Ints:
        """The number of each token's term, and then one that is no term's, for no token."""
        numbers = np.full(len(self) + 1, len(self.encoded_terms.dictionary), np.int32)
        self.encoded_terms.indices.to_numpy().take(self.ids, out=numbers[:-1], mode="clip")
        return numbers

    def are_terms(self, numbers: Ints, terms: Iterable[str]) -> Flags:
        known = self.term_numbers
        wanted = [known[term] for term in terms if term in known]
        if len(wanted) <= FEW_TERMS:
            return are_among(numbers, wanted)
        is_wanted = np.zeros(len(known) + 1, bool)
        is_wanted[wanted] = True
        return is_wanted.take(numbers)

    def are(self, *terms: str) -> Flags:
        """Flag the tokens that have one of these terms."""
        return self.are_terms(self.term[:-1], terms)

    def say(self, places: Ints, *terms: str) -> Flags:
        """Flag the places whose tokens have one of these terms."""
        return self.are_terms(self.term.take(places, mode="clip"), terms)

    def match(self, places: Ints, pattern: str) -> Flags:
        """Flag the places whose tokens, as written, match a regular expression."""
        if not len(places):  # a pattern may take a millisecond to compile
            return np.zeros(0, bool)
        words = self.vocabulary.take(self.ids.take(places, mode="clip"))
        flags: Flags = pc.match_substring_regex(words, pattern).to_numpy(zero_copy_only=False)
        return flags

    @cached_property
    def is_lower(self) -> Flags:
        return self.spread(pc.utf8_is_lower(self.vocabulary))

    def spread(self, vocabulary_flags: pa.Array) -> Flags:
        flags: Flags = vocabulary_flags.to_numpy(zero_copy_only=False)
        return flags.take(self.ids)


def column_of(step: str, strings: pa.Array) -> pa.Array:
    with engine().cursor() as cursor:
        cursor.register("strings", pa.table({"text": strings}))
        return cursor.sql(script(step)).to_arrow_table().column(0).combine_chunks()


def tokens_of(words: pa.Array, order: Ints, has_space: Flags, paragraphs: Ints) -> Tokens:
    """Return the tokens words[order]."""
    encoded = words.dictionary_encode()
    terms = column_of("indexing/terms", encoded.dictionary)
    ids = encoded.indices.to_numpy().astype(np.intp).take(order)  # as take() wants them
    return Tokens(encoded.dictionary, terms, ids, has_space, paragraphs)


def pieces_of(paragraphs: Sequence[str]) -> tuple[pa.Array, Ints]:
    """Cut the text after each space, with no copy. Return where each paragraph starts too."""
    _, offsets, text = pc.binary_join_element_wise(
        pa.array(paragraphs, pa.string()), "", " "
    ).buffers()
    ends = np.flatnonzero(np.frombuffer(text or b"", np.uint8) == ord(" "))
    bounds = np.concatenate([[0], ends + 1], dtype=np.int32)
    pieces = pa.StringArray.from_buffers(len(ends), pa.py_buffer(bounds), text)
    return pieces, bounds.searchsorted(np.frombuffer(offsets, np.int32, len(paragraphs) + 1))


def tokenize(paragraphs: Sequence[str]) -> Tokens:
    pieces, first_pieces = pieces_of(paragraphs)
    encoded = pieces.dictionary_encode()
    chunks = pc.utf8_split_whitespace(pc.ascii_rtrim(encoded.dictionary, " "))
    words = column_of("indexing/words", chunks.flatten())
    chunk_offsets = words.offsets.to_numpy()
    has_space = np.zeros(chunk_offsets[-1] + 1, bool)
    has_space[chunk_offsets] = True
    offsets, ids = chunk_offsets.take(chunks.offsets.to_numpy()), encoded.indices.to_numpy()
    lengths = np.diff(offsets).take(ids)
    order = ranges(offsets.take(ids), lengths)
    bounds = offsets_of(lengths).take(first_pieces)
    return tokens_of(words.flatten(), order, has_space[1:].take(order), bounds)
