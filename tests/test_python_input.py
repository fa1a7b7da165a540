"""What `run` and `ingest` take from a program, and the line between paths and texts."""

import json
from collections import namedtuple
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import suchas
from suchas.etl.readers.memory import input_of, records_in, texts_of
from suchas.etl.readers.records import Document, Fields, Skip

OSLO, BERN = "Oslo is a city.", "Bern is a city."
COLUMNS = {"id": [1, 2, 3], "Body": [OSLO, None, BERN], "stars": [4.5, 1.0, None]}
DICTS = pa.table(COLUMNS).to_pylist()
TABLES = {
    "pandas": lambda: pd.DataFrame(COLUMNS),
    "pandas with NA": lambda: pd.DataFrame(COLUMNS).convert_dtypes(),
    "pandas with an index": lambda: pd.DataFrame(COLUMNS).set_index("id"),
    "pandas in chunks": lambda: (pd.DataFrame([row]) for row in DICTS),
    "pandas tuples": lambda: pd.DataFrame(COLUMNS).itertuples(index=False),
    "Polars": lambda: pl.DataFrame(COLUMNS),
    "Arrow": lambda: pa.table(COLUMNS),
    "Arrow batches": lambda: pa.table(COLUMNS).to_batches(2),
    "Arrow reader": lambda: pa.table(COLUMNS).to_reader(),
    "DuckDB": lambda: duckdb.connect().from_arrow(pa.table(COLUMNS)),
    "dicts": lambda: DICTS,
    "generator": lambda: (row for row in DICTS),
    "dict of columns": lambda: COLUMNS,
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text("Ghent is a city.")
    Path("What we wrote in May.").mkdir()


def records(given, source=None, **fields):
    return list(records_in(input_of(given, source, None), Fields(**fields)))


def texts(given, source=None):
    return [getattr(record, "text", None) for record in records(given, source)]


@pytest.mark.parametrize("kind", TABLES)
def test_every_kind_of_table_gives_the_same_records(kind):
    first, missing, last = records(TABLES[kind](), text="body")
    assert (first.document_id, first.text, first.metadata) == ("1", OSLO, '{"stars": 4.5}')
    assert missing == Skip("python", 2, "no text")
    assert (last.document_id, last.text, last.metadata) == ("3", BERN, None)


@pytest.mark.parametrize("column", [list, tuple, iter, np.array, pd.Series, pl.Series, pa.array])
def test_a_column_of_texts(column):
    assert texts(column([OSLO, None, BERN])) == [OSLO, None, BERN]


def test_values_of_numpy_and_pandas_are_plain_values():
    row = {"id": np.int64(7), "title": pd.NA, "text": np.array([OSLO, BERN]), "when": pd.NaT}
    row |= {"vector": np.array([1, 2]), "size": np.float32("nan"), "by": {"age": np.int8(3)}}
    for given in (row, pd.DataFrame([row])):
        [record] = records(given)
        assert (record.document_id, record.title, record.text) == ("7", None, f"{OSLO}\n\n{BERN}")
        assert json.loads(record.metadata) == {"vector": [1, 2], "by": {"age": 3}}


def test_columns_of_one_name_are_both_kept():
    [record] = records(pd.DataFrame([[OSLO, 1, 2]], columns=["text", "n", "n"]))
    assert list(json.loads(record.metadata).values()) == [1, 2]


def test_a_generator_is_read_as_it_is_needed():
    given = iter([OSLO] * 10_000)
    assert isinstance(next(records_in(input_of(given, None, None), Fields())), Document)
    assert len(list(given)) > 9_000


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (pd.DataFrame(COLUMNS), r'no column "text" \(it has: id, body, stars\).*text_field'),
        ([namedtuple("Row", "body")(OSLO)], 'no column "text"'),
        ([(1, OSLO)], "a tuple is neither a text nor a dict"),
        ({"id": [1], "text": [OSLO, BERN]}, "equally long"),
        (None, "Cannot read a NoneType"),
        (["a.txt", OSLO], "a.txt names a file, among texts"),
        (["mistyped.txt", OSLO], "mistyped.txt names a file, among texts"),
        ([OSLO, Path("b")], "b names a file, among texts"),
        (["Loved it", "Too small"], '"Loved it" is no file or folder. If it is a text'),
        (["Great!"], "If it is a text"),
        ("http://127.0.0.1/page is down", "If it is a text"),
        (["a.txt"] * 200 + ["http://127.0.0.1/page is a site."], "If it is a text"),
    ],
)
def test_a_slip_is_refused_with_its_cause(given, message):
    with pytest.raises(suchas.UserError, match=message):
        records(given)


@pytest.mark.parametrize(
    "name",
    ["a.txt", Path("a.txt"), "*.txt", "my news/*", "What we wrote in May.", "http://127.0.0.1/a"],
)
def test_a_name_is_a_path(name):
    assert input_of(name, None, None) == input_of(iter([name]), None, None) == [str(name)]


@pytest.mark.parametrize(
    "name",
    [
        "artcles",
        "my news articles",
        "my articles/2020 news",
        "Acme Inc.",
        "~/my big data/news",
        r"C:\My Big Folder\news",
        "A report by Dr. Lee on the state of the rivers of the north.pdf",
        Path("This is no file."),
    ],
)
def test_a_mistyped_path_is_an_error(name):
    with pytest.raises(suchas.UserError, match=r"does not exist|is no file or folder"):
        suchas.open("new.duckdb").ingest(name)
    assert not Path("new.duckdb").exists()


@pytest.mark.parametrize(
    "given",
    [
        ["Bees hum."],
        ['She said: "Read a.txt."'],
        ["A headline\nand more"],
        ["a long post with no full stop at the end of it"],
        ["http://127.0.0.1/page is a site."],
        [OSLO, "Great!", "so sad :/", "http://127.0.0.1/a.txt", "*", "-", "."],
    ],
)
def test_a_text_is_never_opened_or_fetched(given):
    assert texts(given) == given


def test_nothing_in_a_table_or_given_to_extract_is_a_path():
    names = ["a.txt", "http://127.0.0.1/a.txt"]
    assert texts(pd.Series(names)) == texts({"text": names}) == texts(texts_of(names)) == names
    assert texts(["Loved it"], source="reviews") == ["Loved it"]
    with pytest.raises(suchas.UserError, match="is a path, not a text"):
        suchas.extract(Path("a.txt"))
