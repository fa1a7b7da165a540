import shutil
from datetime import date, datetime, time

import openpyxl
import pytest

from suchas import Corpus, UserError
from suchas.etl.answers.tabular import read_table
from suchas.etl.store.outputs import is_output

TEXTS = [
    *("=1+1", "{=sum(A1)}", "+1", "@x", "'=quoted", "007", "1e5", "2021-03-04", "TRUE", "#N/A"),
    *("https://example.org", "<r><t>a</t></r>", "<r></r>", "a & <b>", "two\nlines", "Zürich 😀"),
]


@pytest.fixture
def corpus(sample_copy):
    with Corpus(sample_copy.db) as corpus:
        yield corpus


def cells(file):
    return list(openpyxl.load_workbook(file).active.iter_rows())


def test_text_stays_text(corpus, tmp_path):
    file, odd = tmp_path / "a.xlsx", ["bell\x07", "_x0041_", "a\rb"]
    listed = ", ".join("'" + text.replace("'", "''") + "'" for text in TEXTS + odd)
    corpus.save(corpus.sql(f'select unnest([{listed}]) as "=cell"'), file)
    found = [(cell.value, cell.data_type) for [cell] in cells(file)]
    assert found[: -len(odd)] == [(text, "s") for text in ["=cell", *TEXTS]]
    assert read_table(file, ["=cell"])["=cell"].to_pylist() == TEXTS + odd


def test_numbers_and_dates_are_real_unless_excel_would_change_them(corpus, tmp_path):
    expected = {
        "-7": -7,
        "0.1::float": 0.1,
        "12.50": 12.5,
        "false": False,
        "null::int": None,
        "date '2021-03-04'": datetime(2021, 3, 4),
        "timestamp_ns '2021-03-04 05:06:07'": datetime(2021, 3, 4, 5, 6, 7),
        "time '05:06:07'": time(5, 6, 7),
        "1234567890123456789": "1234567890123456789",
        "0.12345678901234567": "0.12345678901234567",
        "'nan'::double": "nan",
        "date '1850-01-02'": date(1850, 1, 2).isoformat(),
        "'infinity'::date": "infinity",
        "[1, 2]": "[1, 2]",
    }
    corpus.save(corpus.sql(f"select {', '.join(expected)}"), tmp_path / "a.xlsx")
    found = [cell.value for cell in cells(tmp_path / "a.xlsx")[1]]
    assert [(own, type(own)) for own in found] == [(own, type(own)) for own in expected.values()]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("from range(1048576)", "cannot hold 1,048,576 rows"),
        ("select repeat('a', 32768) as long", '32,768 characters in the column "long"'),
        ("select repeat('😀', 16384)", "32,768 characters"),
    ],
)
def test_what_a_sheet_cannot_hold_is_refused(corpus, tmp_path, query, message):
    (folder := tmp_path / "out").mkdir()
    corpus.save(corpus.sql("select repeat('é', 32767)"), file := folder / "a.xlsx")
    with pytest.raises(UserError, match=message):
        corpus.save(corpus.sql(query), file)
    assert list(folder.iterdir()) == [file]
    assert cells(file)[1][0].value == "é" * 32767


def test_our_workbooks_are_known_until_they_are_saved_again(corpus, tmp_path):
    rows, copy, mine = corpus.sql("select 'Bees hum.' as text"), tmp_path / "b.xlsx", "c.xlsx"
    corpus.save(rows, tmp_path / "a.xlsx")
    shutil.copyfile(tmp_path / "a.xlsx", copy)  # without its extended attributes
    assert is_output(copy)
    openpyxl.load_workbook(copy).save(tmp_path / "edited.xlsx")
    openpyxl.Workbook().save(tmp_path / mine)
    corpus.save(rows, copy)
    for name, message in (("edited.xlsx", "has been changed"), (mine, "does not know it")):
        assert not is_output(tmp_path / name)
        with pytest.raises(UserError, match=message):
            corpus.save(rows, tmp_path / name)


def test_a_sample_is_judged_in_a_workbook(sample_copy):
    command = ("evaluate", "sample", "--size", 3, "--output", "a.xlsx")
    sample_copy(*command)
    book = openpyxl.load_workbook(file := sample_copy.folder / "a.xlsx")
    header, *rows = book.active.iter_rows()
    for row in rows:
        row[[cell.value for cell in header].index("verdict")].value = "wrong"
    book.save(file)
    assert is_output(file)
    assert "holds verdicts" in sample_copy.error(*command)
    sample_copy("import", "judgements", file)
    assert sample_copy.sql("select count(*) from judgements") == [(3,)]


@pytest.mark.parametrize("bound", ["MOST_ROWS", "LONGEST_CELL"])
def test_no_result_is_written_if_one_does_not_fit(corpus, tmp_path, monkeypatch, bound):
    monkeypatch.setattr(f"suchas.etl.answers.workbooks.{bound}", 60)
    with pytest.raises(UserError, match="cannot hold"):
        corpus.export(all=tmp_path / "all", format="xlsx")
    assert not (tmp_path / "all").exists()


def test_every_result_goes_to_a_workbook(corpus, tmp_path):
    corpus.export(all=tmp_path / "all", format="xlsx")
    header, *rows = cells(tmp_path / "all/class_instances.xlsx")
    expected = corpus.sql("from class_instances order by all")
    assert [cell.value for cell in header] == expected.columns
    assert [[cell.value for cell in row] for row in rows] == [
        pytest.approx(list(row)) for row in expected.fetchall()
    ]


@pytest.mark.parametrize("name", ["documents", "sentences", "mentions", "facts", "evidence"])
def test_a_copied_export_is_known_by_its_columns(corpus, tmp_path, name):
    corpus.export(name, tmp_path / "a.csv", limit=1)
    assert is_output(shutil.copyfile(tmp_path / "a.csv", tmp_path / "b.csv"))
