"""Files that move, change and go between runs."""

import json
import logging
import os
import shutil

import pytest

from suchas import Corpus
from suchas.etl.errors import UserError

ROWS = [
    "Cities such as Lyon and Porto are old.",
    "Metals such as copper and tin conduct heat.",
    "Fruits such as apples and pears are sweet.",
    "Birds such as wrens and owls sing at dusk.",
]
OTHER = "Nobody expected rain before the harvest."


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Corpus() as opened:
        yield opened


def rows(suchas, name, *texts):
    return suchas.documents(name, *({"text": text} for text in texts))


def texts(corpus):
    return sorted(text for (text,) in corpus.sql("select text from sentences").fetchall())


def sources(corpus):
    found = corpus.sql("select distinct source from documents").fetchall()
    return sorted(os.path.relpath(source).replace(os.sep, "/") for (source,) in found)


def counts(ingested):
    wanted = ("added", "changed", "moved", "missing")
    return {name: count for name in wanted if (count := getattr(ingested, name))}


def copy_and_delete(old, new):
    shutil.copytree(old, new)
    shutil.rmtree(old)


def fill_folder(suchas):
    suchas.file("old/a.txt", ROWS[0])
    suchas.file("old/deep/twin.txt", ROWS[0])
    suchas.documents("old/b.jsonl", ROWS[1], ROWS[2])
    rows(suchas, "old/c.jsonl", ROWS[3])


@pytest.mark.parametrize("move", [os.rename, copy_and_delete])
def test_a_moved_folder_keeps_its_documents_untagged(corpus, suchas, move):
    fill_folder(suchas)
    suchas.file("old/picture.png", b"\x89PNG")
    corpus.ingest("old")
    move("old", "new")
    again = corpus.ingest("new")
    assert (counts(again), again.unchanged, again.words) == ({"moved": 5}, 5, 0)
    assert sources(corpus) == ["new/a.txt", "new/b.jsonl", "new/c.jsonl", "new/deep/twin.txt"]
    names = "select document_id from documents union select source from skipped"
    assert not [own for (own,) in corpus.sql(names).fetchall() if f"{os.sep}old{os.sep}" in own]
    assert counts(corpus.ingest("new")) == {}


def test_a_renamed_folder_is_not_read_again(corpus, suchas, monkeypatch):
    fill_folder(suchas)
    corpus.ingest("old")
    (suchas.folder / "old").rename("new")
    monkeypatch.delattr("suchas.etl.readers.feed.records_of")
    assert corpus.ingest("new").moved == 5


@pytest.mark.parametrize("move", [os.rename, copy_and_delete])
def test_a_move_with_edits(corpus, suchas, move):
    fill_folder(suchas)
    corpus.ingest("old")
    move("old", "new")
    suchas.file("new/a.txt", OTHER)
    suchas.documents("new/b.jsonl", ROWS[1], "Bees hum.")
    assert counts(corpus.ingest("new")) == {"changed": 2, "moved": 5}
    assert texts(corpus) == sorted([OTHER, ROWS[0], ROWS[1], "Bees hum.", ROWS[3]])


def test_a_renamed_file_with_a_corrected_and_a_dropped_row(corpus, suchas):
    corpus.ingest(rows(suchas, "a.jsonl", *ROWS, "Bees hum."))
    (suchas.folder / "a.jsonl").unlink()
    again = corpus.ingest(rows(suchas, "b.jsonl", ROWS[0], OTHER, *ROWS[2:]))
    assert counts(again) == {"changed": 1, "moved": 5, "missing": 1}
    assert sources(corpus) == ["b.jsonl"]
    assert ROWS[1] not in texts(corpus)


def test_next_years_folder_is_no_move(corpus, suchas):
    for year, text in [("2023", ROWS[0]), ("2024", ROWS[1])]:
        shutil.rmtree("2023", ignore_errors=True)
        suchas.file(f"{year}/readme.txt", OTHER)
        suchas.file(f"{year}/report.txt", text)
        last = corpus.ingest(year)
    assert counts(last) == {"added": 1, "moved": 1, "missing": 1}


