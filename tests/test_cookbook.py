"""Every block of docs/cookbook.md runs on the sample, and the file works in DuckDB 1.4."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[1] / "docs" / "cookbook.md").read_text(encoding="utf-8")
BLOCKS = [
    (section.splitlines()[0], language, code)
    for section in PAGE.split("\n### ")[1:]
    for language, code in re.findall(r"```(\w+)\n(.*?)```", section, re.DOTALL)
]
QUERIES = {title: code for title, language, code in BLOCKS if language == "sql"}

# Cells that one row of the answer must have, and for a program, what it must print.
EXPECTED = {
    "The DuckDB shell": "\ncity,",
    "pandas": "\ncountry ",
    "SQLAlchemy": "'Danube', 'Ganges'",
    "What is in the file?": ["classes", "A class of the default answer."],
    "What kinds of things does the text talk about?": ["planet", 8],
    "Which documents are about a class?": ["sample-20", "The inner planets", 4],
    "A glossary, with each term's defining sentence": [
        "cellulase",
        "Cellulase is an enzyme made by many fungi and bacteria.",
    ],
    "Everything in a class or below it, with its spellings": [["badger", "badgers"]],
    "What kinds of a thing are there?": ["stringed instrument", ["cello", "violin"]],
    "What are the things on my own list?": ["ST LOUIS", "St. Louis", "city"],
    "Companies, their founders, and the sources": ["Veldmark", "Tomas Brevik", "The founders"],
    "A table of countries, a column for each relation": ["Japan", "Tokyo", "yen"],
    "What is worth knowing about each class?": ["river", ["mouth", "bank"]],
    "What follows a phrase?": ["St. Louis", 1],
    "What does a lower threshold add?": ["Brazil"],
    "Why does a pair have its probability?": ["how sure the clearest sentence is"],
    "Which pairs rest on a single document?": ["Lisbon", "sample-01"],
    "How does the cluster filter compare with the default?": ["enzyme", 8],
    "A workbook that a colleague can check": "Poland,Warsaw,",
    "A graph for Gephi": "'Warsaw is the capital of Poland'",
    "How are two things connected?": "['Amara Tessling', 'Brindlewick', 'Samuel Wrenhollow']",
    "SPARQL, with rdflib": "Poland: Warsaw: ",
    "Files for Neo4j": "Warsaw is the capital of Poland,CAPITAL",
    "Entities for spaCy": "[('Lisbon', 'CITY'), ('Danube', 'RIVER')]",
}

MACRO_CALLS = {
    "default_fact_probability": "select default_fact_probability()",
    "default_probability": "select default_probability()",
    "documents_in": "from documents_in('*.jsonl')",
    "entities_named": "from entities_named('lisbon')",
    "expanded_pairs": "from expanded_pairs(0.2, 5, 'city', 0.01, 30)",
    "jk_class_sizes": "from jk_class_sizes(0.01, 30)",
    "jk_classes": "from jk_classes(0.01, 30)",
    "jk_pairs": "from jk_pairs(0.01, null)",
    "lookup_key": "select lookup_key('The Cities')",
    "mentions_of": "from mentions_of('lisbon')",
    "page_of": """select page_of('{"page_layout": "", "page_starts": [[1, 2]]}'::json, 3)""",
    "passes_j": "select passes_j(29, 100, 0.29)",
    "passes_k": "select passes_k(4, 5)",
    "phrase": "from phrase('is the capital of')",
    "singular": "select singular('grey wolves')",
    "split_terms": "select split_terms('St. Louis')",
    "split_words": "select split_words('St. Louis')",
    "subclasses": "from subclasses(['instrument'])",
    "term_of": "select term_of('Paris')",
}

# Runs the queries on its input, and prints its version with each one's rows or error.
CLIENT = """
import json, sys, duckdb
connection = duckdb.connect(sys.argv[1], read_only=True)
def answer(query):
    try:
        return sorted(map(repr, connection.execute(query).fetchall()))
    except duckdb.Error as error:
        return str(error)
answers = {name: answer(query) for name, query in json.load(sys.stdin).items()}
json.dump([duckdb.__version__, answers], sys.stdout)
"""


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_every_block_has_an_expected_answer():
    assert list(dict.fromkeys(title for title, _, _ in BLOCKS)) == list(EXPECTED)
    assert PAGE.count("```") == 2 * len(BLOCKS)


@pytest.mark.parametrize("title", QUERIES)
def test_query(sample, title):
    rows = sample.sql(QUERIES[title])
    assert any(all(cell in row for cell in EXPECTED[title]) for row in rows), rows


def commands_of(title):
    for own, language, code in BLOCKS:
        if own == title and language == "sh":
            yield from map(shlex.split, code.splitlines())
        elif own == title:
            yield [sys.executable, "-c", code]


@pytest.mark.parametrize("title", [title for title in EXPECTED if title not in QUERIES])
def test_programs(sample, tmp_path, title):
    shutil.copy(sample.db, tmp_path / "suchas.duckdb")
    printed = ""
    for program, *arguments in commands_of(title):
        found = shutil.which(program, path=Path(sys.executable).parent) or shutil.which(program)
        if not found:
            pytest.skip(f"{program} is not on PATH")
        printed += output(found, *arguments, cwd=tmp_path)
    assert EXPECTED[title] in printed


def test_every_public_macro_has_a_call(sample):
    macros = sample.sql(
        "select function_name from duckdb_functions() "
        "where not internal and coalesce(comment, '') not like 'Internal%'"
    )
    assert {name for (name,) in macros} == set(MACRO_CALLS)


def test_duckdb_1_4_gives_the_same_answers(sample):
    old_python = os.environ.get("SUCHAS_TEST_OLD_PYTHON")
    if not old_python:
        pytest.skip("SUCHAS_TEST_OLD_PYTHON does not name a Python with duckdb 1.4")
    relations = sample.sql("select table_name from information_schema.tables")
    queries = {**{name: f"from {name}" for (name,) in relations}, **MACRO_CALLS, **QUERIES}
    (version, old), (_, new) = (
        json.loads(output(python, "-c", CLIENT, sample.db, input=json.dumps(queries)))
        for python in (old_python, sys.executable)
    )
    assert version.startswith("1.4.")
    assert {name: answer for name, answer in old.items() if isinstance(answer, str)} == {}
    assert [name for name in queries if old[name] != new[name]] == []
