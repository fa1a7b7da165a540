"""How often a phrase shares a class with its nearest neighbours, and with a member of its cluster.

    python -m benchmarks.clusters FILE

The classes are those of the default answer that have a label of one word. Clustering does not read
them. Phrases with no such class are left out.
"""

import argparse
from pathlib import Path

import numpy as np

from suchas.etl.build.clustering.vectors import unit, vectors_in
from suchas.etl.store.files import connect

DRAWN, NEIGHBOURS = 2500, 3
LABELLED = """
    select cluster_id, vector, labels from computed_clusters
    join (
        select instance, list(label) as labels from class_instances
        where not contains(label, ' ') group by instance
    ) using (instance)
    order by md5(instance)
"""
SIZES = """
    select count(*), sum(size * size) / sum(size)
    from (select count(*) as size from computed_clusters group by cluster_id)
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    with connect(parser.parse_args().file, read_only=True) as connection:
        phrases = connection.sql(LABELLED).to_arrow_table()
        [(count, usual_size)] = connection.execute(SIZES).fetchall()
    labels = [set(own) for own in phrases["labels"].to_pylist()]
    vectors = unit(vectors_in(phrases["vector"]).astype(np.float32))
    near: list[tuple[int, int]] = []
    for block in np.array_split(np.arange(min(DRAWN, len(labels))), 25):
        cosines = vectors[block] @ vectors.T
        cosines[np.arange(len(block)), block] = -np.inf
        nearest = cosines.argpartition(-NEIGHBOURS)[:, -NEIGHBOURS:]
        near += zip(block.repeat(NEIGHBOURS), nearest.ravel(), strict=True)
    clusters = phrases["cluster_id"].to_numpy()
    order = clusters.argsort(kind="stable")
    mates = np.c_[order[1:], order[:-1]][np.diff(clusters[order]) == 0]
    print(f"{count:,} clusters; a phrase's has {usual_size:.0f} members on average")
    for name, pairs in (("a near neighbour", near), ("a member of its cluster", mates)):
        share = np.mean([not labels[one].isdisjoint(labels[other]) for one, other in pairs])
        print(f"shares a class with {name}: {share:.1%}")


if __name__ == "__main__":
    main()
