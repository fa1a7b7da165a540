"""The built-in tagger: a small convolutional network in 8-bit integers, run by ONNX Runtime."""

from itertools import pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from suchas.etl.tagging.annotations import SIZES, Annotations
from suchas.etl.tagging.features import AFFIXES, REACH, embedding_rows, places_of
from suchas.etl.tagging.runtime import session_of
from suchas.etl.tagging.tokens import Tokens

WEIGHTS = Path(__file__).parent.parent / "data"
WINDOW = 2048  # tokens at a time: small enough to stay in the processor's cache
ZERO = 128  # the network's unsigned input for 0
HEADS = list(pairwise(np.cumsum([0, *SIZES]).tolist()))
CODES = np.concatenate([np.arange(size, dtype=np.uint16) for size in SIZES])[:, None]


class Network:
    def __init__(self, folder: Path = WEIGHTS) -> None:
        with np.load(folder / "tagger.npz") as stored:
            self.embeddings = stored["embeddings"]
            self.space = stored["space"]
            self.lexicon = {
                name: pa.array(stored[name].tobytes().decode().split("\n")) for name in AFFIXES
            }
        self.session = session_of(folder / "tagger.onnx")
        self.input_name = self.session.get_inputs()[0].name

    def vectors(self, tokens: Tokens) -> NDArray[np.uint8]:
        """Return the vector of each distinct word without and with a space, then the gap's."""
        rows = embedding_rows(tokens, self.lexicon)
        vectors = np.full((2 * rows.shape[1] + 1, len(self.space)), ZERO, np.uint8)
        for start in range(0, rows.shape[1], WINDOW):
            block = self.embeddings.take(rows[:, start : start + WINDOW], axis=0)
            sums = block.sum(axis=0, dtype=np.int16) + ZERO
            pairs = vectors[2 * start : 2 * (start + len(sums))]
            pairs[0::2] = sums.clip(0, 255)
            pairs[1::2] = (sums + self.space).clip(0, 255)
        return vectors

    def __call__(self, tokens: Tokens) -> Annotations:
        vectors = self.vectors(tokens)
        places = places_of(tokens.paragraphs)
        step = WINDOW - 2 * REACH
        length = len(tokens) + REACH * len(tokens.paragraphs)
        stream = np.full(length + WINDOW, len(vectors) - 1, np.int32)
        stream[places] = 2 * tokens.ids + tokens.has_space
        codes = np.zeros((len(SIZES), len(stream)), np.uint8)
        for start in range(0, length, step):
            window = vectors.take(stream[None, start : start + WINDOW], axis=0)
            scores = self.session.run(None, {self.input_name: window})[0][0, : len(CODES)]
            # With each class's code in the low byte, a vectorised maximum is the argmax.
            ranked = (scores.astype(np.uint16) << 8) | CODES
            for head, (first, last) in zip(codes, HEADS, strict=True):
                best = ranked[first:last].max(axis=0)
                head[start + REACH : start + REACH + step] = best[REACH:-REACH]
        return Annotations(*codes.take(places, axis=1))
