"""Stored sentences back into arrays."""

from typing import NamedTuple, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Ints
from suchas.etl.tagging.annotations import ARCS
from suchas.etl.tagging.tokens import Tokens, tokens_of
from suchas.schema.codes import GLUE

CONJUNCT = ARCS.index("conj")


def stored_tokens(marked_texts: pa.Array) -> Tokens:
    """Each text becomes a paragraph, with the words that the index has."""
    split = pc.split_pattern(marked_texts, " ")
    words = split.flatten()
    has_space = pc.invert(pc.ends_with(words, GLUE)).to_numpy(zero_copy_only=False)
    bare = pc.utf8_rtrim(words, GLUE)
    return tokens_of(bare, np.arange(len(words)), has_space, split.offsets.to_numpy())


def characters(texts: pa.Array | pa.ChunkedArray, zero: str) -> Ints:
    """Return how far each character of all the texts lies after `zero`, and then one more 0."""
    whole = pa.ListArray.from_arrays([0, len(texts)], pa.chunked_array(texts).combine_chunks())
    joined = (pc.binary_join(whole, "")[0].as_py() + zero).encode("utf-16-le")
    codes: Ints = np.frombuffer(joined, "<i2") - np.int16(ord(zero))
    return codes


class Sentences(NamedTuple):
    """Rows of tagged_sentences, in the order of their ids, and their words end to end."""

    table: pa.Table
    tokens: Tokens
    bounds: Ints  # each sentence's first token, then the number of tokens

    @classmethod
    def of(cls, table: pa.Table, tokens: Tokens | None = None) -> Self:
        tokens = tokens or stored_tokens(table["marked_text"].combine_chunks())
        return cls(table, tokens, np.append(0, pc.binary_length(table["tags"]).to_numpy().cumsum()))


class Grammar(NamedTuple):
    """An item for each word, and a last one that stands for no word."""

    tags: Ints
    arcs: Ints
    leaders: Ints  # the first member of the word's list, or else the word
    parents: Ints  # the head of that leader

    @classmethod
    def of(cls, tags: pa.Array, heads: pa.Array, arcs: pa.Array) -> Self:
        """Read the columns that etl/extract/stored.py writes."""
        tag, arc, codes = characters(tags, "A"), characters(arcs, "A"), characters(heads, "@")
        leaders = np.arange(len(codes), dtype=np.int32)
        head = leaders + ((codes >> 1) ^ -(codes & 1))
        conjuncts = np.flatnonzero(arc == CONJUNCT)
        leaders[conjuncts] = head.take(conjuncts)
        for _ in range(5):  # each round doubles the length of the lists that are followed
            leaders[conjuncts] = leaders.take(leaders.take(conjuncts))
        head[codes == 0] = len(codes) - 1
        head[conjuncts] = head.take(leaders.take(conjuncts))
        return cls(tag, arc, leaders, head)
