"""An option is applied or refused, never ignored."""

import csv
import io

import pytest
from click.testing import CliRunner

from suchas import UserError
from suchas.cli import app


@pytest.fixture
def call(sample, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "names.txt").write_text("France\n")

    def call(command):
        arguments = [*command.split(), "--db", str(sample.db)]
        done = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.stdout

    return call


@pytest.mark.parametrize(
    ("command", "option"),
    [
        ("relation", "--of metal"),
        ("relation", "--subjects names.txt"),
        ("relation", "--min-probability 0.999"),
        ("query <NP> --sql", "--limit 3"),
        ("query <NP> --sql", "--source *.jsonl"),
        ("instances city --format spacy", "--limit 1"),
        ("classes --tree", "--min-probability 0.999"),
        ("classes --tree", "--k 1"),
        ("why Lisbon city", "--min-probability 1"),
        ("why France Paris --relation capital", "--min-probability 1"),
        ("evaluate sample", "--k 1"),
        ("export classes", "--limit 1"),
        ("export classes", "--format jsonl"),
        ("status", "--limit 1"),
    ],
)
def test_an_option_changes_the_answer(call, command, option):
    assert call(f"{command} {option}") != call(command)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("relation --source nowhere/*", "No source matches"),
        ("relation --assessor urns", "Name it"),
        ("query <NP> --sql --output a.csv", "Leave out --output"),
        ("query <NP> --sql --format csv", "Leave out --output"),
        ("classes --format jsonl --output a.csv", "ends in .csv, but --format is jsonl"),
        ("classes --format csv --output a.xlsx", "ends in .xlsx"),
        ("classes --format csv --output a.csv.gz", "ends in .gz"),
        ("classes --format table --output a.txt", "for printing"),
        ("classes --format parquet", "goes to a file"),
        ("instances city --format spacy --output a.csv", "--format is spacy"),
        ("instances city --like Lisbon --assessor urns", "Leave out --assessor"),
        ("instances city --all --j 0.1", "only one of"),
        ("why France Paris --relation capital --j 0.1", "Leave them out"),
        ("why France Paris --relation capital --k 3", "Leave them out"),
        ("export classes a.csv --format parquet", "--format is parquet"),
        ("export graph", "goes by its name"),
        ("export graph a.csv", "cannot be written"),
        ("export graph a.ttl --format csv", "no --format"),
        ("export graph a.ttl --limit 3", "is for tables"),
        ("export graph a.ttl --steps 2", "Give one with --around"),
        ("export facts a.csv --class city", "export graph FILE"),
        ("classes --format xlsx", "goes to a file"),
        ("relation --sentences", "Name it"),
        ("instances city --format spacy --sentences", "Leave out --sentences"),
        ("instances city --separate --like Lisbon", "Leave out --separate"),
        ("export classes --all folder", "or --all and a folder"),
        ("export --all folder --format table", "for printing"),
        ("export --all names.txt", "takes a folder"),
    ],
)
def test_an_option_that_cannot_apply_is_refused(call, tmp_path, command, message):
    with pytest.raises(UserError, match=message):
        call(command)
    assert [file.name for file in tmp_path.iterdir()] == ["names.txt"]


def test_export_all_takes_a_limit_and_a_format(call, tmp_path):
    call("export --all out --limit 1 --format jsonl")
    assert {len(file.read_bytes().splitlines()) for file in (tmp_path / "out").iterdir()} <= {0, 1}
    assert (tmp_path / "out" / "classes.jsonl").read_text().startswith('{"label"')


def test_sql_takes_a_limit_and_a_format_after_a_semicolon(call):
    rows = csv.reader(io.StringIO(call("sql from/**/range(5);--all --limit 2 --format csv")))
    assert list(rows) == [["range"], ["0"], ["1"]]