def test_links_are_one_file_but_equal_files_are_two(corpus, suchas):
    corpus.ingest(suchas.file("x/a.txt", ROWS[0]))
    os.link("x/a.txt", "x/0.txt")
    assert counts(corpus.ingest("x")) == {}
    assert sources(corpus) == ["x/a.txt"]
    assert counts(corpus.ingest("x/0.txt")) == {"moved": 1}
    assert sources(corpus) == ["x/0.txt"]
    assert counts(corpus.ingest(suchas.file("b.txt", ROWS[0]))) == {"added": 1}


@pytest.mark.parametrize(
    ("before", "after", "gone"),
    [
        (ROWS, [ROWS[0], OTHER, *ROWS[2:]], [ROWS[1]]),
        (ROWS, [OTHER, *ROWS[1:]], [ROWS[0]]),
        (ROWS, [*ROWS[:3], OTHER, "Bees hum."], [ROWS[3]]),
        (ROWS, [*ROWS[1:], ROWS[0].replace("old", "very old")], [ROWS[0]]),
        (ROWS[:1], [ROWS[0].replace("Lyon", "Lyons")], ROWS[:1]),
        (ROWS, [row.replace(" and ", " or ") for row in ROWS], ROWS),
        # Logs: rotated, with a template, and with a sliding window.
        (ROWS, [OTHER, "Bees hum."], []),
        (ROWS, [ROWS[0], OTHER, "Bees hum.", "Owls hunt."], []),
        ([f"{OTHER} Entry {n}." for n in (1, 2)], [f"{OTHER} Entry {n}." for n in (3, 4)], []),
        ([f"{OTHER} Day {n}." for n in (1, 2, 3)], [f"{OTHER} Day {n}." for n in (2, 3, 4)], []),
    ],
)
def test_rows_with_no_ids_give_way_only_to_their_corrections(corpus, suchas, before, after, gone):
    corpus.ingest(rows(suchas, "a.jsonl", *before))
    again = corpus.ingest(rows(suchas, "a.jsonl", *after))
    stored = "select string_agg(text, ' ' order by place) from sentences group by document_id"
    kept = {*before, *after} - {*gone}
    assert {text for (text,) in corpus.sql(stored).fetchall()} == kept
    assert (again.changed, again.missing) == (len(gone), len(kept - {*after}))


def test_a_row_is_corrected_twice(corpus, suchas):
    for text in (ROWS[1], OTHER, "Bees hum."):
        corpus.ingest(rows(suchas, "a.jsonl", ROWS[0], text, ROWS[2]))
    assert texts(corpus) == ["Bees hum.", ROWS[0], ROWS[2]]


def test_another_record_in_the_same_place_is_no_correction(corpus, suchas):
    for text, day in [(ROWS[1], 1), (OTHER, 2)]:
        file = suchas.documents("a.jsonl", {"text": ROWS[0]}, {"text": text, "day": day})
        last = corpus.ingest(file)
    assert counts(last) == {"added": 1, "missing": 1}


def test_a_rotated_logs_rows_follow_it(corpus, suchas):
    corpus.ingest(rows(suchas, "logs/now.jsonl", *ROWS))
    (suchas.folder / "logs/now.jsonl").rename("logs/earlier.jsonl")
    rows(suchas, "logs/now.jsonl", OTHER)
    again = corpus.ingest("logs")
    assert (counts(again), again.unchanged, again.skipped) == ({"added": 1, "moved": 4}, 4, 0)
    assert texts(corpus) == sorted([*ROWS, OTHER])


def test_another_id_field(corpus, suchas):
    records = [
        {"text": text, "key": n, "next": n + 1.0, "about": {"url": f"u{n}"}}
        for n, text in enumerate([*ROWS, ROWS[0]])
    ]
    file = suchas.documents("a.jsonl", *records)
    for field, ids in [("key", "0"), ("about.url", "u0"), ("next", "1"), ("key", "0")]:
        assert corpus.ingest(file, id_field=field).missing == 0
        assert corpus.sql("select count(*), min(document_id) from documents").fetchall() == [
            (5, ids)
        ]
    for field, expected in [(None, ROWS), ("key", [*ROWS, ROWS[0]])]:
        corpus.ingest(file, id_field=field)
        assert texts(corpus) == sorted(expected)


def test_a_log_that_repeats_a_text_under_a_new_id_keeps_both(corpus, suchas):
    for key in (1, 2):
        last = corpus.ingest(suchas.documents("a.jsonl", {"id": key, "text": OTHER, "level": 1}))
    assert counts(last) == {"added": 1, "missing": 1}


