"""Small changes to a corpus that counts as large: what is right at once, and what waits."""

import shutil

import duckdb
import pytest

import suchas
from suchas.etl.build import step, waiting, writing
from suchas.etl.build.plan import whole_plan
from suchas.etl.store.database import database_at

TEXTS = {
    "father": "George H. W. Bush was a president. He visited Chennai.",
    "son": "George W. Bush is a president.",
    "either": "George Bush is a painter. George Bush visited Chennai.",
    "firm": "Globex Inc. is a company. Globex Inc. acquired Initech.",
    "firm 2": "Globex Corporation is a manufacturer. Globex Corporation founded Hooli.",
    "port": "Chennai is a port.",
    "spelled": "Volodymyr Zelenskyy is a president. Volodymyr Zelenskyy visited Kyiv.",
    "spelled 2": "Volodymyr Zelensky is an actor. Selma Ruiz met Volodymyr Zelensky.",
    "planet": "Mercury is a planet. Mariner visited Mercury and Venus.",
    "god": "Mercury is a Roman god. The Romans worshipped Mercury and Apollo.",
    "probe": "Mariner photographed Venus and Mercury.",
    "state": "Georgia is a U.S. state. Atlanta is the capital of Georgia.",
    "country": "Georgia is a country. Tbilisi is the capital of Georgia.",
    "states": "Oregon is a U.S. state. Maine is a U.S. state.",
    "island": "Malta is an island.",
    "island 2": "Malta is a country. Valletta is the capital of Malta.",
}
FIRST_ALIASES = """name,entity,document_id
Malta,Malta (island),island
Mercury,Mercury (god),probe
POTUS 41,George H. W. Bush,
"""
LATER_ALIASES = """George Bush,George H. W. Bush,
Volodymyr Zelensky,Volodymyr Zelensky,
Globex,Globex Group,
Georgia,Georgia,
Malta,Republic of Malta,
Oregon,state,
Chennai,Port,
"""
MORE = [{"id": "more", "text": "Oslo is a city. Oslo acquired Kite Labs."}]
VERDICTS = """instance,label,relation,subject,object,verdict
Chennai,port,,,,wrong
Narnia,country,,,,right
,,acquire,Globex Inc.,Initech,wrong
,,capital,Narnia,Cair Paravel,right
"""
SHOWN = [
    "select instance, label, frequency, is_judged from scored_pairs",
    "select * exclude (probability) from scored_facts",
    "select subject, object, subject_id, object_id from fact_scores",
    "select entity_id, name, title, mentions from entities",
    "select entity_id, name from entity_names",
    "select entity_id, label from entity_classes",
    "select instance, label, sentence, instance_start from evidence",
    *(f"from {name}" for name in ("mentions", "aliases", "isa_pairs", "relations")),
]


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("growth") / "growth.duckdb"
    with suchas.open(path) as corpus:
        corpus.run([{"id": key, "text": text} for key, text in TEXTS.items()], source="texts")
    return path


@pytest.fixture
def large(file, tmp_path, monkeypatch):
    monkeypatch.setattr(waiting, "LARGE", 0)
    monkeypatch.setattr(writing, "FEW_ROWS", 0)
    with suchas.open(shutil.copy(file, tmp_path)) as corpus:
        yield corpus


def rows(corpus, queries):
    return {own: corpus.sql(f"from ({own}) order by all").fetchall() for own in queries}


def results(corpus):
    return rows(corpus, [f"from {name}" for name in whole_plan().results()])


def waits(corpus):
    return {item[9:] for item, _ in corpus.status().fetchall() if item.startswith("waiting: ")}


def take(corpus, kind, text, **options):
    file = corpus.path.with_name("given.csv")
    file.write_text(text)
    corpus.import_(kind, file, **options)


def test_imports_show_at_once_and_then_a_build_gives_a_fresh_files_rows(large, tmp_path):
    take(large, "judgements", VERDICTS)
    assert waits(large) == {"taxonomy", "attributes", waiting.REFIT}
    assert large.sql("from facts where object = 'Initech'").fetchall() == []
    take(large, "aliases", FIRST_ALIASES)
    take(large, "aliases", FIRST_ALIASES + LATER_ALIASES, replace=True)
    assert "clusters" in waits(large)
    assert ("class", "painter") in large.about("POTUS 41").select("section, detail").fetchall()
    shown = rows(large, SHOWN)
    large.run(MORE, source="texts")
    assert waits(large) == set(waiting.AFTER_TEXT)
    assert ("Oslo",) in large.sql("select instance from class_instances").fetchall()
    large.build()
    assert waits(large) == set()
    grown = results(large)

    with duckdb.connect(fresh := shutil.copy(large.path, tmp_path / "fresh.duckdb")) as connection:
        for name in whole_plan().results():
            connection.execute(f"delete from {name}")
    with suchas.open(fresh) as other:
        other.build()
        assert results(other) == grown
        other.remove("more")
        assert rows(other, SHOWN) == shown


