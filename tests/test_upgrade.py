"""A file in the released format. released/make.py says how it was made."""

import lzma
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import duckdb
import pytest

from suchas import Corpus
from suchas.etl.errors import UserError

RELEASED = Path(__file__).parent / "released"
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals or modes")
# Dies as if killed when it comes to the function that is named.
KILLED = """
import os, pkgutil, sys, suchas
owner, name = sys.argv[2].rsplit(".", 1)
setattr(pkgutil.resolve_name(owner), name, lambda *_, **__: os._exit(9))
suchas.open(sys.argv[1])
"""
# Root ignores modes. The imports come first, since another user may be unable to read them.
UNPRIVILEGED = """
import os, sys, suchas, suchas.etl.answers.imports
import suchas.schema.migrate, suchas.etl.indexing.ingest
import suchas.api, suchas.etl.indexing.removal
if os.getuid() == 0:
    os.setuid(65534)
try:
    exec(sys.argv[1])
except suchas.UserError as error:
    print(error)
"""


@pytest.fixture
def old(suchas):
    suchas.db.write_bytes(lzma.decompress((RELEASED / "first_format.duckdb.xz").read_bytes()))
    return suchas


def change(suchas, statements):
    with duckdb.connect(suchas.db) as connection:
        connection.execute(statements)


def check_is_upgraded(old):
    Corpus(old.db).close()
    assert old.sql("select count(*), count(distinct source) from documents") == [(10, 6)]
    assert old.sql("from notes") == [("Lyon", "visited")]
    assert [file.name for file in old.folder.iterdir()] == [old.db.name]
    assert b"HUSH" not in old.db.read_bytes()


def test_a_released_file_opens_whole_and_takes_more_text(old):
    kept = [
        "select distinct text from sentences",
        "from imported_pairs",
        "from judgements",
        "from cities",
        "select shout(topic) from drafts.ideas",
        "select comment, sql from duckdb_tables() where table_name = 'notes'",
    ]
    before = [old.sql(f"{query} order by all") for query in kept]
    assert all(before)
    check_is_upgraded(old)
    assert [old.sql(f"{query} order by all") for query in kept] == before
    with Corpus(old.db) as corpus:
        corpus.run(old.file("more.txt", "Cities such as Ghent and Basel are old."))
    assert old.sql("from cities order by all") == [("Basel",), ("Ghent",), ("Lyon",), ("Turku",)]


@pytest.mark.parametrize("has_moved", [False, True])
def test_the_first_run_after_the_upgrade_knows_the_old_documents(old, has_moved):
    texts = shutil.copytree(RELEASED / "texts", old.folder / "texts")
    if not has_moved:
        here = f"'/tmp/released', '{old.folder}'"
        change(
            old,
            f"""update input_files set source = replace(source, {here});
            update documents
            set source = replace(source, {here}), document_id = replace(document_id, {here})""",
        )
    rows, keyed = texts / "rows.csv", texts / "keyed.jsonl"
    rows.write_text(rows.read_text().replace("coper", "copper"))
    keyed.write_text(keyed.read_text().partition("\n")[2])
    with Corpus(old.db) as corpus:
        done = corpus.ingest(texts)
    assert (done.added, done.changed, done.unchanged, done.missing) == (0, 1, 5, 1)
    assert old.sql("select count(*), count(distinct source) from documents") == [(10, 6)]
    assert old.sql(
        "select document_id from documents semi join suchas_missing using (document_number)"
    ) == [("a",)]


def test_credentials_go_and_their_sources_become_one(old):
    assert b"HUSH" in old.db.read_bytes()
    old.db.chmod(0o600)
    mode = old.db.stat().st_mode
    check_is_upgraded(old)
    assert old.db.stat().st_mode == mode
    ends = "select parse_filename(source), parse_filename(document_id) from documents"
    assert old.sql(f"{ends} where source like 'http%' order by all") == [
        ("feed.jsonl?v=2", "f"),
        ("page.txt?v=2", "page.txt?v=2"),
    ]
    assert old.sql("from documents where document_id = 'https://example.org/c'")
    assert old.sql("select parse_filename(source), line from skipped") == [("feed.jsonl?v=2", 2)]
    assert old.sql("select count(*) from postings where term = 'tagus'") == [(1,)]


@pytest.mark.parametrize(
    "step",
    [
        "alembic.runtime.migration.HeadMaintainer.update_to_step",
        "suchas.etl.store.rewriting.copy_access",
        "suchas.etl.store.files.define",
    ],
)
def test_an_upgrade_survives_a_kill(old, step):
    assert subprocess.run([sys.executable, "-c", KILLED, old.db, step]).returncode == 9
    check_is_upgraded(old)


def test_a_users_table_or_view_with_a_name_that_is_now_needed_is_kept(old, caplog):
    change(
        old,
        """create table Suchas_Places as select 'mine' as note;
        create table suchas_places_1 as select 'also mine' as note;
        create view suchas_missing as from notes""",
    )
    check_is_upgraded(old)
    assert old.sql("from suchas_places_2") == [("mine",)]
    assert old.sql("from suchas_missing_1") == old.sql("from notes")
    assert "Your table suchas_places is now suchas_places_2" in caplog.text


def test_a_users_index_and_view_on_a_remade_table_do_not_stop_the_upgrade(old):
    change(
        old,
        """create index mine on extractions (instance);
        create view said as select alias from extractions union all select alias from aliases""",
    )
    before = old.sql("from said order by all")
    check_is_upgraded(old)
    assert old.sql("from said order by all") == before != []


def test_a_migration_that_fails_says_why_and_changes_nothing(old):
    change(old, "alter table documents add column date varchar")
    with pytest.raises(UserError, match="already exists"):
        Corpus(old.db)
    assert old.sql("from alembic_version") == [("0001",)]


def test_a_table_that_cannot_be_renamed_stops_the_upgrade(old):
    change(
        old,
        """create table suchas_places (name varchar primary key);
        create table visits (name varchar references suchas_places (name))""",
    )
    with pytest.raises(UserError, match="needs the name of your table suchas_places"):
        Corpus(old.db)
    assert old.sql("from alembic_version") == [("0001",)]


@pytest.fixture
def open_folder():
    """pytest's own folders are closed to other users."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@posix_only
@pytest.mark.parametrize(
    ("is_old", "modes", "call", "message"),
    [
        (True, (0o777, 0o444), "open('a.duckdb')", "needs an upgrade. The file"),
        (True, (0o555, 0o666), "open('a.duckdb')", "needs an upgrade. The folder"),
        (False, (0o555, 0o666), "open('a.duckdb').remove('a')", "The folder"),
        (False, (0o777, 0o444), "open('a.duckdb').build()", "The file"),
        (False, (0o555, 0o666), "open('new.duckdb').ingest('Bees hum all day.')", "The folder"),
    ],
)
def test_a_read_only_place_gets_a_plain_message(old, open_folder, is_old, modes, call, message):
    if not is_old:
        Corpus(old.db).close()
    file = open_folder / "a.duckdb"
    file.write_bytes(old.db.read_bytes())
    file.chmod(modes[1])
    open_folder.chmod(modes[0])
    command = [sys.executable, "-c", UNPRIVILEGED, f"suchas.{call}"]
    done = subprocess.run(command, cwd=open_folder, capture_output=True, text=True)
    assert message in done.stdout, done.stderr
    assert "is read-only. Make it writable" in done.stdout
    assert file.read_bytes() == old.db.read_bytes()
