import bz2
import gzip
import io
import json
import lzma
import subprocess
import sys
import tarfile
import tracemalloc
import zipfile
from contextlib import suppress

import psutil
import pyarrow as pa
import pytest

from suchas.etl.indexing.segments import indexed
from suchas.etl.readers import read
from suchas.etl.readers.records import LARGEST_RECORD, Document
from suchas.etl.tagging.taggers import BUILT_IN

SHAPES = {
    "prose": lambda words: "Cities such as Lyon have old streets and markets.\n" * (words // 9),
    "no full stop": lambda words: "old river town and " * (words // 4),
    "one list": lambda words: "towns such as " + ", ".join(f"N{n}" for n in range(words)),
    "one word": lambda words: "abcde" * words,
}


def traced(text):
    """Return the size of a text's index, and the most memory that Python and NumPy took for it."""
    tracemalloc.start()
    index = indexed([Document("a", None, "a", None, text, "")], BUILT_IN)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return sum(table.nbytes for table in index.values()), peak


@pytest.mark.parametrize("shape", SHAPES)
def test_memory_is_in_proportion(shape):
    small, large = (traced(SHAPES[shape](words)) for words in (10_000, 80_000))
    assert large[0] < 10 * small[0]
    assert large[1] < 10 * small[1]


def test_a_million_words_without_a_full_stop_and_a_long_list(suchas):
    items = SHAPES["one list"](10_000)
    suchas("ingest", suchas.documents("a.jsonl", SHAPES["no full stop"](1_000_000), items))
    query = "select sum(len(words)), max(len(words)) < 1000 from sentences where document_id = '0'"
    assert suchas.sql(query) == [(1_000_000, True)]
    assert suchas.sql("select count(*) from postings where term like 'n%'") == [(10_000,)]


def reasons(file):
    return [getattr(record, "reason", "read") for record in read(file)]


def test_a_record_that_is_too_large_costs_no_other(suchas):
    file = suchas.file("a.jsonl", b"a" * LARGEST_RECORD + b'\n{"text": "Bees hum."}')
    first, second = reasons(file)
    file.unlink()
    assert first.startswith("larger than 256 MB")
    assert second == "read"


MEGABYTE = b"a " * 2**19


def zstd(data):
    return pa.compress(data, "zstd", asbytes=True)


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def nested_zips():
    data = zipped({"a.txt": MEGABYTE})
    for _ in range(4):
        data = zipped({f"{number}.zip": data for number in range(16)})
    return data


def endless_layers():
    data = b"Bees hum."
    for _ in range(40):
        data = gzip.compress(data)
    return data


def tar_header(size):
    entry = tarfile.TarInfo("a.txt")
    entry.size = size
    return entry.tobuf()


def many_documents():
    rows = (json.dumps({"id": number, "text": "a, " * 99_999}) + "\n" for number in range(1000))
    return b"".join(zstd(row.encode()) for row in rows)


BOMBS = {
    "line.jsonl.gz": lambda: gzip.compress(MEGABYTE) * 2000,
    "line.txt.bz2": lambda: bz2.compress(MEGABYTE) * 2000,
    "line.csv.xz": lambda: lzma.compress(MEGABYTE) * 2000,
    "line.mbox.zst": lambda: zstd(MEGABYTE) * 100_000,
    "blank.jsonl.zst": lambda: zstd(b"\n" * 2**20) * 2000,
    "list.json.zst": lambda: zstd(b"[") + zstd(b"{}," * 2**20) * 80 + zstd(b"{}]"),
    "tags.html.zst": lambda: zstd(b"<p>a</p>" * 2**20),
    "document.txt.zst": lambda: zstd(MEGABYTE) * 7,
    "documents.jsonl.zst": many_documents,
    "rows.jsonl.zst": lambda: zstd(b"{}\n" * 2**20) * 2000,
    "member.tar.zst": lambda: zstd(tar_header(2000 * 2**20)) + zstd(MEGABYTE) * 2000,
    "members.tar.zst": lambda: zstd((tar_header(512) + MEGABYTE[:512]) * 1000) * 2000,
    "bzip2.zip": lambda: zipped({"a.txt": b"a" * 2**27}, zipfile.ZIP_BZIP2),
    "nested.zip": nested_zips,
    "layers.gz": endless_layers,
}
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")


def capped(command):
    """Run it with 1 GB for each process. Return its messages, and the most that all held."""
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))

    process, peak = psutil.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=cap), 0
    while True:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(own.memory_full_info().pss for own in family))
        with suppress(subprocess.TimeoutExpired):
            return process.communicate(timeout=0.1)[1], peak


@ON_LINUX
def test_bombs_are_refused_in_under_a_gigabyte(suchas):
    for name, make in BOMBS.items():
        suchas.file(f"in/{name}", make())
    suchas.file("in/good.txt", "Bees hum.")
    messages, peak = capped(suchas.command("ingest", suchas.folder / "in", "--workers", 2))
    assert peak < 2**30
    assert "Traceback" not in messages
    refused = suchas.sql(
        "select parse_filename(source) from skipped where reason like '%it first%'"
    )
    assert {name for (name,) in refused} == set(BOMBS)
    assert suchas.sql("select count(*) from documents where source like '%good.txt'") == [(1,)]


@ON_LINUX
def test_a_long_zstd_window_takes_no_more_than_the_file_needs(suchas):
    # A frame that asks for a window of 2 GB, as `zstd --long=31` writes from a pipe.
    line = b'{"text": "Bees hum."}'
    block = (len(line) << 3 | 1).to_bytes(3, "little") + line
    file = suchas.file("a.jsonl.zst", b"\x28\xb5\x2f\xfd\x00\xa8" + block)
    capped(suchas.command("ingest", file, "--workers", 1))
    assert suchas.sql("select text from sentences") == [("Bees hum.",)]


def test_a_repetitive_file_under_the_limit_is_read_whole(suchas):
    rows = "".join(json.dumps({"id": n, "text": "Bees hum. " * 500}) + "\n" for n in range(2000))
    documents = read(suchas.file("a.jsonl.zst", zstd(rows.encode())))
    assert [own.document_id for own in documents] == list(map(str, range(2000)))


def test_an_office_bomb_is_refused_unopened(suchas, monkeypatch):
    monkeypatch.setattr("suchas.etl.readers.streams.FREELY_UNPACKED", 2**20)
    with zipfile.ZipFile(suchas.folder / "a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * 2**21)
    assert reasons(suchas.folder / "a.docx") == ["larger than 1 MB unpacked; split it"]


def test_deep_nesting_is_refused(suchas):
    file = suchas.file("a.jsonl", "[" * 1_000_000 + '\n{"text": "Bees hum."}')
    assert reasons(file) == ["JSON nested too deeply, or with too long a number", "read"]


def test_xml_entities_do_not_multiply(suchas):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    xml = f'<!DOCTYPE m [<!ENTITY e0 "lol">{entities}]><mediawiki>&e9;</mediawiki>'
    [reason] = reasons(suchas.file("a.xml.gz", gzip.compress(xml.encode())))
    assert "declares XML entities" in reason
