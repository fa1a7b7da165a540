import gzip
import json
import os
import subprocess
import unicodedata
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from suchas import Corpus
from suchas.etl.errors import UserError
from suchas.etl.indexing.merging import LARGE, Run, groups_to_merge

CITIES = "Cities such as Zürich and Lyon don't sleep."
METALS = "Metals such as copper and tin conduct heat."
FRUITS = "Fruits such as apples and pears are sweet."


def add(suchas, *paths, **options):
    """Ingest in this process, which saves starting one."""
    with Corpus(suchas.db) as corpus:
        return corpus.ingest([str(suchas.folder / path) for path in paths], **options)


def texts(suchas):
    return [text for (text,) in suchas.sql("select text from sentences order by text")]


def index_rows(suchas):
    """Every posting, with its place in a document for its position. An orphan has none."""
    return [
        suchas.sql(
            f"""select document_id, place, position % 1000, postings.* exclude ({surrogates})
            from {table} as postings left join sentences on sentences.sentence_id = position // 1000
            order by all"""
        )
        for table, surrogates in [
            ("word_postings", "position"),
            ("phrase_postings", "position"),
            ("list_members", "position, list_end, sentence_id"),
        ]
    ]


def test_folders_and_globs(suchas):
    suchas.file("texts/a.txt", CITIES)
    suchas.file("texts/deep/b.txt.gz", gzip.compress(METALS.encode()))
    suchas.file("texts/.git/c.txt", "Hidden.")
    suchas.file("texts/picture.png", b"\x89PNG")
    suchas.file("more/x/[1].txt", FRUITS)
    suchas.file("more/x/other.md", "Unmatched.")
    done = suchas("ingest", "texts", "more/**/*.txt", (suchas.folder / "texts/a.txt").as_uri())
    assert texts(suchas) == [CITIES, FRUITS, METALS]
    assert "picture.png: skipped: no reader" in done.stderr
    assert "3 new" in done.stderr


def test_metadata_filters_in_sql(suchas):
    suchas.file("a.csv", f"key,body,Stars\nx,{CITIES},5\ny,{METALS},1\n")
    suchas("ingest", "a.csv", "--text-field", "body", "--id-field", "key")
    query = "select document_id from documents where (metadata ->> 'stars')::int > 3"
    assert suchas.sql(query) == [("x",)]


def test_standard_input_adds_to_what_came_before(suchas):
    for data in (CITIES.encode(), METALS.encode(), gzip.compress(b'{"text": "Bees hum."}')):
        subprocess.run(suchas.command("ingest", "-"), input=data, check=True)
    assert texts(suchas) == ["Bees hum.", CITIES, METALS]
    assert suchas.sql("select distinct source from documents") == [("stdin",)]


def test_standard_input_does_not_replace_another_table_with_the_same_ids(suchas):
    rows = (json.dumps({"id": 1, "text": text}) for text in (CITIES, METALS))
    command = suchas.command("ingest", "-")
    first, second = (
        subprocess.run(command, input=own, capture_output=True, text=True) for own in rows
    )
    assert (first.returncode, second.returncode) == (0, 1)
    assert "read them from a file" in second.stderr
    assert texts(suchas) == [CITIES]


