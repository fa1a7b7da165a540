import bz2
import csv
import gzip
import io
import json
import lzma
import textwrap
import unicodedata

import docx
import openpyxl
import pyarrow as pa
import pyarrow.parquet
import pytest
from fpdf import FPDF
from warcio import StatusAndHeaders, WARCWriter

from suchas.etl.answers.tabular import read_names, read_table
from suchas.etl.errors import UserError
from suchas.etl.readers import formats, read
from suchas.etl.readers.files import gathered
from suchas.etl.readers.paragraphs import paragraphs_of
from suchas.etl.readers.parts import read_parts, tasks_of
from suchas.etl.readers.records import Document, Fields, Skip

FIRST = (
    "Cities such as Zürich, Lyon and Porto have old quarters, narrow streets and busy markets. "
    "Rivers such as the Rhine and the Douro carried their trade for many hundreds of years."
)
SECOND = "Metals such as copper conduct heat, and smiths have worked them since ancient times."
ROWS = [["id", "title", "text", "lang"], ["1", "Towns", FIRST, "en"], ["2", "", SECOND, ""]]
OBJECTS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
EXPECTED = [("1", "Towns", FIRST, '{"lang": "en"}'), ("2", None, SECOND, None)]
LINES = "".join(json.dumps(own, ensure_ascii=False) + "\n" for own in OBJECTS)
PAGE = f"""<!DOCTYPE html><html><head><title>Towns</title></head><body>
<nav><a href="/">Home</a> <a href="/shop">Shop</a></nav><script>var x = 1;</script>
<article><h2>Old towns</h2><p>{FIRST}<sup class="reference">[1]</sup></p>
<p>{SECOND.replace("copper", "<b>copper</b>")}</p></article>
<footer>Imprint</footer></body></html>"""


