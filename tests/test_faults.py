"""Real processes, really killed: the file holds whole batches, and a second run finishes."""

import gzip
import json
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import duckdb
import psutil
import pyarrow as pa
import pytest

from suchas.etl.errors import own_errors

posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals or limits")
DOCUMENTS = 600
# The real command with small batches, so that a small input has many.
SMALL_BATCHES = """
import signal, sys
from suchas import cli
from suchas.etl.indexing import ingest
from suchas.etl.indexing import batches
from suchas.etl.readers import feed

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits none
ingest.LARGEST_SEGMENT, feed.PART = 60_000, 50_000
batches.MOST_SEGMENTS = 2
if "--scheduler" in sys.argv:
    del feed.records_of  # so only the workers can read
cli.main()
"""
CONTENTS = """
select
    (select count(*) from documents),
    (select sum(hash(document_id, place, text, tags)) from sentences),
    (select sum(hash(document_id, place, position % 1000, term_key, right_text))
        from word_postings left join sentences on sentence_id = position // 1000),
    (select sum(hash(document_id, place, position % 1000, next_key, marked_text))
        from phrase_postings left join sentences on sentence_id = position // 1000),
    (select list((line, reason) order by line) from skipped)
"""


@pytest.fixture(scope="module")
def unbroken(new_suchas):
    suchas, draw = new_suchas(), random.Random(0).getrandbits
    texts = (
        " ".join(f"Towns such as Lyon and N{draw(60):x} trade with Porto." for _ in range(30))
        for _ in range(DOCUMENTS)
    )
    lines = [json.dumps({"id": n, "text": text}) for n, text in enumerate(texts)]
    lines.insert(400, "{broken")
    suchas.corpus = suchas.file("corpus.jsonl.gz", gzip.compress("\n".join(lines).encode()))
    suchas("ingest", suchas.corpus)
    return suchas


@contextmanager
def running(*command, **options):
    process = psutil.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", **options)
    try:
        yield process
    finally:
        if process.poll() is None:
            process.kill()
        process.communicate()


def started(suchas, *arguments, **options):
    command = suchas.command(*arguments)[3:]
    return running(sys.executable, "-c", SMALL_BATCHES, *command, **options)


def wait_until(condition, process):
    deadline = time.monotonic() + 120
    while not condition():
        assert process.poll() is None, process.stderr.read()
        assert time.monotonic() < deadline
        time.sleep(0.005)


def wait_for_a_batch(suchas, process):
    log = suchas.db.with_name(f"{suchas.db.name}.wal")
    wait_until(lambda: log.exists() and log.stat().st_size > 2_500_000, process)


def ending(process):
    message = process.communicate(timeout=120)[1]
    assert "Traceback" not in message, message
    return process.returncode, message


def check_resumes(suchas, unbroken, least=1):
    [(documents, is_whole)] = suchas.sql(
        """select count(*), coalesce(sum(sentence_count), 0) = all (
            select count(*) from tagged_sentences
            union all select count(distinct position // 1000) from word_postings
            union all select count(distinct position // 1000) from phrase_postings
        ) from documents"""
    )
    assert least <= documents < DOCUMENTS
    assert is_whole
    suchas("ingest", unbroken.corpus)
    assert suchas.sql(CONTENTS) == unbroken.sql(CONTENTS)
    assert [file.name for file in suchas.folder.iterdir()] == [suchas.db.name]


def workers_of(process):
    return [own for own in process.children(True) if "popen_loky" in " ".join(own.cmdline())]


def test_kill(suchas, unbroken):
    with started(suchas, "ingest", unbroken.corpus, "--workers", 2) as process:
        wait_for_a_batch(suchas, process)
        assert len(workers_of(process)) == 2
        process.kill()
        ending(process)  # the workers share its standard error, so this waits for them too
    check_resumes(suchas, unbroken)


@posix_only
def test_ctrl_c(suchas, unbroken):
    arguments = ("ingest", unbroken.corpus, "--workers", 2)
    with started(suchas, *arguments, start_new_session=True) as process:
        wait_for_a_batch(suchas, process)
        os.killpg(process.pid, signal.SIGINT)
        assert ending(process)[0] == 130
    check_resumes(suchas, unbroken)


