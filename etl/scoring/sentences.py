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


def characters(texts: pa.Array) -> Ints:
    """Return the codes of all the texts' characters, end to end."""
    joined = "".join(texts.to_pylist()).encode("utf-16-le")
    return np.frombuffer(joined, "<u2").astype(np.int32)


class Grammar(NamedTuple):
    """An item for each word, and a last one that stands for no word."""

    tags: Ints
    arcs: Ints
    leaders: Ints  # the first member of the word's list, or else the word
    parents: Ints  # the head of that leader

    @classmethod
    def of(cls, tags: pa.Array, heads: pa.Array, arcs: pa.Array) -> Self:
        """Read the columns that etl/extract/stored.py writes."""
        tag, arc = (np.append(characters(own) - ord("A"), 0) for own in (tags, arcs))
        codes = np.append(characters(heads) - ord("@"), 0)
        words = np.arange(len(codes), dtype=np.int32)
        head = words + np.where(codes & 1, -((codes + 1) >> 1), codes >> 1)
        leaders = np.where(arc == CONJUNCT, head, words)
        for _ in range(5):  # each round doubles the length of the lists that are followed
            leaders = leaders.take(leaders)
        parents = np.where(codes == 0, words[-1], head)
        return cls(tag, arc, leaders, parents.take(leaders))
