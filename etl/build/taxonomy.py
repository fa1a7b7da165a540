"""Classes under classes, with no cycles."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.build.step import python_step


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
