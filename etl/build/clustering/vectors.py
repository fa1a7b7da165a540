"""Counts of phrases in contexts into short vectors whose cosine is distributional similarity."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy import sparse

Vectors = NDArray[np.float32]

CONTEXTS = 2**21  # as many as the hashes of sql/cluster/contexts.sql
MOST_DIMENSIONS = 96
SAMPLED = 60_000


def unit(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    scaled: Vectors = vectors / np.maximum(lengths, np.float32(1e-9))
    return scaled


def context_counts(batches: Iterable[pa.RecordBatch], phrases: int) -> sparse.csr_array:
    counts = sparse.csr_array((phrases, CONTEXTS), dtype=np.float32)
    for batch in batches:
        rows, near, far = (column.to_numpy() for column in batch.columns)
        cells, totals = np.unique(rows * np.int64(CONTEXTS) + [near, far], return_counts=True)
        columns = (cells & CONTEXTS - 1).astype(np.int32)
        starts = cells.searchsorted(np.arange(phrases + 1) * CONTEXTS).astype(np.int32)
        counts += sparse.csr_array((totals.astype(np.float32), columns, starts), counts.shape)
    return counts


def discounted_pmi(counts: sparse.csr_array) -> sparse.csr_array:
    """Pantel and Lin's weights, over the contexts that enough phrases share to compare them."""
    least_shared = max(2, round(counts.shape[0] ** 0.5 / 40))
    counts = counts[:, np.bincount(counts.indices, minlength=CONTEXTS) >= least_shared]
    by_context, total = counts.sum(axis=0), counts.data.sum()
    # A few phrases at a time, whose numbers stay in the processor's cache.
    blocks = (counts[start : start + 1024] for start in range(0, counts.shape[0], 1024))
    return sparse.vstack([weighed(block, by_context, total) for block in blocks], "csr")


def weighed(counts: sparse.csr_array, context_totals: Vectors, total: float) -> sparse.csr_array:
    joint = counts.data
    by_phrase = np.repeat(counts.sum(axis=1), np.diff(counts.indptr))
    by_context = context_totals[counts.indices]
    margin = np.minimum(by_phrase, by_context)
    pmi = np.log(joint * total / (by_phrase * by_context)).clip(min=0)
    counts.data = pmi * joint / (joint + 1) * margin / (margin + 1)
    counts.eliminate_zeros()
    lengths = np.sqrt(counts.power(2).sum(axis=1))
    counts.data /= np.repeat(lengths, np.diff(counts.indptr))
    return counts


def orthonormal(columns: Vectors) -> tuple[Vectors, Vectors]:
    """Return the left singular vectors of a tall matrix, and its singular values."""
    squares, rotation = np.linalg.eigh((columns.T @ columns).astype(np.float64))
    values = np.sqrt(squares.clip(min=1e-6))
    return columns @ (rotation / values).astype(np.float32), values.astype(np.float32)


def phrase_vectors(counts: sparse.csr_array) -> Vectors:
    """Reduce by randomised SVD, so that rare phrases are alike through alike contexts."""
    weights = discounted_pmi(counts)
    dimensions = max(1, min(MOST_DIMENSIONS, round(2 * counts.shape[0] ** 0.5)))
    # A sample of the phrases gives the directions, and more rounds give no better neighbours.
    sample = weights[:: max(1, counts.shape[0] // SAMPLED)]
    basis = np.random.default_rng(0).standard_normal((sample.shape[0], dimensions + 1), np.float32)
    basis, _ = orthonormal(sample @ (sample.T @ basis))
    basis, values = orthonormal(weights @ (sample.T @ basis))
    # The strongest direction, which comes last, is only what all phrases have in common.
    return unit((basis * values**0.25)[:, :-1])
