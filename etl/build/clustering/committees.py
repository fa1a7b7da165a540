"""Clustering by committee (Pantel and Lin, 2002), with each phrase in exactly one cluster."""

import numpy as np

from suchas.etl.arrays import Ints
from suchas.etl.build.clustering.nearest import nearest_neighbours
from suchas.etl.build.clustering.vectors import Vectors, unit

NEIGHBOURS = 12
# Cosines of reduced vectors run higher than those of the sparse ones that the paper's
# thresholds (0.35 and 0.25) were set for.
TOO_ALIKE = 0.85
COVERED = 0.75
ROUNDS = 2
MOST_COMMITTEES = 5000  # a round; this keeps the time linear in the number of phrases
SEEDS = 60_000  # phrases among which a round looks for committees
RIVALS = 400  # committees that a phrase is compared with
BLOCK = 2048


def tight_groups(neighbours: Vectors) -> tuple[Vectors, Vectors]:
    """Cluster each phrase's neighbours by average link, all phrases at once.

    Return the score and centroid of each one's best cluster: size times mean similarity, counted
    above TOO_ALIKE / 2 so that a loose member lowers it.
    """
    count, size, _ = neighbours.shape
    rows, diagonal = np.arange(count), np.arange(size)
    links = neighbours @ neighbours.transpose(0, 2, 1)  # mean similarity between two clusters
    links[:, diagonal, diagonal] = -np.inf
    members = np.tile(np.eye(size, dtype=bool), (count, 1, 1))
    sizes, inner = np.ones((count, size), np.float32), np.zeros((count, size), np.float32)
    best_score, best = np.full(count, -np.inf, np.float32), members[:, 0].copy()
    for _ in range(size - 1):
        one, other = np.divmod(links.reshape(count, -1).argmax(axis=1), size)
        first, second = sizes[rows, one], sizes[rows, other]
        both = sizes[rows, one] = first + second
        inner[rows, one] += inner[rows, other] + links[rows, one, other] * first * second
        members[rows, one] |= members[rows, other]
        merged = links[rows, one] * first[:, None] + links[rows, other] * second[:, None]
        links[rows, one] = links[rows, :, one] = merged / both[:, None]
        links[rows, other] = links[rows, :, other] = -np.inf
        score = both * (inner[rows, one] / (both * (both - 1) / 2) - TOO_ALIKE / 2)
        is_better = score > best_score
        best_score[is_better], best[is_better] = score[is_better], members[rows, one][is_better]
    return best_score, unit((best[:, None].astype(np.float32) @ neighbours)[:, 0])


def closest(vectors: Vectors, committees: Vectors) -> tuple[Ints, Vectors]:
    """Return each vector's nearest committee and its similarity to that."""
    nearest, similarity = np.zeros(len(vectors), np.int64), np.zeros(len(vectors), np.float32)
    columns = committees.T.copy()
    for start in range(0, len(vectors) if len(committees) else 0, BLOCK // 8):
        block = slice(start, start + BLOCK // 8)
        similarities = vectors[block] @ columns
        nearest[block] = similarities.argmax(axis=1)
        similarity[block] = similarities[np.arange(len(similarities)), nearest[block]]
    return nearest, similarity


def assigned(vectors: Vectors, committees: Vectors) -> tuple[Ints, Vectors]:
    """Like `closest`, but look first at a few landmarks, and then only around the nearest."""
    landmarks = committees[::25]
    homes, similarity = closest(vectors, landmarks)
    nearest = np.zeros_like(homes)
    for home, landmark in enumerate(landmarks):
        own = np.flatnonzero(homes == home)
        rivals = (committees @ -landmark).argsort(kind="stable")[:RIVALS]
        best, similarity[own] = closest(vectors[own], committees[rivals])
        nearest[own] = rivals[best]
    return nearest, similarity


def with_new_committees(vectors: Vectors, committees: Vectors) -> Vectors:
    neighbours = nearest_neighbours(vectors, min(NEIGHBOURS, len(vectors)))
    groups = [
        tight_groups(vectors[block])
        for block in np.array_split(neighbours, len(vectors) // BLOCK + 1)
    ]
    scores, centroids = map(np.concatenate, zip(*groups, strict=True))
    candidates = centroids[(-scores).argsort(kind="stable")[: (scores > 0).sum()]]
    most = len(committees) + MOST_COMMITTEES
    for start in range(0, len(candidates), BLOCK):
        block = candidates[start : start + BLOCK]
        block = block[closest(block, committees)[1] < TOO_ALIKE]
        is_open = np.ones(len(block), bool)
        for index, similarities in enumerate(block @ block.T):
            if is_open[index]:
                is_open[index + 1 :] &= similarities[index + 1 :] < TOO_ALIKE
        committees = np.concatenate([committees, block[is_open]])[:most]
        if len(committees) == most:
            break
    return committees


def clusters_of(vectors: Vectors) -> Ints:
    """Return each phrase's cluster. One that is like no committee is a cluster by itself."""
    committees = vectors[:0]
    nearest, similarity = closest(vectors, committees)
    for _ in range(ROUNDS):
        residue = np.flatnonzero(similarity < COVERED)
        if len(residue) < 2:
            break
        seeds = residue[:: max(1, len(residue) // SEEDS)]
        committees = with_new_committees(vectors[seeds], committees)
        nearest, similarity = assigned(vectors, committees)
    alone = len(committees) + np.arange(len(vectors))
    return np.unique(np.where(similarity > 0, nearest, alone), return_inverse=True)[1]
