import logging

import pytest

import suchas as api
from suchas import UserError
from suchas.etl.answers.imports import rows_of


@pytest.fixture
def corpus():
    with api.open() as corpus:
        yield corpus


@pytest.fixture
def load(corpus, suchas):
    def load(kind, content, name="a.csv", **options):
        return corpus.import_(kind, suchas.file(name, content), **options)

    return load


def rows(corpus, table):
    return corpus.sql(f"from {table} order by all").fetchall()


def cells(suchas, kind, content):
    table = rows_of(kind, suchas.file("a.txt", content)).drop_columns("line")
    return [tuple(row.values()) for row in table.to_pylist()]


def test_seeds_add(corpus, load):
    load("seeds", "label,attribute\ncity,mayor\n")
    load("seeds", "label,attribute\ncity,mayor\ncity.,area.\n")
    assert rows(corpus, "imported_seeds") == [("city", "area"), ("city", "mayor")]


@pytest.mark.parametrize("again", ["Oslo,city", "oslo,Cities", "OSLO,city"])
def test_a_pair_that_is_imported_again_takes_its_new_frequency(corpus, load, again):
    load("pairs", "instance,label,frequency\nOslo,city,5\nRome,city,3\n")
    load("pairs", f"instance,label,frequency\n{again},2\n")
    found = corpus.instances("city").select("lower(instance), frequency").fetchall()
    assert sorted(found) == [("oslo", 2), ("rome", 3)]


def test_imported_pairs_do_not_count_towards_a_source(corpus, load):
    def frequencies(**options):
        found = corpus.instances("city", all=True, **options)
        return dict(found.select("instance, frequency").fetchall())

    corpus.run([{"text": "They visited cities such as Paris."}], source="news")
    load("pairs", "instance,label,frequency\nParis,city,5\nOslo,city,2\n")
    assert frequencies() == {"Paris": 6, "Oslo": 2}
    assert frequencies(source="news") == {"Paris": 1}


def test_patterns_with_other_labels_add(corpus, load):
    for label in ("firm", "buyer"):
        load("patterns", f"pattern,label\n<instance:NP> acquired,{label}\n")
    assert len(rows(corpus, "imported_patterns")) == 2


def test_counts_add_up_but_no_row_counts_twice(corpus, load):
    load("queries", "peru flag,3\n")
    load("queries", "peru flag,3\n", "copy.csv")
    load("queries", "peru flag,3\nperu map,1\n")
    load("queries", "peru flag,4\n", "b.csv")
    assert rows(corpus, "imported_queries") == [("peru flag", 7), ("peru map", 1)]
    load("queries", "peru flag,3\n", replace=True)
    assert rows(corpus, "imported_queries") == [("peru flag", 3)]


@pytest.mark.parametrize(
    "content",
    [
        "Searches, May 2024\nperu flag,1200\nroute 66,3\n",
        "Searches,\nBy the team,\nMay,\n,\nperu flag,1200\nroute 66,3\n",
        "keyword;volume\nperu flag;1 200\nroute 66;3\n",
        "peru flag\t1,200\nroute 66\t3.0\n",
        '"peru flag","1,200"\n"route 66","3"\n',
        "peru flag,1.200E+03\nroute 66,3E+00\n",
        "peru flag,1,200\nroute 66,3\n",
        'Query,Frequency\nperu flag,"1,200"\nroute 66,3\n',
    ],
)
def test_a_log_as_people_save_it(suchas, content):
    assert cells(suchas, "queries", content) == [("peru flag", "1200"), ("route 66", "3")]


def test_a_comma_and_a_number_in_a_plain_log_are_no_count(suchas):
    log = ["peru flag", "route 66,1926", "lima, peru"]
    assert cells(suchas, "queries", "\n".join(log)) == [(query, None) for query in log]


@pytest.mark.parametrize(
    ("kind", "content", "message"),
    [
        ("queries", "a b,1\nc d,1.2k\ne f,3\n", r"a\.csv:2: this is not"),
        ("queries", "a b,n/a\nc d,1\ne f,3\n", r"a\.csv:1: this is not"),
        ("queries", ",1\n,3\n", "numbers and no queries"),
        ("queries", "a b\t1.200\n", r'count "1\.200"'),
        ("queries", "a b\t2024\t3\n", "name the columns"),
        ("queries", "3,a b\n4,c d\n", "counts first"),
        ("queries", "query,count\n,3\n", "nothing in its column"),
        ("seeds", "label,attribute\n", "no records"),
        ("pairs", "instance,label\nOslo,\n", "is empty"),
    ],
)
def test_a_doubtful_file_is_refused(load, kind, content, message):
    with pytest.raises(UserError, match=message):
        load(kind, content, replace=True)


def test_a_cluster_is_the_same_with_a_decimal_point(suchas):
    read = cells(suchas, "clusters", "cluster_id,instance\n1,a\n1.0,b\n1.10,c\n")
    assert [own for own, _ in read] == ["1", "1", "1.10"]


def test_pairs_join_one_class_before_and_after_the_text(corpus, load):
    load("pairs", "instance,label\nOslo,City\nBergen,Cities\nparis,cities.\nApple,firm\n")
    assert [size for _, size in rows(corpus, "classes")] == [3, 1]
    text = "They visited cities such as Paris and London. They ate fruits such as apples."
    corpus.run([{"text": text}], workers=1)
    load("pairs", "instance,label\nlondon,CITIES\nRome,City\n")
    assert corpus.sql("select label, instance from class_instances order by all").fetchall() == [
        *[("city", name) for name in ("Bergen", "London", "Oslo", "Paris", "Rome")],
        ("firm", "Apple"),
        ("fruit", "apples"),
    ]


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_subjects_with_commas_and_unknown_ones(sample, suchas, caplog, heading):
    with api.open(sample.db) as corpus, caplog.at_level(logging.WARNING):
        known = sorted({row[0] for row in corpus.relation("capital").fetchall()})[:3]
        lines = "{}{}\n{}, {}, Mu\nAtlantis, Lost\n".format(heading, *known)
        facts = corpus.relation("capital", subjects=suchas.file("a.txt", lines)).fetchall()
    assert sorted({row[0] for row in facts}) == known
    assert 'subjects: "Mu", "Atlantis, Lost".' in caplog.text
