"""A corpus as an analyst uses it: read, write and read again."""

import gc
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from operator import attrgetter
from pathlib import Path
from threading import Event

import duckdb
import pandas as pd
import pytest

import suchas

LEFT_BEHIND = """
select
    current_setting('memory_limit'),
    current_setting('threads'),
    current_setting('disabled_optimizers'),
    (select list(table_name) from duckdb_tables() where temporary),
    (select list(view_name) from duckdb_views() where temporary and not internal),
    (select list(function_name) from duckdb_functions() where database_name = 'temp'),
    (select list(name) from duckdb_variables())
"""
NOTHING = duckdb.connect().execute(LEFT_BEHIND).fetchall()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def corpus(sample):
    with suchas.open(shutil.copy(sample.db, "copy.duckdb")) as opened:
        yield opened


def names(rows):
    return {row[0] for row in rows.fetchall()}


def left_behind(corpus):
    return corpus.sql(LEFT_BEHIND, lazy=True).fetchall()


def count(corpus):
    return len(corpus.sql("from documents"))


def look_ups(corpus, label, member, relation):
    return [
        corpus.instances(label),
        corpus.instances(label, assessor="urns"),
        corpus.instances(label, expand=True),
        corpus.relation(relation),
        corpus.classes(member),
        corpus.similar(member),
        corpus.attributes(label),
        corpus.why(member, label),
        corpus.query(f"{member} <Verb>"),
        corpus.evaluate_sample(label, size=3),
        corpus.sql(f"from evidence where label = '{label}' order by all"),
        corpus.status(),
    ]


def test_rows_outlast_later_calls_and_their_corpus(sample):
    corpus = suchas.open(shutil.copy(sample.db, "copy.duckdb"))
    wanted = [rows.fetchall() for rows in look_ups(corpus, "country", "Hungary", "capital")]
    assert all(wanted)
    earlier = look_ups(corpus, "country", "Hungary", "capital")  # not yet fetched
    likely = earlier[0].filter("probability > 0")

    look_ups(corpus, "river", "Danube", "founder")
    done = corpus.run({"id": "new", "text": "Tuvalu is a country."})
    assert (done.added, done.changed, done.words) == (1, 0, 4)
    assert "Tuvalu" in names(corpus.instances("country"))
    assert left_behind(corpus) == NOTHING
    about = corpus.sql("select distinct document_id from evidence where instance = 'Hungary'")
    assert corpus.remove(names(about)) == len(about)
    assert "Hungary" not in names(corpus.instances("country", all=True))
    corpus.close()
    del corpus, about
    gc.collect()
    Path("copy.duckdb").unlink()

    assert [rows.fetchall() for rows in earlier] == wanted
    assert likely.fetchall() == earlier[0].fetchall() == wanted[0]


def test_rows_go_to_pandas_polars_and_arrow_and_join_each_other(corpus):
    rivers = corpus.instances("river")
    tables = [rivers.df(), rivers.pl(), rivers.to_arrow_table().to_pydict()]
    assert [set(table["instance"]) for table in tables] == [names(rivers)] * 3
    joined = corpus.instances("country").join(corpus.relation("capital"), "instance = subject")
    assert ("Hungary", "Budapest") in joined.select("instance, object").fetchall()


def test_two_objects_on_one_file_see_each_others_writes(corpus):
    before = count(corpus)
    with suchas.open(Path.cwd() / "copy.duckdb") as other:
        assert count(other) == before
        corpus.ingest(["Oslo is a city."])
        assert count(other) == before + 1
        other.ingest(["Bern is a city."])
    assert count(corpus) == before + 2


def test_a_corpus_may_pass_from_thread_to_thread(corpus):
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(corpus.ingest, ["Bees hum."]).result().added == 1
        rivers = pool.submit(corpus.instances, "river").result()
    assert "Danube" in names(rivers)


