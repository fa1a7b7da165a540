"""The lists of words in etl/data/words, and a batch's verbs by the past forms that those use."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.verbs import verb_of

FOLDER = Path(__file__).parents[1] / "data" / "words"


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(re.sub("#.*", "", (FOLDER / f"{name}.txt").read_text("utf-8")).split())


class Pasts:
    """Each distinct spelling is looked up once."""

    def __init__(self, parse: Parse, verbs: Ints) -> None:
        prefixes = parse.term_of(
            np.where(parse.is_prefixed.take(verbs), verbs - 2, parse.none)
        ).astype(np.int64)
        is_past = parse.tagged(verbs, "VBD", "VBN")
        keys = (prefixes * len(parse.terms) + parse.term_of(verbs)) * 2 + is_past
        distinct, places = np.unique(keys, return_inverse=True)
        prefixes, terms = (
            parse.terms.take(own).to_pylist() for own in np.divmod(distinct // 2, len(parse.terms))
        )
        known = [
            verb_of(f"{prefix}-{term}" if prefix else term, key % 2 == 1)
            for prefix, term, key in zip(prefixes, terms, distinct.tolist(), strict=True)
        ]
        self.forms = pa.array([None, None, *chain(*known)], pa.string())  # pasts and participles
        self.number = np.zeros(parse.none + 1, np.int32)  # half of each word's place in `forms`
        self.number[verbs] = places + 1

    def are(self, words: Ints, pasts: Iterable[str]) -> Flags:
        is_wanted = pc.is_in(self.forms, pa.array(list(pasts))).to_numpy(zero_copy_only=False)
        flags: Flags = is_wanted[::2].take(self.number.take(words))
        return flags
