"""A batch's running words, to be looked at by their positions."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, distinct, offsets_of, ranges, sums_of
from suchas.etl.scoring.sentences import Sentences, characters
from suchas.etl.tagging.annotations import TAGS
from suchas.schema.codes import SENTENCE

TAG_NAMES = (*TAGS, "")
BLOCK = 32_768  # rows at a time, which the cache has room for
NAME_TAGS = ("NNP", "NNPS")


def flags_of(column: pa.Array | pa.ChunkedArray) -> Flags:
    return np.asarray(column.fill_null(False))


def are_in(texts: pa.Array, some: Iterable[str]) -> Flags:
    return flags_of(pc.is_in(texts, pa.array(list(some), pa.string())))


def matching(texts: pa.Array, pattern: str) -> Flags:
    return flags_of(pc.match_substring_regex(texts, pattern))


def joined_runs(texts: pa.Array, sizes: Ints, separator: str) -> pa.Array:
    return pc.binary_join(pa.ListArray.from_arrays(offsets_of(sizes), texts), separator)


def are_tagged(tags: Ints, *names: str) -> Flags:
    return np.array([tag in names for tag in TAG_NAMES]).take(tags)


def with_columns(table: pa.Table, **columns: pa.Array | Ints | Flags) -> pa.Table:
    return pa.table(dict(zip(table.column_names, table.columns, strict=True)) | columns)


class Words:
    """Arrays with an item for each token, and a last one, at -1, that stands for none.

    The sentences are numbered from 0.
    """

    def __init__(self, sentences: Sentences) -> None:
        self.sentences, self.bounds = sentences, sentences.bounds
        # For each sentence, how far the numbers of its tokens lie after their positions.
        self.shifts = self.bounds[:-1] - SENTENCE * np.arange(len(sentences.table)) - 1
        self.tags = characters(sentences.table["tags"], "A")
        self.tags[-1] = TAG_NAMES.index("")
        self.has_space = np.append(sentences.tokens.has_space, True)
        self.vocabulary, self.ids = self.calmed()
        self.lower = pc.utf8_lower(self.vocabulary)
        self.pieces = pa.concat_arrays(
            [self.vocabulary, pc.binary_join_element_wise(self.vocabulary, " ", "")]
        )

    def calmed(self) -> tuple[pa.Array, Ints]:
        """A sentence in capitals is read as if only its names had one."""
        given, vocabulary = self.sentences.tokens, self.sentences.tokens.vocabulary
        ids = np.concatenate([given.ids, [0]], dtype=np.int32)
        has_small = given.spread(pc.not_equal(vocabulary, pc.utf8_upper(vocabulary)))
        rows = np.flatnonzero(~np.logical_or.reduceat(has_small, self.bounds[:-1]))
        tokens = ranges(self.bounds.take(rows), np.diff(self.bounds).take(rows))
        loud, is_name = vocabulary.take(ids.take(tokens)), self.tagged(tokens, *NAME_TAGS)
        calm = pc.if_else(is_name, pc.utf8_capitalize(loud), pc.utf8_lower(loud))
        ids[np.append(tokens, -1)] = len(vocabulary) + np.arange(len(tokens) + 1)
        return pa.concat_arrays([vocabulary, calm, pa.array([""])]), ids

    def at(self, positions: Ints) -> Ints:
        """Return the tokens at these positions."""
        tokens: Ints = self.shifts.take(positions // SENTENCE) + positions
        return tokens

    def written(self, tokens: Ints) -> pa.Array:
        return self.vocabulary.take(self.ids.take(tokens))

    def lowered(self, tokens: Ints) -> pa.Array:
        return self.lower.take(self.ids.take(tokens))

    def are(self, tokens: Ints, words: Iterable[str]) -> Flags:
        """Flag the tokens that are among these words, in any case."""
        return are_in(self.lower, words).take(self.ids.take(tokens))

    def are_capitalised(self, tokens: Ints) -> Flags:
        return flags_of(pc.utf8_is_upper(pc.utf8_slice_codeunits(self.written(tokens), 0, 1)))

    def tag_names(self, tokens: Ints) -> pa.Array:
        return pa.array(TAG_NAMES).take(self.tags.take(tokens))

    def tagged(self, tokens: Ints, *names: str) -> Flags:
        return are_tagged(self.tags.take(tokens), *names)

    def have_tag(self, starts: Ints, stops: Ints, *names: str) -> Flags:
        """Flag the runs of tokens in which any has one of these tags."""
        sizes = np.maximum(stops - starts, 0)
        return sums_of(self.tagged(ranges(starts, sizes), *names), sizes) > 0

    def texts(self, firsts: Ints, lasts: Ints) -> pa.Array:
        """Return runs of tokens as they were written."""
        sizes = lasts - firsts + 1
        tokens = ranges(firsts, sizes)
        has_space = self.has_space.take(tokens)
        has_space[sizes.cumsum() - 1] = False
        choices = self.ids.take(tokens) + len(self.vocabulary) * has_space
        return joined_runs(self.pieces.take(choices), sizes, "")


class ByPosition:
    """A table of which at most one row is at any position, be it place 0 of a sentence."""

    def __init__(self, words: Words, table: pa.Table, positions: Ints | None = None) -> None:
        self.table = table
        self.shifts = words.shifts + np.arange(1, len(words.shifts) + 1)
        self.rows = np.full(len(words.ids) + len(words.shifts), -1, np.int32)
        positions = table["position"].to_numpy() if positions is None else positions
        for start in range(0, len(table), BLOCK):
            slots = self.slots(positions[start : start + BLOCK])
            self.rows.put(slots, np.arange(start, start + len(slots), dtype=np.int32))

    def slots(self, positions: Ints) -> Ints:
        slots = self.shifts.take(positions // SENTENCE)
        slots += positions
        return slots

    def at(self, positions: Ints, *columns: str) -> pa.Table:
        """Return a row for each position, of nulls if there is none."""
        rows = self.rows.take(self.slots(positions))
        return self.table.select(columns).take(pa.array(rows, mask=rows < 0))

    def among(self, positions: Ints) -> pa.Table:
        """Return each row that is at any of the positions."""
        rows = self.rows.take(self.slots(positions))
        return self.table.take(distinct(rows.compress(rows >= 0)))
