import gzip
import random
from graphlib import TopologicalSorter

import pytest
import spacy

from suchas.etl.answers import exploration
from suchas.etl.build.taxonomy import acyclic
from suchas.etl.store.files import connect
from suchas.etl.store.scripts import Query

SENSES = """
Planets such as Mercury, Venus and Mars orbit the Sun. Probes flew past Venus, Mars and Jupiter.
Metals such as mercury, zinc and lead are toxic. The ore holds zinc, lead and cadmium.
They played instruments such as the violin, the cello and the oboe. He wrote for violin and cello.
The lab has instruments such as the microscope and the barometer.
Mammals such as dogs and otters swim. Dogs such as poodles and beagles bark.
They read French writers such as Zola and Hugo. Tolstoy is a writer.
"""


@pytest.fixture(scope="module")
def senses(new_suchas):
    suchas = new_suchas()
    suchas("run", suchas.file("senses.txt", SENSES))
    return suchas


def test_similar_gives_the_rest_of_the_set_and_names_it(sample):
    rows = sample.rows("similar", "Lisbon", "Rome", "--limit", "6")
    cities = set(sample.column("instance", "instances", "city", "--all"))
    assert len(rows) == 6
    assert {row["instance"] for row in rows} <= cities - {"Lisbon", "Rome"}
    assert rows[0]["label"] == "city"


def test_more_seeds_choose_the_sense_and_lists_reach_what_no_pattern_caught(senses):
    assert senses.column("instance", "similar", "Mercury", "Venus")[:2] == ["Mars", "Jupiter"]
    assert senses.column("instance", "similar", "Mercury", "Zinc")[0] == "lead"
    assert senses.column("instance", "similar", "cadmium")[0] in ("zinc", "lead")
    assert 'no instance "Vulcan"' in senses("similar", "Vulcan").stderr


def test_like_picks_one_sense_of_a_class(senses):
    assert "microscope" in senses.column("instance", "instances", "instrument")
    liked = senses.column("instance", "instances", "instrument", "--like", "violin")
    assert liked == ["violin", "cello", "oboe"]


def test_the_taxonomy_has_refinements_and_classes_that_are_instances(senses):
    assert {("French writer", "writer"), ("dog", "mammal")} <= set(senses.sql("from taxonomy"))
    assert senses.column("tree", "classes", "--tree", "mammals") == ["mammal", "· dog"]
    assert sorted(senses.column("label", "classes", "--tree")) == sorted(
        senses.column("label", "classes")
    )
    assert "poodles" not in senses.column("instance", "instances", "mammal")
    assert "poodles" in senses.column("instance", "instances", "mammal", "--subclasses")


@pytest.mark.parametrize("seed", range(5))
def test_only_links_that_close_a_cycle_are_left_out(seed):
    chance = random.Random(seed)
    links = [tuple(chance.choices("abcdefghij", k=2)) for _ in range(40)]
    kept = list(acyclic(links))

    def order(edges):
        return [
            *TopologicalSorter(
                {a: [p for c, p in edges if c == a] for a, _ in edges}
            ).static_order()
        ]

    assert order(kept)
    for link in set(links) - set(kept):
        with pytest.raises(ValueError, match="cycle"):
            order([*kept, link])


def test_expand_marks_what_similarity_adds(sample):
    rows = sample.rows("instances", "city", "--expand")
    by = {
        how: [row["instance"] for row in rows if row["found_by"] == how]
        for how in ("pattern", "similarity")
    }
    assert by["pattern"] == sample.column("instance", "instances", "city")
    assert not set(by["similarity"]) & set(by["pattern"])


def test_spacy_loads_the_gazetteer(sample):
    file = sample.file("cities.jsonl", sample("instances", "cities", "--format", "spacy").stdout)
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").from_disk(file)
    entities = nlp("From St. Louis to Peru.").ents
    assert [(entity.text, entity.label_, entity.id_) for entity in entities] == [
        ("St. Louis", "CITY", "St. Louis")
    ]


def test_a_gazetteer_of_several_classes_gives_a_form_to_the_first(senses):
    members = "select instance from class_instances where label = $label"
    with connect(senses.db, read_only=True) as connection:
        classes = (
            exploration.spacy_patterns(Query(members, {"label": label}), label, None)
            for label in ("French writer", "writer", "dog")
        )
        assert exploration.joined_patterns(connection, classes).run(connection).fetchall() == [
            ("FRENCH_WRITER", "Hugo", "Hugo"),
            ("FRENCH_WRITER", "Zola", "Zola"),
            ("DOG", "beagles", "beagles"),
            ("DOG", "poodles", "poodles"),
        ]


def test_attributes_come_from_the_text_and_from_a_search_log(sample_copy):
    assert sample_copy.column("attribute", "attributes", "countries")[0] == "capital"
    log = "".join(
        f"{query}\n"
        for name in ("peru", "kenya", "japan")
        for query in (f"what is the flag of {name}", f"{name} flag", f"{name} visa")
    )
    sample_copy("import", "queries", sample_copy.file("log.txt.gz", gzip.compress(log.encode())))
    assert "flag" in sample_copy.column("attribute", "attributes", "country")

    counted = sample_copy.file("counted.tsv", "peru flag\t12\nroute 66\t3\n")
    sample_copy("import", "queries", counted, "--replace")
    assert sample_copy.sql("from imported_queries order by 1") == [
        ("peru flag", 12),
        ("route 66", 3),
    ]
