"""A cue is a phrase that says what the arcs show of a reading. The scorer reads the cues."""

from functools import cache

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Flags, joined_texts

Cues = dict[str, Flags]


@cache
def subsets_of(*eight: str) -> pa.Array:
    """Return for each byte the cues whose bits it has."""
    texts = [""]
    for cue in eight:
        texts += [f"{text}|{cue}".lstrip("|") for text in texts]
    return pa.array([text or None for text in texts], pa.string())


def cue_texts(cues: Cues) -> pa.Array:
    """Return the cues that hold of each reading, with "|" between them."""
    names, rows = list(cues), np.packbits(list(cues.values()), axis=0, bitorder="little")
    columns = [(subsets_of(*names[8 * n : 8 * n + 8]), row) for n, row in enumerate(rows)]
    return joined_texts(columns, "|")
