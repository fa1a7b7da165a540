"""jk_pairs, held against a transcription of Van Durme and Pasca's Figure 1."""

import random
from fractions import Fraction

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from suchas.etl.store.database import database_at


def figure_1(clusters, pairs, j, k):
    kept = set()
    for cluster in clusters:
        for label in {label for instance, label in pairs if instance in cluster}:
            s_l = {instance for instance in cluster if (instance, label) in pairs}
            c_l = [other for other in clusters if any((each, label) in pairs for each in other)]
            if len(s_l) > j * len(cluster) and (k is None or len(c_l) < k):
                kept |= {(instance, label) for instance in s_l}
    return kept


@pytest.fixture(scope="module")
def load(new_suchas):
    with database_at(None).writing() as connection:

        def loaded(clusters, pairs):
            members = [(str(number), each) for number, own in enumerate(clusters) for each in own]
            for table, rows in (("imported_clusters", members), ("imported_pairs", list(pairs))):
                connection.execute(f"delete from {table}")
                columns = "(instance, label)" if table == "imported_pairs" else ""
                connection.execute(
                    f"insert into {table} {columns} select unnest(?), unnest(?)",
                    [list(column) for column in zip(*rows, strict=True)],
                )
            return connection

        yield loaded


@pytest.mark.parametrize("seed", range(10))
def test_jk_pairs_is_figure_1(load, seed):
    chance = random.Random(seed)
    sizes = chance.choices([1, 2, 3, 4, 5, 10, 20], k=8)
    clusters = [{f"i{number}.{each}" for each in range(size)} for number, size in enumerate(sizes)]
    instances = [*sorted(set().union(*clusters)), "unclustered", "also unclustered"]
    pairs = {(chance.choice(instances), f"l{int(chance.expovariate(0.4))}") for _ in range(90)}
    connection = load(clusters, pairs)
    # Each of these J meets some S_L / |S| exactly, and each K some C_L.
    for j in map(Fraction, ("0", "1/10", "1/5", "1/4", "3/10", "1/3", "1/2", "1")):
        for k in (None, *chance.sample(range(1, 10), 3)):
            found = connection.execute("from jk_pairs(?, ?)", [float(j), k]).fetchall()
            assert sorted(found) == sorted(figure_1(clusters, pairs, j, k)), (j, k)
    for view, j, k in (("wide_pairs", "0.01", 30), ("narrow_pairs", "0.2", 5)):
        found = connection.execute(f"from {view}").fetchall()
        assert set(found) == figure_1(clusters, pairs, Fraction(j), k)
    for j, k, *counts in connection.execute("from jk_sweep").fetchall():
        kept = figure_1(clusters, pairs, Fraction(str(j)), k)
        assert counts == [len(kept), *(len({pair[side] for pair in kept}) for side in (0, 1))]


def test_every_tie_in_hundredths_is_left_out(load):
    pairs = {(f"i{each}", f"l{count}") for count in range(1, 101) for each in range(count)}
    connection = load([{f"i{each}" for each in range(100)}], pairs)
    for tie in range(100):
        for j in (f"0.{tie:02}", f"0.{tie:02}::double"):
            labels = connection.execute(f"select count(distinct label) from jk_pairs({j}, null)")
            assert labels.fetchall() == [(100 - tie,)], j


def test_expanding_one_class_and_labelling_whole_clusters(load):
    clusters = [{"Hera", "Isis", "Zeus"}, {"Juno", "Mars", "Venus", "Pluto"}]
    pairs = {("Hera", "goddess"), ("Isis", "goddess"), ("Juno", "goddess"), ("Mars", "planet")}
    connection = load(clusters, pairs)
    expanded = connection.execute("from expanded_pairs(0.5, 5, 'goddess', 0.1, null)").fetchall()
    assert set(expanded) == pairs - {("Mars", "planet")}
    labelled = connection.execute("from cluster_labelled_pairs").fetchall()
    assert set(labelled) == {(name, "goddess") for name in clusters[0]}
    sizes = dict(connection.execute("from jk_class_sizes(0, null)").fetchall())
    assert (sizes[5], sizes[None]) == (2, 2)


def test_a_cluster_is_labelled_with_its_three_commonest_labels(load):
    members = [f"i{each}" for each in range(7)]
    support = {"star": 2, "planet": 4, "moon": 3, "god": 6, "ship": 5}
    pairs = {(name, label) for label, count in support.items() for name in members[:count]}
    labelled = load([members], pairs).execute("from cluster_labelled_pairs").fetchall()
    assert set(labelled) == {(name, own) for name in members for own in ("god", "ship", "planet")}


def test_imports_into_a_new_file(suchas):
    pairs = "instance,label\nZola,French writers\nHugo,French writers\nOslo,cities\nRare,cities\n"
    suchas("import", "pairs", suchas.file("p.csv", pairs))
    members = {"cluster_id": [1, 1, 1, 2], "instance": ["Zola", "Hugo", "Sand", "Oslo"]}
    pq.write_table(pa.table(members), suchas.folder / "c.parquet")
    suchas("import", "clusters", "c.parquet")
    assert suchas.sql("from label_support order by all") == [
        ("1", "French writers", 2, 3),
        ("2", "cities", 1, 1),
    ]
    assert suchas.sql("select distinct origin from isa_pairs") == [("imported",)]
    assert sorted(suchas.column("instance", "instances", "Writer", "--j", "0.5")) == [
        "Hugo",
        "Zola",
    ]
    assert suchas.column("instance", "instances", "writer", "--j", "0.7") == []
    assert sorted(suchas.column("instance", "instances", "city")) == ["Oslo", "Rare"]
    assert "unclustered" in suchas("why", "rare", "city").stdout
    assert "fails J: S_L = 2 of 3" in suchas("why", "Zola", "writer", "--j", "0.7").stdout

    twice = suchas.file("twice.csv", "cluster_id,instance\na,Zola\nb,Zola\n")
    assert 'twice.csv:3: "Zola" is in two clusters' in suchas.error("import", "clusters", twice)
    assert suchas.sql("select count(*) from clusters") == [(4,)]
    with duckdb.connect(suchas.db, read_only=True) as connection:
        assert len(connection.execute("from wide_pairs").fetchall()) == 3
