"""What a tagger says of each token. The built-in network and spaCy pipelines both give this."""

from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from suchas.etl.arrays import Flags, are_among
from suchas.etl.tagging.tokens import Tokens

Codes = NDArray[np.uint8]
Shorts = NDArray[np.int16]

# The network gives places in these four, so changing one means training again.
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
ARCS = (  # the dependency labels of spaCy's English pipelines
    *("ROOT", "acl", "acomp", "advcl", "advmod", "agent", "amod", "appos", "attr", "aux"),
    *("auxpass", "case", "cc", "ccomp", "compound", "conj", "csubj", "csubjpass", "dative"),
    *("dep", "det", "dobj", "expl", "intj", "mark", "meta", "neg", "nmod", "npadvmod", "nsubj"),
    *("nsubjpass", "nummod", "oprd", "parataxis", "pcomp", "pobj", "poss", "preconj", "predet"),
    *("prep", "prt", "punct", "quantmod", "relcl", "xcomp"),
)
ROOT = ARCS.index("ROOT")

OUTSIDE, BEGINS, INSIDE = range(3)


class Annotations(NamedTuple):
    tag: Codes  # in TAGS
    sentence: Codes  # 1 where a sentence starts
    chunk: Codes  # OUTSIDE, BEGINS or INSIDE a base noun phrase
    role: Codes  # in ROLES, for the tokens of a noun phrase
    entity: Codes  # OUTSIDE, BEGINS or INSIDE a named entity
    kind: Codes  # in KINDS, for the tokens of an entity
    head: Shorts  # how far to the right the word's head is; 0 for a root
    arc: Codes  # in ARCS

    @classmethod
    def blank(cls, size: int) -> Self:
        return cls._make(
            np.zeros(size, np.int16 if name == "head" else np.uint8) for name in cls._fields
        )

    def between(self, start: int, stop: int) -> Self:
        """Return a view of some tokens' labels."""
        return type(self)._make(field[start:stop] for field in self)

    def tagged(self, *tags: str) -> Flags:
        return are_among(self.tag, [*map(TAGS.index, tags)])


NOUN_TAGS = ("NN", "NNS", "NNP", "NNPS")
SIZES = (len(TAGS), 2, 3, len(ROLES), 3, len(KINDS))  # of the fields before head

Tagger = Callable[[Tokens], Annotations]
