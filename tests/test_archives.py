import gzip
import io
import json
import lzma
import random
import tarfile
import zipfile
from contextlib import closing

import docx
import pytest

from suchas.etl.indexing.local_workers import Processes
from suchas.etl.readers import parts, read
from suchas.etl.readers.feed import records_in
from suchas.etl.readers.files import gathered
from suchas.etl.readers.records import Fields, Piece, Skip


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(members, packing=""):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=f"w:{packing}") as archive:
        for name, content in members.items():
            entry = tarfile.TarInfo(f"./{name}")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return data.getvalue()


def word_file(text):
    document, data = docx.Document(), io.BytesIO()
    document.add_paragraph(text)
    document.save(data)
    return data.getvalue()


def outline(records):
    return [
        (own.line, own.reason) if isinstance(own, Skip) else (own.document_id, own.text)
        for own in records
    ]


MEMBERS = {
    "notes/Zürich.txt": b"Bees hum.",
    "a.csv": b"id,text\n1,Cats purr.\n2,\n",
    "b.jsonl.gz": gzip.compress(b'{"id": 1, "text": "Dogs bark."}'),
    "c.docx": word_file("Owls hoot."),
    "d.png": b"\x89PNG",
    "in.zip": zipped({"in.tgz": tarred({"e": b"Cows low."}, "gz")}),
    "__MACOSX/a.csv": b"\0",
    "notes/.DS_Store": b"\0",
}
ARCHIVES = {
    "a.zip": zipped(MEMBERS),
    "stored.ZIP": zipped(MEMBERS, zipfile.ZIP_STORED),
    "bzip2.zip": zipped(MEMBERS, zipfile.ZIP_BZIP2),
    "lzma.zip": zipped(MEMBERS, zipfile.ZIP_LZMA),
    "a.zip.xz": lzma.compress(zipped(MEMBERS)),
    "zip_without_ending": zipped(MEMBERS),
    "a.tar": tarred(MEMBERS),
    "a.tar.bz2": tarred(MEMBERS, "bz2"),
    "a.tgz": tarred(MEMBERS, "gz"),
    "backup.2024": tarred(MEMBERS, "xz"),
}


@pytest.mark.parametrize("name", ARCHIVES)
def test_every_archive_gives_the_same_documents(suchas, name):
    file = suchas.file(name, ARCHIVES[name])
    records = list(read(file))
    assert outline(records) == [
        ("notes/Zürich.txt", "Bees hum."),
        ("a.csv:1", "Cats purr."),
        (3, "no text (in a.csv)"),
        ("b.jsonl.gz:1", "Dogs bark."),
        ("c.docx", "Owls hoot."),
        (1, "no reader for this kind of file (.png); name one with --reader (in d.png)"),
        ("in.zip/in.tgz/e", "Cows low."),
    ]
    assert {own.source for own in records} == {str(file.resolve())}
    assert json.loads(records[1].metadata) == {"member": "a.csv"}


def test_office_files_are_no_archives(suchas):
    for name in ("report", "report.zip"):
        assert [own.text for own in read(suchas.file(name, word_file("Bees hum.")))] == [
            "Bees hum."
        ]
    slides = zipped({"[Content_Types].xml": b"", "ppt/a.txt": b"Bees hum."})
    for name in ("slides", "slides.pptx"):
        [skip] = read(suchas.file(name, slides))
        assert "no reader" in skip.reason


def test_a_chosen_reader_is_for_the_members(suchas):
    file = str(suchas.file("a.zip", zipped({"rows.dat": b"id,text\n1,Bees hum."})))
    with gathered([file], "csv") as [chosen], gathered([file]) as [plain]:
        records = [record for _, record in parts.records_of(chosen, Fields())]
    assert outline(records) == [("rows.dat:1", "Bees hum.")]
    assert chosen.version != plain.version


def test_a_damaged_member_costs_no_other(suchas):
    data = zipped({"a.txt": b"Bees hum.", "b.txt": b"Cats purr."}, zipfile.ZIP_STORED)
    skip, document = read(suchas.file("a.zip", data.replace(b"Bees", b"Beer")))
    assert "CRC" in skip.reason and skip.reason.endswith("(in a.txt)")
    assert document.text == "Cats purr."


TWO = tarred({"a.txt": b"Bees hum.", "b.txt": b"Cats purr."})
DAMAGED = {
    "between members": TWO[:1024],
    "in a header": TWO[:1100],
    "in a member": TWO[:1540],
    "a wrong header": TWO.replace(b"b.txt", b"c.txt"),
    "no checksum": gzip.compress(TWO)[:-8],
    "two joined": TWO + TWO,
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_tar_never_passes_as_whole(suchas, damage):
    first, *_, last = read(suchas.file("a.tar", DAMAGED[damage]))
    assert first.text == "Bees hum."
    assert isinstance(last, Skip) and last.line is None


def many_members():
    draw = random.Random(1)
    for number in range(60):
        text = draw.randbytes(draw.choice([10, 3000, 50_000])).hex()
        rows = "".join(json.dumps({"id": n, "text": text[n::9]}) + "\n" for n in range(9))
        yield [
            (f"{number}.txt", text.encode()),
            (f"{number}.txt.gz", gzip.compress(text.encode())),
            (f"{number}.jsonl", rows.encode()),
            (f"{number}.bin", text.encode()),
        ][number % 4]


@pytest.mark.parametrize(
    ("name", "pack"), [("a.zip", zipped), ("a.tar", tarred), ("a.tgz", lambda m: tarred(m, "gz"))]
)
def test_parts_give_each_member_once_in_any_order(suchas, name, pack):
    file = suchas.file(name, pack(dict(many_members())))
    with gathered([str(file)]) as files:
        tasks = list(parts.tasks_of(files, 30_000))
    backwards = [parts.read_parts(task, Fields())[1] for task in tasks[::-1]]
    assert sum(map(bool, backwards)) > 5
    assert [record for part in backwards[::-1] for record in part] == list(read(file))


def test_a_worker_does_not_open_the_whole_files_of_other_parts(suchas, monkeypatch):
    opened = []

    def reader(stream, _):
        opened.append(stream.read())
        yield Piece(None, lambda: {"text": "Bees hum."})

    monkeypatch.setattr("suchas.etl.readers.text.read_text", reader)
    members = {f"{n}.txt": random.Random(n).randbytes(50_000) for n in range(20)}
    with gathered([str(suchas.file("a.zip", zipped(members)))]) as files:
        tasks = list(parts.tasks_of(files, 200_000))
    for task in tasks[::-1]:
        parts.read_parts(task, Fields())
    assert sorted(opened) == sorted(members.values())


def test_what_does_not_fit_in_a_workers_answer_is_still_read(suchas, monkeypatch):
    monkeypatch.setattr(parts, "LARGEST_ANSWER", 1000)
    for name in ("a.zip", "b.zip"):
        suchas.file(name, zipped({f"{n}.txt": b"Bees hum." for n in range(20)}))
    with gathered([str(suchas.folder)]) as files, closing(Processes(2)) as workers:
        workers.submit = lambda work, task: lambda: work(task)  # in this process, for the limit
        records = list(records_in(files, Fields(), workers, lambda _: None))
        assert len(parts.read_some([parts.Part(files[0])], Fields())[0]) < 20
    assert records == list(read(suchas.folder))
    assert len(records) == 40
