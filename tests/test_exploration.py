import random
from graphlib import TopologicalSorter

import numpy as np
import pyarrow as pa
import pytest
import spacy
from scipy.spatial.distance import cosine

import suchas as api
from suchas.etl.answers import exploration
from suchas.etl.build.taxonomy import class_links, link_likeness
from suchas.etl.store.files import connect
from suchas.etl.store.scripts import Query
from suchas.schema.tables import definition_of
from suchas.sql import script

SENSES = """
Planets such as Mercury, Venus and Mars orbit the Sun. Probes flew past Venus, Mars and Jupiter.
They watched Mercury, Venus and Jupiter.
Metals such as mercury, zinc and lead are toxic. The ore holds zinc, lead and cadmium.
They played instruments such as the violin, the cello and the oboe. He wrote for violin and cello.
The lab has instruments such as the microscope and the barometer.
Mammals such as dogs and otters swim. Dogs such as poodles and beagles bark.
They read French writers such as Zola and Hugo. Voltaire is a writer.
Barges ply the Nile, the Congo, the Niger, the Volga, the Rhine, the Amur and the Limpopo.
Herders crossed the Nile and the Sahara. Stars burn helium, neon and carbon.
"""
# A label, its members, and how often each is said to be one.
CLASSES = [
    ("bird", "cardinals, sparrows, finches", 9),
    ("cardinal", "Richelieu, Newman", 9),
    ("Italian cardinal", "Borghese, Farnese", 9),
    ("organism", "plants, fungi", 9),
    ("plant", "trees, ferns, mosses, animals", 9),
    ("animal", "birds, otters", 9),
    ("tree", "oaks, elms", 9),
    ("industrial plant", "Dagenham, Longbridge", 9),
    ("rodent", "insects, voles", 9),
    ("insect", "beetles, moths", 9),
    ("gadget", "zorps, blenders", 9),
    ("zorp", "Quillo, Fenwick", 9),
    ("element", "helium, neon, carbon, sulfur, boron, argon", 30),
    ("noble gas", "helium, neon, argon", 9),
    ("river", "Nile, Congo, Niger, Volga, Rhine, Amur", 9),
]
STATED_LINKS = """
    create table weighed_links as select
        *, 'gadget' as parent, false as is_refinement, 5 as frequency, 1 as usualness, 1 as share,
        20 as size, 30 as parent_size, 0 as shared_members, true as is_sure, false as are_known,
        true as are_one_kind, false as has_living_thing, false as is_below, false as is_above
    from (values ('alike', 0.8), ('unlike', 0.2)) as own (label, likeness)
"""


@pytest.fixture(scope="module")
def senses(new_suchas):
    suchas = new_suchas()
    pairs = "instance,label,frequency\n" + "".join(
        f"{member},{label},{frequency}\n"
        for label, members, frequency in CLASSES
        for member in members.split(", ")
    )
    with api.open(suchas.db) as corpus:
        corpus.run([suchas.file("senses.txt", SENSES)])
        corpus.import_("pairs", suchas.file("pairs.csv", pairs))
    return suchas


def test_similar_gives_the_rest_of_the_set_and_names_it(sample):
    rows = sample.rows("similar", "Lisbon", "Rome", "--limit", "6")
    cities = set(sample.column("instance", "instances", "city", "capital", "--all"))
    assert len(rows) == 6
    assert {row["instance"] for row in rows} <= cities - {"Lisbon", "Rome"}
    assert rows[0]["label"] in ("city", "capital")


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


def test_links_and_chains_keep_to_one_sense(senses):
    def below(label):
        return {own for (own,) in senses.sql("from subclasses([?])", label)} - {label}

    assert below("plant") == {"tree"}  # the text has animals there too, and factories
    assert below("organism") == {"plant", "tree"}
    assert below("animal") == {"bird"}  # whose cardinals are no churchmen
    assert below("cardinal") == {"Italian cardinal"}
    assert below("rodent") == set()
    assert below("gadget") == {"zorp"}  # the dictionary does not have it, so the text decides


def test_a_link_outside_the_dictionary_needs_members_that_are_alike():
    chance = np.random.default_rng(0)
    sizes = {"zorp": 3, "gadget": 7, "blick": 5, "rare": 2}
    vectors = {label: chance.integers(-127, 128, (size, 8)) for label, size in sizes.items()}
    members = [{"label": label, "vector": own} for label in sizes for own in vectors[label]]
    with connect() as connection:
        connection.register("class_vectors", pa.Table.from_pylist(members))
        links = pa.table({"label": ["zorp", "blick", "rare"], "parent": ["gadget"] * 3})
        connection.register("candidate_links", links)
        link_likeness.take(connection)
        found = dict(connection.sql("select label, likeness from link_likeness").fetchall())
        assert found == pytest.approx(
            {
                label: 1 - cosine(vectors[label].sum(axis=0), vectors["gadget"].sum(axis=0))
                for label in ("zorp", "blick")
            },
            abs=1e-5,
        )
        connection.execute(STATED_LINKS)
        kept = connection.sql(script("explore/proposed_links")).fetchall()
        assert [label for label, *_ in kept] == ["alike"]


def test_similar_uses_up_the_narrowest_shared_class_first(senses):
    with api.open(senses.db) as corpus:
        rows = corpus.similar("helium", "neon").fetchall()
    assert [(name, label) for name, _, label in rows[:2]] == [
        ("argon", "noble gas"),
        ("carbon", "element"),
    ]
    assert rows[0][1] < rows[1][1]  # by likeness alone, the list would put carbon first


def test_expand_adds_what_is_close_and_else_nothing(senses):
    with api.open(senses.db) as corpus:

        def added(label):
            rows = corpus.instances(label, expand=True).filter("found_by = 'similarity'")
            return [name for name, *_ in rows.fetchall()]

        assert added("river") == ["Limpopo"]  # and not the Sahara, which is beside one river once
        assert added("zorp") == added("instrument") == added("no such class") == []


@pytest.mark.parametrize("seed", range(5))
def test_only_links_that_close_a_cycle_are_left_out(seed):
    chance = random.Random(seed)
    links = [tuple(chance.choices("abcdefghij", k=2)) for _ in range(40)]
    proposed = [{"label": a, "parent": b, "place": place} for place, (a, b) in enumerate(links)]
    with connect() as connection:
        connection.register("proposed_links", pa.Table.from_pylist(proposed))
        connection.execute(definition_of("class_links"))
        class_links.take(connection)
        kept = connection.sql("select label, parent from class_links").fetchall()
    assert len(kept) == len(set(kept))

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
            ("WRITER", "Voltaire", "Voltaire"),
            ("DOG", "beagles", "beagles"),
            ("DOG", "poodles", "poodles"),
        ]
