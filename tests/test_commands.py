"""The commands on the built-in sample."""

import csv
import io
import logging
import math
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from suchas import UserError
from suchas.cli import app
from suchas.etl.answers import samples

DOCS = Path(__file__).parent.parent / "docs"


class Shell:
    """The command line in this process, on a copy of the sample."""

    def __init__(self, capsys, caplog):
        self.capsys, self.caplog = capsys, caplog

    def __call__(self, *arguments):
        self.caplog.clear()
        app.main(list(arguments), standalone_mode=False)
        return self.capsys.readouterr().out

    def messages(self, *arguments):
        self(*arguments)
        return self.caplog.text

    def error(self, *arguments):
        with pytest.raises(UserError) as raised:
            self(*arguments)
        return str(raised.value)

    def rows(self, *arguments):
        return list(csv.DictReader(io.StringIO(self(*arguments, "--format", "csv"))))

    def column(self, name, *arguments):
        return [row[name] for row in self.rows(*arguments)]


@pytest.fixture
def shell(sample, tmp_path, monkeypatch, capsys, caplog):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SUCHAS_DB", raising=False)
    shutil.copy(sample.db, "suchas.duckdb")
    caplog.set_level(logging.WARNING)
    return Shell(capsys, caplog)


def file(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def test_the_demo_shows_classes_and_its_suggestions_work(sample, shell):
    assert "Lisbon" in sample.demo.stdout
    assert {"Lisbon", "St. Louis"} <= set(shell.column("instance", "instances", "CITIES"))
    assert "metal" in shell.column("label", "classes", "copper")
    assert "copper" in shell.column("np", "query", "made of <NP>", "--sentences")


def test_the_demo_keeps_out_of_a_users_own_file(shell):
    shell("ingest", file("mine.txt", "Oslo is a city."))
    assert "your own documents" in shell.error("demo")


def test_a_first_run_on_the_default_file_takes_the_demos_sample_out(shell):
    shell("run", file("mine.txt", "Ghent is a city."))
    assert shell.column("instance", "instances", "city", "--all") == ["Ghent"]


def test_instances_are_the_rows_of_class_instances(sample, shell):
    stored = sample.sql("select instance, frequency from class_instances where label = 'river'")
    rows = shell.rows("instances", "river")
    assert len(stored) > 5
    assert sorted(stored) == sorted((row["instance"], int(row["frequency"])) for row in rows)


def test_the_default_score_is_probability_times_frequency(shell):
    rows = shell.rows("instances", "city", "--all")
    scores = [float(row["score"]) for row in rows]
    assert len({row["probability"] for row in rows}) > 1 < len({row["frequency"] for row in rows})
    assert scores == sorted(scores, reverse=True)
    assert scores == pytest.approx(
        [float(row["probability"]) * int(row["frequency"]) for row in rows], abs=1e-5
    )


def test_the_threshold_moves(shell):
    options = (["--min-probability", "0.98"], [], ["--all"])
    strict, default, every = (
        sum(map(int, shell.column("size", "classes", *own))) for own in options
    )
    assert 0 < strict < default < every
    assert "only one of" in shell.error("classes", "--all", "--k", "5")


def test_the_cues_that_why_shows_add_up_to_the_probability(shell):
    rows = shell.rows("why", "lisbon", "cities")
    log_odds = sum(float(row["value"]) for row in rows if row["kind"] in ("raises", "lowers"))
    assert rows[0]["kind"] == "verdict"
    assert float(rows[0]["value"]) == pytest.approx(1 / (1 + math.exp(-log_odds)), abs=1e-4)
    assert any("Lisbon" in row["detail"] for row in rows if row["kind"] == "sentence")
    assert any("S_L" in row["detail"] for row in rows if row["kind"] == "J and K")


def test_an_unknown_name_is_said_to_be_so(shell):
    assert 'no label "unicorns"' in shell.messages("instances", "unicorns")
    assert "class_instances" in shell.error("export", "class_instance", "out.csv")


def test_the_printed_sql_gives_the_same_rows(shell):
    pattern = "such <label:NP> as <NPList>"
    assert shell.rows("sql", shell("query", pattern, "--sql")) == shell.rows("query", pattern)


@pytest.mark.parametrize(
    "statement", ["drop table documents", "copy classes to 'x.csv'", "select 1; select 2"]
)
def test_sql_only_reads(shell, statement):
    assert "only reads" in shell.error("sql", statement)


def test_results_are_said_to_be_behind_until_a_build(shell):
    shell("ingest", file("more.txt", "Ghent is a city."))
    assert "suchas build" in shell.messages("instances", "city")
    assert "behind" in shell("status")
    shell("build")
    assert "Ghent" in shell("instances", "city")
    assert not shell.messages("instances", "city")


def test_a_judged_sample_gives_precision_and_overrides_scores(shell):
    draw = ("evaluate", "sample", "--size", "20", "--seed")
    rows = shell.rows(*draw, "1")
    assert rows == shell.rows(*draw, "1") != shell.rows(*draw, "2")
    assert all(row["sentence"] for row in rows)
    for place, row in enumerate(rows):
        row["verdict"] = "Wrong" if place < 2 else "right"
    with Path("judged.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([rows[0].keys(), *(row.values() for row in rows)])
    [measured] = shell.rows("evaluate", "precision", "judged.csv")
    assert [float(measured[name]) for name in ("precision", "low", "high")] == [0.9, 0.699, 0.9721]

    shell("import", "judgements", "judged.csv")
    shell("build")
    assert shell.rows("evaluate", "precision") == [measured]
    query = "select instance, label, probability from class_instances"
    default = [(a, b, float(c)) for a, b, c in map(dict.values, shell.rows("sql", query))]
    assert (rows[0]["instance"], rows[0]["label"]) not in {row[:2] for row in default}
    assert (rows[2]["instance"], rows[2]["label"], 1.0) in default


def test_evaluation_against_a_list(shell):
    ranking = shell.column("instance", "instances", "river", "--all", "--assessor", "frequency")
    names = [*ranking[:2], f"Other name|{ranking[3].lower()}", "Styx"]
    command = ("evaluate", "list", file("rivers.txt", "\n".join(names)), "river")
    summary = {row["assessor"]: row for row in shell.rows(*command)}
    assert {"urns", "pmi"} < set(summary)
    assert list(summary["frequency"].values())[1:] == ["2", "2", "3", "0.75"]
    curve = [
        row for row in shell.rows(*command, "--show", "curve") if row["assessor"] == "frequency"
    ]
    assert [float(row["precision"]) for row in curve[:4]] == [1, 1, 2 / 3, 3 / 4]
    growth = {
        float(row["corpus_share"]): int(row["found"])
        for row in shell.rows(*command, "--show", "growth")
    }
    assert list(growth.values()) == sorted(growth.values())
    assert growth[1] == 3 <= growth[10] <= 4


@pytest.mark.parametrize(
    ("command", "text", "then", "expected"),
    [
        ("import seeds", "label,attribute\ncity,mayor\n", "imported_seeds", "mayor"),
        ("import queries", "query,count\nlisbon map,3\n", "imported_queries", "lisbon map"),
        ("relation capital --subjects", "Portugal\n", None, "Lisbon"),
        ("evaluate precision", "instance,label,verdict\nLisbon,city,right\n", None, "1.000"),
    ],
)
def test_a_table_may_come_through_a_pipe(shell, command, text, then, expected):
    reader, writer = os.pipe()
    os.write(writer, text.encode())
    os.close(writer)
    printed = shell(*command.split(), f"/dev/fd/{reader}")
    os.close(reader)
    assert expected in (shell("export", then) if then else printed)


def test_an_empty_name_is_no_database(shell):
    assert "is a folder" in shell.error("status", "--db", "")


def test_an_argument_may_start_with_a_dash(shell):
    assert shell("sql", "--format", "csv", "--", "-- why\nselect -1 as n") == "n\n-1\n"


def test_every_command_is_in_the_docs():
    text = (DOCS / "commands.md").read_text(encoding="utf-8")
    assert [name for name in app.commands if f"`{name}" not in text] == []


def test_every_public_table_view_and_macro_is_in_the_docs(sample):
    names = sample.sql("""
        select name from (
            select table_name as name, comment from duckdb_tables()
            union select view_name, comment from duckdb_views() where not internal
            union select function_name, comment from duckdb_functions() where not internal
        ) where not starts_with(comment, 'Internal')
    """)
    documented = set(re.findall(r"`(\w+)", (DOCS / "sql.md").read_text(encoding="utf-8")))
    assert {name for (name,) in names} - documented == set()


@pytest.mark.parametrize("kind", ["pairs", "facts"])
def test_a_thinned_pool_gives_full_samples_of_the_same_rows(shell, monkeypatch, kind):
    def drawn(size, seed=0):
        rows = shell.rows(*f"evaluate sample --kind {kind} --size {size} --seed {seed}".split())
        return {tuple(row.values()) for row in rows}

    every, unthinned = drawn(10_000), drawn(5)
    monkeypatch.setattr(samples, "SPARE_ROWS", 4)
    thinned = [drawn(5, seed) for seed in range(3)]
    assert all(len(own) == 5 and own < every for own in thinned)
    assert unthinned != thinned[0] != thinned[1]
    monkeypatch.setattr(samples, "SPARE_ROWS", 0.1)  # which leaves too few
    assert drawn(5) == unthinned


def test_a_terminal_gets_the_first_statements(shell, monkeypatch, caplog):
    first = shell("statements", "--limit", "25")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    caplog.set_level(logging.INFO)
    assert shell("statements") == first
    assert "The first 25 rows" in caplog.text


LOOK_UPS = """
import shlex, sys
from suchas.cli import app
from suchas.etl.answers import samples
for command in sys.argv[1:]:
    app(shlex.split(command), standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""


def test_reading_loads_no_large_library(shell):
    commands = [
        *("status", "about Lisbon", "why Lisbon city", "classes Lisbon", "similar Lisbon"),
        *("instances city --sentences --expand", "relation capital", "statements --subject Lisbon"),
        *("query 'such as <NP>'", "export facts facts.csv", "evaluate sample --kind both --teach"),
        "evaluate precision " + file("judged.csv", "instance,label,verdict\nLisbon,city,right\n"),
    ]
    done = subprocess.run(
        [sys.executable, "-c", LOOK_UPS, *commands], capture_output=True, text=True, check=True
    )
    loaded = set(done.stderr.splitlines()[-1].split())
    assert "duckdb" in loaded
    assert not loaded & {"numpy", "pandas", "pyarrow", "pydantic", "scipy", "sqlalchemy"}
