import base64
import csv
import gzip
import json
import logging
import re
import shutil
from collections import Counter

import duckdb
import pytest

import suchas as api
from suchas import UserError
from suchas.etl.answers.relation_names import relation_name

TEXT = (
    "Lima is the capital of Peru. Paris is the capital of France. Oslo is the capital of Norway. "
    "Ana Ruiz founded Parallax. Parallax acquired Kite Labs Inc. in 2019. "
    "Parallax bought Kite Labs. Microsoft acquired GitHub. Bill Gates founded Microsoft. "
    "They visited cities such as Paris, Lima and Oslo."
)
HEADER = "relation,subject,object,verdict"
VERDICTS = """instance,label,relation,subject,object,verdict
,,Capitals,peru,LIMA,wrong
,,founder,Parallax,ana ruiz,wrong
,,acquires,Parallax,Kite Labs,no
,,capital,norway,Oslo,right
oslo,city,,,,wrong
,,capital,Zembla,Onhava,right
,,was founded by,Zorp,bill gates,right
,,compete with,Microsoft,zorp,yes
,,capital,Chile,Santiago,wrong
,,capital,France,Paris,
"""
WRONG = {
    ("capital", "Peru", "Lima"),
    ("founder", "Parallax", "Ana Ruiz"),
    ("founded", "Ana Ruiz", "Parallax"),
    ("acquired", "Parallax", "Kite Labs Inc."),
    ("acquirer", "Kite Labs Inc.", "Parallax"),
}
ADDED = {
    ("capital", "Zembla", "Onhava"),
    ("founded", "Bill Gates", "Zorp"),
    ("founder", "Zorp", "Bill Gates"),
    ("competed with", "Microsoft", "Zorp"),
    ("competitor", "Zorp", "Microsoft"),
}


def facts(rows, columns="relation, subject, object"):
    return set(rows.select(columns).fetchall())


def ends(rows):
    return facts(rows, "subject, object")


def judge(corpus, folder, rows, header=HEADER, **options):
    (file := folder / "more.csv").write_text(f"{header}\n{rows}\n")
    return corpus.import_("judgements", file, **options)


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    with api.open(tmp_path_factory.mktemp("facts") / "plain.duckdb") as corpus:
        corpus.run([{"text": TEXT}], workers=1)
        yield corpus


@pytest.fixture(scope="module")
def judged(plain):
    (file := plain.path.with_name("judged.csv")).write_text(VERDICTS)
    with api.open(shutil.copy(plain.path, file.with_suffix(".duckdb"))) as corpus:
        corpus.imported = corpus.import_("judgements", file)
        yield corpus


@pytest.fixture
def copy(judged, tmp_path):
    with api.open(shutil.copy(judged.path, tmp_path / "own.duckdb")) as corpus:
        yield corpus


def test_verdicts_match_in_any_spelling_and_reach_the_twin(plain, judged):
    before = facts(plain.sql("from facts"))
    assert before > WRONG
    assert facts(judged.sql("from facts")) == before - WRONG | ADDED
    assert facts(judged.sql("from relation_facts where probability = 0")) == WRONG
    assert facts(judged.sql("from facts_judged() where not is_right")) == WRONG | {
        ("capital", "Chile", "Santiago")
    }
    assert [row.line for row in judged.imported.unmatched] == [7, 8, 9, 10]
    assert ("Oslo",) not in facts(judged.instances("city"), "instance")


def test_look_ups_follow_the_verdicts(judged):
    capitals = {("France", "Paris"), ("Norway", "Oslo"), ("Zembla", "Onhava")}
    for assessor in ("combined", "pmi"):
        assert ends(judged.relation("capital", assessor=assessor, sentences=True)) == capitals
    assert ends(judged.relation("capital", where="true")) == capitals - {("Zembla", "Onhava")}
    assert ("Lima", 0) in facts(judged.relation("capital", all=True), "object, probability")
    assert ("Parallax", "Kite Labs Inc.") in ends(judged.relation("bought", all=True))
    assert ("Parallax", "Kite Labs Inc.") not in ends(judged.relation("bought", "acquired"))
    assert ends(judged.relation("competes with", object="zorp")) == {("Microsoft", "Zorp")}
    assert facts(judged.about("Peru").filter("section = 'fact'")) == set()
    assert facts(judged.about("zorp").filter("section = 'fact'"), "detail") == {
        ("Bill Gates founded Zorp",),
        ("Microsoft competed with Zorp",),
    }
    for names, start in ((("Peru", "Lima"), "not in"), (("Zembla", "Onhava"), "in")):
        [(detail,)] = facts(judged.why(*names, relation="capital").limit(1), "detail")
        assert detail.startswith(f"{start} the answer, by your judgement")


def test_counts_follow_the_verdicts(judged):
    counts = set(judged.sql("select relation, count(*) from facts group by all").fetchall())
    for rows in (judged.relation(), judged.sql("from relations where likely_facts > 0")):
        assert facts(rows, "relation, likely_facts") == counts
    status = dict(judged.status().fetchall())
    assert status["judgements"] == "9"
    assert status["facts in the default answer"] == str(len(judged.sql("from facts")))
    shares = judged.evaluate_precision()
    assert facts(shares, "kind, judged, judged_right") == {("pairs", 1, 0), ("facts", 4, 1)}


