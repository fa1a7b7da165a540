"""Each format is loaded by its own reader, and each cut is held against NetworkX."""

import csv
import re
import shutil
from collections import Counter
from datetime import date

import networkx
import pytest
import rdflib
from rdflib import RDF, RDFS, SKOS

from suchas import Corpus, UserError
from suchas.etl.answers.graphs import neo4j
from suchas.etl.store.outputs import is_output

NAMES = ['AT&T <"Labs">', "=1+1", "O'Neil, Jr.", "back\\slash\\", "]]> --", "Łódź 😀", "a; b"]
LABELS = ["r&d <lab>", "-x_y z.", "~100% café"]
TITLE = 'A "title" & <more>\r\nin\\ two lines\x07'
TEXT = (
    "Nairobi is the capital of Kenya. Kenya's capital, Nairobi, is growing. "
    "Kenya is a country. Nairobi is a city. Ann Mwangi was born in Nairobi in 1950. "
    "Ann Mwangi founded Veldmark Inc. in 1990. Veldmark Inc. acquired Brindlewick Ltd. in 2015. "
    "Mwangi is an engineer."
)
OTHER_TEXT = (
    "Lima is the capital of Peru. Peru's capital, Lima, is dry. Peru is a country. "
    "Lima is a city. Lima is a coastal city. Nairobi and other cities are growing."
)
TERM = rdflib.Namespace("urn:suchas:term:")
NEO4J_TYPES = {
    **dict.fromkeys(("", "ID", "START_ID", "END_ID", "LABEL", "TYPE"), str),
    **{"int": int, "long": int, "double": float, "date": lambda own: str(date.fromisoformat(own))},
    "boolean": {"true": True, "false": False}.get,
    "string[]": lambda own: " | ".join(own.split(";")),
}


@pytest.fixture(scope="module")
def built(new_suchas):
    built = new_suchas()
    with (pairs := built.folder / "pairs.csv").open("w", newline="", encoding="utf-8") as text:
        rows = [(name, label) for name in NAMES for label in LABELS]
        csv.writer(text).writerows([("instance", "label"), *rows])
    documents = [{"title": TITLE, "date": "2021-03-04", "text": TEXT}, {"text": OTHER_TEXT}]
    with Corpus(built.db) as corpus:
        corpus.run(documents, workers=1)
        corpus.import_("pairs", pairs)
    return built


def graph_of(built, **cut):
    with Corpus(built.db) as corpus:
        return corpus.graph(**cut)


def export(built, target):
    with Corpus(built.db) as corpus:
        return corpus.export("graph", target)


@pytest.fixture(scope="module")
def whole(built):
    return graph_of(built)


def triples(graph, *types):
    edges = graph.edges(data=True)
    return {(start, own["label"], end) for start, end, own in edges if own["type"] in types}


def contents(graph, clean=lambda text: text):
    """Return the nodes and edges, whatever the nodes' keys are."""

    def frozen(own):
        return frozenset(
            (name, clean(cell) if isinstance(cell, str) else cell)
            for name, cell in own.items()
            if name != "id"
        )

    nodes = {key: frozen(own) for key, own in graph.nodes(data=True)}
    edges = ((nodes[start], frozen(own), nodes[end]) for start, end, own in graph.edges(data=True))
    return Counter(nodes.values()), Counter(edges)


def test_the_graph_has_the_default_answers(sample):
    graph = graph_of(sample)
    titles = dict(sample.sql("select entity_id, title from entities"))
    facts = sample.sql("select subject_id, relation, object_id from facts")
    pairs = sample.sql("select entity_id, label from entity_classes")
    expected = {
        "fact": {(titles[start], relation, titles[end]) for start, relation, end in facts},
        "instance": {(titles[own], "instance of", f"class:{label}") for own, label in pairs},
        "subclass": {
            (f"class:{label}", "subclass of", f"class:{parent}")
            for label, parent in sample.sql("from taxonomy")
        },
    }
    assert all(expected.values())
    assert {kind: triples(graph, kind) for kind in expected} == expected
    assert all("sentence" in own for *_, own in graph.edges(data=True) if own["type"] != "subclass")


def test_an_edge_says_where_it_comes_from(whole):
    [edge] = whole["Kenya"]["Nairobi"].values()
    assert edge["wording"] == "Nairobi is the capital of Kenya"
    assert edge["sentence"] in TEXT
    assert "capital" in edge["sentence"]
    assert (edge["document_title"], edge["document_date"]) == (TITLE, "2021-03-04")
    assert 0.8 <= edge["probability"] <= 1
    assert set(NAMES) < set(whole)
    assert whole.nodes["Ann Mwangi"]["other_names"] == "Mwangi"


def test_networkx_reads_the_graphml(built, whole, tmp_path):
    assert export(built, tmp_path / "a.graphml") == whole.number_of_edges()
    read = networkx.read_graphml(tmp_path / "a.graphml", force_multigraph=True)
    assert contents(read) == contents(whole, lambda text: text.replace("\x07", "\ufffd"))


