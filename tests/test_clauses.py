"""Statements and verb relations, on sentences whose parse is in no doubt."""

import random
import re

import duckdb
import numpy as np
import pytest

import suchas
from suchas.etl.build.plan import READ_TABLES
from suchas.etl.extract.stored import arc_columns, extracted
from suchas.etl.extract.verbs import relation_names, verb_of
from suchas.etl.tagging.annotations import ARCS, SIZES, Annotations
from suchas.etl.tagging.network import Network
from suchas.etl.tagging.phrases import Analysis, Spans, analyse
from suchas.etl.tagging.tokens import tokenize
from suchas.etl.tagging.trees import Tree

# Each text with all its statements, as subject | predicate | object | stance, if not asserted.
STATEMENTS = {
    "Nokia acquired Withings in 2016.": """
        Nokia | acquired | Withings
        Nokia | acquired Withings in | 2016""",
    "The bridge was designed by Ove Arup.": "The bridge | was designed by | Ove Arup",
    "Lima is the capital of Peru.": """
        Lima | is | the capital of Peru
        Lima | is the capital of | Peru""",
    "Maria Keller, who leads the project, lives in Bonn.": """
        Maria Keller | leads | the project
        Maria Keller | lives in | Bonn""",
    "A firm owned by Tata makes the trucks.": """
        A firm | owned by | Tata
        A firm | makes | the trucks""",
    "Anna Berg, a lawyer, resigned.": """
        Anna Berg | is | a lawyer
        Anna Berg | resigned |""",
    "Volvo designs and builds trucks.": """
        Volvo | designs | trucks
        Volvo | builds | trucks""",
    "France and Spain signed the treaty.": """
        France | signed | the treaty
        Spain | signed | the treaty""",
    "France and Spain won the gold and the silver, respectively.": """
        France | won | the gold
        Spain | won | the silver""",
    "She was born in Rome and raised in Turin.": """
        She | was born in | Rome
        She | was raised in | Turin""",
    "The firm began to sell phones.": "The firm | began to sell | phones",
    "Siemens took over the plant.": "Siemens | took over | the plant",
    "Jack Dorsey co-founded Twitter.": "Jack Dorsey | co-founded | Twitter",
    "Ford didn't buy the plant.": "Ford | didn't buy | the plant | negated",
    "Ford failed to buy the plant.": "Ford | failed to buy | the plant | negated",
    "No bank bought the bonds.": "No bank | bought | the bonds | negated",
    "Ford may buy the plant.": "Ford | may buy | the plant | possible",
    "Ford plans to buy the plant.": "Ford | plans to buy | the plant | possible",
    "Did Ford buy the plant?": "Ford | Did buy | the plant | asked",
    "Ford allegedly bribed the mayor.": "Ford | bribed | the mayor | reported",
    "Critics claim that Ford bribed the mayor.": """
        Critics | claim | Ford bribed the mayor
        Ford | bribed | the mayor | reported""",
    "Ford confirmed that it closed the plant.": """
        Ford | confirmed | it closed the plant
        it | closed | the plant""",
    "If Ford closes the plant, the town loses jobs.": """
        Ford | closes | the plant | possible
        the town | loses | jobs | possible""",
    "Annual report": "",
}
FACTS = """
Ingrid Halvorsen founded Nordic Ferries.
Bluefield Mining was founded by Oskar Lindqvist.
Tomas Reuter is the founder of Reuter Optics.
Helena Marsh was born in Leeds.
Orion Software acquired Delta Networks and Apex Storage.
Summit Foods was acquired by Granite Holdings.
Vertex Motors did not acquire Falcon Tires.
Analysts denied that Harbor Bank acquired Crown Insurance.
Pioneer Steel may acquire Atlas Cement.
Zenith Media took control of Coastal Radio.
Martin Vogel told Laura Quinn.
The Old Mill was built on land owned by Edward Price.
It is not true that Peter Novak is a spy.
"""


@pytest.fixture(scope="module")
def clauses():
    return suchas.extract([{"id": text, "text": text} for text in STATEMENTS])


@pytest.fixture(scope="module")
def corpus():
    return suchas.extract(FACTS.strip().splitlines())


def ends(rows):
    return set(rows.select("subject, object").fetchall())


@pytest.mark.parametrize("text", STATEMENTS)
def test_a_text_gives_exactly_its_statements(clauses, text):
    rows = clauses.sql("select document_id, subject, predicate, object, stance from statements")
    found = sorted(
        (s, p, o or "", stance) for own, s, p, o, stance in rows.fetchall() if own == text
    )
    lines = [line.split("|") for line in STATEMENTS[text].strip().splitlines()]
    assert found == sorted((*map(str.strip, line), "asserted")[:4] for line in lines)


