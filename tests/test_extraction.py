"""What extraction does across texts. The rows of single texts are in texts.tsv."""

import pytest

import suchas

TEXTS = [
    "She taught other famous French writers such as Zola.",
    "Bonn is a former capital. Catalan is a Romance language. Otaria is a sea lion.",
    "Germany is a European country. Rijeka is a port city.",
    "Globex Inc. is a company. Firms such as Globex Corporation grew, as did firms like Globex.",
    "Turkey is a country. They raise birds such as turkeys. Farms keep the turkey and other birds.",
    "Parkinson's disease (PD) is common. They studied disorders such as PD.",
    "Periodontal disease (PD) is common. They studied infections such as PD.",
    "We toured cities such as Lyon, Turin and Graz.",
    "It was May. We toured cities such as Lyon, Turin and Graz.",
]


@pytest.fixture(scope="module")
def corpus():
    return suchas.extract(TEXTS)


def rows(corpus, query):
    return sorted(corpus.sql(query).fetchall())


def labels_of(corpus, instance):
    return {row[0] for row in corpus.classes(instance, all=True).fetchall()}


def test_the_adjective_step(corpus):
    assert labels_of(corpus, "Zola") == {"French writer", "writer"}
    assert labels_of(corpus, "Germany") == {"European country", "country"}
    assert labels_of(corpus, "Rijeka") == {"port city", "city"}
    assert labels_of(corpus, "Catalan") == {"Romance language"}
    assert labels_of(corpus, "Otaria") == {"sea lion"}
    assert labels_of(corpus, "Bonn") == {"former capital"}
    assert rows(corpus, "select label from isa_pairs where instance = 'Zola'") == [
        ("French writer",)
    ]


def test_spellings_are_one_instance_but_case_parts_two(corpus):
    aliases = rows(corpus, "select instance, alias from aliases where alias like 'Globex%'")
    assert len({instance for instance, _ in aliases}) == 1
    assert {alias for _, alias in aliases} == {"Globex", "Globex Inc.", "Globex Corporation"}
    turkeys = "select instance, label, frequency from isa_pairs where instance ilike 'turkey%'"
    assert rows(corpus, turkeys) == [("Turkey", "country", 1), ("turkey", "bird", 2)]


def test_an_abbreviation_means_what_its_own_document_says(corpus):
    query = "select lower(instance), label from isa_pairs where label in ('disorder', 'infection')"
    assert rows(corpus, query) == [
        ("parkinson's disease", "disorder"),
        ("periodontal disease", "infection"),
    ]


def test_a_copied_sentence_counts_once(corpus):
    assert rows(corpus, "select count(*) from evidence where instance = 'Lyon'") == [(2,)]
    assert rows(corpus, "select frequency from isa_pairs where instance = 'Lyon'") == [(1,)]


def test_one_plain_sentence_is_enough_for_the_default_answer(corpus):
    cities = {row[0] for row in corpus.instances("Cities").fetchall()}
    assert cities == {"Lyon", "Turin", "Graz", "Rijeka"}


@pytest.mark.parametrize("text", ["Nothing much happened today.", "!"])
def test_a_corpus_that_says_nothing_builds(text):
    assert suchas.extract(text).classes(all=True).fetchall() == []
