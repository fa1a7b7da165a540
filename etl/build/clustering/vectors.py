"""Counts of phrases in contexts into short vectors whose cosine is distributional similarity."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy import sparse

from suchas.etl.arrays import Ints

Vectors = NDArray[np.float32]

CONTEXTS = 2**21  # as many as the hashes of sql/cluster/contexts.sql
MOST_DIMENSIONS = 96
SAMPLED = 60_000
SUMMED = 30_000  # vectors at a time


def unit(vectors: Vectors) -> Vectors:
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    scaled: Vectors = vectors / np.maximum(lengths, np.float32(1e-9))
    return scaled


def vectors_in(column: pa.ChunkedArray) -> NDArray[np.int8]:
    stored: NDArray[np.int8] = column.combine_chunks().flatten().to_numpy()
    return stored.reshape(len(column), -1)


def sums_by(groups: Ints, weights: Vectors, vectors: NDArray[np.int8]) -> Vectors:
    """Return each group's weighted sum. Sums of small whole numbers are exact in any order."""
    sums = np.zeros((groups.max() + 1, vectors.shape[1]), np.float32)
    for start in range(0, len(groups), SUMMED):
        block = slice(start, start + SUMMED)
        present, rows = np.unique(groups[block], return_inverse=True)
        members = sparse.csc_array((weights[block], rows, np.arange(len(rows) + 1)))
        sums[present] += members @ vectors[block].astype(np.float32)
    return sums


def context_counts(batches: Iterable[pa.RecordBatch], phrases: int) -> sparse.csr_array:
    counts = sparse.csr_array((phrases, CONTEXTS), dtype=np.float32)
    for batch in batches:
        rows, near, far = (column.to_numpy() for column in batch.columns)
        cells = np.concatenate([rows, rows], dtype=np.int64)
        cells *= CONTEXTS
        cells[: len(rows)] += near
        cells[len(rows) :] += far
        cells.sort()
        starts = cells.searchsorted(np.arange(phrases + 1) * CONTEXTS).astype(np.int32)
        cells &= CONTEXTS - 1
        ones = np.ones(len(cells), np.float32)
        own = sparse.csr_array((ones, cells.astype(np.int32), starts), counts.shape)
        own.sum_duplicates()
        counts += own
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