def test_closing_gives_the_file_back(corpus):
    with pytest.raises(duckdb.Error):
        duckdb.connect("copy.duckdb")
    corpus.close()
    with duckdb.connect("copy.duckdb"), pytest.raises(suchas.InUseError):
        suchas.open("copy.duckdb")
    with pytest.raises(suchas.UserError, match="closed"):
        corpus.classes()


@pytest.mark.parametrize("name", [None, ":memory:", Path(":memory:")], ids=repr)
def test_a_corpus_in_memory_makes_no_file_and_is_its_own(name):
    with suchas.open(name) as corpus, suchas.open(name) as other:
        corpus.ingest(["Oslo is a city."])
        assert (count(corpus), count(other)) == (1, 0)
        assert list(Path().iterdir()) == []


def test_ingest_says_what_it_did():
    corpus = suchas.open()
    frame = pd.DataFrame({"key": [1, 2], "body": ["Bees hum.", "Owls hunt."]})
    options = {"text_field": "body", "id_field": "key"}
    counts = attrgetter("added", "changed", "unchanged", "skipped", "words")
    assert counts(corpus.ingest(frame, **options)) == (2, 0, 0, 0, 4)
    frame = pd.DataFrame({"key": [1, 2, 3], "body": ["Bees hum.", "Owls hunt mice.", None]})
    assert counts(corpus.ingest(frame, **options)) == (0, 1, 1, 1, 3)
    corpus.ingest(["Ants dig."])
    corpus.ingest(["Moles dig."])
    corpus.ingest({"id": 1, "text": "Cats nap."}, source="pets")
    assert names(corpus.sql("select text from sentences")) == {
        *("Bees hum.", "Owls hunt mice.", "Ants dig.", "Moles dig.", "Cats nap.")
    }


def test_a_generator_may_read_the_corpus_that_it_feeds(corpus):
    def texts():
        yield from (f"Bees hum {number} tunes." for number in range(200))
        yield f"We know {len(corpus.instances('river'))} rivers."

    assert corpus.ingest(texts()).added == 201


def test_a_path_may_start_at_home(corpus, monkeypatch):
    monkeypatch.setenv("HOME", str(Path.cwd()))
    Path("a.txt").write_text("Bees hum.")
    assert corpus.ingest("~/a.txt").added == 1


def test_an_output_may_start_at_home(corpus, monkeypatch):
    monkeypatch.setenv("HOME", str(Path.cwd()))
    corpus.classes(output="~/classes.csv")
    assert Path("classes.csv").read_text().startswith("label,size")


def test_a_failed_build_leaves_no_setting_and_changes_nothing(corpus):
    before = corpus.instances("city").fetchall()
    corpus.close()
    with duckdb.connect("copy.duckdb") as connection:
        connection.execute("insert into imported_queries values ('capital of peru', 1)")
        connection.execute("alter table imported_queries rename frequency to spoiled")
    with suchas.open("copy.duckdb") as corpus:
        with pytest.raises(suchas.Error):
            corpus.build()
        assert left_behind(corpus) == NOTHING
        assert names(corpus.sql("select instance from class_instances where label = 'city'")) == {
            row[0] for row in before
        }


def test_the_callers_own_error_comes_through_and_the_corpus_goes_on(corpus):
    def texts():
        yield from (f"Bees hum {number} tunes." for number in range(300))
        raise LookupError("mine")

    with pytest.raises(LookupError, match="mine"):
        corpus.ingest(texts())
    assert left_behind(corpus) == NOTHING
    assert corpus.ingest(["Owls hunt."]).added == 1


