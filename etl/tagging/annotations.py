"""What a tagger says of each token. The built-in network and spaCy pipelines both give this."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from suchas.etl.arrays import Flags
from suchas.etl.tagging.tokens import Tokens

Codes = NDArray[np.uint8]

# The network gives places in these three, so changing one means training again.
# sql/macros/tags.sql has the tags in the same order.
TAGS = (
    *("NN", "NNS", "NNP", "NNPS", "JJ", "JJR", "JJS", "CD"),
    *("VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD", "RB", "RBR", "RBS", "RP"),
    *("DT", "PDT", "WDT", "PRP", "PRP$", "WP", "WP$", "WRB", "EX", "POS", "IN", "TO", "CC"),
    *(",", ".", ":", "``", "''", "-LRB-", "-RRB-", "HYPH", "NFP", "$", "SYM"),
    *("ADD", "AFX", "FW", "LS", "UH", "XX"),
)
KINDS = ("person", "organization", "place", "work", "thing", "group", "time", "quantity")
ROLES = (
    "other",
    "subject",
    "object",
    "predicate",
    "modifier",  # after a preposition that belongs to the noun just before it
    "adjunct",  # after any other preposition
    "appositive",
    "conjunct",
)

OUTSIDE, BEGINS, INSIDE = range(3)


class Annotations(NamedTuple):
    tag: Codes  # in TAGS
    sentence: Codes  # 1 where a sentence starts
    chunk: Codes  # OUTSIDE, BEGINS or INSIDE a base noun phrase
    role: Codes  # in ROLES, for the tokens of a noun phrase
    entity: Codes  # OUTSIDE, BEGINS or INSIDE a named entity
    kind: Codes  # in KINDS, for the tokens of an entity

    def tagged(self, *tags: str) -> Flags:
        return np.isin(TAGS, tags).take(self.tag)


NOUN_TAGS = ("NN", "NNS", "NNP", "NNPS")
SIZES = (len(TAGS), 2, 3, len(ROLES), 3, len(KINDS))

Tagger = Callable[[Tokens], Annotations]