def test_growth_past_the_share_leaves_nothing_waiting(large, monkeypatch):
    monkeypatch.setattr(waiting, "MOST_GROWTH", 0.01)
    large.run(MORE, source="texts")
    assert waits(large) == set()


def test_what_waits_follows_a_merged_name(large):
    text = "Volodymyr Zelenskyy met {} and Oslo. {}'s harbour is deep. They sailed from {}."
    ports = [{"id": own, "text": text.format(*[own] * 3)} for own in ("Bergen", "Vigo")]
    large.run(ports, source="texts")
    large.build()
    tables = ("clusters", "listings", "attribute_mentions")
    held = "select count(*) from {} where instance = '{}'".format

    def counts(name):
        return [large.sql(held(table, name)).fetchall()[0][0] for table in tables]

    assert counts("Bergen") == counts("Vigo") == [1, 1, 1]
    take(large, "aliases", "name,entity\nBergen,Bjorgvin\n")
    assert (counts("Bergen"), counts("Bjorgvin")) == ([0, 0, 0], [1, 1, 1])
    take(large, "aliases", "name,entity\nVigo,Bergen\n")
    assert (counts("Vigo"), counts("Bjorgvin")) == ([0, 0, 0], [1, 2, 1])
    harbours = "select frequency from attribute_mentions where instance = 'Bjorgvin'"
    assert large.sql(harbours).fetchall() == [(2,)]


def test_a_corrected_text_leaves_nothing_waiting_and_a_removed_one_no_byte(large):
    large.run([{"id": "more", "text": "Chennai's zoo is big. Zqxton is a port."}], source="texts")
    large.build()
    zoos = "select instance from attribute_mentions where attribute = 'zoo'"
    assert large.sql(zoos).fetchall() == [("Chennai",)]
    large.run([{"id": "more", "text": "Zqxton is a port."}], source="texts")
    assert waits(large) == set()
    assert large.sql(zoos).fetchall() == []
    take(large, "aliases", "name,entity\nChennai,Madras\n")
    assert b"qxton" in large.path.read_bytes()
    large.remove("more")
    assert b"qxton" not in large.path.read_bytes()


def test_a_part_that_an_import_redoes_waits_no_longer(large):
    take(large, "judgements", VERDICTS)
    take(large, "pairs", "instance,label\nGondor,country\n")
    assert waits(large) == {"attributes"}


def test_skipping_steps_changes_no_result(monkeypatch):
    with suchas.extract("Cities such as Lyon and Porto are old.") as corpus:
        skipping = results(corpus)
        monkeypatch.setattr(step, "value", lambda *_: True)  # no table seems empty
        corpus.build()
        assert results(corpus) == skipping


def test_an_alias_that_is_taken_back_is_undone(large):
    before = rows(large, SHOWN)
    take(large, "aliases", "name,entity\nChennai,Malta\n")
    assert rows(large, SHOWN) != before
    take(large, "aliases", "name,entity\nNobody,No One\n", replace=True)
    assert rows(large, SHOWN) == before


@pytest.mark.parametrize(
    ("numbers", "stored", "unsorted"),
    [
        ("range(100)", list(range(100)), 0),
        ("range(-1, 99)", [*range(99), -1], 1),
        ("(from range(100) union all select 7)", [*range(7), *range(8, 100), 7, 7], 2),
        ("range(-20, 80)", list(range(-20, 80)), 0),
    ],
)
def test_only_the_rows_that_differ_are_written(monkeypatch, numbers, stored, unsorted):
    monkeypatch.setattr(writing, "FEW_ROWS", 0)
    with database_at(None).writing() as connection:
        for own in ("range(100)", numbers):
            writing.write(connection, "listings", f"select range as list_id from {own} order by 1")
        assert [own for own, _ in connection.execute("from listings").fetchall()] == stored
        assert writing.unsorted_rows(connection, "listings") == unsorted
