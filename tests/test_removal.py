"""Removed documents leave no byte behind, and the rest of the file is as it was."""

import os
import subprocess
import sys

import duckdb
import pytest

from suchas import Corpus, ResourceError, UserError
from suchas.etl.store import rewriting

posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX modes, links or limits")
SECRET = {
    "id": "zqxid",
    "title": "zqxtitle",
    "text": "Cities such as Zqxville and Zqxburg are old. Zqxville is the capital of Zqxland.",
    "note": "zqxnote",
}
KEPT = "Cities such as Lyon and Porto are old."
OWN_OBJECTS = """
    create schema drafts;
    create type mood as enum ('calm', 'cross');
    create sequence tickets;
    create table drafts.notes (n int primary key default nextval('tickets'), felt mood);
    insert into drafts.notes (felt) values ('calm'), ('cross');
    create view cities as select instance from class_instances where label = 'city';
    create macro shout(word, mark := '!') as upper(word) || mark;
    comment on table drafts.notes is 'Mine.';
    comment on column drafts.notes.felt is 'How it was.';
    comment on view cities is 'Mine too.';
"""
KEPT_AS_IT_WAS = [
    "from drafts.notes",
    "select shout('a')",
    "select schema_name, comment, sql from duckdb_tables() order by all",
    "select comment, sql from duckdb_views() where not internal order by all",
    "select table_name, column_name, comment from duckdb_columns() order by all",
    "select sequence_name, last_value from duckdb_sequences()",
    "select tags from duckdb_databases() where path is not null",
]
KILLED = """
import os, sys, suchas
from suchas.etl.store import rewriting
rewriting.copy_access = lambda *_: os._exit(9)
suchas.open(sys.argv[1]).remove("zqxid", source="zqxfile.jsonl")
"""


@pytest.fixture(scope="module")
def built(new_suchas):
    suchas = new_suchas()
    secret = suchas.documents("zqxfile.jsonl", SECRET, {"zqxcolumn": 1})
    with Corpus(suchas.db) as corpus:
        corpus.ingest(secret)
        corpus.run(suchas.documents("kept.jsonl", KEPT, SECRET))  # which is skipped as a copy
    with duckdb.connect(suchas.db) as connection:
        connection.execute(OWN_OBJECTS)
    return suchas


@pytest.fixture
def filled(built, suchas):
    suchas.db.write_bytes(built.db.read_bytes())
    return suchas


def check_is_erased(suchas):
    files = [file for file in suchas.folder.rglob("*") if not file.is_symlink()]
    assert files == [suchas.db]
    assert b"zqx" not in suchas.db.read_bytes().lower()
    # Compression could hide a word from that search.
    for (table,) in suchas.sql("select table_name from duckdb_tables() where schema_name = 'main'"):
        assert "zqx" not in str(suchas.sql(f"from {table}")).lower(), table
    assert suchas.sql("select text from sentences") == [(KEPT,)]


@posix_only
def test_no_byte_stays_and_all_else_does(filled):
    before = [filled.sql(query) for query in KEPT_AS_IT_WAS]
    filled.db.chmod(0o640)
    link = filled.folder / "link.duckdb"
    link.symlink_to(filled.db)
    filled.file(f".suchas-segments-{filled.db.name}/left/documents", SECRET["text"])
    filled.file(f"{filled.db.name}.tmp/duckdb_temp_0_0_storage_DEFAULT-0.tmp", SECRET["text"])
    with Corpus(link) as corpus:
        earlier = corpus.sql("select document_id from documents order by all")
        assert corpus.remove("zqxid") == 1
        assert earlier.fetchall() == [("0",), ("zqxid",)]
        assert corpus.sql("from cities order by all").fetchall() == [("Lyon",), ("Porto",)]
    check_is_erased(filled)
    assert [filled.sql(query) for query in KEPT_AS_IT_WAS] == before
    assert link.is_symlink()
    assert filled.db.stat().st_mode & 0o777 == 0o640
    keys = filled.sql("select term_key from word_postings order by rowid")
    assert keys == sorted(keys)
    stored = "select compression from pragma_storage_info('word_postings')"
    assert filled.sql(f"{stored} where segment_type = 'UBIGINT'") == [("RLE",)]


@posix_only
def test_the_same_command_finishes_after_a_kill(filled):
    assert subprocess.run([sys.executable, "-c", KILLED, filled.db]).returncode == 9
    scratch = [own for own in filled.folder.iterdir() if own.is_dir()]
    assert [own.stat().st_mode & 0o777 for own in scratch] == [0o700] * 2
    with Corpus(filled.db) as corpus:
        assert "interrupted" in dict(corpus.status().fetchall())["removal"]
        with pytest.raises(UserError, match="No document has"):
            corpus.remove("another")
        corpus.remove("zqxid", source="zqxfile.jsonl")
        assert "removal" not in dict(corpus.status().fetchall())
    check_is_erased(filled)


@posix_only
def test_the_same_command_finishes_after_a_full_disk(filled, monkeypatch):
    import resource

    copy_rows, limits = rewriting.copy_rows, resource.getrlimit(resource.RLIMIT_FSIZE)

    def with_no_room(*arguments):
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, limits[1]))
        try:
            copy_rows(*arguments)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    with Corpus(filled.db) as corpus:
        with monkeypatch.context() as patch, pytest.raises(ResourceError, match="disk is full"):
            patch.setattr(rewriting, "copy_rows", with_no_room)
            corpus.remove("zqxid")
        assert not list(filled.folder.glob(".suchas-*"))
        corpus.remove("zqxid")
    check_is_erased(filled)


@posix_only
def test_no_writer_gets_in_before_or_after_the_swap(filled, monkeypatch):
    opener = [sys.executable, "-c", "import duckdb, sys; duckdb.connect(sys.argv[1])", filled.db]
    refusals = []

    def tried_first(function):
        def step(*arguments):
            refusals.append(subprocess.run(opener, capture_output=True, text=True).stderr)
            function(*arguments)

        return step

    for name in ("copy_rows", "copy_access", "detach"):
        monkeypatch.setattr(rewriting, name, tried_first(getattr(rewriting, name)))
    with Corpus(filled.db) as corpus:
        corpus.remove("zqxid")
    assert len(refusals) == 4
    assert all("lock" in own for own in refusals)


def test_in_memory():
    with Corpus() as corpus:
        corpus.ingest([SECRET, {"id": "https://example.org/?token=t", "text": KEPT}])
        with pytest.raises(UserError, match="Name at least one document"):
            corpus.remove()
        assert corpus.remove("zqxid", "https://example.org/?token=t") == 2
        assert corpus.sql("from terms").fetchall() == []
