"""Clustering as a step of the build: contexts out of the file, clusters and likeness back in."""

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection
from threadpoolctl import threadpool_limits

from suchas.etl.arrays import Ints
from suchas.etl.build.clustering.committees import BLOCK, clusters_of
from suchas.etl.build.clustering.vectors import (
    Vectors,
    context_counts,
    phrase_vectors,
    sums_by,
    unit,
    vectors_in,
)
from suchas.etl.build.step import python_step
from suchas.etl.store.scripts import value

LEAST_PEERS = 3


@python_step(reads=["clustered_phrases", "contexts"], memory_share=0.5)  # NumPy needs the rest
def found_clusters(connection: DuckDBPyConnection) -> pa.Table:
    """A clustered phrase's number, with its cluster and its context vector."""
    phrases = value(connection, "select count(*) from clustered_phrases")
    vectors: Vectors = np.zeros((0, 1), np.float32)
    clusters: Ints = np.zeros(0, np.int64)
    if phrases:
        contexts = connection.sql("from contexts").to_arrow_reader(4_000_000)
        with threadpool_limits(1):  # sums in one order, so the same clusters on any number of cores
            vectors = phrase_vectors(context_counts(contexts, phrases))
            clusters = clusters_of(vectors)
    stored = (127 * vectors).round().astype(np.int8)
    found = {
        "phrase_id": np.arange(phrases),
        "cluster_id": clusters + 1,
        "vector": pa.FixedSizeListArray.from_arrays(stored.ravel(), stored.shape[1]),
    }
    return pa.table(found)


@python_step(reads=["member_vectors"])
def likeness(connection: DuckDBPyConnection) -> pa.Table:
    """An instance under a head noun, with its cosine to the other members of that class."""
    members = connection.sql("from member_vectors").to_arrow_table()
    cosines = np.zeros(len(members), np.float32)
    has_peers = np.zeros(len(members), bool)
    if len(members):
        vectors = vectors_in(members["vector"])
        heads = members["head"].combine_chunks().dictionary_encode().indices.to_numpy()
        weights = members["weight"].to_numpy().astype(np.float32)
        sums = sums_by(heads, weights, vectors)
        for start in range(0, len(heads), BLOCK):
            block = slice(start, start + BLOCK)
            own = vectors[block].astype(np.float32)
            others = sums[heads[block]] - weights[block, None] * own
            cosines[block] = np.einsum("ij,ij->i", unit(others), unit(own))
        has_peers = np.bincount(heads)[heads] > LEAST_PEERS
    measured = members.select(["member_id"]).append_column("likeness", pa.array(cosines))
    return measured.filter(has_peers)
