"""Small files that unpack to gigabytes. Each is read by a process that cannot have them."""

import io
import json
import subprocess
import sys
import zipfile
import zlib

import openpyxl
import pyarrow as pa
import pyarrow.parquet
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps memory")

SCRIPT = """
import json, resource, sys
from pathlib import Path
resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
from suchas.etl.readers import read
from suchas.etl.readers.confined import stop_idle
found = [[getattr(own, "reason", "read") for own in read(Path(name))] for name in sys.argv[1:]]
stop_idle()
own = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
print(json.dumps([found, 1024 * (own + resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)]))
"""
OASIS = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def empty_paragraphs():
    return zipped({"word/document.xml": f"<document><body>{'<p/>' * 10**7}</body></document>"})


def workbook(**cells):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for place, value in ({"A1": "text", "A2": "Bees hum."} | cells).items():
        book.active[place] = value
    book.save(file)
    return file.getvalue()


def repeated_cells():
    cell = f'<table:table-cell office:value-type="string"><text:p>{"a " * 9000}</text:p>'
    row = f'<table:table-row table:number-rows-repeated="900000">{cell}</table:table-cell>'
    spaces = " ".join(f'xmlns:{own}="{OASIS}:{own}:1.0"' for own in ("office", "table", "text"))
    content = f"""<office:document-content {spaces}><office:body><office:spreadsheet>
        <table:table table:name="a">{row}</table:table-row></table:table>
        </office:spreadsheet></office:body></office:document-content>"""
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<a/>", "content.xml": content})


def parquet(**columns):
    file = io.BytesIO()
    pyarrow.parquet.write_table(pa.table(columns), file, compression="zstd", store_schema=False)
    return file.getvalue()


def repeated_value():
    return parquet(text=pa.DictionaryArray.from_arrays([0] * 1000, ["Bees hum. " * 10**6]))


def long_list():
    return parquet(text=["A."], a=pa.ListArray.from_arrays([0, 2 * 10**7], pa.nulls(2 * 10**7)))


def pdf(lines, repeats=1, pages=1):
    line = b"(%s)' " % (b"Bees-hum-" * 200)
    stream = zlib.compress(b"BT /F 9 Tf 11 TL " + line * lines + b"ET", 1)
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[%s]/Count %d>>" % (b"3 0 R " * pages, pages),
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Contents[%s]>>" % (b"4 0 R " * repeats),
        b"<</Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (len(stream), stream),
    ]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % own for own in enumerate(objects, start=1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>"


BOMBS = {
    "paragraphs.docx": (empty_paragraphs, "expands more than"),
    "stray.xlsx": (lambda: workbook(XFD4000="x"), "stray cell"),
    "corner.xlsx": (lambda: workbook(XFD1048576="x"), "stray cell"),
    "repeats.ods": (repeated_cells, "MB of memory"),
    "repeats.parquet": (repeated_value, "expands more than"),
    "list.parquet": (long_list, "expands more than"),
    "page.pdf": (lambda: pdf(20_000, repeats=100), "MB of memory"),
    "pages.pdf": (lambda: pdf(10, pages=10_000), "expands more than"),
}


@pytest.mark.parametrize("name", BOMBS)
def test_a_bomb_is_refused_within_a_gigabyte_and_costs_no_other_file(tmp_path, name):
    content, reason = BOMBS[name]
    bomb, sound = tmp_path / name, tmp_path / "sound.xlsx"
    bomb.write_bytes(content())
    sound.write_bytes(workbook())
    command = [sys.executable, "-c", SCRIPT, bomb, sound]
    (first, second), peak = json.loads(subprocess.check_output(command))
    assert reason in first[-1]
    assert second == ["read"]
    assert peak < 10**9
