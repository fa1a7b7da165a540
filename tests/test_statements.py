import io

import pytest

import suchas as api
from suchas import UserError

PIVOT = "pivot (values ('a', 1), ('b', 2), ('a', 3)) as t (k, v) on k using sum(v)::int"
READS = [
    (PIVOT, [(4, 2)]),
    (f"{PIVOT}; -- by letter", [(4, 2)]),
    (f"/* é */ with p as ({PIVOT}) select a as update, 'copy (x' from p", [(4, "copy (x")]),
    ("unpivot (select 1 as a, 2 as b) on a, b", [("a", 1), ("b", 2)]),
    ("select 1; -- the end", [(1,)]),
    ("select 1 -- the end", [(1,)]),
    ("((select 1)) /* ; */ ;;\n", [(1,)]),
    ("from range(3) order by 1 desc;", [(2,), (1,), (0,)]),
    ("select count(copy), count(query) from (select 1 as copy, 2 as query)", [(1, 1)]),
]
WRITES = [
    "delete from weights",
    "select 1; select 2",
    "-- nothing",
    "set threads = 1",
    "explain analyze delete from weights",
    "explain (analyze) copy weights to 'out.csv'",
    "copy weights to 'out.csv'",
    f"copy({PIVOT}) to 'out.csv'",
    f"explain analyze copy ({PIVOT}) to 'out.csv'",
    f"create temporary table mine as {PIVOT}",
    f"set variable x = (select a from ({PIVOT}))",
    f"with p as ({PIVOT}) insert/**/into judgements select a, b, true from p",
    "with gone as (delete from weights returning *) select * from gone",
    "with own as materialized(copy weights to 'out.csv') select * from own",
    "from enable_logging(storage = 'file', storage_path = 'logs')",
    "from checkpoint()",
]


@pytest.fixture(scope="module", params=["file", "memory"])
def corpus(request, sample):
    with api.open(sample.db if request.param == "file" else None) as corpus:
        yield corpus


@pytest.mark.parametrize("lazy", [False, True])
@pytest.mark.parametrize(("query", "rows"), READS)
def test_a_query_that_reads_takes_a_limit_and_an_output(corpus, tmp_path, query, rows, lazy):
    assert corpus.sql(query, lazy=lazy).fetchall() == rows
    first = corpus.sql(query, limit=1, lazy=lazy, output=tmp_path / "a.jsonl")
    assert first.fetchall() == rows[:1]
    assert len((tmp_path / "a.jsonl").read_text().splitlines()) == 1
    assert corpus.save(first, io.BytesIO(), "csv") == 1
    assert corpus.sql(query, limit=0, lazy=lazy).fetchall() == []


@pytest.mark.parametrize(
    "query",
    [
        "explain select * from documents; -- why slow",
        "EXPLAIN ANALYZE from documents",
        "explain (format json) (from documents)",
        f"explain {PIVOT}",
    ],
)
def test_a_plan_is_shown_as_lines(corpus, tmp_path, query):
    rows = corpus.sql(query, limit=5, lazy=True, output=tmp_path / "plan.csv")
    assert (tmp_path / "plan.csv").read_text("utf-8").startswith("explain_key,explain_value\n")
    corpus.save(rows, shown := io.BytesIO(), "table")
    assert len(shown.getvalue().splitlines()) > 3
    assert rb"\n" not in shown.getvalue().splitlines()[0]


@pytest.mark.parametrize("query", WRITES)
def test_a_statement_that_writes_is_refused(corpus, tmp_path, monkeypatch, query):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match="only reads"):
        corpus.sql(query)
    assert not list(tmp_path.iterdir())