def test_statements_are_filtered_by_each_option(corpus):
    acquired = corpus.statements(relation="acquires")
    assert len(acquired) == 6
    assert ends(corpus.statements(relation="acquire", stance="negated")) == {
        ("Vertex Motors", "Falcon Tires")
    }
    assert ends(corpus.statements(subject="orion", object="apex storage")) == {
        ("Orion Software", "Apex Storage")
    }
    assert ends(corpus.statements(subject="Leeds")) == set()
    assert ends(acquired.filter("is_reversed")) == {("Summit Foods", "Granite Holdings")}
    assert corpus.statements(limit=3).fetchall() == corpus.statements().fetchall()[:3]
    with pytest.raises(suchas.UserError, match="no stance"):
        corpus.statements(stance="sure")


def test_only_what_is_asserted_is_a_fact_in_either_voice(corpus):
    assert (
        ends(corpus.relation("acquired", all=True))
        == ends(corpus.relation("acquires"))
        == {
            ("Orion Software", "Delta Networks"),
            ("Orion Software", "Apex Storage"),
            ("Granite Holdings", "Summit Foods"),
        }
    )
    assert not corpus.sql("from evidence where label = 'spy'").fetchall()
    assert not corpus.sql("from relation_facts where relation in ('built', 'builder')").fetchall()


def test_a_verb_and_its_agent_noun_are_one_body_of_evidence(corpus):
    founders = {
        ("Ingrid Halvorsen", "Nordic Ferries"),
        ("Oskar Lindqvist", "Bluefield Mining"),
        ("Tomas Reuter", "Reuter Optics"),
    }
    assert ends(corpus.relation("founded")) == founders
    assert ends(corpus.relation("founder")) == {(firm, person) for person, firm in founders}
    both = suchas.extract(
        ["Ana Ruiz founded Kite Foods.", "Ana Ruiz is the founder of Kite Foods."]
    )
    assert both.sql("select relation, frequency from facts order by 1").fetchall() == [
        ("founded", 2),
        ("founder", 2),
    ]


def test_an_empty_verb_makes_a_relation_only_with_its_object(corpus):
    assert ends(corpus.relation("takes control of")) == {("Zenith Media", "Coastal Radio")}
    assert ends(corpus.statements(relation="tell")) == {("Martin Vogel", "Laura Quinn")}
    assert not corpus.relation("told", all=True).fetchall()


def test_a_fact_is_worded_as_a_sentence(corpus):
    assert {
        "Helena Marsh was born in Leeds",
        "Granite Holdings acquired Summit Foods",
        "Ingrid Halvorsen is the founder of Nordic Ferries",
    } <= {wording for (wording,) in corpus.sql("select wording from facts").fetchall()}


def test_why_adds_up_for_a_verb_fact(corpus):
    rows = corpus.why("Helena Marsh", "Leeds", relation="born in").select("kind, value, detail")
    [verdict], sentences, moves = (
        [row for row in rows.fetchall() if row[0] in kinds]
        for kinds in (["verdict"], ["sentence"], ["raises", "lowers"])
    )
    assert [detail for *_, detail in sentences] == ["Helena Marsh was born in Leeds."]
    assert verdict[1] == pytest.approx(1 / (1 + np.exp(-sum(row[1] for row in moves))), abs=1e-4)


def test_relations_that_join_the_same_names_are_synonyms(caplog):
    deals = zip(
        ("Nokia", "Oracle", "Google", "Intel"),
        ("Navteq", "Siebel", "Fitbit", "Altera"),
        strict=True,
    )
    ways = ("{} acquired {}.", "{} bought {}.")
    corpus = suchas.extract([way.format(*deal) for deal in deals for way in ways])
    assert ("bought", "acquired", False) in corpus.sql("from relation_synonyms").select(
        "relation, synonym, is_reversed"
    ).fetchall()
    with caplog.at_level("INFO", "suchas"):
        corpus.relation("buy")
    assert '"acquired"' in caplog.text


@pytest.mark.parametrize(
    ("word", "is_past", "past"),
    [
        ("found", True, "found"),
        ("found", False, "founded"),
        ("co-founded", True, "founded"),
        ("re-elects", False, "re-elected"),
        ("written", True, "wrote"),
        ("flurbifies", False, "flurbified"),
        ("zorping", False, "zorped"),
    ],
)
def test_a_verb_is_named_in_the_past(word, is_past, past):
    assert verb_of(word, is_past).past == past


def test_a_relation_is_found_in_any_form():
    assert "competed with" in relation_names("Competes with")
    assert "born in" in relation_names("was born in")
    assert "acquired" in relation_names("acquired by")


