"""Tagged tokens into the rows of the index, sorted as they will be stored.

A position is the sentence's number times SENTENCE, plus the word's place in it from 1.
Stored text is "marked": one space between words, and GLUE before it where none was written.
"""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, following, offsets_of, ranges
from suchas.etl.tagging.annotations import NOUN_TAGS, TAGS, Annotations
from suchas.etl.tagging.lists import coordinated
from suchas.etl.tagging.phrases import Spans, analyse
from suchas.etl.tagging.tokens import Tokens
from suchas.schema.codes import GLUE, SENTENCE, WordClass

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


class Index(NamedTuple):
    """One table of rows for each table of the same name."""

    tagged_sentences: pa.Table
    word_postings: pa.Table
    phrase_postings: pa.Table
    list_members: pa.Table


def joined(pieces: pa.Array, choices: Ints, lengths: Ints) -> pa.Array:
    """Return strings made of runs of pieces[choices]."""
    _, offsets, data = pieces.take(choices).buffers()
    bounds = np.frombuffer(offsets, np.int32).take(offsets_of(lengths))
    return pa.StringArray.from_buffers(len(lengths), pa.py_buffer(bounds), data)


def sorted_order(first: Ints, second: Ints, values: int) -> Ints:
    """Return the stable order by two keys below `values`. Sorting one packed key is fastest."""
    rows = len(first)
    pairs = first.astype(np.int64) * values + second
    if values**2 * rows >= 2**63:
        return pairs.argsort(kind="stable")
    keys = pairs * rows + np.arange(rows)
    keys.sort()
    order: Ints = (keys % rows).astype(np.int32)
    return order


def coded(values: pa.Array, codes: Ints, is_null: Flags | None = None) -> pa.Array:
    return pa.DictionaryArray.from_arrays(codes, values, mask=is_null, safe=False)


def extents(runs: Spans, size: int) -> tuple[Ints, Ints]:
    """Return for each token of a run how many reach back to its start, and on to its end."""
    lengths = runs.stops - runs.starts
    inside = ranges(runs.starts, lengths)
    back, on = np.zeros((2, size + 1), np.int16)
    back[inside] = inside - np.repeat(runs.starts - 1, lengths)
    on[inside] = np.repeat(runs.stops, lengths) - inside
    return back, on


