"""The API inside other programs: a plain script, a notebook, a thread and a Dask client."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace

import psutil
import pytest

EXAMPLE = """
import pandas
import suchas

frame = pandas.DataFrame({"body": ["Lima is the capital of Peru."]})
with suchas.open("news.duckdb") as corpus:
    corpus.run(["articles/"], workers=2)
    corpus.run(frame, text_field="body")
    capitals = corpus.relation("capital").df()
assert sorted(capitals["object"]) == ["Accra", "Lima"]
"""
EXTRACT = """
rows = suchas.extract("Nairobi is the capital of Kenya.").relation("capital").fetchall()
assert [row[:2] for row in rows] == [("Kenya", "Nairobi")]
"""
BEFORE = """
import csv, json, logging, multiprocessing, os, signal, sys, warnings
import duckdb, pandas
import scipy.sparse, threadpoolctl  # their imports add a warnings filter and a variable

def state():
    loggers = [logging.root, logging.getLogger("py.warnings"), logging.getLogger("alembic")]
    return {
        "environment": {name: hash(own) for name, own in os.environ.items()},
        "folder": os.getcwd(),
        "logging": [logging.root.manager.disable, repr(logging.root.handlers)]
        + [(own.level, own.disabled) for own in loggers],
        "warnings": [repr(warnings.showwarning), *map(repr, warnings.filters)],
        "csv": csv.field_size_limit(),
        "signals": [repr(signal.getsignal(own)) for own in signal.Signals],
        "blocked signals": sorted(signal.pthread_sigmask(signal.SIG_BLOCK, [])),
        "start method": multiprocessing.get_start_method(allow_none=True),
        "hooks": repr([sys.stdout, sys.stderr, sys.excepthook, sys.getrecursionlimit()]),
    }

def connect(*arguments, connect=duckdb.connect, **options):
    connection = connect(*arguments, **options)
    setting = "select current_setting('autoinstall_known_extensions')"
    # The dialect asks two fixed questions about DuckDB itself, on blank connections of its own.
    if sys._getframe(1).f_code.co_name not in ("has_comment_support", "get_core_config"):
        installs.extend(connection.execute(setting).fetchone())
    return connection

before, installs, duckdb.connect = state(), [], connect
with open("starts", "a") as file:
    file.write("x")
"""
AFTER = """
with open("seen.json", "w") as file:
    json.dump({"before": before, "after": state(), "installs": installs}, file)
"""
ON_DASK = """
import distributed, suchas

options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
with distributed.LocalCluster(n_workers=1, **options) as cluster, cluster.get_client() as client:
    done = suchas.open().ingest(["Oslo is a city."], scheduler=cluster.scheduler_address)
    assert done.added == 1
    assert all(client.run(lambda: "onnxruntime" in __import__("sys").modules).values())
"""


def with_articles(folder):
    """Long metadata makes the input large enough for two workers, with little text to tag."""
    (folder / "articles").mkdir()
    texts = ["Accra is the capital of Ghana.", "Bees hum.", "Oslo is a city.", "Owls hunt."]
    lines = [json.dumps({"text": text, "notes": "x" * 2_100_000}) for text in texts]
    (folder / "articles" / "a.jsonl").write_text("\n".join(lines))
    return folder


def at_home(home):
    """An environment in which all that a library may keep for a user goes into one folder."""
    home.mkdir()
    kept = {name: own for name, own in os.environ.items() if not name.startswith(("ORT_", "XDG_"))}
    kept.pop("CI", None)  # some libraries report nothing where this is set
    folders = {f"XDG_{own}_HOME": str(home / own) for own in ("CACHE", "CONFIG", "DATA", "STATE")}
    return {**kept, **folders, "HOME": str(home), "USERPROFILE": str(home)}


def with_workers_counted(function):
    """Run a function in a thread. Return its result, and how many workers were seen meanwhile."""
    workers = set()
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(function)
        while not future.done():
            for child in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    if any("LokyProcess" in part for part in child.cmdline()):
                        workers.add(child.pid)
            with suppress(TimeoutError):
                future.result(timeout=0.2)
    return future.result(), len(workers)


def python(*arguments, **options):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    folder = with_articles(tmp_path_factory.mktemp("script"))
    (folder / "script.py").write_text(BEFORE + EXAMPLE + EXTRACT + AFTER)
    (folder / "temporary").mkdir()
    environment = at_home(folder / "home") | {"TMPDIR": str(folder / "temporary")}
    done, workers = with_workers_counted(lambda: python("script.py", cwd=folder, env=environment))
    seen = json.loads((folder / "seen.json").read_text())
    return SimpleNamespace(folder=folder, done=done, workers=workers, **seen)


def test_a_script_with_no_main_guard_runs_once_on_two_workers(script):
    assert script.workers == 2
    assert (script.folder / "starts").read_text() == "x"


def test_a_script_prints_nothing(script):
    assert (script.done.stdout, script.done.stderr) == ("", "")


def test_the_callers_process_is_unchanged(script):
    assert script.after == script.before


def test_nothing_is_left_in_the_home_or_temporary_folder(script):
    """ONNX Runtime keeps a device id and a log of events there, unless its telemetry is off."""
    assert [*(script.folder / "home").iterdir(), *(script.folder / "temporary").iterdir()] == []


def test_no_connection_may_download_an_extension(script):
    assert set(script.installs) == {False}


def test_dask_workers_leave_the_home_folder_empty(tmp_path):
    python("-c", ON_DASK, cwd=tmp_path, env=at_home(tmp_path / "home"))
    assert list((tmp_path / "home").iterdir()) == []


def test_in_a_thread(tmp_path, monkeypatch):
    monkeypatch.chdir(with_articles(tmp_path))
    _, workers = with_workers_counted(lambda: exec(EXAMPLE, {}))
    assert workers == 2


def test_in_a_jupyter_kernel(tmp_path):
    from nbclient import NotebookClient
    from nbformat.v4 import new_code_cell, new_notebook

    cells = [new_code_cell(EXAMPLE), new_code_cell("capitals")]
    place = {"metadata": {"path": with_articles(tmp_path)}}
    client = NotebookClient(new_notebook(cells=cells), resources=place, startup_timeout=300)
    _, workers = with_workers_counted(client.execute)
    assert workers == 2
    assert {output.get("name") for output in cells[0].outputs} <= {"stderr"}  # progress bars
    assert "Accra" in cells[1].outputs[0].data["text/html"]


def test_the_import_loads_nothing_heavy():
    loaded = python("-c", "import sys, suchas; print(*sys.modules)").stdout.split()
    assert "suchas" in loaded
    assert {"duckdb", "numpy", "pyarrow", "sqlalchemy"}.isdisjoint(loaded)
