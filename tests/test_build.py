import logging
import re
from graphlib import CycleError

import duckdb
import pyarrow as pa
import pytest

import suchas
from suchas.etl.build import step as step_module
from suchas.etl.build.plan import STAGES, Plan, whole_plan
from suchas.etl.build.runner import taken
from suchas.etl.build.step import python_step, sql_step
from suchas.etl.build.steps import steps_of, stopped_after
from suchas.etl.build.writing import stored_tables
from suchas.etl.store.database import database_at
from suchas.etl.store.files import connect
from suchas.etl.store.references import references, tree_of
from suchas.etl.store.scripts import discard, value
from suchas.schema.codes import SENTENCE
from suchas.sql import script, scripts_in

STORED = frozenset(stored_tables())
TEXT = """Cities such as Paris, London and Rome attract tourists. Nairobi is the capital of Kenya.
Large cities such as Paris and Rome are old. The population of Paris is large."""


@pytest.fixture
def connection():
    with database_at(None).writing() as own:
        yield own


@pytest.fixture
def plan_of(connection, monkeypatch):
    def planned(*others, views=None, **files):
        monkeypatch.setattr(step_module, "script", files.get)
        return Plan([*others, *(sql_step(connection, name) for name in files)], views or {})

    return planned


@pytest.fixture
def file(tmp_path):
    with suchas.open(tmp_path / "own.duckdb") as corpus:
        corpus.run([{"text": TEXT}])
    return tmp_path / "own.duckdb"


def temporary(connection):
    tables = "select table_name from information_schema.tables where table_catalog = 'temp'"
    stand_ins = {"scored_pairs"}  # for the file's own, while it has no verdict
    return {name for (name,) in connection.execute(tables).fetchall()} - stand_ins


def results(file):
    made = STORED.intersection(whole_plan().makers)
    with duckdb.connect(file) as own:
        return {name: own.execute(f"from {name} order by all").fetchall() for name in made}


@pytest.mark.parametrize(
    ("select", "expected"),
    [
        ("from a join B using (x) where x in (from c)", {"a", "b", "c"}),
        ("with a as (from b) from a", {"b"}),
        ("with a as (from a) from a", {"a"}),
        ("with a as (from b), b as (from c) from a, b", {"b", "c"}),
        ("from (with a as (from b) from a), a", {"a", "b"}),
        ("with recursive a as (from b union from a) from a", {"b"}),
        ("select f(x)::temp.t[] as a, 'from b' from g(1) -- from c", {"f()", "g()", "t"}),
    ],
)
def test_references(select, expected):
    with connect() as parser:
        assert set(references(tree_of(parser, "test", select))) == expected


def test_steps_run_in_the_order_of_their_references(connection, plan_of, caplog):
    @python_step(reads=["m"])
    def doubled(own):
        return pa.table({"n": [2 * n for (n,) in own.execute("from m").fetchall()]})

    plan = plan_of(
        doubled,
        labels="select n::varchar as label from doubled",
        m="-- Streamed\nselect n + 1 as n from z",
        z="select 20 as n",
        unused="select 1",
    )
    connection.execute("insert into labels values ('stale', 'stale')")
    with caplog.at_level(logging.DEBUG, "suchas"):
        steps = plan.leading_to(plan.results())
        held = [(name, temporary(connection)) for name in taken(connection, steps)]
    assert held == [("z", {"z"}), ("m", {"z", "m"}), ("doubled", {"doubled"}), ("labels", set())]
    assert connection.execute("select label from labels").fetchall() == [("42",)]
    assert [own.split(" took ")[0] for own in caplog.messages] == ["z", "m", "doubled", "labels"]


def test_a_step_waits_for_what_a_view_or_macro_reads(plan_of):
    views = {"seen": {"f()"}, "f()": {"weights"}}
    plan = plan_of(views=views, labels="from seen", weights="select 1")
    assert plan.results() == ["weights", "labels"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a": "delete from labels"}, "must be one select"),
        ({"a": "select 1; select 2"}, "must be one select"),
        ({"a": "from nowhere"}, "reads nowhere, which no step makes"),
        ({"seen": "select 1"}, "seen is made twice"),
    ],
)
def test_a_faulty_step_is_refused(plan_of, files, message):
    with pytest.raises(ValueError, match=message):
        plan_of(views={"seen": set()}, **files)