def test_what_has_left_stays_until_it_is_removed(corpus, suchas, caplog):
    caplog.set_level(logging.INFO)
    suchas.documents("x/a.jsonl", ROWS[0], ROWS[1])
    deleted, emptied = suchas.file("x/b.txt", ROWS[2]), suchas.file("x/c.txt", ROWS[3])
    corpus.ingest("x")
    suchas.documents("x/a.jsonl", ROWS[0])
    deleted.unlink()
    emptied.write_text("\n")
    for _ in range(2):
        assert counts(corpus.ingest("x")) == {"missing": 3}
    assert "Kept 3 missing documents" in caplog.text
    assert "suchas remove --missing" in caplog.text
    assert texts(corpus) == sorted(ROWS)
    status = dict(corpus.status().fetchall())
    assert status["missing documents"] == "3"
    assert status["missing: the file is gone"].startswith(f"1, first in {deleted}")
    assert corpus.remove(missing=True, source="b.txt") == 1
    assert corpus.remove(missing=True) == 2
    assert texts(corpus) == [ROWS[0]]
    assert counts(corpus.ingest("x")) == {}


@pytest.mark.parametrize(
    ("name", "full", "empty"),
    [
        ("a.txt", OTHER, ""),
        ("a.jsonl", json.dumps({"text": OTHER}), ""),
        ("a.json", json.dumps([{"text": OTHER}]), "[]"),
        ("a.csv", f"text\n{OTHER}\n", ""),
        ("a.csv", f"text\n{OTHER}\n", "text\n"),
    ],
)
def test_an_emptied_file_is_missing_until_it_is_filled(corpus, suchas, name, full, empty):
    corpus.ingest(suchas.file(name, full))
    assert counts(corpus.ingest(suchas.file(name, empty))) == {"missing": 1}
    assert counts(corpus.ingest(suchas.file(name, full))) == {}


def test_a_file_that_is_back_is_not_removed(corpus, suchas):
    corpus.ingest([suchas.file("a.txt", ROWS[0]), suchas.file("b.txt", ROWS[1])])
    (suchas.folder / "a.txt").rename("away")
    assert corpus.ingest("b.txt").missing == 1
    (suchas.folder / "away").rename("a.txt")
    assert corpus.remove(missing=True) == 0


@pytest.mark.skipif(os.name != "posix", reason="makes a symbolic link")
def test_a_file_that_cannot_be_looked_at_is_not_removed(corpus, suchas):
    corpus.ingest([suchas.file("share/a.txt", ROWS[0]), suchas.file("b.txt", ROWS[1])])
    shutil.rmtree("share")
    (suchas.folder / "share").symlink_to("share")  # unlike a folder's mode, a loop stops root too
    assert corpus.remove(missing=True) == 0
    (suchas.folder / "share").unlink()
    assert corpus.remove(missing=True) == 1


def test_another_reader_reads_an_unchanged_file_again(corpus, suchas):
    file = suchas.file("a.txt", "Bees **hum** all day.")
    corpus.ingest(file)
    assert texts(corpus) != ["Bees hum all day."]
    assert counts(corpus.ingest(file, reader="markdown")) == {"changed": 1}
    assert texts(corpus) == ["Bees hum all day."]


def test_what_cannot_be_read_is_not_missing(corpus, suchas):
    file = suchas.documents("a.jsonl", *ROWS)
    corpus.ingest(file)
    for _ in range(2):
        with pytest.raises(UserError, match="no document"):
            corpus.ingest(file, text_field="body")
    corpus.ingest(file)
    file.write_bytes(file.read_bytes()[:-10])
    assert counts(corpus.ingest(file)) == {}
    file.write_bytes(b"\x1f\x8b broken")
    with pytest.raises(UserError, match="no document"):
        corpus.ingest(file)
    assert corpus.remove(missing=True) == 0


@pytest.mark.parametrize("source", [None, "/no/such/table"])
def test_a_programs_rows_only_add(corpus, source):
    corpus.ingest([{"text": text} for text in ROWS], source=source)
    again = corpus.ingest([{"text": text} for text in [*ROWS[:3], OTHER]], source=source)
    assert counts(again) == {"added": 1}
    assert corpus.remove(missing=True) == 0