class Indexer:
    """Arrays with an item for each token, and one more that stands for no token."""

    def __init__(self, tokens: Tokens, labels: Annotations) -> None:
        self.tokens, self.labels = tokens, labels
        self.analysis = analyse(tokens, labels)
        self.none = size = len(tokens)
        starts, stops = self.analysis.sentences
        firsts = SENTENCE * np.arange(len(starts), dtype=np.int64) + 1
        self.positions = np.repeat(firsts - starts, stops - starts) + np.arange(size)
        self.before = np.arange(-1, size, dtype=np.int32)
        self.after = np.arange(1, size + 2, dtype=np.int32)
        self.before[starts] = self.before[size] = self.after[stops - 1] = self.after[size] = size

        self.terms = pc.unique(pa.concat_arrays([pa.array([""]), tokens.terms])).sort()
        ranks = pc.index_in(tokens.terms, self.terms).to_numpy()
        self.term = np.append(ranks.take(tokens.ids), np.int32(0))
        self.word = np.append(tokens.ids, np.int32(0))
        self.word_class = np.append(CLASSES.take(labels.tag), np.uint8(WordClass.OTHER))
        self.phrase_back, self.phrase_on = extents(self.analysis.phrases, size)
        self.name_back, self.name_on = extents(self.analysis.names, size)
        ends = ("", " ", f"{GLUE} ")
        self.pieces = pa.concat_arrays(
            [pc.binary_join_element_wise(tokens.vocabulary, end, "") for end in ends]
        )
        self.piece = tokens.ids + len(tokens.vocabulary) * (2 - tokens.has_space.astype(np.int32))

    def marked_texts(self, starts: Ints, lengths: Ints) -> pa.Array:
        choices = self.piece.take(ranges(starts, lengths))
        choices[offsets_of(lengths)[1:] - 1] = self.word.take(starts + lengths - 1)
        return joined(self.pieces, choices, lengths)

    def tagged_sentences(self, document_starts: Ints) -> pa.Table:
        starts, stops = self.analysis.sentences
        documents = document_starts.searchsorted(starts, "right") - 1
        numbers = np.arange(len(starts))
        tags = self.labels.tag + np.uint8(len(TAGS))
        tags[stops - 1] -= len(TAGS)
        pieces = pa.array([*TAGS, *(f"{tag} " for tag in TAGS)])
        return pa.table(
            {
                "sentence_id": numbers,
                "document_number": documents,
                "place": numbers - documents.searchsorted(documents) + 1,
                "marked_text": self.marked_texts(starts, stops - starts),
                "tags": joined(pieces, tags, stops - starts),
            }
        )

    def word_postings(self) -> pa.Table:
        """A row for each word, and one with an empty term before each sentence."""
        tokens, openings = self.tokens, self.analysis.sentences.starts
        is_linking = self.labels.tagged(*LINKING_TAGS) | self.analysis.is_hyphenated
        is_inner_link = np.append(is_linking, False) & (self.phrase_back > 1)
        is_inner_link &= self.name_back != 1
        length = np.where(is_inner_link, 0, self.phrase_on)
        name_length = np.where(is_inner_link, 0, self.name_on)
        last = np.arange(self.none + 1) + length - 1
        head_length = np.minimum(self.name_back.take(last), length)
        long = np.flatnonzero(length > 1)
        texts = pa.concat_arrays([tokens.vocabulary, self.marked_texts(long, length[long])])
        text = self.word.copy()
        text[long] = len(tokens.vocabulary) + np.arange(len(long))
        text[(length == 0) & (self.word_class == WordClass.OTHER)] = -1
        is_own_term = np.append(tokens.spread(pc.equal(tokens.vocabulary, tokens.terms)), True)
        spelling = np.where(is_own_term | (self.word_class == WordClass.OTHER), -1, self.word)

        term = np.concatenate([self.term[:-1], np.zeros(len(openings), np.int32)])
        left = np.concatenate([self.before[:-1], np.full(len(openings), self.none, np.int32)])
        previous_term = self.term.take(left)
        order = sorted_order(term, previous_term, len(self.terms))
        left = left.take(order)
        right = np.concatenate([self.after[:-1], openings.astype(np.int32)]).take(order)
        spelling, text = spelling.take(left), text.take(right)
        return pa.table(
            {
                "term": coded(self.terms, term.take(order)),
                "previous_term": coded(self.terms, previous_term.take(order)),
                "position": np.append(self.positions, self.positions[openings] - 1).take(order),
                "left_word": coded(tokens.vocabulary, spelling, spelling < 0),
                "left_class": self.word_class.take(left),
                "right_text": coded(texts, text, text < 0),
                "right_class": self.word_class.take(right),
                "right_length": length.astype(np.uint8).take(right),
                "right_name_length": name_length.astype(np.uint8).take(right),
                "right_head_length": head_length.astype(np.uint8).take(right),
                "splits_name": (self.name_back > 1).take(right),
            }
        )

    def phrase_postings(self) -> pa.Table:
        """A row for each noun phrase, and for each part of one that stops at a noun or name."""
        labels = self.labels
        is_end = labels.tagged(*NOUN_TAGS) & ~following(self.analysis.is_hyphenated)
        is_end |= (self.phrase_on[:-1] == 1) | (self.name_on[:-1] == 1)
        lasts = np.flatnonzero(is_end).astype(np.int32)
        nexts = self.after.take(lasts)
        next_term, second_term = self.term.take(nexts), self.term.take(self.after.take(nexts))
        order = sorted_order(next_term, second_term, len(self.terms))
        lengths = self.phrase_back.take(lasts)
        columns = {
            "next_term": coded(self.terms, next_term),
            "second_term": coded(self.terms, second_term),
            "position": self.positions.take(lasts),
            "marked_text": self.marked_texts(lasts - lengths + 1, lengths),
            "length": lengths.astype(np.uint8),
            "rest": (self.phrase_on.take(lasts) - 1).astype(np.uint8),
            "head_length": self.name_back.take(lasts).astype(np.uint8),
            "splits_name": self.name_on.take(lasts) > 1,
            "role": (labels.role * (labels.chunk > 0)).take(lasts),
            "kind": ((labels.kind + 1) * (labels.entity > 0)).take(lasts),
        }
        return pa.table(columns).take(order)

    def list_members(self) -> pa.Table:
        members, offsets = coordinated(self.tokens, self.labels, self.analysis)
        starts, stops = (bounds.take(members) for bounds in self.analysis.phrases)
        positions, sizes = self.positions.take(stops - 1), np.diff(offsets)
        return pa.table(
            {
                "position": positions,
                "list_end": np.repeat(positions[offsets[1:] - 1], sizes),
                "marked_text": self.marked_texts(starts, stops - starts),
                "length": (stops - starts).astype(np.uint8),
                "head_length": self.name_back.take(stops - 1).astype(np.uint8),
            }
        )


def index_of(tokens: Tokens, labels: Annotations, document_starts: Ints) -> Index:
    indexer = Indexer(tokens, labels)
    return Index(
        indexer.tagged_sentences(document_starts),
        indexer.word_postings(),
        indexer.phrase_postings(),
        indexer.list_members(),
    )
