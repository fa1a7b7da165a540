"""A very long document is parsed in parts, and stored as one."""

import random

import pytest

import suchas
from suchas.etl.readers import long_texts, read

PARAGRAPHS = [
    "Cities such as Paris and Rome are old. They have walls.",
    "Metals such as iron and copper rust, or turn green.",
    "Parallax acquired Sunbeam in 2019. Nairobi is the capital of Kenya.",
    "Fruits such as mangoes sell well in Zürich 🙂.",
]
STORED = (
    "select * exclude (document_number) from documents order by document_id",
    "select document_id, place, text from sentences order by all",
    "select document_id, place, term, position % 1000, right_phrase from postings"
    " join sentences using (sentence_id) order by all",
    "select document_id, instance, label, sentence from evidence order by all",
)


@pytest.fixture
def short_parts(monkeypatch):
    monkeypatch.setattr(long_texts, "LONGEST_WHOLE", 300)
    monkeypatch.setattr(long_texts, "LONGEST_PART", 200)


def parts_of(pieces):
    text = long_texts.text_in(iter(pieces))
    return [text.part(number) for number in range(len(text.packed))]


def stored(texts):
    with suchas.open() as corpus:
        corpus.run([{"id": number, "text": text} for number, text in enumerate(texts)], workers=1)
        return [corpus.sql(query).fetchall() for query in STORED]


def test_the_parts_give_the_rows_of_the_whole(request, monkeypatch):
    texts = ["Ports such as Vigo are busy.", *("\n\n".join(PARAGRAPHS * 2),) * 2, "Rain fell."]
    texts[2] += " " * 500 + "\n\nRivers such as the Nile flood."
    whole = stored(texts)
    request.getfixturevalue("short_parts")
    assert len(parts_of([texts[1]])) >= 3
    monkeypatch.setattr("suchas.etl.indexing.batches.MOST_SEGMENTS", 2)
    assert stored(texts) == whole


@pytest.mark.parametrize("seed", range(20))
def test_cutting_keeps_every_word_and_bounds_every_part(short_parts, seed):
    chance = random.Random(seed)
    gaps = chance.sample([" ", ". ", "\n", ".\r\n", "\n\n", " " * 250], 2)
    text = "".join(f"é{number}{chance.choice(gaps)}" for number in range(150))
    parts = parts_of([text])
    assert parts == parts_of(text.splitlines(keepends=True))
    assert [word for part in parts for word in part.split()] == text.split()
    assert all(len(part) <= 200 and part.strip() for part in parts)


def test_a_text_with_no_space_is_cut_anywhere(short_parts):
    assert parts_of(["x" * 450]) == ["x" * 200, "x" * 200, "x" * 50]


def test_a_long_file_is_the_same_document_as_when_it_was_read_whole(request, tmp_path):
    file = tmp_path / "long.txt"
    file.write_bytes("\r\n\r\n".join(PARAGRAPHS * 3).encode())
    [whole] = read(file)
    request.getfixturevalue("short_parts")
    [long] = read(file)
    assert (long.digest, long.size, long.text) == (whole.digest, whole.size, "")
    assert "".join(part.text for part in long.parts()) == whole.text
    file.write_text(" \n" * 400)
    assert [skip.reason for skip in read(file)] == ["no text"]