def delimited(rows=ROWS, **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows(rows)
    return text.getvalue()


def saved(save):
    data = io.BytesIO()
    save(data)
    return data.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    return saved(book.save)


def parquet(objects, **options):
    table = pa.Table.from_pylist(objects)
    return saved(lambda file: pyarrow.parquet.write_table(table, file, **options))


def crawl(*pages):
    def save(file):
        writer = WARCWriter(file, gzip=False)
        writer.write_record(writer.create_warcinfo_record("crawl", {"software": "test"}))
        for number, (status, kind, body) in enumerate(pages):
            headers = StatusAndHeaders(status, [("Content-Type", kind)], protocol="HTTP/1.1")
            url = f"http://site.test/{number}"
            writer.write_record(
                writer.create_warc_record(
                    url, "response", io.BytesIO(body), len(body), http_headers=headers
                )
            )

    return saved(save)


def zstd(data):
    return pa.compress(data, "zstd", asbytes=True)


def paragraphs(document):
    return [" ".join(own.split()) for own in document.paragraphs() if own.strip()]


def outline(records):
    return [(own.line, own.reason if isinstance(own, Skip) else own.text) for own in records]


TABLES = {
    "plain.jsonl": LINES,
    "marked.jsonl": LINES.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
    "wide.jsonl": LINES.encode("utf-16"),
    "windows.jsonl": LINES.encode("cp1252"),
    "lines.json": LINES,
    "no_ending": LINES,
    "list.json": json.dumps(OBJECTS, indent=2),
    "list.jsonl": json.dumps(OBJECTS).replace("}, ", "},\n"),
    "wrapped.json": json.dumps({"count": 2, "data": OBJECTS}),
    "several.json": "\n".join(json.dumps(own, indent=2) for own in OBJECTS),
    "a.jsonl.gz": gzip.compress(LINES[:50].encode()) + gzip.compress(LINES[50:].encode()),
    "a.jsonl.bz2": bz2.compress(LINES.encode()),
    "a.jsonl.xz": lzma.compress(LINES.encode()),
    "a.jsonl.zst": zstd(LINES[:50].encode()) + zstd(LINES[50:].encode()),
    "plain.csv": delimited(),
    "plain.tsv": delimited(delimiter="\t"),
    "semicolons.csv": delimited(delimiter=";").encode("cp1252"),
    "wide.csv": delimited(delimiter="\t").encode("utf-16"),
    "mac.csv": delimited(lineterminator="\r").encode("utf-8-sig"),
    "untidy.CSV": delimited(
        [["My texts"], [], ["ID", " Title", "TEXT ", "Lang"], ROWS[1], ["", "", "", ""], ROWS[2]]
    ),
    "joined.csv": delimited([*ROWS[:2], ROWS[0], ROWS[2]]),
    "a.xlsx": workbook([["Report"], [], ROWS[0], [1, *ROWS[1][1:]]], [ROWS[0], [], ROWS[2]]),
    "a.parquet": parquet(OBJECTS),
    "a.parquet.gz": gzip.compress(parquet(OBJECTS)),
}


@pytest.mark.parametrize("name", TABLES)
def test_every_table_gives_the_same_documents(suchas, name):
    records = read(suchas.file(name, TABLES[name]))
    assert [(own.document_id, own.title, own.text, own.metadata) for own in records] == EXPECTED


@pytest.mark.parametrize("name", TABLES)
def test_imports_take_the_same_tables(suchas, name):
    table = read_table(suchas.file(name, TABLES[name]), ["id", "text"], ["title", "absent"])
    assert table.drop_columns("line").to_pydict() == {
        "id": ["1", "2"],
        "text": [FIRST, SECOND],
        "title": ["Towns", None],
        "absent": [None, None],
    }


def word_file():
    document = docx.Document()
    document.add_heading("Old towns")
    document.add_paragraph(FIRST)
    document.add_table(1, 1).cell(0, 0).text = SECOND
    return saved(document.save)


def pdf_file(*blocks):
    pdf = FPDF()
    pdf.add_page()
    pdf.set_font("helvetica", size=12)
    for block in blocks:
        pdf.multi_cell(130, 6, block, new_x="LMARGIN", align="L")
    return bytes(pdf.output())


TEXT = f"Old towns\n\n{FIRST}\n\n{SECOND}\n"
WHOLE_FILES = {
    "a.txt": TEXT,
    "no_ending": TEXT,
    "wrapped.txt": f"Old towns\n{textwrap.fill(FIRST, 50)}\n\n{textwrap.fill(SECOND, 50)}",
    "unspaced.txt": TEXT.replace("\n\n", "\n"),
    "windows.txt": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "wide.txt": ("\ufeff" + TEXT).encode("utf-16-be"),
    "a.md": f"---\ndraft: no\n---\n# Old towns\n{FIRST.replace('Lyon', '[*Lyon*](x)')}\n"
    f"```\ncode\n```\n> {SECOND}",
    "a.html": PAGE,
    "windows.html": PAGE.replace("<head>", '<head><meta charset="iso-8859-1">').encode("cp1252"),
    "a.docx": word_file(),
}


@pytest.mark.parametrize("name", WHOLE_FILES)
def test_a_whole_file_is_a_document_named_by_its_path(suchas, name):
    file = suchas.file(name, WHOLE_FILES[name])
    [document] = read(file)
    assert paragraphs(document) == ["Old towns", FIRST, SECOND]
    assert document.document_id == str(file.resolve())


def test_pdf_lines_are_joined_but_not_to_a_heading(suchas):
    [document] = read(suchas.file("a.pdf", pdf_file("Old towns", FIRST, "7")))
    assert paragraphs(document) == ["Old towns", FIRST]


@pytest.mark.parametrize("width", range(30, 130, 7))
def test_wrapping_at_any_width_is_undone(width):
    text = f"{FIRST} The well-known Anglo-Saxon King Alfred Street runs past New York Hall."
    assert paragraphs_of(textwrap.fill(text, width)) == [text]


def test_list_items_and_underlined_headings_stand_alone():
    lines = ["Fruit", "=====", "We sell:", "- apples", "- pears", "1. Plums"]
    assert paragraphs_of("\n".join(lines)) == lines


def test_crawl(suchas):
    data = crawl(
        ("200 OK", "text/html; charset=iso-8859-1", PAGE.encode("latin-1")),
        ("404 Not Found", "text/html", PAGE.encode()),
        ("200 OK", "image/png", b"\x89PNG"),
        ("200 OK", "text/plain", SECOND.encode()),
    )
    page, *others = read(suchas.file("a.warc.gz", gzip.compress(data)))
    assert (page.document_id, page.title) == ("http://site.test/0", "Towns")
    assert paragraphs(page) == ["Old towns", FIRST, SECOND]
    assert outline(others) == [
        (3, "not a page (HTTP status 404)"),
        (4, "not a page (image/png)"),
        (5, SECOND),
    ]
    assert list(read(suchas.file("cut.warc", data[:-30])))[-1].reason == "cut short"
    cut = suchas.file("cut.warc.gz", gzip.compress(data)[:-8])
    assert "cannot be read to its end" in list(read(cut))[-1].reason


def test_wet_with_wrong_lengths(suchas):
    record = "WARC/1.0\nWARC-Type: {}\nWARC-Target-URI: {}\nContent-Length: 9\n\n{}\n\n"
    records = [("warcinfo", "", "a: b"), ("conversion", "a", f"Menu\n{FIRST}")]
    text = "".join(record.format(*own) for own in [*records, ("conversion", "b", SECOND)])
    documents = read(suchas.file("a.warc.wet", text))
    assert {own.document_id: paragraphs(own) for own in documents} == {
        "a": ["Menu", FIRST],
        "b": [SECOND],
    }


def test_mediawiki_gives_prose(suchas):
    markup = (
        "{{Infobox|size=3}}[[File:a.png|thumb|A [[view]]]]'''Porto''' ({{IPA|x}}) is a "
        "[[city|town]]&lt;ref&gt;Book&lt;/ref&gt; {{convert|5|km}} from [[ocean]]s.\n"
        "== Trade ==\n{|\n| cell\n|}\n* Wine &amp;amp; cork\n[[Category:Towns]]"
    )
    page = (
        "<page><title>{}</title><ns>{}</ns><id>7</id>{}<revision><text>{}</text></revision></page>"
    )
    pages = [("Porto", 0, "", markup), ("Oporto", 0, "<redirect/>", "x"), ("Talk:A", 1, "", "x")]
    xml = f'<mediawiki xmlns="urn:x">{"".join(page.format(*own) for own in pages)}</mediawiki>'
    article, *others = read(suchas.file("dump.xml-p1p9.bz2", bz2.compress(xml.encode())))
    assert (article.document_id, article.title) == ("7", "Porto")
    assert paragraphs(article) == ["Porto is a town 5 km from oceans.", "Trade", "- Wine & cork"]
    assert outline(others) == [(2, "a redirect"), (3, "not an article (Talk:A)")]


def test_wikiextractor(suchas):
    text = f'<doc id="7" url="u" title="A &amp; "B"">\nA\n{FIRST}\n</doc>\n<doc id="8">\nCut'
    article, cut = read(suchas.file("wiki_00", text))
    assert (article.document_id, article.title) == ("7", 'A & "B"')
    assert paragraphs(article) == ["A", FIRST]
    assert (cut.line, cut.reason) == (5, "cut short: no </doc>")


def test_chosen_columns(suchas):
    file = suchas.file("a.csv", "Key,Review Body,name,id\n7,Good.,Ann,x\n")
    [document] = read(file, Fields("review body", "key", "name"))
    assert (document.document_id, document.title, document.text) == ("7", "Ann", "Good.")
    assert document.metadata == '{"id": "x"}'
    [skip] = read(file)
    assert 'no column "text" (it has: key, review_body, name, id)' in skip.reason
    assert "--text-field" in skip.reason


def test_an_object_with_two_lists_of_records_is_not_read_by_half(suchas):
    [skip] = read(suchas.file("a.json", json.dumps({"train": OBJECTS[:1], "test": OBJECTS[1:]})))
    assert isinstance(skip, Skip)
    assert "(it has: train, test)" in skip.reason


def test_a_lone_object_without_text_names_its_fields(suchas):
    [skip] = read(suchas.file("a.json", '{"body": "Bees hum.", "tags": ["x"]}'))
    assert "(it has: body, tags)" in skip.reason


@pytest.mark.parametrize(
    "page",
    ["<p>{}</p>", "{}", '<?xml version="1.0" encoding="utf-8"?><html><body>{}</body></html>'],
)
def test_a_scrap_of_html(suchas, page):
    [document] = read(suchas.file("a.html", page.format("Bees in Zürich hum.")))
    assert document.text == "Bees in Zürich hum."


def test_a_bad_row_costs_no_other(suchas):
    rows = b'id,text\n1,"Open\n2,"Two\nlines"\n3,a,b\n4,\n5,\x81\n6,Z\xfcrich\n7,Z\xc3\xbcrich\n'
    found = [(line, text[:10]) for line, text in outline(read(suchas.file("a.csv", rows)))]
    assert found == [
        (2, "a stray do"),
        (3, "Two\nlines"),
        (5, "more cells"),
        (6, "no text"),
        (7, "not text i"),
        (8, "Zürich"),
        (9, "Zürich"),
    ]


def test_a_quote_in_unquoted_tsv_is_a_quote(suchas):
    file = suchas.file("a.tsv", 'id\ttext\n1\t"No," she said.\n2\t"Open\n3\tEnd.\n')
    assert outline(read(file)) == [(2, '"No," she said.'), (3, '"Open'), (4, "End.")]


@pytest.mark.parametrize("ending", [*formats.BY_ENDING, ".png", ".txt.gz"])
@pytest.mark.parametrize("data", [b"", b"\x1f\x8b" + bytes(range(256)), bytes(range(256))])
def test_damaged_files_are_skipped(suchas, ending, data):
    assert {type(record) for record in read(suchas.file(f"a{ending}", data))} == {Skip}


@pytest.mark.parametrize("name", ["a.jsonl", "a.jsonl.gz", "a.jsonl.zst", "a.csv", "a.parquet"])
def test_parts_give_each_record_once_in_any_order(suchas, name):
    objects = [{"id": str(n), "text": str(n**40)} for n in range(4000)]
    lines = "".join(json.dumps(own) + "\n" for own in objects).encode()
    data = {
        "a.jsonl": lines,
        "a.jsonl.gz": gzip.compress(lines),
        "a.jsonl.zst": zstd(lines),
        "a.csv": delimited([["id", "text"], *(own.values() for own in objects)]),
        "a.parquet": parquet(objects, row_group_size=500),
    }
    file = suchas.file(name, data[name])
    with gathered([str(file)]) as files:
        tasks = list(tasks_of(files, 50_000))
    forwards = [read_parts(task, Fields())[1] for task in tasks]
    assert [read_parts(task, Fields())[1] for task in tasks[::-1]] == forwards[::-1]
    assert sum(map(bool, forwards)) > 1
    records = [record for part in forwards for record in part]
    assert records == list(read(file))
    assert [own.document_id for own in records if isinstance(own, Document)] == [
        own["id"] for own in objects
    ]


def test_a_missing_extra_is_named_before_any_reading(suchas, monkeypatch):
    monkeypatch.setitem(formats.EXTRAS, "office", ("a_module_that_is_not_installed",))
    suchas.file("a.txt", FIRST)
    suchas.file("b.pdf", "")
    with pytest.raises(UserError, match=r'b\.pdf .*pip install "\.\[office\]"'):
        next(read(suchas.folder))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Côte d'Ivoire\r\n\r\nKorea, South \r\n".encode("utf-16")),
        ("a.csv", unicodedata.normalize("NFD", 'Côte\xa0d\'Ivoire\n"Korea, South"\n')),
        ("a.csv", "Code;Name\nCI;Côte d'Ivoire\nKR;Korea, South\n".encode("cp1252")),
        ("a.xlsx", workbook([["Notes"]], [["Subject"], ["Côte d'Ivoire"], ["Korea, South"]])),
    ],
    ids=["list", "quoted", "table", "workbook"],
)
def test_lists_of_names(suchas, name, content):
    names = read_names(suchas.file(name, content))
    assert names == ["Côte d'Ivoire", "Korea, South"]


def test_ambiguous_imports_name_the_cause(suchas):
    with pytest.raises(UserError, match="neither one name a line nor a table"):
        read_names(suchas.file("a.csv", "country,code\nFrance,FR\n"))
    with pytest.raises(UserError, match=r"a\.csv:3: more cells"):
        read_table(suchas.file("a.csv", "a,b\n1,2\n1,2,3\n"), ["a", "b"])
    with pytest.raises(UserError, match='two columns are named "a"'):
        read_table(suchas.file("a.csv", "a,A\n1,2\n"), ["a"])
