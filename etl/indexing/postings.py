"""Tagged tokens into the rows of the index, sorted as they will be stored.

A position is the sentence's number times SENTENCE, plus the word's place in it from 1.
Stored text is "marked": one space between words, and GLUE before it where none was written.
"""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, following, offsets_of, ranges, sorted_order
from suchas.etl.extract.referents.documents import Documents
from suchas.etl.extract.stored import extracted
from suchas.etl.indexing.keys import left_texts_of, terms_of
from suchas.etl.tagging.annotations import NOUN_TAGS, TAGS, Annotations
from suchas.etl.tagging.lists import coordinated
from suchas.etl.tagging.phrases import Analysis, Spans, analyse
from suchas.etl.tagging.tokens import Tokens
from suchas.schema.codes import (
    GLUE,
    NO_EARLIER_MEMBER,
    NO_LATER_MEMBER,
    PHRASE_SHAPE,
    SENTENCE,
    WORD_SHAPE,
    WordClass,
)

CLASS_OF_TAG = {
    **dict.fromkeys(("NN", "NNS"), WordClass.COMMON_NOUN),
    **dict.fromkeys(("NNP", "NNPS"), WordClass.PROPER_NOUN),
    **dict.fromkeys(("VB", "VBD", "VBG", "VBN", "VBP", "VBZ"), WordClass.VERB),
    **dict.fromkeys(("JJ", "JJR", "JJS"), WordClass.ADJECTIVE),
    "CD": WordClass.NUMBER,
}
CLASSES = np.array([CLASS_OF_TAG.get(tag, WordClass.OTHER) for tag in TAGS], np.uint8)
# What is left of a phrase is no phrase if it would start with one of these.
LINKING_TAGS = ("IN", "TO", "CC", "POS", ",", ".", ":", "''", "HYPH", "-LRB-", "-RRB-", "SYM")

# Rows for each table. The first two columns of postings are places in "terms" or "left_texts".
Index = dict[str, pa.Table]


def joined(pieces: pa.Array, choices: Ints, offsets: Ints) -> pa.Array:
    """Return strings made of runs of pieces[choices]."""
    _, ends, data = pieces.take(choices).buffers()
    bounds = np.frombuffer(ends, np.int32).take(offsets)
    return pa.StringArray.from_buffers(len(offsets) - 1, pa.py_buffer(bounds), data)


def packed(widths: dict[str, int], **fields: Ints | Flags) -> Ints:
    shape = np.zeros(len(next(iter(fields.values()))), np.int32)
    for name, bits in reversed(widths.items()):
        shape <<= bits
        shape |= fields[name]
    return shape


def extents(runs: Spans, size: int) -> tuple[Ints, Ints]:
    """Return for each token of a run how many reach back to its start, and on to its end."""
    lengths = runs.stops - runs.starts
    inside = ranges(runs.starts, lengths)
    back, on = np.zeros((2, size + 1), np.int8)
    back[inside] = inside - np.repeat(runs.starts - 1, lengths)
    on[inside] = np.repeat(runs.stops, lengths) - inside
    return back, on