def test_rdflib_reads_the_turtle(built, whole, tmp_path):
    export(built, tmp_path / "a.ttl")
    rdf, read = rdflib.Graph().parse(tmp_path / "a.ttl"), networkx.MultiDiGraph()

    def attributes(node):
        return {
            name.removeprefix(TERM): str(own) if isinstance(own.value, date) else own.value
            for name, own in rdf.predicate_objects(node)
            if name.startswith(TERM)
        }

    for kind, name in ((TERM.Entity, "entity"), (RDFS.Class, "class")):
        for node in rdf.subjects(RDF.type, kind):
            read.add_node(node, type=name, label=str(rdf.value(node, RDFS.label)))
            read.nodes[node].update(attributes(node))
            if names := list(rdf.objects(node, SKOS.altLabel)):
                read.nodes[node]["other_names"] = " | ".join(names)
    kinds = {RDF.type: "instance", RDFS.subClassOf: "subclass"}
    for statement in rdf.subjects(RDF.type, RDF.Statement):
        terms = (RDF.subject, RDF.predicate, RDF.object)
        start, predicate, end = triple = tuple(rdf.value(statement, own) for own in terms)
        assert triple in rdf
        kind = kinds.get(predicate, "fact")
        label = str(rdf.value(predicate, RDFS.label) or f"{kind} of")
        read.add_edge(start, end, type=kind, label=label, **attributes(statement))
    assert contents(read) == contents(whole)


def neo4j_rows(file):
    """Read by the rules of neo4j-admin's headers, which are name:type. A record is one line."""
    lines = file.read_bytes().decode().removesuffix("\n").split("\n")
    header, *rows = (next(csv.reader([line], strict=True)) for line in lines)
    fields = [own.partition(":")[::2] for own in header]
    for row in rows:
        cells = zip(fields, row, strict=True)
        yield {name or kind: NEO4J_TYPES[kind](cell) for (name, kind), cell in cells if cell}


def test_the_folder_keeps_neo4js_rules(built, whole, tmp_path):
    export(built, tmp_path / "new" / "folder")
    read = networkx.MultiDiGraph()
    for row in neo4j_rows(tmp_path / "new/folder/nodes.csv"):
        assert row.pop("LABEL") == row["type"].title()
        assert row["id"] not in read
        read.add_node(row["id"], **row)
    for row in neo4j_rows(tmp_path / "new/folder/relationships.csv"):
        assert row.pop("TYPE") == row["label"].upper().replace(" ", "_")
        read.add_edge(row.pop("START_ID"), row.pop("END_ID"), **row)
    assert contents(read) == contents(whole, lambda text: re.sub("[\r\n]+", " ", text))


@pytest.mark.parametrize("steps", [0, None, 2, 10**9])
def test_a_walk(built, whole, steps):
    facts = triples(whole, "fact")
    paths = networkx.Graph((start, end) for start, _, end in facts)
    near = set(networkx.ego_graph(paths, "Kenya", 1 if steps is None else steps))
    graph = graph_of(built, around=["kenya"], steps=steps)
    assert triples(graph, "fact") == {own for own in facts if {own[0], own[2]} <= near}
    assert triples(graph, "instance") == {
        own for own in triples(whole, "instance") if own[0] in near
    }


def test_other_cuts(built, whole):
    def cut(**options):
        return triples(graph_of(built, **options), "fact", "instance")

    capitals = {("Kenya", "capital", "Nairobi"), ("Peru", "capital", "Lima")}
    countries = {(name, "instance of", "class:country") for name in ("Kenya", "Peru")}
    assert cut(relation=["capitals"]) == capitals
    assert cut(class_=["Countries"]) == capitals | countries
    assert cut(class_=["country"], relation=["acquire"]) == set()
    assert cut(class_=["no such class"]) == set()
    undated = graph_of(built, where="date is null")
    assert triples(undated, "fact") == {("Peru", "capital", "Lima")}
    sentences = [own for *_, own in undated.edges(data="sentence") if own]
    assert "Nairobi and other cities are growing." in sentences
    assert all(own in OTHER_TEXT for own in sentences)
    assert not set(NAMES) & set(undated)


@pytest.mark.parametrize(
    ("target", "name"), [("a.graphml", ""), ("a.ttl", ""), ("a", "relationships.csv")]
)
def test_a_graph_replaces_only_its_own_files(built, tmp_path, target, name):
    file = tmp_path / target / name
    export(built, tmp_path / target)
    first = file.read_bytes()
    shutil.copyfile(file, tmp_path / "copy")  # without its extended attributes
    (tmp_path / "copy").replace(file)
    assert is_output(file)
    export(built, tmp_path / target)
    assert file.read_bytes() == first
    file.unlink()
    file.write_text("mine")
    with pytest.raises(UserError, match="does not know it"):
        export(built, tmp_path / target)
    assert file.read_text() == "mine"


def test_a_refusal_or_a_failure_leaves_nothing(built, tmp_path, monkeypatch):
    with pytest.raises(UserError, match=r"ends in \.graphml or \.ttl"):
        export(built, tmp_path / "a.csv")
    with pytest.raises(UserError, match="--around"):
        graph_of(built, steps=2)
    monkeypatch.setitem(neo4j.LAST_COLUMNS, "graph_edges", "error('late')")
    with pytest.raises(Exception, match="late"):
        export(built, tmp_path / "a")
    assert list(tmp_path.iterdir()) == []


def test_a_pair_that_is_judged_wrong_leaves_the_graph(built, whole, suchas):
    shutil.copy(built.db, suchas.db)
    with Corpus(suchas.db) as corpus:
        corpus.import_(
            "judgements", suchas.file("a.csv", "instance,label,verdict\nPeru,country,wrong")
        )
    lost = triples(whole, "instance") - triples(graph_of(suchas), "instance")
    assert lost == {("Peru", "instance of", "class:country")}