def test_stored_arcs_come_back_as_they_were():
    draw, lengths = np.random.default_rng(0), np.array([1, 5, 998, 40])
    stops = lengths.cumsum()
    starts = stops - lengths
    places = np.concatenate([draw.integers(size, size=size) for size in lengths])
    places[[starts[2], stops[2] - 1]] = 997, 0
    heads = (places + starts.repeat(lengths)).astype(np.int32)
    arcs = draw.integers(len(ARCS), size=len(heads)).astype(np.uint8)
    sentences = Spans(starts, stops)
    columns = arc_columns(Tree(heads, arcs), Analysis(sentences, sentences, sentences, None))
    with suchas.open() as corpus:
        for start, stop, *letters in zip(starts, stops, *columns.values(), strict=True):
            texts = [own.as_py().replace("'", "''") for own in letters]
            [row] = corpus.sql("select heads_of('{}'), arcs_of('{}')".format(*texts)).fetchall()
            own = range(start, stop)
            assert row[0] == [0 if heads[i] == i else heads[i] - start + 1 for i in own]
            assert row[1] == [ARCS[arcs[i]] for i in own]


@pytest.mark.parametrize("seed", range(5))
def test_any_labels_give_places_inside_their_sentences(seed):
    draw = np.random.default_rng(seed)
    words = [
        "co",
        "-",
        "founded",
        "is",
        "of",
        "and",
        ",",
        "not",
        "who",
        "other",
        "Lima",
        "as",
        "respectively",
        "(",
        ")",
        "?",
        "that",
        "the",
    ]
    tokens = tokenize([" ".join(draw.choice(words, 60)).replace(" - ", "-") for _ in range(80)])
    labels = Annotations.blank(len(tokens))
    for codes, size in zip(labels[:6], SIZES, strict=False):
        codes[:] = draw.integers(size, size=len(tokens))
    labels.tag[:] %= 15
    labels.sentence[:] = draw.random(len(tokens)) < 0.05
    labels.head[:] = draw.integers(-4, 5, len(tokens))
    labels.arc[:] = draw.integers(len(ARCS), size=len(tokens))
    analysis = analyse(tokens, labels)
    sizes = analysis.sentences.stops - analysis.sentences.starts
    tables = extracted(tokens, labels, analysis)[1]
    assert len(tables["clauses"]) > 10
    for table in tables.values():
        limits = sizes[table["sentence_id"].to_numpy()]
        for name in filter(re.compile(".*(first|last)|verb$").fullmatch, table.column_names):
            assert ((table[name].to_numpy() >= 0) & (table[name].to_numpy() <= limits)).all(), name


@pytest.mark.parametrize("text", ["", "Hello", "co-founded", "of", "is"])
def test_a_fragment_gives_no_rows(text):
    tokens = tokenize([text])
    labels = Network()(tokens)
    assert not any(map(len, extracted(tokens, labels, analyse(tokens, labels))[1].values()))


def test_a_word_in_no_phrase_is_a_whole_end_of_its_reading():
    tokens = tokenize(["Ana Ruiz founded Kite."])
    labels = Network()(tokens)
    analysis = analyse(tokens, labels)
    analysis = analysis._replace(phrases=Spans(*(own[:1] for own in analysis.phrases)))
    (row,) = extracted(tokens, labels, analysis)[1]["verb_readings"].to_pylist()
    assert (row["object_first"], row["object_last"]) == (4, 4)


def test_two_long_lists_give_rows_in_proportion_to_their_length():
    draw = random.Random(0)
    towns, goods = (
        ", ".join(draw.choices(names, k=240))
        for names in (["France", "Spain", "Italy"], ["wine", "oil", "rice"])
    )
    tokens = tokenize([f"{towns} and Peru export {goods} and tin."])
    labels = Network()(tokens)
    tables = extracted(tokens, labels, analyse(tokens, labels))[1]
    assert 0 < sum(map(len, tables.values())) < 8 * len(tokens)


def test_what_only_looks_like_a_role_is_no_fact():
    corpus = suchas.extract(
        [
            "Deputy FBI Director Karl Weber resigned.",
            "NASA Director Nora Blake resigned.",
            "Paul Stone is a director of the Company.",
            "Simon Hart developed pneumonia.",
        ]
    )
    assert set(corpus.sql("select relation, subject, object from relation_facts").fetchall()) == {
        ("director", "NASA", "Nora Blake"),
        ("developed", "Simon Hart", "pneumonia"),
    }


def test_stored_sentences_are_parsed_as_fresh_ones_are(tmp_path):
    file, query = tmp_path / "a.duckdb", "from statements order by all"
    with suchas.open(file) as corpus:
        corpus.run(FACTS.strip().splitlines())
        before = corpus.sql(query).fetchall(), corpus.sql("from facts order by all").fetchall()
    with duckdb.connect(file) as connection:
        connection.execute("update tagged_sentences set heads = null, arcs = null")
        for table in ("clauses", "name_mentions", *READ_TABLES):
            connection.execute(f"delete from {table}")
    with suchas.open(file) as corpus:
        corpus.build()
        assert (
            corpus.sql(query).fetchall(),
            corpus.sql("from facts order by all").fetchall(),
        ) == before
    assert all(before)
