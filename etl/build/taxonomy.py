"""Classes under classes, with no cycles."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.sql import script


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


def link_classes(connection: DuckDBPyConnection) -> None:
    links = acyclic(connection.execute(script("explore/subclasses")).fetchall())
    schema = pa.schema({"label": pa.string(), "parent": pa.string(), "place": pa.int64()})
    rows = [
        dict(zip(schema.names, (*link, place), strict=True)) for place, link in enumerate(links)
    ]
    connection.register("links", pa.Table.from_pylist(rows, schema))
    connection.execute("delete from class_links; insert into class_links by name from links")