class Indexer:
    """Arrays with an item for each token, and one more that stands for no token."""

    def __init__(self, tokens: Tokens, labels: Annotations, analysis: Analysis) -> None:
        self.tokens, self.labels, self.analysis = tokens, labels, analysis
        self.none = size = len(tokens)
        starts, stops = self.analysis.sentences
        firsts = SENTENCE * np.arange(len(starts), dtype=np.int64) + 1
        positions = np.repeat(firsts - starts, stops - starts) + np.arange(size)
        self.positions = positions.astype(np.min_scalar_type(SENTENCE * (len(starts) + 1)))
        self.before = np.arange(-1, size, dtype=np.int32)
        self.after = np.arange(1, size + 2, dtype=np.int32)
        self.before[starts] = self.before[size] = self.after[stops - 1] = self.after[size] = size

        self.word_class = np.append(CLASSES.take(labels.tag), np.uint8(WordClass.OTHER))
        self.terms, self.term = terms_of(tokens)
        self.left_texts, self.left_text = left_texts_of(tokens, self.word_class[:-1])
        self.phrase_back, self.phrase_on = extents(self.analysis.phrases, size)
        self.name_back, self.name_on = extents(self.analysis.names, size)
        is_linking = labels.tagged(*LINKING_TAGS) | self.analysis.is_hyphenated
        is_inner_link = np.append(is_linking, False) & (self.phrase_back > 1)
        is_inner_link &= self.name_back != 1
        self.length = np.where(is_inner_link, 0, self.phrase_on)  # of the phrase from here
        self.is_end = labels.tagged(*NOUN_TAGS) & ~following(self.analysis.is_hyphenated)
        self.is_end |= (self.phrase_on[:-1] == 1) | (self.name_on[:-1] == 1)
        members, self.list_offsets = coordinated(tokens, labels, analysis)
        self.members = Spans(*(bounds.take(members) for bounds in analysis.phrases))
        ends = ("", " ", f"{GLUE} ")
        self.pieces = pa.concat_arrays(
            [pc.binary_join_element_wise(tokens.vocabulary, end, "") for end in ends]
        )
        self.word = tokens.ids.astype(np.int32)
        self.piece = self.word + len(tokens.vocabulary) * (2 - tokens.has_space.astype(np.int32))

    def marked_texts(self, starts: Ints, lengths: Ints) -> pa.Array:
        choices = self.piece.take(ranges(starts, lengths))
        offsets = offsets_of(lengths)
        filled = np.flatnonzero(lengths > 0)
        choices[offsets.take(filled + 1) - 1] = self.word.take((starts + lengths - 1).take(filled))
        return joined(self.pieces, choices, offsets)

    def outside_lists(self, but: Ints) -> Flags:
        """Flag the tokens that are in no member of a list, or else in one of these members."""
        starts, stops = (np.delete(bounds, but) for bounds in self.members)
        is_outside = np.ones(self.none + 1, bool)
        is_outside[ranges(starts, stops - starts)] = False
        return is_outside

    def tagged_sentences(self, document_starts: Ints, arcs: dict[str, pa.Array]) -> pa.Table:
        starts, stops = self.analysis.sentences
        documents = document_starts.searchsorted(starts, "right") - 1
        numbers = np.arange(len(starts))
        letters = (offsets_of(stops - starts), self.labels.tag + np.uint8(ord("A")))
        return pa.table(
            {
                "sentence_id": numbers,
                "document_number": documents,
                "place": numbers - documents.searchsorted(documents) + 1,
                "marked_text": self.marked_texts(starts, stops - starts),
                "tags": pa.StringArray.from_buffers(len(starts), *map(pa.py_buffer, letters)),
                **arcs,
            }
        )

    def word_postings(self) -> pa.Table:
        """A row for each word, and one with an empty term before each sentence."""
        openings = self.analysis.sentences.starts
        length = self.length
        last = np.arange(-1, self.none, dtype=np.int32) + length
        shape = packed(
            WORD_SHAPE,
            right_class=self.word_class,
            splits_name=self.name_back > 1,
            ends_phrase=np.append(self.is_end, False).take(self.before),
            right_name_length=self.name_on * (length > 0),
            right_head_length=np.minimum(self.name_back.take(last), length),
            right_length=length,
        )
        is_last = self.outside_lists(but=self.list_offsets[1:] - 1) & (length > 0)
        shape |= is_last * np.int32(NO_LATER_MEMBER)
        words = np.maximum(length, self.word_class != WordClass.OTHER)

        term = np.concatenate([self.term[:-1], np.full(len(openings), self.term[-1])])
        left = np.concatenate([self.before[:-1], np.full(len(openings), self.none, np.int32)])
        left_text = self.left_text.take(left)
        order = sorted_order(term, left_text)
        right = np.concatenate([self.after[:-1], openings.astype(np.int32)]).take(order)
        return pa.table(
            {
                "term_key": term.take(order),
                "left_text": left_text.take(order),
                "position": np.append(self.positions, self.positions[openings] - 1).take(order),
                "right_text": self.marked_texts(right, words.take(right)),
                "shape": shape.take(right),
            }
        )

    def phrase_postings(self) -> pa.Table:
        """A row for each noun phrase, and for each part of one that stops at a noun or name."""
        labels = self.labels
        lasts = np.flatnonzero(self.is_end).astype(np.int32)
        nexts = self.after.take(lasts)
        next_term, second_term = self.term.take(nexts), self.term.take(self.after.take(nexts))
        order = sorted_order(next_term, second_term)
        shape = packed(
            PHRASE_SHAPE,
            splits_name=self.name_on[:-1] > 1,
            precedes_phrase=self.length.take(self.after[:-1]) > 0,
            role=labels.role * (labels.chunk > 0),
            kind=(labels.kind + 1) * (labels.entity > 0),
            head_length=self.name_back[:-1],
            length=self.phrase_back[:-1],
            rest=self.phrase_on[:-1] - 1,
        )
        shape |= self.outside_lists(but=self.list_offsets[:-1])[:-1] * np.int32(NO_EARLIER_MEMBER)
        lasts = lasts.take(order)
        lengths = self.phrase_back.take(lasts)
        return pa.table(
            {
                "next_key": next_term.take(order),
                "second_key": second_term.take(order),
                "position": self.positions.take(lasts),
                "marked_text": self.marked_texts(lasts - lengths + 1, lengths),
                "shape": shape.take(lasts),
            }
        )

    def list_members(self) -> pa.Table:
        (starts, stops), offsets = self.members, self.list_offsets
        positions, sizes = self.positions.take(stops - 1), np.diff(offsets)
        return pa.table(
            {
                "position": positions,
                "list_end": np.repeat(positions[offsets[1:] - 1], sizes),
                "marked_text": self.marked_texts(starts, stops - starts),
                "length": (stops - starts).astype(np.uint8),
                "head_length": self.name_back.take(stops - 1).astype(np.uint8),
                "sentence_id": (positions // SENTENCE).astype(np.int32),
            }
        )


def index_of(tokens: Tokens, labels: Annotations, documents: Documents) -> Index:
    analysis = analyse(tokens, labels)
    arcs, said = extracted(tokens, labels, analysis, documents)
    indexer = Indexer(tokens, labels, analysis)  # only now, or both hold their arrays at once
    return {
        "terms": indexer.terms,
        "left_texts": indexer.left_texts,
        "tagged_sentences": indexer.tagged_sentences(documents.starts, arcs),
        "word_postings": indexer.word_postings(),
        "phrase_postings": indexer.phrase_postings(),
        "list_members": indexer.list_members(),
        **said,
    }