def test_urls(suchas):
    suchas.file("a.jsonl.gz", gzip.compress(json.dumps({"text": CITIES}).encode()))
    handler = partial(SimpleHTTPRequestHandler, directory=suchas.folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/a.jsonl.gz?version=2"
        suchas("ingest", url)
        assert "404" in suchas.error("ingest", url.replace("a.jsonl", "b.jsonl"))
        server.shutdown()
    assert suchas.sql("select source, text from sentences") == [(url, CITIES)]


def test_bad_records_are_counted_with_their_place(suchas):
    lines = [
        '{"text": "One."}',
        "{broken",
        "[1]",
        '{"body": "x"}',
        '{"text": "Two \\ud800\\u0000."}',
    ]
    suchas.file("a.jsonl", "\n".join(lines))
    for _ in range(2):
        done = suchas("ingest", "a.jsonl")
        assert "Skipped 1: not JSON; first at" in done.stderr
        assert "3 skipped" in done.stderr
    assert suchas.sql("select line from skipped order by line") == [(2,), (3,), (4,)]
    assert len(texts(suchas)) == 2
    assert "a.jsonl:2" in suchas("status").stdout


def test_input_without_documents_is_an_error(suchas):
    suchas.file("empty.txt", " \n")
    suchas.file("invisible.txt", "\u200b")
    (suchas.folder / "folder").mkdir()
    for name, message in [
        ("empty.txt", "no document"),
        ("folder", "holds no file"),
        ("*.pdf", "holds no file"),
        ("absent.txt", "does not exist"),
    ]:
        with pytest.raises(UserError, match=message):
            add(suchas, name)
    add(suchas, "invisible.txt")
    assert suchas.sql("select sentence_count from documents") == [(0,)]


def test_untidy_text_is_indexed_like_clean_text(suchas):
    forms = [
        CITIES,
        CITIES.replace("'", "’"),
        CITIES.replace(" ", "\xa0"),
        CITIES.replace(" ", "\x1f"),
        CITIES.replace(" as ", " as\r\n"),
        CITIES.upper(),
        unicodedata.normalize("NFD", CITIES),
    ]
    add(suchas, suchas.documents("a.jsonl", *forms))
    terms = suchas.sql("select list(term order by position) from postings group by sentence_id")
    expected = ["cities", "such", "as", "zürich", "and", "lyon", "do", "n't", "sleep", "."]
    assert terms == [(expected,)] * len(forms)


def test_a_heading_is_a_sentence_of_its_own(suchas):
    add(suchas, suchas.file("a.txt", f"Ancient Greek\n{CITIES}"))
    assert texts(suchas) == ["Ancient Greek", CITIES]


def test_an_unchanged_file_is_not_read_again(suchas, monkeypatch):
    add(suchas, suchas.documents("a.jsonl", CITIES, METALS))
    monkeypatch.delattr("suchas.etl.readers.feed.records_of")
    assert add(suchas, "a.jsonl")[:3] == (0, 0, 2)


def test_growing_equals_a_fresh_ingest(suchas, new_suchas):
    kept = {"id": "0", "text": CITIES, "tags": {"é": [1.5, None, float("nan")]}}
    add(suchas, suchas.documents("a.jsonl", kept, METALS, "Bees hum."))
    relabelled = {"id": "2", "text": "Bees hum.", "year": 2020}
    file = suchas.documents("a.jsonl", kept, FRUITS, relabelled, "Owls hunt.")
    assert add(suchas, file)[:3] == (1, 2, 1)
    fresh = new_suchas()
    add(fresh, file)
    assert index_rows(suchas) == index_rows(fresh)
    query = "select * exclude (document_number) from documents order by all"
    assert suchas.sql(query) == fresh.sql(query)


def test_copies_and_repeated_ids_are_reported(suchas, new_suchas):
    first = suchas.documents("a.jsonl", CITIES, METALS, {"id": "1", "text": FRUITS})
    second = suchas.documents("b.jsonl", CITIES)
    other = new_suchas()
    add(suchas, first, second)
    add(other, second, first)
    assert texts(suchas) == [CITIES, FRUITS]
    assert suchas.sql("select line, reason[:21] from skipped order by source") == [
        (2, "replaced by a later l"),
        (1, "a copy: the same id a"),
    ]
    for query in ("from sentences order by all", "from skipped order by all"):
        assert suchas.sql(query) == other.sql(query)


def test_a_copy_takes_over_when_its_original_changes(suchas):
    add(suchas, suchas.documents("b.jsonl", CITIES))
    add(suchas, suchas.documents("a.jsonl", CITIES), suchas.documents("b.jsonl", METALS))
    assert texts(suchas) == [CITIES, METALS]
    assert suchas.sql("from skipped") == []


def test_workers_do_not_change_the_rows(suchas, new_suchas, monkeypatch):
    for n in range(30):
        suchas.file(f"texts/{n}.md", f"# Part {n}\n\n{CITIES} {METALS}")
    add(suchas, "texts", workers=1)
    other = new_suchas()
    monkeypatch.setattr("suchas.etl.indexing.ingest.LARGEST_SEGMENT", 2000)
    add(other, suchas.folder / "texts", workers=3)
    assert index_rows(suchas) == index_rows(other)


def test_remove(suchas, new_suchas):
    files = [suchas.documents("a.jsonl", CITIES, METALS), suchas.documents("b.jsonl", FRUITS)]
    suchas("run", *files)
    assert ("apple",) in suchas.sql("select rtrim(instance, 's') from evidence")
    assert "Built" not in suchas("run", *files).stderr
    message = suchas.error("remove", "0")
    assert "a.jsonl" in message
    assert "b.jsonl" in message
    assert "Nothing was removed" in suchas.error("remove", "1", "9")
    suchas("remove", "0", "--source", "b.jsonl")
    fresh = new_suchas()
    fresh("run", files[0])
    assert index_rows(suchas) == index_rows(fresh)
    for table in ("terms", "scored_pairs", "isa_pairs"):
        assert suchas.sql(f"from {table} order by all") == fresh.sql(f"from {table} order by all")
    add(suchas, *files)
    assert FRUITS in texts(suchas)


def test_small_additions_are_merged(suchas, new_suchas):
    files = [suchas.file(f"{n}.txt", f"{CITIES} {METALS} It is {n}.") for n in range(4)]
    for file in files:
        add(suchas, file)
    assert suchas.sql("select count(*) from posting_runs") == [(1,)]
    for table, term in [("word_postings", "term_key"), ("phrase_postings", "next_key")]:
        stored = suchas.sql(f"select {term} from {table} order by rowid")
        assert stored == sorted(stored)
    fresh = new_suchas()
    add(fresh, *files)
    assert index_rows(suchas) == index_rows(fresh)


@pytest.mark.parametrize("words", [1000, 100_000, 2_000_000])
def test_merging_keeps_few_runs_for_little_work(words):
    runs, moved = [], 0
    for n in range(300):
        runs.append(Run(n, n, words))
        for group in groups_to_merge(runs):
            merged = Run(group[0][0], group[-1][1], sum(own.words for own in group))
            runs = sorted({*runs, merged} - {*group})
            moved += merged.words
        assert len(runs) <= 5 + 1.4 * n * words / LARGE
    assert moved < 20 * 300 * words


@pytest.mark.skipif("SUCHAS_TEST_PIPELINE" not in os.environ, reason="needs a spaCy pipeline")
def test_a_spacy_pipeline_tags_and_is_remembered(suchas):
    add(suchas, suchas.documents("a.jsonl", METALS), tagger=os.environ["SUCHAS_TEST_PIPELINE"])
    add(suchas, suchas.documents("b.jsonl", FRUITS))
    assert "apples" in suchas.column("fruit", "query", "such as <fruit:NP>")
    assert (
        "en_core_web" in suchas.sql("select value from suchas_settings where name = 'tagger'")[0][0]
    )
    with pytest.raises(UserError, match="two taggers cannot be mixed"):
        add(suchas, "a.jsonl", tagger="built-in")


def test_an_unknown_tagger_or_reader_is_refused(suchas):
    file = suchas.file("a.log", CITIES)
    with pytest.raises(UserError, match="Cannot load the spaCy pipeline"):
        add(suchas, file, tagger="no_such_pipeline")
    with pytest.raises(UserError, match="Choose from: text"):
        add(suchas, file, reader="log")
    add(suchas, file, reader="text")
    assert texts(suchas) == [CITIES]
