import gzip
import logging
import subprocess
import sys
import warnings
import zlib

import pyarrow as pa
import pytest

from suchas.etl.readers import read
from suchas.etl.readers.markup import LARGEST_PAGE
from suchas.etl.readers.records import Skip

TEXT = "“Ports” such as Málaga and Tromsø load grain – and they have done so for many years."
PAGE = f"<html><body><p>{TEXT}</p></body></html>".encode()
MENU = "<div class=menu>" + "<a href=/more>More stories</a> " * 40 + "</div>"
YEARS = [
    f"In {year} the harbour took in more ships than it ever had before." for year in range(600)
]


@pytest.fixture
def texts(tmp_path):
    def texts(name, content):
        file = tmp_path / name
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return [own.reason if isinstance(own, Skip) else own.text for own in read(file)]

    return texts


def record(block, kind="response", address="http://site.test/", extra=""):
    head = f"WARC/1.1\r\nWARC-Type: {kind}\r\nWARC-Target-URI: {address}\r\n{extra}"
    return f"{head}Content-Length: {len(block)}\r\n\r\n".encode() + block + b"\r\n\r\n"


def response(body, *headers, kind="text/html", extra=""):
    head = "\r\n".join(["HTTP/1.1 200 OK", f"Content-Type: {kind}", *headers, "", ""])
    return record(head.encode() + body, extra=extra)


def chunked(body):
    chunks = [body[start : start + 20] for start in range(0, len(body), 20)]
    return b"".join(b"%x\r\n%b\r\n" % (len(chunk), chunk) for chunk in [*chunks, b""])


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [
        ("", "cp1252"),
        ("", "utf-8"),
        ("iso-8859-1", "cp1252"),
        ("iso-8859-1", "utf-8"),
        ("koi8-r", "utf-8-sig"),
        ("koi8-r", "utf-16"),
        ("gb18030", "gb18030"),
        ("unheard-of", "cp1252"),
    ],
)
def test_a_page_in_any_encoding(texts, declared, encoding):
    assert texts("a.html", f'<meta charset="{declared}"><p>{TEXT}'.encode(encoding)) == [TEXT]


@pytest.mark.parametrize("opening", ["<meta charset=utf-8>", "\ufeff<meta charset=latin1>"])
def test_a_stray_byte_costs_only_itself(texts, opening):
    assert texts("a.html", f"{opening}<p>{TEXT}".encode() + b"\xa9") == [TEXT + "\ufffd"]


@pytest.mark.parametrize("menu", ["", MENU * 20], ids=["document", "site"])
@pytest.mark.parametrize(
    "form",
    [
        "<font size=2><p>{}",
        "<div><span>{}</span>",
        "<div class=sidebar><ix:nonNumeric>{}</ix:nonNumeric></div>",
        "<table><tr><td>{}</table>",
    ],
)
def test_no_paragraph_of_a_long_page_is_lost(texts, menu, form):
    [text] = texts("a.html", f"<html><body>{menu}{''.join(map(form.format, YEARS))}")
    assert [own for own in text.split("\n\n") if "harbour" in own] == YEARS


@pytest.mark.parametrize("wrapper", ["<nav>", "<div hidden>", '<?xml version="1.0"?><title/>'])
def test_a_tag_around_the_whole_page_does_not_hide_it(texts, wrapper):
    assert texts("a.html", f"{wrapper}<p>{TEXT}") == [TEXT]


def test_an_article_keeps_its_list_of_links_and_loses_its_menus(texts):
    paragraphs = [*YEARS[:5], "We serve ports such as:"]
    article = "".join(f"<p>{own}</p>" for own in paragraphs)
    items = "<ul><li><a href=/c>Cork</a><ul><li>Two quays</ul><li><a href=/r>Riga</a></ul>"
    page = f"<html><body>{MENU}<article>{article}{items}</article><footer>{TEXT}</footer>"
    assert texts("a.html", page) == ["\n\n".join([*paragraphs, "- Cork", "◦ Two quays", "- Riga"])]