def test_a_cycle_is_refused(plan_of):
    with pytest.raises(CycleError):
        plan_of(a="from b", b="from a")


def test_each_step_says_what_a_row_is_and_is_used():
    for file in scripts_in(*STAGES):
        assert re.match(r"(-- .*\n)*-- .*[.\"]\n", script(file)), file
    assert {step.name for step in steps_of()} == set(whole_plan().steps)


def test_an_import_does_not_go_back_to_the_text():
    names = {step.name for step in steps_of(["imported_pairs"])}
    assert {"refinements", "pair_scores", "class_attributes"} <= names
    assert not names & {"extractions", "contexts", "computed_clusters", "listings"}


def test_a_build_holds_no_table_at_its_end(connection):
    list(taken(connection, steps_of()))
    assert connection.execute("from duckdb_tables() where temporary").fetchall() == []


@pytest.mark.parametrize("kind", ["table", "view"])
def test_a_users_relation_with_a_steps_name_is_left_alone(file, kind):
    before = results(file)
    names = [name for name in whole_plan().makers if name.isidentifier() and name not in STORED]
    names += ["suchas_rows"]
    with duckdb.connect(file) as own:
        for name in names:
            own.execute(f"create {kind} {name} as select 'mine' as note")
    with suchas.open(file) as corpus:
        corpus.build()
    assert results(file) == before
    with duckdb.connect(file) as own:
        assert all(own.execute(f"from {name}").fetchall() == [("mine",)] for name in names)


def test_stopping_keeps_the_tables_and_leaves_the_file(file):
    with duckdb.connect(file) as own:
        own.execute("delete from refinements")
    before = results(file)
    with stopped_after("head_pairs", file) as connection:
        assert {"head_pairs", "class_readings", "label_words"} <= temporary(connection)
        assert "head_cues" not in temporary(connection)
        heads = connection.execute("select head, sources from head_pairs where instance = 'Rome'")
        assert heads.fetchall() == [("city", 2)]
    assert results(file) == before


@pytest.mark.parametrize("count", [0, 1])
def test_a_step_is_skipped_if_its_table_is_empty(connection, plan_of, count):
    plan = plan_of(a=f"from range({count})", b="-- Skipped if a is empty.\nselect [7] as n")
    list(taken(connection, plan.leading_to(["b"]), keep=True))
    assert connection.execute("select n[1] from b").fetchall() == [(7,)] * count


def test_a_remembered_step_is_made_once(connection, plan_of):
    steps = plan_of(drawn="-- Remembered\nselect random() as n").leading_to(["drawn"])
    draws = [
        connection.execute("from drawn").fetchall()
        for _ in range(2)
        for _ in taken(connection, steps, keep=True)
    ]
    assert draws[0] == draws[1]


def test_sql_and_python_agree_on_positions(connection):
    parts = connection.execute("select position_of(7, 3) as own, sentence_of(own), place_of(own)")
    assert parts.fetchall() == [(7 * SENTENCE + 3, 7, 3)]


def test_a_verdict_counts_after_a_build_that_had_none(connection):
    list(taken(connection, whole_plan().leading_to(["irregular_plurals"])))
    connection.execute("insert into judgements values ('Paris', 'city', true)")
    assert connection.execute("select instance from class_instances").fetchall() == [("Paris",)]


def test_a_discarded_table_gives_back_its_memory_before_the_commit():
    used = "select sum(memory_usage_bytes) from duckdb_memory()"
    with duckdb.connect() as connection:
        connection.begin()
        connection.execute(
            'create temporary table own as select range, md5(range::text) "a b" from range(300000)'
        )
        before = value(connection, used)
        discard(connection, "own")
        assert value(connection, used) < before / 4
        assert connection.sql("show tables").fetchall() == []


def test_discarding_the_intermediate_tables_changes_no_result(sample_copy, monkeypatch):
    monkeypatch.setattr("suchas.etl.build.runner.MANY_WORDS", 0)
    queries = [f"from {name} order by all" for name in ("class_instances", "facts", "entities")]
    before = list(map(sample_copy.sql, queries))
    with suchas.open(sample_copy.db) as corpus:
        corpus.build()
    assert list(map(sample_copy.sql, queries)) == before
