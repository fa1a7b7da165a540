"""What an export or a report may replace, and what becomes of the file that it replaces."""

import os
import pty
import shutil
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import suchas as api
from suchas import UserError
from suchas.etl.store.outputs import is_output

WRITERS = {
    "export": lambda corpus, file: corpus.export("class_instances", file, format="csv"),
    "report": lambda corpus, file: corpus.report(file),
}
HOSTILE = "select 'a' || chr(27) || '[2J' || chr(155) || chr(8238) || 'z' as \"b\x1b\""


@pytest.fixture
def corpus(sample):
    with api.open(sample.db) as corpus:
        yield corpus


@pytest.fixture(params=WRITERS)
def write(request, corpus):
    return lambda file: WRITERS[request.param](corpus, file)


def unmark(file):
    """Make it as a copy is, or a file on a system without extended attributes."""
    content = file.read_bytes()
    file.unlink()
    file.write_bytes(content)


def test_mode_and_link_are_kept(write, tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    for _ in range(2):
        write(link)
        assert link.is_symlink()
        assert stat.S_IMODE(real.stat().st_mode) == 0o600
        assert is_output(real)
    assert sorted(tmp_path.iterdir()) == [link, real]


def test_a_read_only_file_or_a_folder_is_refused(write, tmp_path):
    (tmp_path / "kept").touch(0o444)
    with pytest.raises(UserError, match="read-only"):
        write(tmp_path / "kept")
    assert (tmp_path / "kept").read_bytes() == b""
    with pytest.raises(UserError, match="is a folder"):
        write(tmp_path)


@pytest.mark.parametrize(
    "content",
    [b"id,text\n1,mine\n", b"PK\3\4\xff", b"PAR1", b"{", b"<!doctype html><title>Mine", None],
)
def test_a_file_of_the_users_is_refused(write, sample, tmp_path, content):
    file = tmp_path / "mine.csv"
    file.write_bytes(content := content or sample.db.read_bytes())
    with pytest.raises(UserError, match="Write to another, or delete it first"):
        write(file)
    assert file.read_bytes() == content
    assert not is_output(file)


def test_a_fifo_gets_the_bytes_and_stays(write, tmp_path):
    os.mkfifo(fifo := tmp_path / "fifo")
    write(tmp_path / "file")
    with ThreadPoolExecutor() as pool:
        read = pool.submit(fifo.read_bytes)
        write(fifo)
    assert read.result() == (tmp_path / "file").read_bytes()
    assert fifo.is_fifo()


def test_standard_output_is_added_to_though_it_is_a_file(sample, tmp_path):
    (log := tmp_path / "log").write_text("before\n")
    with log.open("a") as stream:
        command = sample.command("sql", "select 1 as a", "--output", "/dev/stdout")
        subprocess.run(command, stdout=stream, check=True)
    assert log.read_text() == "before\na\n1\n"


@pytest.mark.parametrize("ending", ["csv", "tsv", "jsonl", "parquet"])
def test_an_export_replaces_the_last_one(corpus, tmp_path, ending):
    file = tmp_path / f"a.{ending}"
    corpus.instances("city", output=file)
    unmark(file)
    assert is_output(file)
    corpus.sql("select 1 as mine", output=file)
    unmark(file)
    with pytest.raises(UserError, match="does not know it"):
        corpus.sql("select 1 as other", output=file)
    corpus.sql("select 2 as mine", output=file)
    corpus.sql("select 3 as other", output=file)
    assert corpus.sql(f"select other from '{file}'").fetchall() == [(3,)]


def test_a_report_is_known_by_its_head(corpus, tmp_path):
    unmark(page := corpus.report(tmp_path / "a.html"))
    assert is_output(page)
    assert corpus.report(page) == page


def test_an_export_that_was_edited_is_kept(corpus, tmp_path):
    corpus.instances("city", output=(file := tmp_path / "a.csv"))
    file.write_text(file.read_text("utf-8") + "Mine,1,1,1\n", "utf-8")
    with pytest.raises(UserError, match="has been changed"):
        corpus.instances("city", output=file)


@pytest.mark.parametrize("is_marked", [True, False])
@pytest.mark.parametrize(
    ("ending", "blank", "typed"), [("csv", ",,", ",right,"), ("jsonl", "null", "false")]
)
def test_typed_verdicts_are_kept(corpus, tmp_path, is_marked, ending, blank, typed):
    file = tmp_path / f"judged.{ending}"
    corpus.evaluate_sample(output=file)
    unmark(file)
    corpus.evaluate_sample(seed=1, output=file)
    file.write_text(judged := typed.join(file.read_text("utf-8").rsplit(blank, 1)), "utf-8")
    if not is_marked:
        unmark(file)
    with pytest.raises(UserError, match="holds verdicts"):
        corpus.evaluate_sample(output=file)
    assert file.read_text("utf-8") == judged


@pytest.mark.parametrize(
    ("name", "content"),
    [("documents.csv", "id,text\n1,Mine\n"), ("taxonomy.csv", "label,parent\ndog,animal\n")],
)
def test_export_all_checks_every_file_first(corpus, tmp_path, name, content):
    (mine := tmp_path / name).write_text(content)
    with pytest.raises(UserError, match=name):
        corpus.export(all=tmp_path)
    assert list(tmp_path.iterdir()) == [mine]
    assert mine.read_text() == content


def test_export_all_goes_over_a_copy_of_the_last_one(corpus, tmp_path):
    corpus.export(all=tmp_path / "a")
    assert all(map(is_output, (tmp_path / "a").iterdir()))
    shutil.copytree(tmp_path / "a", tmp_path / "b", copy_function=shutil.copyfile)
    corpus.export(all=tmp_path / "b", limit=1)
    assert len((tmp_path / "b" / "classes.csv").read_text().splitlines()) == 2


@pytest.mark.parametrize(
    "options",
    [(), ("--format", "csv"), ("--format", "jsonl"), ("--output", "/dev/stdout")],
    ids=" ".join,
)
def test_a_terminal_gets_control_characters_spelled_out(sample, options):
    screen, terminal = pty.openpty()
    subprocess.run(sample.command("sql", HOSTILE, *options), stdout=terminal, check=True)
    os.close(terminal)
    shown = b""
    with suppress(OSError), os.fdopen(screen, "rb", 0) as stream:  # which is how it ends
        while more := stream.read(1000):
            shown += more
    assert r"[2J\x9b\u202ez" in shown.decode()
    assert shown.decode().replace("\r\n", "").isprintable()
