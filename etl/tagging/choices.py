"""The network's scores for one window of places into labels, with no loop over the places."""

from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from suchas.etl.arrays import Flags, Ints
from suchas.etl.tagging.annotations import ROOT, SIZES, Codes, Shorts

# A word's head is sought in a band, from LEFT places before it to less than RIGHT after it.
LEFT, RIGHT = 64, 32
BAND = LEFT + RIGHT
BLOCK = 32  # words whose bands are scored together; it divides LEFT, RIGHT and a window
FIELDS = list(pairwise(np.cumsum([0, *SIZES]).tolist()))


def best_rows(scores: Codes | Shorts) -> tuple[Codes, Ints]:
    """Return the last row with each column's best score, and that score. Argmax is far slower."""
    best = scores.max(axis=0)
    rows = (scores == best).view(np.uint8)
    rows *= np.arange(len(scores), dtype=np.uint8)[:, None]
    return rows.max(axis=0), best


def best_classes(classes: Codes) -> list[Codes]:
    return [best_rows(classes[first:last])[0] for first, last in FIELDS]


def best_heads(bands: Codes, opens: Flags) -> tuple[Shorts, Shorts]:
    """Return the distance to each word's best head in its sentence, and its own place's lead."""
    sentences = np.zeros(len(opens) + BAND - 1, np.uint8)  # numbers need differ only within a band
    own = opens.cumsum(dtype=np.uint8, out=sentences[LEFT : LEFT + len(opens)])
    sentences[LEFT + len(opens) :] = ~own[-1]
    is_allowed = sliding_window_view(sentences, len(opens)) == own
    is_allowed[LEFT] = False
    allowed = is_allowed.view(np.uint8)
    allowed *= bands
    rows, best = best_rows(allowed)
    head = np.subtract(rows, LEFT, dtype=np.int16) * (best > 0)
    return head, np.subtract(bands[LEFT], best, dtype=np.int16)


def best_arcs(dependents: Codes, governors: Codes) -> Codes:
    """An arc's score is the sum of the scores at its two ends. Of equals, the first wins."""
    last_first = np.add(dependents, governors, dtype=np.int16).T[::-1].copy()
    return len(last_first) - 1 - best_rows(last_first)[0]


def best_parse(
    bands: Codes, dependents: Codes, governors: Codes, opens: Flags
) -> tuple[Shorts, Codes, Shorts]:
    """Return each word's head and arc if it is not the root, and how much it looks like one.

    A word scores its own place highest if it is the root or its head is beyond the band, and the
    arc to itself tells which. A head that far off is given as 0.
    """
    head, rootness = best_heads(bands, opens)
    arc = best_arcs(dependents, governors.take(np.arange(len(head)) + head, axis=0, mode="clip"))
    headless = np.flatnonzero(rootness > 0)
    own_arc = best_arcs(dependents.take(headless, axis=0), governors.take(headless, axis=0))
    far = headless[own_arc != ROOT]
    head[far], arc[far] = 0, own_arc[own_arc != ROOT]
    rootness[far] = -rootness[far]
    return head, arc, rootness
