"""Each vector's nearest neighbours, in n log n time: only vectors that share a leaf of one of
a few trees are compared."""

from collections.abc import Iterator

import numpy as np

from suchas.etl.arrays import Ints
from suchas.etl.build.clustering.vectors import Vectors

LEAF = 600  # below 1024
TREES = 2


def leaves(vectors: Vectors, members: Ints, random: np.random.Generator) -> Iterator[Ints]:
    """Split the members between two centres, again and again."""
    if len(members) <= LEAF:
        yield members
        return
    sample = vectors[random.choice(members, 256, replace=False)]
    direction = sample[0] - sample[1]
    for _ in range(3):
        ranked = sample[(sample @ direction).argsort(kind="stable")]
        direction = ranked[128:].mean(axis=0) - ranked[:128].mean(axis=0)
    heights = [vectors[part] @ direction for part in np.array_split(members, len(members) // 512)]
    order = np.concatenate(heights).argsort(kind="stable")
    for half in np.array_split(members[order], 2):
        yield from leaves(vectors, half, random)


def nearest_neighbours(vectors: Vectors, count: int) -> Ints:
    """Return the `count` most similar vectors for each, itself among them."""
    random = np.random.default_rng(0)
    trees = TREES if len(vectors) > LEAF else 1
    found = np.zeros((len(vectors), trees, count), np.int32)
    similarities = np.zeros(found.shape, np.float32)
    for tree in range(trees):
        for leaf in leaves(vectors, np.arange(len(vectors)), random):
            own = vectors[leaf]
            block = own @ own.T
            # With each column's number in the low bits, a vectorised partition finds the best.
            ranked = ((block + 2).view(np.int32) & -1024) | np.arange(len(leaf), dtype=np.int32)
            ranked.partition(-count, axis=1)
            best = ranked[:, -count:] & 1023
            found[leaf, tree] = leaf[best]
            similarities[leaf, tree] = np.take_along_axis(block, best, axis=1)
    order = found.reshape(len(vectors), -1).argsort(axis=1, kind="stable")
    candidates = np.take_along_axis(found.reshape(order.shape), order, axis=1)
    scores = np.take_along_axis(similarities.reshape(order.shape), order, axis=1)
    scores[:, 1:][candidates[:, 1:] == candidates[:, :-1]] = -np.inf
    return np.take_along_axis(candidates, (-scores).argsort(axis=1, kind="stable")[:, :count], 1)
