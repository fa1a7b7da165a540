import duckdb
import numpy as np
import pyarrow as pa
import pytest

from suchas.etl.build.clustering.committees import RIVALS, assigned, clusters_of
from suchas.etl.build.clustering.nearest import nearest_neighbours
from suchas.etl.build.clustering.step import likeness
from suchas.etl.build.clustering.vectors import context_counts, phrase_vectors


def planted(groups, size):
    """Phrases that draw most of their contexts from their own group's."""
    random = np.random.default_rng(0)
    phrases = np.repeat(np.arange(groups * size, dtype=np.int32), 30)
    own = 100 * (phrases // size) + random.integers(25, size=len(phrases))
    batch = pa.record_batch(
        {"id": phrases, "near": own, "far": random.integers(3000, size=len(own))}
    )
    return phrase_vectors(context_counts([batch], groups * size))


def test_planted_groups_are_found_and_found_again():
    clusters = clusters_of(planted(30, 50))
    assert (clusters == clusters_of(planted(30, 50))).all()
    groups = np.arange(len(clusters)) // 50
    assert len(set(zip(clusters, groups, strict=True))) == len(set(clusters)) <= 36


def test_the_trees_find_most_true_neighbours():
    vectors = planted(60, 40)
    exact = np.argsort(-vectors @ vectors.T, axis=1)[:, :10]
    found = nearest_neighbours(vectors, 10)
    assert all(len(set(row)) == 10 for row in found)
    assert np.mean([len({*ours} & {*true}) for ours, true in zip(found, exact, strict=True)]) > 9


def test_landmarks_lead_to_the_nearest_of_many_committees():
    vectors = planted(80, 50)
    phrases, committees = vectors[::4], np.delete(vectors, np.s_[::4], axis=0)
    assert len(committees) > 2 * RIVALS
    nearest, similarity = assigned(phrases, committees)
    assert np.mean(nearest == (phrases @ committees.T).argmax(axis=1)) > 0.95
    assert similarity == pytest.approx((phrases * committees[nearest]).sum(axis=1), abs=1e-5)


@pytest.mark.parametrize("phrases", [1, 2, 3])
def test_phrases_that_share_no_context_stand_alone(phrases):
    ids = np.arange(phrases, dtype=np.int32)
    counts = context_counts([pa.record_batch({"id": ids, "near": ids, "far": ids + 9})], phrases)
    assert sorted(clusters_of(phrase_vectors(counts))) == list(ids)


def test_a_member_is_compared_with_the_others_and_not_with_itself():
    members = {
        "member_id": ["Lyon", "Porto", "Graz", "Monday", "tin", "zinc"],
        "head": ["city"] * 4 + ["metal"] * 2,  # too few metals to go by
        "vector": pa.array([[100, 0]] * 3 + [[0, 100]] * 3, pa.list_(pa.int8(), 2)),
        "weight": [1, 1, 2, 4, 1, 1],
    }
    with duckdb.connect() as connection:
        connection.register("member_vectors", pa.table(members))
        likeness.take(connection)
        found = dict(connection.execute("select member_id, likeness from likeness").fetchall())
    assert found == pytest.approx({"Lyon": 3 / 5, "Porto": 3 / 5, "Graz": 5**-0.5, "Monday": 0})


def test_the_samples_clusters_are_a_partition_that_follows_its_classes(sample):
    assert sample.sql("select count(*) - count(distinct instance) from clusters") == [(0,)]
    together = """
        select avg((a.cluster_id = b.cluster_id)::int) filter (a.label = b.label),
            avg((a.cluster_id = b.cluster_id)::int) filter (a.label != b.label)
        from clustered_pairs a, clustered_pairs b where a.instance < b.instance
    """
    [(same_label, other_label)] = sample.sql(together)
    assert same_label > 0.4
    assert other_label < 0.05
