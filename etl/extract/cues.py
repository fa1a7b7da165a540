"""A cue is a phrase that says what was seen in a reading. `build` weighs the cues."""

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Flags, joined_texts

Cues = dict[str, Flags]


def cue_texts(cues: Cues) -> pa.Array:
    """Return the cues that hold of each reading, with "|" between them."""

    names, columns = list(cues), []
    for place, numbers in enumerate(np.packbits(list(cues.values()), axis=0, bitorder="little")):
        eight = list(enumerate(names[8 * place : 8 * place + 8]))
        texts = ("|".join(cue for bit, cue in eight if byte >> bit & 1) for byte in range(256))
        columns.append((pa.array([text or None for text in texts], pa.string()), numbers))
    return joined_texts(columns, "|")