SLIPS = {
    "selec": lambda corpus: corpus.sql("selec 1"),
    "nowhere": lambda corpus: corpus.sql("from nowhere"),
    "convert": lambda corpus: corpus.sql("select label::int from classes"),
    "Bad pattern": lambda corpus: corpus.query("<NP"),
    "at least one label": lambda corpus: corpus.instances(),
    "Choose from": lambda corpus: corpus.instances("city", assessor="best"),
    "from 0 to 1": lambda corpus: corpus.classes(min_probability=85),
    "at least 0": lambda corpus: corpus.classes(limit=-1),
    "at least 1": lambda corpus: corpus.ingest(["Bees hum."], workers=0),
    "No document": lambda corpus: corpus.remove("nobody"),
    "absent.csv": lambda corpus: corpus.import_("pairs", "absent.csv"),
    "absent": lambda corpus: corpus.classes(output="absent/classes.csv"),
    "no document": lambda corpus: corpus.ingest([]),
    "not a database": lambda corpus: suchas.open(__file__),
    "does not exist": lambda corpus: suchas.open("new.duckdb").classes(),
}


def test_a_slip_raises_the_packages_own_exception_and_leaves_nothing(corpus):
    for message, slip in SLIPS.items():
        with pytest.raises(suchas.Error, match=message):
            slip(corpus)
    assert left_behind(corpus) == NOTHING
    assert "Danube" in names(corpus.instances("river"))


def test_the_estimate_of_the_unseen_is_returned(corpus):
    estimate = corpus.estimate("river")
    assert 0 < estimate.unseen < estimate.total


def table_of(*texts):
    return [{"id": number, "text": text} for number, text in enumerate(texts)]


def test_a_table_with_no_source_is_corrected_but_not_replaced_by_another():
    pets, wild = ["Cats nap.", "Dogs dig.", "Mice hide."], ["Owls hunt.", "Elk graze."]
    stored = "select text from sentences"
    corpus = suchas.open()
    corpus.ingest(table_of("Cats npa.", *pets[1:]))
    assert corpus.ingest(iter(table_of(*pets))).changed == 1
    late = [{"id": f"new {number}", "text": "Bees hum."} for number in range(3000)]
    for other in (table_of(*wild), iter(late + table_of(*wild))):
        with pytest.raises(suchas.UserError, match=r'2 of these rows.*source="NAME"'):
            corpus.ingest(other)
    assert names(corpus.sql(stored)) == set(pets)
    assert corpus.ingest(table_of(*wild), source="wild").added == 2
    assert corpus.ingest(table_of("Cats purr."), source="python").changed == 1
    assert names(corpus.sql(stored)) == {"Cats purr.", *pets[1:], *wild}


def test_threads_ask_and_fetch_at_once_while_one_writes(corpus):
    expected = corpus.instances("city").fetchall()

    def cities(turn):
        if turn == 20:
            corpus.ingest({"text": "Bees hum."})
        with suchas.open("copy.duckdb") as own:
            rows = (own if turn % 2 else corpus).instances("city")
            return [rows.fetchall() for _ in range(10)]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(cities, range(40))) == [[expected] * 10] * 40
        rows = pool.submit(corpus.instances, "city").result()
    assert corpus.save(rows, "cities.csv") == len(expected)


def test_a_write_waits_for_a_fetch_that_is_under_way(corpus):
    begun = Event()

    def fetch():
        rows = corpus.sql("select count(*), sleep_ms(500) from documents", lazy=True)
        begun.set()
        return rows.fetchall()[0][0]

    before = len(corpus.sql("from documents"))
    with ThreadPoolExecutor(1) as pool:
        fetched = pool.submit(fetch)
        begun.wait()
        time.sleep(0.2)
        corpus.ingest({"text": "Bees hum."})
    assert fetched.result() == before
    assert len(corpus.sql("from documents")) == before + 1


@pytest.mark.parametrize("path", [None, "new.duckdb"])
def test_look_ups_follow_each_change_of_verdict(path):
    corpus = suchas.open(path)
    corpus.run({"text": "We toured cities such as Lyon and Turin."})
    for verdict, members in (("wrong", {"Turin"}), ("right", {"Lyon", "Turin"})):
        Path("judged.csv").write_text(f"instance,label,verdict\nlyon,Cities,{verdict}\n")
        corpus.import_("judgements", "judged.csv")
        assert names(corpus.instances("city")) == names(corpus.instances("cities")) == members
    assert left_behind(corpus) == NOTHING
