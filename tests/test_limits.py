import gzip
import tracemalloc
import zipfile

import pyarrow as pa
import pytest

from suchas.etl.indexing.segments import BUILT_IN, indexed
from suchas.etl.readers import read
from suchas.etl.readers.records import LARGEST_RECORD, Document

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


def megabytes(count):
    return pa.compress(b"a" * 2**20, "zstd", asbytes=True) * count


def test_a_record_that_is_too_large_costs_no_other(suchas):
    file = suchas.file("a.jsonl", b"a" * LARGEST_RECORD + b'\n{"text": "Bees hum."}')
    first, second = reasons(file)
    file.unlink()
    assert first.startswith("larger than 256 MB")
    assert second == "read"


def test_a_bomb_is_refused(suchas):
    assert "expands more than" in reasons(suchas.file("a.jsonl.zst", megabytes(100_000)))[-1]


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
    assert "amplification" in reason
