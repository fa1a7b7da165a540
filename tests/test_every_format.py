"""One run over a file of each format. .ci/lowest repeats it on the oldest dependencies."""

import io
import json
import os
import sys
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import docx
import openpyxl
import pyarrow as pa
import pyarrow.parquet
from fpdf import FPDF

from suchas.etl.readers.formats import FORMATS
from suchas.etl.readers.streams import zstd

MAIL = "Message-ID: <1@example.org>\nSubject: Tour\n\n{}\n"
PAGE = "<html><body><article><p>{}</p></article></body></html>"


def saved(save):
    file = io.BytesIO()
    save(file)
    return file.getvalue()


def warc(kind, body):
    return (
        f"WARC/1.0\r\nWARC-Type: {kind}\r\nWARC-Target-URI: http://example.org/{kind}\r\n"
        f"Content-Length: {len(body.encode())}\r\n\r\n{body}\r\n\r\n"
    )


def excel(text):
    book = openpyxl.Workbook()
    book.active.append(["text"])
    book.active.append([text])
    return saved(book.save)


def word(text):
    document = docx.Document()
    document.add_paragraph(text)
    return saved(document.save)


def pdf(text):
    document = FPDF()
    document.add_page()
    document.set_font("helvetica")
    document.cell(text=text)
    return bytes(document.output())


def archive(text):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as members:
        members.writestr("a.txt", text)
    return file.getvalue()


FILES = {
    "text": ("a.txt", str),
    "markdown": ("a.md", "*{}*".format),
    "json": ("a.jsonl", lambda text: json.dumps({"text": text})),
    "csv": ("a.csv", "id,text\n1,{}\n".format),
    "tsv": ("a.tsv", "id\ttext\n1\t{}\n".format),
    "excel": ("a.xlsx", excel),
    "parquet": (
        "a.parquet",
        lambda text: saved(partial(pyarrow.parquet.write_table, pa.table({"text": [text]}))),
    ),
    "html": ("a.html", PAGE.format),
    "warc": (
        "a.warc",
        lambda text: warc(
            "response", f"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n{PAGE.format(text)}"
        ),
    ),
    "wet": ("a.wet", partial(warc, "conversion")),
    "mediawiki": (
        "a.xml",
        "<mediawiki><page><title>Tour</title><ns>0</ns><id>1</id>"
        "<revision><text>''{}''</text></revision></page></mediawiki>".format,
    ),
    "wikiextractor": ("wiki_00", '<doc id="1" url="u" title="Tour">\n{}\n</doc>\n'.format),
    "pdf": ("a.pdf", pdf),
    "word": ("a.docx", word),
    "mbox": ("a.mbox", f"From ann Mon May  4 10:00:00 2020\n{MAIL}".format),
    "mail": ("a.eml", MAIL.format),
    "zip": ("a.zip", archive),
    "zstd": ("b.txt.zst", lambda text: zstd.compress(text.encode())),
}


def sentence(kind):
    return f"The {kind} tour took in cities such as Zürich and Lyon."


def test_a_file_of_each_format_and_a_url(suchas, monkeypatch):
    assert set(FORMATS) <= set(FILES)
    monkeypatch.setattr(sys, "executable", os.environ.get("SUCHAS_TEST_PYTHON", sys.executable))
    for kind, (name, content) in FILES.items():
        suchas.file(f"in/{name}", content(sentence(kind)))
    suchas.file("served.txt", sentence("served"))
    handler = partial(SimpleHTTPRequestHandler, directory=suchas.folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        suchas("run", "in", f"http://127.0.0.1:{server.server_port}/served.txt", "--workers", 2)
        server.shutdown()
    assert suchas.sql("from skipped") == []
    found = suchas.sql("select sentence from evidence where instance = 'Zürich'")
    assert sorted(found) == sorted((sentence(kind),) for kind in [*FILES, "served"])
