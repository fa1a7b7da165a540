import csv
import io
import json
import os
import subprocess

import pyarrow.parquet
import pytest

from suchas import Corpus
from suchas.etl.answers.output import write
from suchas.etl.answers.tabular import read_table
from suchas.etl.errors import UserError
from suchas.etl.store.files import connect
from suchas.etl.store.scripts import Query

FORMULAS = ["=1+1", "+1", "-x", "@sum(1)", "'=already"]
PLAIN = ["it's", "'quoted'", 'a "b", c', "two\nlines", "Zürich", "x'); drop table documents; --"]
CELLS = Query('select unnest($cells) as cell, -1 as "=number"', {"cells": FORMULAS + PLAIN})


@pytest.fixture
def connection(sample):
    with connect(sample.db, read_only=True) as connection:
        yield connection


@pytest.mark.parametrize(("ending", "delimiter"), [("csv", ","), ("tsv", "\t")])
def test_formulas_are_escaped_and_import_back(connection, tmp_path, ending, delimiter):
    file = tmp_path / f"a.{ending}"
    write(connection, CELLS.rows(connection), file)
    header, *rows = csv.reader(io.StringIO(file.read_text("utf-8")), delimiter=delimiter)
    assert header == ["cell", "'=number"]
    assert rows == [[cell, "-1"] for cell in [f"'{own}" for own in FORMULAS] + PLAIN]
    assert read_table(file, ["cell"])["cell"].to_pylist() == FORMULAS + PLAIN


def test_parquet_and_json_lines_are_exact(connection, tmp_path):
    expected = [{"cell": cell, "=number": -1} for cell in FORMULAS + PLAIN]
    write(connection, CELLS.rows(connection), tmp_path / "it's.parquet")
    assert pyarrow.parquet.read_table(tmp_path / "it's.parquet").to_pylist() == expected
    write(connection, CELLS.rows(connection), tmp_path / "a.jsonl")
    assert list(map(json.loads, (tmp_path / "a.jsonl").read_bytes().splitlines())) == expected


def test_results_are_exported_in_one_order_whatever_order_they_came_in(suchas):
    with Corpus() as corpus:
        for name in ("Rome", "Bergen", "Turin", "Oslo"):
            corpus.import_("pairs", suchas.file(f"{name}.csv", f"instance,label\n{name},city\n"))
        corpus.export("isa_pairs", file := suchas.folder / "out.csv")
    names = [row["instance"] for row in csv.DictReader(file.read_text().splitlines())]
    assert names == ["Bergen", "Oslo", "Rome", "Turin"]


def test_a_failed_export_leaves_the_old_file(connection, suchas):
    file = suchas.file("a.csv", "cell\nold")
    failing = Query("select if(range < 300000, 'x', error('late')) as cell from range(400000)")
    with pytest.raises(Exception, match="late"):
        write(connection, failing.rows(connection), file)
    assert file.read_text() == "cell\nold"
    assert list(suchas.folder.iterdir()) == [file]


def test_a_missing_folder_or_unknown_ending_is_named(connection, tmp_path):
    with pytest.raises(UserError, match="does not exist"):
        write(connection, CELLS.rows(connection), tmp_path / "absent" / "a.csv")
    with pytest.raises(UserError, match="must end in"):
        write(connection, CELLS.rows(connection), tmp_path / "a.xls")


def test_exports_never_replace_the_database_or_an_input(suchas):
    documents = suchas.documents("a.jsonl", "Bees hum.")
    pairs = suchas.file("pairs.csv", "instance,label\nbee,insect\n")
    subjects = suchas.file("subjects.csv", "France\n")
    suchas("ingest", documents)
    suchas("import", "pairs", pairs)
    os.link(suchas.db, suchas.folder / "alias.csv")
    for file in (documents, pairs, subjects, suchas.db, suchas.folder / "alias.csv"):
        before = file.read_bytes()
        message = suchas.error("relation", "capital", "--subjects", subjects, "--output", file.name)
        assert "is the database or one of its inputs" in message
        assert file.read_bytes() == before


def test_escape_codes_and_markup_are_shown_not_acted_on(suchas):
    suchas.file("a.jsonl", '{"text": "Bees [bold]hum\\u001b[2J."}\n{"\\u001b[31m": 1}')
    assert r"\x1b[31m" in suchas("ingest", "a.jsonl").stderr
    assert r"Bees [bold]hum\x1b[2J." in suchas("sql", "select text from sentences").stdout


def test_a_closed_pipe_is_no_error(sample):
    command = sample.command("sql", "from range(1000000)", "--format", "csv")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"range\n"
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


def unread(command, stream):
    """Run with nobody at the other end of one stream, which Python buffers as it usually does."""
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, stream: pipe}
        return subprocess.run(command, env=os.environ | {"PYTHONUNBUFFERED": ""}, **streams)


def test_a_pipe_that_closes_before_a_short_answer_is_no_error(sample):
    done = unread(sample.command("classes", "--format", "csv"), "stdout")
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_command_finishes_though_nobody_reads_its_messages(sample):
    done = unread(sample.command("instances", "nosuch", "city"), "stderr")
    assert done.returncode == 0
    assert b"Lisbon" in done.stdout
