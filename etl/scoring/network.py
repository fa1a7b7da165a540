"""The built-in scorer. It works in whole numbers, so a reading scores the same in any batch."""

from functools import cache
from pathlib import Path

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from suchas.etl.arrays import Ints
from suchas.etl.scoring.features import KINDS, PRODUCTS, features_of
from suchas.etl.tagging.network import WEIGHTS, ZERO, lexicon_in
from suchas.etl.tagging.runtime import session_of

PARTS = ("names", "label", "said")
CHUNK, BLOCK = 16_384, 256  # readings whose features, and whose inputs, are made at a time
PRODUCT_SHIFT = 5  # an input of 1 is 2**5

Shorts = NDArray[np.int16]


def summed(table: Shorts, slot: Ints) -> Shorts:
    total: Shorts = table.take(slot[0], axis=0)
    for rows in slot[1:]:
        total += table.take(rows, axis=0)
    total.clip(-127, 127, out=total)
    return total


class Scorer:
    def __init__(self, folder: Path = WEIGHTS) -> None:
        with np.load(folder / "scorer.npz") as stored:
            self.words = stored["words"]
            self.grammars, self.traits = (
                stored[name].astype(np.int16) for name in ("grammars", "traits")
            )
            self.trait_names = pa.array(stored["trait_names"].tobytes().decode().split("\n"))
        self.lexicon = lexicon_in(WEIGHTS)
        self.session = session_of(folder / "scorer.onnx")

    def chunk_scores(self, claims: pa.Table) -> Shorts:
        features = features_of(claims, self.lexicon, self.trait_names)
        words = self.words.take(features.rows[0], axis=0).astype(np.int16)
        for rows in features.rows[1:]:
            words += self.words.take(rows, axis=0)
        tokens = np.zeros((len(features.words) + 1, words.shape[1]), np.int16)
        words.take(features.words, axis=0, out=tokens[:-1], mode="clip")
        tokens[:-1] += self.grammars.take(features.grammars, axis=0)
        slots = [(tokens, own.T.copy()) for own in features.token_slots]
        slots += [(self.traits, own.T.copy()) for own in features.trait_slots]
        outputs = []
        for start in range(0, len(claims), BLOCK):
            sums = [summed(table, slot[:, start : start + BLOCK]) for table, slot in slots]
            for one, other in PRODUCTS:
                sums.append((sums[one] * sums[other] >> PRODUCT_SHIFT).clip(-127, 127))
            inputs = np.concatenate(sums, axis=1, dtype=np.uint8, casting="unsafe")
            outputs.append(self.session.run(None, {"inputs": inputs + np.uint8(ZERO)})[0])
        by_kind = np.concatenate(outputs)[:, : len(KINDS) * len(PARTS)]
        own = by_kind.reshape(len(claims), len(KINDS), -1)[np.arange(len(claims)), features.kinds]
        return own.astype(np.int16) - ZERO

    def __call__(self, claims: pa.Table) -> dict[str, NDArray[np.int8]]:
        """Return for each part of the readings the log odds, in tenths, that it is sound."""
        scores = np.zeros((len(PARTS), len(claims)), np.int8)
        for start in range(0, len(claims), CHUNK):
            scores[:, start : start + CHUNK] = self.chunk_scores(claims.slice(start, CHUNK)).T
        return {f"{part}_score": own for part, own in zip(PARTS, scores, strict=True)}


@cache
def built_in_scorer() -> Scorer:
    return Scorer()