def test_the_graph_and_the_report_follow_the_verdicts(judged, tmp_path):
    edges = {(label, start, end) for start, end, label in judged.graph().edges(data="label")}
    assert edges > ADDED and not edges & WRONG
    page = judged.report(tmp_path / "a.html").read_text("utf-8")
    blocks = dict(re.findall(r'id="(entities|facts)-0"[^>]*>([^<]*)', page))
    entities, rows = (
        json.loads(gzip.decompress(base64.b64decode(blocks[own]))) for own in ("entities", "facts")
    )
    titles = [[entities["title"][own] for own in rows[end]] for end in ("subject", "object")]
    assert set(zip(*titles, strict=True)) == ends(judged.sql("from facts"))


def test_the_last_word_holds_and_verdicts_outlast_a_build(copy, tmp_path, caplog):
    with caplog.at_level(logging.INFO):
        judge(copy, tmp_path, "found,Ana Ruiz,parallax,right\nacquire,Parallax,Bolt,wrong")
    assert 'kept for later: "acquire" with "Parallax" and "Bolt" (line 3)' in caplog.text
    assert len(copy.sql("from fact_judgements")) == 9
    more = "Santiago is the capital of Chile. Parallax acquired Bolt. Onhava is Zembla's capital."
    copy.run([{"text": more}], workers=1)
    scores = {row[:3]: row[4] for row in copy.sql("from scored_facts").fetchall()}
    assert len(scores) == len(copy.sql("from scored_facts"))
    assert scores["founder", "Parallax", "Ana Ruiz"] == scores["capital", "Zembla", "Onhava"] == 1
    assert scores["capital", "Chile", "Santiago"] == scores["acquired", "Parallax", "Bolt"] == 0


@pytest.mark.parametrize(
    ("header", "rows", "problem"),
    [
        (HEADER, "founded,Ana Ruiz,Parallax,1\nfounder,parallax,Ana Ruiz,0", ":3: .* both right"),
        (HEADER, "capital,Peru,,right", ":2: a relation, subject or object is empty"),
        ("relation,subject,verdict", "capital,Peru,right", 'no column "object"'),
        (f"{HEADER},object", "capital,Peru,Lima,right,Cusco", 'two columns are named "object"'),
        (f"instance,label,{HEADER}", "a,b,c,d,e,right", ":2: this is both a pair and a fact"),
    ],
)
def test_a_bad_file_changes_nothing(copy, tmp_path, header, rows, problem):
    with pytest.raises(UserError, match=problem):
        judge(copy, tmp_path, rows, header, replace=True)
    assert len(copy.sql("from fact_judgements")) == 8


@pytest.mark.parametrize(
    ("typed", "name", "form"),
    [
        ("Acquire", "acquired", "active"),
        ("supplies", "supplied", "active"),
        ("is working for", "worked for", "active"),
        ("is based in", "based in", "passive"),
        ("born in", "born in", "passive"),
        ("native to", "native to", "passive"),
        ("coach", "coach", "noun"),
        ("head coach", "head coach", "noun"),
    ],
)
def test_a_relation_that_the_file_lacks_is_named_as_the_text_would(typed, name, form):
    assert relation_name(typed)[:2] == (name, form)


def test_a_filled_in_sample_of_both_kinds_imports_as_it_is(plain, copy, tmp_path):
    plain.evaluate_sample(kind="both", output=(file := tmp_path / "sample.csv"))
    rows = list(csv.DictReader(file.read_text("utf-8").splitlines()))
    assert sum(row["relation"] in ("founded", "founder") for row in rows) == 2
    assert all(row["sentence"] for row in rows)
    with file.open("w", encoding="utf-8", newline="") as lines:
        csv.writer(lines).writerows(
            [rows[0], *((row | {"verdict": "no"}).values() for row in rows)]
        )
    assert not copy.import_("judgements", file, replace=True).unmatched
    assert copy.sql("from facts").fetchall() == copy.sql("from class_instances").fetchall() == []
    assert copy.evaluate_precision().fetchall() == copy.evaluate_precision(file).fetchall()


def test_a_sample_keeps_to_its_options(judged):
    assert judged.evaluate_sample().columns == ["instance", "label", "verdict", "sentence"]
    assert facts(judged.evaluate_sample(relation="capitals"), "relation") == {("capital",)}
    assert len(judged.evaluate_sample(kind="both", size=4).filter("label is null")) == 2
    taught = facts(judged.evaluate_sample(relation="capital", teach=True))
    assert taught == {("capital", "France", "Paris")}
    for options in ({"kind": "facts", "j": 0}, {"teach": True, "all": True}, {"kind": "rows"}):
        with pytest.raises(UserError):
            judged.evaluate_sample(**options)


def test_the_rows_that_teach_are_doubtful_spread_and_well_known(plain, tmp_path):
    with duckdb.connect(path := shutil.copy(plain.path, tmp_path / "made.duckdb")) as connection:
        connection.execute("""
            insert into pair_scores (label, instance, frequency, probability)
            select if(n < 3000, 'large', 'small ' || n % 50), 'name ' || n, 1, n % 101 / 100
            from range(6000) as numbers (n);
            insert into known_names (name, occurrences)
            select 'name ' || n, if(n // 50 % 2 = 0, 1000, 1) from range(6000) as numbers (n);
        """)
    with api.open(path) as corpus:
        drawn = facts(corpus.evaluate_sample(teach=True, min_probability=0.5), "label, instance")
    numbers = [int(name[5:]) for _, name in drawn if name.startswith("name ")]
    assert sum(25 <= number % 101 <= 75 for number in numbers) >= 90
    assert sum(number // 50 % 2 == 0 for number in numbers) >= 70
    labels = Counter(label for label, _ in drawn)
    assert len(labels) >= 40 and 4 <= labels["large"] <= 25
