"""The built-in scorer. It works in whole numbers, so a reading scores the same in any batch."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from suchas.etl.arrays import Ints, offsets_of
from suchas.etl.scoring.features import KINDS, PRODUCTS, TEXT_SLOTS, Features, features_of
from suchas.etl.scoring.sentences import Sentences
from suchas.etl.tagging.network import WEIGHTS, ZERO, lexicon_in
from suchas.etl.tagging.runtime import session_of

PARTS = ("names", "label", "said")
BLOCK = 512  # readings at a time
LIMIT = np.int16(127)
PRODUCT_SHIFT = 5  # an input of 1 is 2**5

Shorts = NDArray[np.int16]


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

    def word_vectors(self, rows: Ints) -> Shorts:
        """Return a vector for each distinct word, as it is in a name's or label's own text."""
        vectors = np.zeros((rows.shape[1] + 1, self.words.shape[1]), np.int16)
        for start in range(0, rows.shape[1], 4 * BLOCK):
            parts = self.words.take(rows[:, start : start + 4 * BLOCK], axis=0)
            vectors[start : start + parts.shape[1]] = parts.sum(0, np.int16)
        vectors[:-1] += self.grammars[0]
        return vectors

    def blocks(self, features: Features) -> Iterator[NDArray[np.uint8]]:
        """Yield the network's inputs, for as many readings at a time as the cache has room for."""
        words, grammars = self.word_vectors(features.rows), self.grammars - self.grammars[0]
        word_numbers = np.append(features.words, -1)
        slots, traits = list(features.token_slots), self.traits
        for table, own in features.named_slots:  # few are distinct, so each is summed once
            slots.append(len(traits) + own[None])
            traits = np.vstack([traits, self.traits.take(table, axis=0).sum(0, np.int16)])
        slots += features.trait_slots
        bounds = offsets_of(np.array(list(map(len, slots)))).tolist()
        texts_stop, tokens_stop = bounds[TEXT_SLOTS], bounds[len(features.token_slots)]
        for start in range(0, len(features.kinds), BLOCK):
            rows = np.concatenate([own[:, start : start + BLOCK] for own in slots], dtype=np.intp)
            rows[:texts_stop] = word_numbers.take(rows[:texts_stop])
            places = rows[texts_stop:tokens_stop]
            first, stop = places.view(np.uintp).min().item(), places.max() + 1
            tokens = words.take(np.append(features.words[first:stop], -1), axis=0)
            tokens[:-1] += grammars.take(features.grammars[first:stop], axis=0)
            np.maximum(places - first, -1, out=places)
            sums = np.empty((len(slots) + len(PRODUCTS), rows.shape[1], words.shape[1]), np.int16)
            for total, (top, bottom) in zip(sums, pairwise(bounds), strict=False):
                table = words if top < texts_stop else tokens if top < tokens_stop else traits
                table.take(rows[top], axis=0, out=total, mode="wrap")
                for own in rows[top + 1 : bottom]:
                    total += table.take(own, axis=0)
            plain, products = sums[: len(slots)], sums[len(slots) :]
            plain.clip(-LIMIT, LIMIT, out=plain)
            for product, (one, other) in zip(products, PRODUCTS, strict=True):
                np.multiply(sums[one], sums[other], out=product)
            (products >> PRODUCT_SHIFT).clip(-LIMIT, LIMIT, out=products)
            inputs = sums.astype(np.uint8)
            inputs += np.uint8(ZERO)
            yield inputs.swapaxes(0, 1).reshape(rows.shape[1], -1)

    def __call__(
        self, claims: pa.Table, sentences: Sentences | None = None
    ) -> dict[str, NDArray[np.int8]]:
        """Return for each part of the readings the log odds, in tenths, that it is sound."""
        scores = np.zeros((len(claims), len(PARTS)), np.int8)
        if claims:
            order = claims["sentence_id"].to_numpy().argsort(kind="stable")
            features = features_of(claims.take(order), self.lexicon, self.trait_names, sentences)
            outputs = [self.session.run(None, {"inputs": own})[0] for own in self.blocks(features)]
            by_kind = np.concatenate(outputs)[:, : len(KINDS) * len(PARTS)]
            own = by_kind.reshape(len(order), len(KINDS), -1)[np.arange(len(order)), features.kinds]
            scores[order] = own.astype(np.int16) - ZERO
        return {f"{part}_score": own for part, own in zip(PARTS, scores.T, strict=True)}


@cache
def built_in_scorer() -> Scorer:
    return Scorer()
