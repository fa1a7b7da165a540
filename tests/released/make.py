"""Makes first_format.duckdb.xz: python make.py, with suchas as of commit f524cff installed.

The texts are in the folder beside this script. They are read from a copy in FOLDER, which is gone
afterwards, and two URLs with invented credentials from a server that the script starts.
"""

import lzma
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import duckdb

HERE, FOLDER = Path(__file__).resolve().parent, Path("/tmp/released")
OWN_OBJECTS = """
    create table notes (instance varchar primary key, note varchar default 'none');
    insert into notes values ('Lyon', 'visited');
    comment on table notes is 'Mine.';
    create view cities as select instance from class_instances where label = 'city';
    create macro shout(word, mark := '!') as upper(word) || mark;
    create schema drafts;
    create table drafts.ideas as select 'rivers' as topic;
"""


def suchas(*arguments: str, given: str = "") -> None:
    command = [sys.executable, "-m", "suchas", *arguments, "--db", "old.duckdb"]
    subprocess.run(command, cwd=FOLDER, input=given, text=True, check=True)


shutil.copytree(HERE / "texts", FOLDER / "texts")
(FOLDER / "page.txt").write_text("Rivers such as the Tagus and the Douro flow west.")
(FOLDER / "feed.jsonl").write_text('{"id": "f", "text": "Trees such as oaks grow."}\n{broken\n')
(FOLDER / "pairs.csv").write_text("instance,label\nTurku,city\n")
(FOLDER / "judged.csv").write_text("instance,label,verdict\nPorto,city,wrong\n")
handler = partial(SimpleHTTPRequestHandler, directory=FOLDER)
with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
    Thread(target=server.serve_forever, daemon=True).start()
    names = ("page.txt", "feed.jsonl")
    site = f"http://127.0.0.1:{server.server_port}"
    urls = [f"{site}/{name}?v=2&signature=HUSH{n}" for name in names for n in (1, 2)]
    suchas("ingest", "texts", *urls, "-", given="Birds such as wrens and owls sing.")
    server.shutdown()
suchas("build")
suchas("import", "pairs", "pairs.csv")
suchas("import", "judgements", "judged.csv")
with duckdb.connect(FOLDER / "old.duckdb") as connection:
    connection.execute(OWN_OBJECTS)
(HERE / "first_format.duckdb.xz").write_bytes(lzma.compress((FOLDER / "old.duckdb").read_bytes()))
shutil.rmtree(FOLDER)
