import csv
import json

import openpyxl
import pyarrow as pa
import pyarrow.parquet
import pytest

from suchas.etl.readers import read
from suchas.etl.readers.records import Fields


@pytest.fixture
def records(tmp_path):
    def records(name, content, *fields):
        path = tmp_path / name
        if isinstance(content, str):
            path.write_text(content, "utf-8")
        elif isinstance(content, pa.Table):
            pyarrow.parquet.write_table(content, path)
        else:
            content.save(path)
        return list(read(path, Fields(*fields)))

    return records


def texts(records):
    return [getattr(own, "text", None) for own in records]


def test_two_quotes_do_not_make_rows_one(records):
    rows = ['"Owls hunt.', "Bees hum.", 'A nail of 3"']
    content = "id\ttext\n" + "".join(f"{key}\t{row}\n" for key, row in enumerate(rows))
    assert texts(records("a.tsv", content)) == rows
    assert texts(records("a.csv", content.replace("\t", ","))) == [None, *rows[1:]]


@pytest.mark.parametrize("delimiter", ",\t")
@pytest.mark.parametrize("text", ["Owls hunt.\n\nYes, bees hum.", "Verse:\n\tone\n\ttwo"])
def test_a_quoted_cell_keeps_its_lines(records, delimiter, text):
    assert texts(records("a.csv", f'id{delimiter}text\n1{delimiter}"{text}"\n')) == [text]


def test_a_long_cell_leaves_the_callers_limit_alone(records):
    limit = csv.field_size_limit()
    assert texts(records("a.csv", "text\n" + "a" * 2 * limit)) == ["a" * 2 * limit]
    assert csv.field_size_limit() == limit


STORY = {"Story": {"Body": "Bees hum.", "head": {"line": "Bees"}, "year": 1990}, "ref": {"no": 7}}
NESTED = {
    "a.jsonl": json.dumps(STORY) + '\n{"Story": null, "ref": null}',
    "a.json": json.dumps({"hits": [STORY, {"Story": None, "ref": None}]}, indent=1),
    "a.parquet": pa.Table.from_pylist([STORY, {}]),
}


@pytest.mark.parametrize("name", NESTED)
def test_nested_fields(records, name):
    document, skip = records(name, NESTED[name], "story.body", "ref.no", "story.head.line")
    assert (document.text, document.document_id, document.title) == ("Bees hum.", "7", "Bees")
    assert json.loads(document.metadata) == {"story": {"year": 1990}}
    assert skip.reason == "no text"
    assert "it has: story.body, story.head.line" in records(name, NESTED[name])[0].reason


def test_a_name_may_have_a_dot_of_its_own(records):
    assert texts(records("a.csv", "story.body\nBees hum.", "story.body")) == ["Bees hum."]


def test_numbers_that_json_lacks_are_null(records):
    [document] = records("a.jsonl", '{"text": "A.", "a": NaN, "b": [1, Infinity], "c": {"d": NaN}}')
    assert document.metadata == '{"b": [1, null], "c": {"d": null}}'


@pytest.mark.parametrize("kind", ["binary", "large_binary", "string"])
def test_bad_bytes_cost_one_row(records, kind):
    cells = pa.array([b"Caf\xc3\xa9.", b"\xff", b"Tea."], kind.replace("string", "binary"))
    table = pa.table({"text": cells.view(kind), "id": [b"a", b"b", b"\xfe"], "icon": [b"\x89"] * 3})
    first, skip, last = records("a.parquet", table)
    assert (first.text, first.document_id, first.metadata) == ("Café.", "a", None)
    assert (skip.line, skip.reason, last.document_id) == (2, "not text in UTF-8", "fe")


def test_html_in_a_cell_is_rendered(records):
    content = "title,text\nQ&amp;A,<p><b>Salt</b> &amp; wool</p><p>Tin</p>\nx,a < b & c\n"
    first, second = records("a.csv", content)
    assert (first.title, first.text, second.text) == ("Q&A", "Salt & wool\n\nTin", "a < b & c")


def test_html_in_a_text_file_is_not(records):
    assert texts(records("a.txt", "Write <b>salt</b>.")) == ["Write <b>salt</b>."]


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_hidden_sheets_are_passed_over(records, state):
    book = openpyxl.Workbook()
    for sheet, text in [(book.active, "New."), (book.create_sheet(), "Old.")]:
        sheet["C3"], sheet["D3"], sheet["C4"], sheet["D4"] = "id", "text", 1, text
    sheet.sheet_state = state
    assert [(own.line, own.text) for own in records("a.xlsx", book)] == [(4, "New.")]
