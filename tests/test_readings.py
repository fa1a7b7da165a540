"""A batch's readings."""

import random
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pyarrow as pa
import pytest

from suchas.etl.build.catching_up import no_arcs, stored_index
from suchas.etl.build.matches import matches_sql, pattern_of
from suchas.etl.build.readings import read_until, readings_of
from suchas.etl.indexing.segments import parsed, with_keys
from suchas.etl.readers.records import Document
from suchas.etl.store.scripts import value
from suchas.etl.tagging.taggers import BUILT_IN

WORDS = [
    *("the", "of", "and", ",", "in the", "{,} and", "(a|an|the)", "is {also} a", "such as"),
    *("th*", "{the} first", "of {the|a}", "... in", "of ..."),
]
TYPES = ["NP", "NP", "NPList", "Name", "Noun", "Verb", "Adjective", "Word"]


@pytest.fixture(scope="module")
def stored(sample):
    with duckdb.connect(sample.db, read_only=True) as connection:
        sentences = connection.sql("select sentence_id from tagged_sentences order by 1")
        return stored_index(connection, sentences.to_arrow_table()[0]) | no_arcs()


def drawn_patterns():
    draw = random.Random(0)
    for _ in range(40):
        one, other = (f"<{name}:{draw.choice(TYPES)}>" for name in ("label", "instance"))
        first, second = draw.sample(WORDS[:-2], 2)
        yield draw.choice(
            [
                f"{one} {draw.choice(WORDS)} {other}",
                f"{first} {one} {second} {other}",
                f"{one} {first} {other} {second}",
                f"{first} {one} {other}",
                f"<Start> {one} {first} {other}",
            ]
        )


def test_patterns_match_among_the_postings_kept_as_in_the_whole_index(sample, stored):
    columns, matched = "label_first, label_last, instance_first, instance_last", 0
    with duckdb.connect(sample.db, read_only=True) as connection:
        start = value(connection, "select position_of(min(sentence_id), 0) from tagged_sentences")
        for text in drawn_patterns():
            query = matches_sql(pattern_of(connection, text))
            whole = connection.sql(query).select("first_0, last_0, first_1, last_1").fetchall()
            patterns = pa.table({"pattern": [text], "name": ["own"], "construction": ["own"]})
            with read_until("pattern_matches", stored, patterns) as batch:
                found = batch.connection.sql(f"select {columns} from pattern_matches").fetchall()
            assert sorted(found) == sorted(tuple(own - start for own in row) for row in whole), text
            matched += bool(whole)
    assert matched > 20


@pytest.mark.parametrize("beyond", [1, 7])
@pytest.mark.parametrize("part", ["label", "instance", "subject"])
def test_a_span_that_ends_before_it_starts_costs_only_its_own_reading(part, beyond):
    texts = ["Nairobi is the capital of Kenya.", "Lima is the capital of Peru."]
    documents = [Document("a", None, text, None, text, text) for text in texts]
    index = with_keys(parsed(documents, BUILT_IN)[0])
    rows = index["noun_readings"].to_pylist()
    for row in rows:
        if row["sentence_id"] == 0 and row[f"{part}_last"]:
            row[f"{part}_first"] = row[f"{part}_last"] + beyond
    index["noun_readings"] = pa.Table.from_pylist(rows, index["noun_readings"].schema)
    facts = readings_of(index)["fact_readings"].select(["sentence_id", "relation"]).to_pylist()
    assert facts == [{"sentence_id": 1, "relation": "capital"}]


def test_batches_on_several_threads_keep_apart(stored):
    indexes = [stored, stored | {"name_mentions": stored["name_mentions"][:0]}]
    alone = list(map(readings_of, indexes))
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(readings_of, indexes)) == alone
    assert alone[0] != alone[1]
    assert len(alone[0]["pair_readings"]) > 10
