import base64
import gzip
import json
import logging
import re
import shutil

import duckdb
import pytest

import suchas as api
from suchas import UserError

TEXT = (
    "They visited cities such as Paris, London, Rome and New York. "
    "European cities such as Paris, Rome and Oslo are old. Towns such as Paris and Bath grew. "
    "Enzymes such as catalase help. "
    "Firms such as Acme Inc. grew. Firms such as Acme fell. "
    "Countries such as Turkey and Peru trade. Birds such as turkey and quail are eaten."
)
VERDICTS = """instance,label,verdict
Paris,City,wrong
london,city,no
New York,cities.,wrong
Acme Inc.,firm,wrong
European cities,city,wrong
Nowhere,Cities,right
Zorp,Gadgets,right
zorp,gadget,right
Blip,gadget,right
Atlantis,city,wrong
Oslo,city,
"""


def names(rows, column="instance"):
    return {name for (name,) in rows.select(column).fetchall()}


def judge(corpus, folder, rows, **options):
    (file := folder / "more.csv").write_text(f"instance,label,verdict\n{rows}\n")
    return corpus.import_("judgements", file, **options)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("verdicts")
    with api.open(folder / "plain.duckdb") as corpus:
        corpus.run([{"text": TEXT}], workers=1)
    return folder


@pytest.fixture(scope="module")
def judged(folder):
    (folder / "judged.csv").write_text(VERDICTS)
    with api.open(shutil.copy(folder / "plain.duckdb", folder / "judged.duckdb")) as corpus:
        corpus.imported = corpus.import_("judgements", folder / "judged.csv")
        yield corpus


@pytest.fixture
def copy(folder, tmp_path):
    return shutil.copy(folder / "plain.duckdb", tmp_path / "own.duckdb")


def test_rows_that_match_nothing_are_returned(judged):
    assert [(row.line, row.instance, row.is_right) for row in judged.imported.unmatched] == [
        (7, "Nowhere", True),
        (8, "Zorp", True),
        (9, "zorp", True),
        (10, "Blip", True),
        (11, "Atlantis", False),
    ]


def test_verdicts_match_in_any_case_number_or_alias(judged):
    assert names(judged.instances("city")) == {"Rome", "Oslo", "Nowhere"}
    assert names(judged.instances("firm")) == set()
    assert "Paris" in names(judged.instances("European city"))
    assert judged.evaluate_precision().fetchall()[0][:2] == (4, 0)


def test_a_right_pair_is_added_with_its_class(judged):
    assert names(judged.instances("GADGETS")) == {"Zorp", "Blip"}
    assert names(judged.classes("zorp"), "label") == {"gadget"}
    assert "by your judgement" in judged.why("nowhere", "city").fetchall()[0][4]
    assert "Nowhere" in names(judged.instances("city", j=0.9))
    assert "Nowhere" in names(judged.instances("city", assessor="pmi"))


@pytest.mark.parametrize(
    "options",
    [{"expand": True}, {"subclasses": True}, {"like": "Rome"}, {"like": "Paris"}, {"j": 0}],
    ids=str,
)
def test_wrong_holds_under_every_option(judged, options):
    assert not names(judged.instances("city", **options)) & {"Paris", "London", "New York"}


def test_wrong_holds_in_every_other_answer(judged, tmp_path):
    assert "Paris" not in names(judged.instances("city", "town"))
    assert "Paris" not in names(judged.instances("city", all=True, format="spacy"), "id")
    assert ("Paris", 0) in judged.instances("city", all=True).select(
        "instance, probability"
    ).fetchall()
    assert "London" not in names(judged.similar("Nowhere", "Rome").filter("label = 'city'"))
    assert "city" not in names(judged.classes("Paris", j=0), "label")
    assert "European city" not in names(judged.sql("from taxonomy"), "label")
    assert names(judged.classes("city", tree=True), "label") == {"city"}
    page = judged.report(tmp_path / "a.html").read_text("utf-8")
    blocks = re.findall(r'id="(?:entities|pairs)-0"[^>]*>([^<]*)', page)
    entities, pairs = (json.loads(gzip.decompress(base64.b64decode(own))) for own in blocks)
    members = {entities["title"][number] for number in pairs["entity"]}
    assert "London" not in members and "Nowhere" in members


def test_wrong_holds_against_what_similarity_and_subclasses_add(sample_copy, tmp_path):
    with api.open(sample_copy.db) as corpus:
        below = corpus.sql("from taxonomy join class_instances using (label) order by all")
        _, parent, member, *_ = below.fetchall()[0]
        judge(corpus, tmp_path, f"{member.upper()},{parent},wrong\nlisbon,cities,wrong")
        assert member not in names(corpus.instances(parent, subclasses=True))
        assert "Lisbon" not in names(corpus.instances("city", expand=True))
        assert "Lisbon" not in names(corpus.instances("city", j=0))


def test_the_last_word_holds_and_a_contradiction_is_refused(copy, tmp_path, caplog):
    with api.open(copy) as corpus, caplog.at_level(logging.INFO):
        judge(corpus, tmp_path, "paris,cities,wrong\nNowhere,city,right\nMu,city,wrong")
        assert '"Mu" as "city" (line 4)' in caplog.text
        judge(corpus, tmp_path, "PARIS,City,right\nnowhere,cities,wrong")
        assert names(corpus.instances("city")) & {"Paris", "Nowhere"} == {"Paris"}
        with pytest.raises(UserError, match=r"more\.csv:3: .* both right and wrong"):
            judge(corpus, tmp_path, "Rome,city,right\nrome,cities,wrong", replace=True)
        assert len(corpus.sql("from judgements")) == 3


def test_stored_verdicts_hold_as_typed_and_after_more_text(copy):
    with duckdb.connect(copy) as connection:
        connection.execute(
            "insert into judgements values ('london', 'Cities', false), ('london', 'city', false), "
            "('lyon', 'City', false), ('nice', 'cities', true)"
        )
    with api.open(copy) as corpus:
        assert names(corpus.instances("city")) & {"London", "nice"} == {"nice"}
        corpus.run([{"text": "We saw cities such as Lyon, Nice and London."}], workers=1)
        members = [row[0] for row in corpus.instances("city").fetchall()]
    assert sorted(members) == ["New York", "Nice", "Oslo", "Paris", "Rome"]
