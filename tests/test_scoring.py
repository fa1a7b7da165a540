"""The scorer of readings, and the final score."""

import csv
import random

import numpy as np
import pyarrow as pa
import pytest

import suchas
from suchas.etl.build.readings import read_until
from suchas.etl.build.runner import DATA
from suchas.etl.build.steps import stopped_after
from suchas.etl.indexing.segments import parsed, with_keys
from suchas.etl.readers import Document, read
from suchas.etl.scoring import network
from suchas.etl.scoring.features import DEPTH, path_of
from suchas.etl.scoring.sentences import Grammar
from suchas.etl.tagging.taggers import BUILT_IN
from suchas.sql import script


@pytest.fixture(scope="module")
def worker():
    documents = [own for own in read(DATA / "sample.jsonl") if isinstance(own, Document)]
    index = with_keys(parsed(documents, BUILT_IN)[0])
    with read_until("claims", index) as batch:
        yield batch.connection.execute(script("macros/arcs"))


def test_a_reading_scores_the_same_in_any_batch(worker, monkeypatch):
    claims = worker.sql("from claims join tagged_sentences using (sentence_id)").to_arrow_table()
    whole = network.built_in_scorer()(claims)
    order = np.random.default_rng(0).permutation(len(claims))[:150]
    monkeypatch.setattr(network, "BLOCK", 5)
    for part, scores in network.built_in_scorer()(claims.take(order)).items():
        assert scores.tolist() == whole[part][order].tolist()
        assert len(set(scores.tolist())) > 20


def test_paths_agree_with_a_walk_over_the_sentences(worker):
    rows = worker.sql(
        "select tags, heads, arcs, heads_of(heads) as places, arcs_of(arcs) as names "
        "from tagged_sentences"
    ).fetchall()
    grammar = Grammar.of(*(pa.array([row[column] for row in rows]) for column in range(3)))
    draw, start, ends, expected = random.Random(0), 0, [], []
    for *_, heads, arcs in rows:

        def chain(word, heads=heads, arcs=arcs):
            while arcs[word] == "conj":
                word = heads[word] - 1
            return [word, *chain(heads[word] - 1)] if heads[word] else [word]

        words = [draw.randrange(len(heads)) for _ in range(2)]
        one, other = (chain(word)[:DEPTH] for word in words)
        shared = [(one.index(word), other.index(word)) for word in one if word in other]
        expected.append(shared[0] if shared else (DEPTH - 1, DEPTH - 1))
        ends.append([start + word for word in words])
        start += len(heads)
    *_, up, down = path_of(grammar, *np.array(ends).T)
    assert list(zip(up.tolist(), down.tolist(), strict=True)) == expected
    assert len(set(expected)) > 10


def test_the_scorer_knows_the_traits_of_plain_text(worker):
    query = "select 'traits: ' || unnest(string_split(traits, '|')) from claims where traits != ''"
    seen = {trait for (trait,) in worker.sql(query).fetchall()}
    assert len(seen) > 40
    assert seen - set(network.built_in_scorer().trait_names.to_pylist()) == set()


@pytest.mark.parametrize(
    ("step", "model"), [("cued_pairs", "pair"), ("cued_facts", "fact"), ("cued_facts", "verb fact")]
)
def test_the_weights_are_in_the_order_of_the_amounts(sample_copy, step, model):
    with (DATA / "weights.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["model"] == model]
    with stopped_after(step, sample_copy.db) as connection:
        columns = connection.table(step).columns
    amounts = columns[columns.index("constant") :]
    assert [(int(row["place"]), row["amount"]) for row in rows] == list(enumerate(amounts, 1))


def test_one_clear_sentence_is_enough():
    with suchas.extract("Orsova is a port. Ilka Brandt founded Vantor Cables.") as corpus:
        assert corpus.sql("select instance, label from class_instances").fetchall() == [
            ("Orsova", "port")
        ]
        assert ("Ilka Brandt founded Vantor Cables",) in corpus.sql(
            "select wording from facts"
        ).fetchall()


def test_copies_count_once_and_other_words_add():
    boilerplate = "In {}, we sold to large retailers such as Norvik, as we have for many years."
    others = [
        "Norvik is a retailer.",
        "They met Norvik, a retailer.",
        "Retailers like Norvik won.",
    ]

    def scored(texts):
        with suchas.extract(texts) as corpus:
            query = "select frequency, probability from scored_pairs where label = 'retailer'"
            return corpus.sql(query).fetchall()[0]

    once = scored([boilerplate.format(2015)])
    copied = scored([boilerplate.format(year) for year in range(2015, 2019)])
    varied = scored([boilerplate.format(2015), *others])
    assert (copied[0], varied[0]) == (4, 4)
    assert copied[1] < once[1] + 0.01 < varied[1]


def test_a_list_goes_to_the_noun_that_it_is_examples_of():
    texts = [
        "He wrote about diseases of the lungs such as asthma.",
        "The club bought players from countries such as Brazil.",
    ]
    with suchas.extract(texts) as corpus:
        assert set(corpus.sql("select instance, label from evidence").fetchall()) == {
            ("asthma", "disease"),
            ("Brazil", "country"),
        }


def test_a_quantifier_with_a_capital_is_no_part_of_a_label():
    with suchas.extract("Floods in Asia: Several countries, including Laos, sent aid.") as corpus:
        assert corpus.sql("select instance, label from evidence").fetchall() == [
            ("Laos", "country")
        ]
