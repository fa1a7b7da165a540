"""The commands on the built-in sample."""

import csv
import math
import re
from pathlib import Path

import pytest
from typer.main import get_command

from suchas.cli import app

DOCS = Path(__file__).parent.parent / "docs"


def test_the_demo_shows_classes_and_its_suggestions_work(sample):
    assert "Lisbon" in sample.demo.stdout
    assert {"Lisbon", "St. Louis"} <= set(sample.column("instance", "instances", "CITIES"))
    assert "metal" in sample.column("label", "classes", "copper")
    assert "copper" in sample.column("np", "query", "made of <NP>", "--sentences")


def test_the_demo_keeps_out_of_a_users_own_file(suchas):
    suchas("ingest", suchas.file("mine.txt", "Oslo is a city."))
    assert "your own documents" in suchas.error("demo")


def test_a_first_run_on_the_default_file_takes_the_demos_sample_out(sample_copy):
    sample_copy.db.rename(sample_copy.folder / "suchas.duckdb")
    sample_copy.db = Path("suchas.duckdb")
    sample_copy("run", sample_copy.file("mine.txt", "Ghent is a city."))
    assert sample_copy.column("instance", "instances", "city", "--all") == ["Ghent"]


def test_instances_are_the_rows_of_class_instances(sample):
    stored = sample.sql("select instance, frequency from class_instances where label = 'river'")
    rows = sample.rows("instances", "river")
    assert len(stored) > 5
    assert sorted(stored) == sorted((row["instance"], int(row["frequency"])) for row in rows)


def test_the_threshold_moves(sample):
    options = (["--min-probability", "0.98"], [], ["--all"])
    strict, default, every = (
        sum(map(int, sample.column("size", "classes", *own))) for own in options
    )
    assert 0 < strict < default < every
    assert "only one of" in sample.error("classes", "--all", "--k", "5")


def test_the_cues_that_why_shows_add_up_to_the_probability(sample):
    rows = sample.rows("why", "lisbon", "cities")
    log_odds = sum(float(row["value"]) for row in rows if row["kind"] in ("raises", "lowers"))
    assert rows[0]["kind"] == "verdict"
    assert float(rows[0]["value"]) == pytest.approx(1 / (1 + math.exp(-log_odds)), abs=1e-4)
    assert any("Lisbon" in row["detail"] for row in rows if row["kind"] == "sentence")
    assert any("S_L" in row["detail"] for row in rows if row["kind"] == "J and K")


def test_an_unknown_name_is_said_to_be_so(sample):
    assert 'no label "unicorns"' in sample("instances", "unicorns").stderr
    assert "class_instances" in sample.error("export", "class_instance", "out.csv")


def test_the_printed_sql_gives_the_same_rows(sample):
    pattern = "such <label:NP> as <NPList>"
    assert sample.rows("sql", sample("query", pattern, "--sql").stdout) == sample.rows(
        "query", pattern
    )


@pytest.mark.parametrize(
    "statement", ["drop table documents", "copy classes to 'x.csv'", "select 1; select 2"]
)
def test_sql_only_reads(sample, statement):
    assert "only reads" in sample.error("sql", statement)


def test_results_are_said_to_be_behind_until_a_build(sample_copy):
    sample_copy("ingest", sample_copy.file("more.txt", "Ghent is a city."))
    assert "suchas build" in sample_copy("instances", "city").stderr
    assert "behind" in sample_copy("status").stdout
    sample_copy("build")
    after = sample_copy("instances", "city")
    assert "Ghent" in after.stdout
    assert not after.stderr


def test_a_judged_sample_gives_precision_and_overrides_scores(sample_copy):
    draw = ("evaluate", "sample", "--size", "20", "--seed")
    rows = sample_copy.rows(*draw, "1")
    assert rows == sample_copy.rows(*draw, "1") != sample_copy.rows(*draw, "2")
    assert all(row["sentence"] for row in rows)
    for place, row in enumerate(rows):
        row["verdict"] = "Wrong" if place < 2 else "right"
    with (sample_copy.folder / "judged.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([rows[0].keys(), *(row.values() for row in rows)])
    [measured] = sample_copy.rows("evaluate", "precision", "judged.csv")
    assert [float(measured[name]) for name in ("precision", "low", "high")] == [0.9, 0.699, 0.9721]

    sample_copy("import", "judgements", "judged.csv")
    sample_copy("build")
    assert sample_copy.rows("evaluate", "precision") == [measured]
    default = sample_copy.sql("select instance, label, probability from class_instances")
    assert (rows[0]["instance"], rows[0]["label"]) not in {row[:2] for row in default}
    assert (rows[2]["instance"], rows[2]["label"], 1.0) in default


def test_evaluation_against_a_list(sample):
    ranking = sample.column("instance", "instances", "river", "--all", "--assessor", "frequency")
    names = [*ranking[:2], f"Other name|{ranking[3].lower()}", "Styx"]
    command = ("evaluate", "list", sample.file("rivers.txt", "\n".join(names)), "river")
    summary = {row["assessor"]: row for row in sample.rows(*command)}
    assert {"urns", "pmi"} < set(summary)
    assert list(summary["frequency"].values())[1:] == ["2", "2", "3", "0.75"]
    curve = [
        row for row in sample.rows(*command, "--show", "curve") if row["assessor"] == "frequency"
    ]
    assert [float(row["precision"]) for row in curve[:4]] == [1, 1, 2 / 3, 3 / 4]
    growth = {
        float(row["corpus_share"]): int(row["found"])
        for row in sample.rows(*command, "--show", "growth")
    }
    assert list(growth.values()) == sorted(growth.values())
    assert growth[1] == 3 <= growth[10] <= 4


def test_every_command_is_in_the_docs():
    text = (DOCS / "commands.md").read_text(encoding="utf-8")
    assert [name for name in get_command(app).commands if f"`{name}" not in text] == []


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