def test_ctrl_c_while_duckdb_reads_a_stream():
    def pages():
        yield pa.record_batch({"a": [1]})
        raise KeyboardInterrupt

    with duckdb.connect() as connection:
        stream = pa.RecordBatchReader.from_batches(pa.schema({"a": pa.int64()}), pages())
        connection.register("stream", stream)
        with pytest.raises(KeyboardInterrupt), own_errors():
            connection.execute("create table copied as from stream")


def test_dead_worker(suchas, unbroken):
    with started(suchas, "ingest", unbroken.corpus, "--workers", 2) as process:
        wait_for_a_batch(suchas, process)
        workers_of(process)[0].kill()
        code, message = ending(process)
    assert code == 1
    assert "A worker died" in message
    check_resumes(suchas, unbroken)


def room_for(size):
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


@posix_only
def test_full_disk(suchas, unbroken):
    for size in (5000, 4_000_000):
        arguments = ("ingest", unbroken.corpus, "--workers", 1)
        with started(suchas, *arguments, preexec_fn=room_for(size)) as process:
            code, message = ending(process)
        assert code == 1
        assert "The disk is full" in message
        assert suchas.db.exists() == (size > 5000)
    check_resumes(suchas, unbroken)


@posix_only
def test_a_failed_build_leaves_the_last_results(sample_copy):
    suchas, query = sample_copy, "from isa_pairs order by all"
    before = suchas.sql(query)
    suchas("ingest", suchas.documents("more.jsonl", "Gases such as xenon and argon are inert."))
    with started(suchas, "build", preexec_fn=room_for(5000)) as process:
        assert ending(process)[0] == 1
    assert suchas.sql(query) == before
    for stop in (signal.SIGINT, signal.SIGKILL):
        with started(suchas, "build") as process:
            # Building is some seconds of work, of which starting is a small part.
            wait_until(lambda: suchas.db.name in str(process.open_files()), process)
            spent = process.cpu_times().user
            wait_until(lambda: process.cpu_times().user > spent + 0.3, process)  # noqa: B023
            process.send_signal(stop)
            assert ending(process)[0] in (130, -signal.SIGKILL)
        assert suchas.sql(query) == before
    assert "behind" in suchas("classes").stderr
    suchas("build")
    assert suchas.sql("from isa_pairs where instance = 'xenon'")


def check_refused(suchas, message):
    file = suchas.file("a.txt", "Bees hum.")
    before = suchas.db.read_bytes()
    assert message in suchas.error("ingest", file)
    assert message in suchas.error("status")
    assert suchas.db.read_bytes() == before


def test_a_locked_file(sample_copy):
    hold = "import duckdb, sys; c = duckdb.connect(sys.argv[1]); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with running(sys.executable, "-c", hold, sample_copy.db, **pipes) as client:
        client.stdout.readline()
        check_refused(sample_copy, "in use by another program")


def test_a_newer_file(sample_copy):
    with duckdb.connect(sample_copy.db) as connection:
        connection.execute("update alembic_version set version_num = '9999'")
    check_refused(sample_copy, "newer suchas")


def test_files_that_are_not_ours(suchas):
    with duckdb.connect(suchas.db) as connection:
        connection.execute("create table sales (amount int)")
    check_refused(suchas, "not made by suchas")
    shutil.copy(__file__, suchas.db)
    check_refused(suchas, "is not a database")


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return f"tcp://127.0.0.1:{server.getsockname()[1]}"


def test_a_cluster_that_loses_a_worker_gives_the_local_result(suchas, unbroken):
    from distributed import Client

    address = free_address()
    with ExitStack() as stack:

        def dask(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, "--no-dashboard"]
            command += ["--dashboard-address", "127.0.0.1:0"]
            return stack.enter_context(running(*command, cwd=suchas.folder))

        dask("scheduler", "--host", address)
        options = ("--host", "127.0.0.1", "--nthreads", "1", "--no-nanny")
        workers = [dask("worker", address, *options) for _ in range(2)]
        with Client(address, timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
        with started(suchas, "ingest", unbroken.corpus, "--scheduler", address) as process:
            wait_for_a_batch(suchas, process)
            assert not workers_of(process)
            workers[0].kill()
            code, message = ending(process)
        assert code == 0, message
    assert suchas.sql(CONTENTS) == unbroken.sql(CONTENTS)


def test_a_malformed_scheduler_address(suchas):
    file = suchas.file("a.txt", "Bees hum.")
    assert "Cannot reach a Dask" in suchas.error("ingest", file, "--scheduler", "nonsense://")
    assert not suchas.db.exists()
