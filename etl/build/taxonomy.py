"""Classes under classes, with no cycles."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection
from scipy import sparse

from suchas.etl.build.clustering.vectors import unit
from suchas.etl.build.step import python_step

LEAST_COMPARED = 3  # members with a vector, in each of two classes


@python_step(reads=["candidate_links", "class_vectors"])
def link_likeness(connection: DuckDBPyConnection) -> pa.Table:
    """Two classes that may be linked, with the cosine between the sums of their members."""
    members = connection.sql("from class_vectors").to_arrow_table().combine_chunks()
    links = connection.sql("select distinct label, parent from candidate_links").to_arrow_table()
    if not len(members):
        return links[:0].append_column("likeness", pa.array([], pa.float32()))
    labels = members["label"].chunk(0).dictionary_encode()
    classes = labels.indices.to_numpy()
    vectors = members["vector"].chunk(0).flatten().to_numpy().reshape(len(members), -1)
    membership = np.ones(len(classes), np.int32), (classes, np.arange(len(classes)))
    is_compared = np.bincount(classes) >= LEAST_COMPARED
    centres = unit((sparse.csr_array(membership) @ vectors)[is_compared].astype(np.float32))
    compared = labels.dictionary.filter(is_compared)
    links = links.filter(pc.field("label").isin(compared) & pc.field("parent").isin(compared))
    lower, upper = (centres[pc.index_in(own, compared).to_numpy()] for own in links.columns)
    return links.append_column("likeness", pa.array((lower * upper).sum(axis=1)))


def acyclic(links: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Yield the links from a class to a parent, except each that would close a cycle."""
    parents: dict[str, set[str]] = defaultdict(set)
    for label, parent in links:
        above, frontier = set[str](), {parent}
        while frontier and label not in frontier:
            above |= frontier
            frontier = {higher for own in frontier for higher in parents[own]} - above
        if not frontier and parent not in parents[label]:
            parents[label].add(parent)
            yield label, parent


@python_step(reads=["proposed_links"])
def class_links(connection: DuckDBPyConnection) -> pa.Table:
    """A class under another, the surest link first."""
    proposed = connection.execute("select label, parent from proposed_links order by place")
    links = acyclic(proposed.fetchall())
    schema = pa.schema({"label": pa.string(), "parent": pa.string(), "place": pa.int64()})
    rows = [
        dict(zip(schema.names, (*link, place), strict=True)) for place, link in enumerate(links)
    ]
    return pa.Table.from_pylist(rows, schema)