def test_libraries_are_quiet_and_settings_are_put_back(texts, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    filters = list(warnings.filters)
    wrong = response(PAGE).replace(b"Content-Length: 1", b"Content-Length: ")
    found = texts("a.warc", wrong + response(MENU.encode()) + response(PAGE))
    assert "Content-Length is wrong" in found[0] and found[2] == TEXT
    assert (caplog.records, capfd.readouterr().err) == ([], "")
    assert (warnings.filters, logging.getLogger("trafilatura").level) == (filters, logging.NOTSET)


def test_reading_a_crawl_uses_no_network_and_no_home_folder(tmp_path):
    (home := tmp_path / "home").mkdir()
    (file := tmp_path / "a.warc").write_bytes(response(MENU.encode() + PAGE))
    script = (
        "import os, pathlib, sys\n"
        f"os.environ['HOME'] = {str(home)!r}\n"
        "calls = ('socket.connect', 'socket.getaddrinfo', 'socket.sendto')\n"
        "sys.addaudithook(lambda event, _: event in calls and os._exit(1))\n"
        "from suchas.etl.readers import read\n"
        f"assert 'grain' in next(read(pathlib.Path({str(file)!r}))).text"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
    assert not list(home.iterdir())


BODIES = {
    "chunks": (chunked(PAGE), "Transfer-Encoding: Chunked"),
    "both": (chunked(gzip.compress(PAGE)), "Transfer-Encoding: chunked", "Content-Encoding: GZIP"),
    "zlib": (zlib.compress(PAGE), "Content-Encoding: deflate"),
    "raw": (zlib.compress(PAGE, wbits=-15), "Content-Encoding: deflate"),
    "br": (pa.compress(PAGE, "brotli", asbytes=True), "Content-Encoding: br"),
    "zstd": (pa.compress(PAGE, "zstd", asbytes=True), "Content-Encoding: zstd"),
    "stored unpacked": (PAGE, "Transfer-Encoding: chunked", "Content-Encoding: br"),
}


@pytest.mark.parametrize("name", BODIES)
def test_a_body_in_any_coding(texts, name):
    assert texts("a.warc", response(*BODIES[name])) == [TEXT]


CUT = f"{TEXT} Towns such as Cork and Ri".encode()
CUT_RECORDS = {
    "marked": response(CUT, extra="WARC-Truncated: length\r\n"),
    "in a letter": response(CUT + b"\xc3", extra="WARC-Truncated: time\r\n"),
    "plain": response(CUT, kind="text/plain", extra="WARC-Truncated: length\r\n"),
    "first segment": response(CUT, extra="WARC-Segment-Number: 1\r\n"),
    "short": response(CUT, "Content-Length: 9000"),
    "chunks": response(chunked(CUT + b"ga.")[:-10], "Transfer-Encoding: chunked"),
    "gzip": response(gzip.compress(CUT + b"ga.", 0)[:-11], "Content-Encoding: gzip"),
}


@pytest.mark.parametrize("name", CUT_RECORDS)
def test_a_cut_page_ends_at_its_last_whole_sentence(texts, name):
    assert texts("a.warc", CUT_RECORDS[name]) == [TEXT]


def test_a_cut_wet_file_ends_at_its_last_whole_sentence(texts):
    assert texts("a.wet", record(CUT + b"ga.", "conversion")[:-7]) == [TEXT]


def test_a_crawlers_own_records_are_no_documents(texts):
    plain = "Content-Type: text/plain\r\n"
    own = ["metadata://tool.test/log.txt", "<urn:log>", "http://site.test/robots.txt"]
    logs = b"".join(record(b"Fetched 3 pages.", "resource", address, plain) for address in own)
    saved = record(TEXT.encode(), "resource", "file:///notes.txt", plain)
    assert texts("a.warc", logs + saved) == [TEXT]


@pytest.mark.parametrize(("coding", "codec"), [("gzip", "gzip"), ("zstd", "zstd")])
def test_a_body_that_unpacks_past_the_limit_costs_no_other(texts, coding, codec):
    body = pa.compress(b"a" * (LARGEST_PAGE + 9), codec, asbytes=True)
    huge, page = texts("a.warc", response(body, f"Content-Encoding: {coding}") + response(PAGE))
    assert "split it" in huge and page == TEXT


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("---\n\ntitle: A\n\ntags: [b]\n---\nFigs.", "Figs."),
        ("+++\ntitle = 'A'\n+++\nFigs.", "Figs."),
        ("---\nFigs grow.\n\n---\nDates.", "Figs grow.\n\nDates."),
        ("Figs[^a] grow.\n\n[^a]: Slowly.", "Figs grow.\n\nSlowly."),
        ("|Figs<br>Dates|Oman|\n|-|-|", "Figs\n\nDates\n\nOman"),
        ("1. Figs\n   - Black\n2. Dates", "- Figs\n\n◦ Black\n\n- Dates"),
        ("Add a <script> tag.\n\n    code\n\nFigs.", "Add a <script> tag.\n\nFigs."),
    ],
)
def test_markdown_reads_as_its_page(texts, markdown, text):
    assert texts("a.md", markdown) == [text]
