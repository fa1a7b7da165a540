"""RDF in Turtle. An edge is a plain triple, and an rdf:Statement says what is known of it."""

from collections.abc import Iterator
from typing import TextIO

from duckdb import DuckDBPyConnection

from suchas.etl.answers.graphs.rows import types_of, write_lines
from suchas.etl.store.outputs import GRAPH_NOTE
from suchas.sql import script

OPENING = f"""# {GRAPH_NOTE}
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
@prefix suchas: <urn:suchas:term:> .
@prefix entity: <urn:suchas:entity:> .
@prefix class: <urn:suchas:class:> .
@prefix relation: <urn:suchas:relation:> .

"""
PROPERTIES = {"label": "rdfs:label", "other_names": "skos:altLabel"}
TERMS = ("subject", "predicate", "object")
# A string of JSON's is one of Turtle's.
LITERALS = {
    "varchar": "to_json({0})::varchar",
    "list": "array_to_string([to_json(own)::varchar for own in {0}], ', ')",
    "date": """'"' || {0} || '"^^xsd:date'""",
    "double": """'"' || {0} || '"^^xsd:double'""",
}


def properties_of(types: dict[str, str]) -> Iterator[str]:
    for name, kind in types.items():
        literal = LITERALS.get(kind, "{0}").format(name)
        yield f"' ; {PROPERTIES.get(name, f'suchas:{name}')} ' || {literal}"


def write_turtle(connection: DuckDBPyConnection, text: TextIO) -> None:
    text.write(OPENING)
    nodes = connection.table("graph_nodes")
    opening = "turtle_node(id, name) || if(type = 'class', ' a rdfs:Class', ' a suchas:Entity')"
    write_lines(text, nodes, opening, *properties_of(types_of(nodes, "id", "type")), "' .'")
    relations = connection.sql(script("answers/graphs/turtle_relations"))
    labelled = properties_of(types_of(relations, "predicate"))
    write_lines(text, relations, "predicate || ' a rdf:Property'", *labelled, "' .'")
    edges = connection.sql(script("answers/graphs/turtle_edges"))
    write_lines(
        text,
        edges,
        "concat_ws(' ', subject, predicate, object, '. [] a rdf:Statement')",
        *(f"' ; rdf:{term} ' || {term}" for term in TERMS),
        *properties_of(types_of(edges, *TERMS)),
        "' .'",
    )
