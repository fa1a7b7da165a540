"""Segments become one sorted run, whatever their sizes."""

import random
from itertools import chain

import numpy as np
import pyarrow as pa
import pytest

from suchas.etl.arrays import sorted_order
from suchas.etl.indexing import batches, sorting
from suchas.etl.indexing.ingest import grouped, tagging_size
from suchas.etl.indexing.segments import written
from suchas.etl.readers.records import Document


def random_index(chance, number):
    words = sorted(chance.sample([f"w{n}" for n in range(30)], chance.randint(1, 12)))
    skewed = [1 / rank**2 for rank in range(1, len(words) + 1)]
    pairs = sorted(
        chance.choices(range(len(words)), skewed, k=2) for _ in range(chance.choice([0, 5, 300]))
    )
    first, second = np.array(pairs, np.int32).reshape(-1, 2).T
    names = pa.array([f"{number} {row}" for row in range(len(pairs))], pa.string())
    return {
        "documents": pa.table({"source": ["a"], "word_count": [1]}),
        "ends": pa.table({"is_start": [True], "is_end": [True]}),
        "not_english": pa.table({"word_count": []}),
        "tagged_sentences": pa.table({"sentence_id": [0]}),
        "left_texts": pa.table({"word": words}),
        "postings": pa.table({"first": first, "second": second, "name": names}),
    }


@pytest.mark.parametrize("seed", range(20))
def test_merging_agrees_with_sorting(tmp_path, monkeypatch, seed):
    monkeypatch.setattr("suchas.etl.indexing.segments.PAGE", 7)
    monkeypatch.setattr("suchas.etl.indexing.sorting.PAGE", 7)
    chance = random.Random(seed)
    indexes = [random_index(chance, number) for number in range(chance.randint(1, 6))]
    segments = [written(index, tmp_path) for index in indexes]
    words = sorting.dictionary_of(segments, "left_texts")
    pages = sorting.merged([own.pages("postings") for own in segments], {"a": words, "b": words})
    rows = [tuple(row.values()) for page in pages for row in page.to_pylist()]
    expected = sorted(
        (*(index["left_texts"]["word"][key].as_py() for key in keys), name)
        for index in indexes
        for *keys, name in (row.values() for row in index["postings"].to_pylist())
    )
    assert sorted(rows) == expected
    assert [row[:2] for row in rows] == [row[:2] for row in expected]


@pytest.mark.parametrize("highest", [5, 2**31 - 1])
def test_sorted_order_is_stable_for_keys_of_any_size(highest):
    first, second = np.random.default_rng(0).choice([0, 1, highest], (2, 500)).astype(np.int32)
    assert sorted_order(first, second).tolist() == np.lexsort([second, first]).tolist()


def test_rows_go_in_whole_groups(monkeypatch):
    monkeypatch.setattr(batches, "ROW_GROUP", 100)
    pages = (pa.record_batch({"n": range(start, start + 70)}) for start in (0, 70, 140))
    groups = [group["n"].to_pylist() for group in batches.in_row_groups(pages, lambda _: None)]
    assert list(map(len, groups)) == [100, 100, 10]
    assert list(chain(*groups)) == list(range(210))


def test_wide_rows_go_in_small_groups(monkeypatch):
    monkeypatch.setattr(batches, "LARGEST_GROUP", 1000)
    pages = (pa.record_batch({"text": ["x" * 600]}) for _ in range(30))
    sizes = [len(group) for group in batches.in_row_groups(pages, lambda _: None)]
    assert (sum(sizes), max(sizes)) == (30, 3)


def test_a_segment_holds_less_of_a_text_that_is_all_short_words():
    def per_segment(text):
        documents = [Document("a", line, str(line), None, text, "") for line in range(30)]
        return len(next(grouped(documents, 100_000, tagging_size)))

    assert per_segment("Farmers harvest their barley. " * 333) == 10
    assert per_segment("a, " * 3333) == 2
