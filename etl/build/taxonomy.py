"""Classes under classes, with no cycles."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from suchas.etl.build.clustering.vectors import sums_by, unit, vectors_in
from suchas.etl.build.step import python_step

LEAST_COMPARED = 3  # members with a vector, in each of two classes


@python_step(reads=["candidate_links", "class_vectors"])
def link_likeness(connection: DuckDBPyConnection) -> pa.Table:
    """Two classes that may be linked, with the cosine between the sums of their members."""
    members = connection.sql("from class_vectors").to_arrow_table()
    links = connection.sql("select distinct label, parent from candidate_links").to_arrow_table()
    if not len(members):
        return links[:0].append_column("likeness", pa.array([], pa.float32()))
    labels = members["label"].combine_chunks().dictionary_encode()
    classes = labels.indices.to_numpy()
    weights = np.ones(len(classes), np.float32)
    is_compared = np.bincount(classes) >= LEAST_COMPARED
    centres = unit(sums_by(classes, weights, vectors_in(members["vector"]))[is_compared])
    compared = labels.dictionary.filter(is_compared)
    links = links.filter(pc.field("label").isin(compared) & pc.field("parent").isin(compared))
    lower, upper = (centres[pc.index_in(own, compared).to_numpy()] for own in links.columns)
    return links.append_column("likeness", pa.array(np.einsum("ij,ij->i", lower, upper)))


def acyclic(links: Iterable[tuple[int, int]]) -> Iterator[bool]:
    """Tell for each link from a class to a parent whether it is kept, or would close a cycle."""
    parents: dict[int, set[int]] = defaultdict(set)
    for label, parent in links:
        above, frontier = set[int](), {parent}
        while frontier and label not in frontier:
            above |= frontier
            frontier = {higher for own in frontier for higher in parents[own]} - above
        if not frontier:
            parents[label].add(parent)
        yield not frontier


@python_step(reads=["proposed_links"])
def class_links(connection: DuckDBPyConnection) -> pa.Table:
    """A class under another, the surest link first."""
    query = "select label, parent from proposed_links group by all order by min(place)"
    links = connection.sql(query).to_arrow_table()
    ends = pa.concat_arrays([own.combine_chunks() for own in links.columns]).dictionary_encode()
    labels, parents = ends.indices.to_numpy().reshape(2, -1)
    graph = sparse.csr_array((np.ones(len(links)), (labels, parents)), (len(ends) + 1,) * 2)
    _, knots = connected_components(graph, connection="strong")
    is_kept = knots[labels] != knots[parents]  # few links lie on any cycle
    is_kept[~is_kept] = list(acyclic(zip(labels[~is_kept], parents[~is_kept], strict=True)))
    return links.filter(is_kept).append_column("place", pa.array(np.arange(is_kept.sum())))
