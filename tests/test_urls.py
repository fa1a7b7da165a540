import bz2
import gzip
import json
import random
import subprocess
import sys
import tempfile
import traceback
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import fsspec
import pytest
from distributed import LocalCluster

from suchas.etl.errors import UserError
from suchas.etl.indexing.dask_workers import Cluster
from suchas.etl.indexing.local_workers import Processes
from suchas.etl.readers import downloads, web_files
from suchas.etl.readers.feed import records_in
from suchas.etl.readers.files import gathered
from suchas.etl.readers.parts import read_parts, tasks_of
from suchas.etl.readers.records import Fields

SENTENCE = "Cities such as Łódź and Plzeň have old quarters, narrow streets and busy markets."
PAGES = range(1500)


def filler(number):
    return random.Random(number).randbytes(200).hex()


LINES = "".join(json.dumps({"id": n, "text": filler(n)}) + "\n" for n in PAGES).encode()
PAGE = "<page><title>T</title><ns>0</ns><id>{}</id><revision><text>{}</text></revision></page>"
DUMP = f"<mediawiki>{''.join(PAGE.format(n, filler(n)) for n in PAGES)}</mediawiki>".encode()
IDS = list(map(str, PAGES))


class Handler(BaseHTTPRequestHandler):
    """Sends the server's body in uneven pieces. Each GET first takes one of its mishaps."""

    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass

    def start(self, status, headers):
        self.send_response(status)
        for name, value in {"Connection": "close", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def do_HEAD(self):
        if self.server.allows_head:
            return self.answer(None)
        return self.start(403, {})

    def do_GET(self):
        self.server.gets.append(self.headers)
        self.answer(self.server.mishaps.pop(0) if self.server.mishaps else None)

    def answer(self, mishap):
        site, status = self.server, 200
        if target := site.redirects.get(self.path):
            return self.start(302, {"Location": target, "Content-Length": 0})
        if isinstance(mishap, int) or "absent" in self.path:
            return self.start(mishap or 404, {"Content-Length": 0})
        body, headers = site.body, dict(site.headers)
        if site.allows_ranges and (asked := self.headers["Range"]):
            first, last = asked.removeprefix("bytes=").split("-")
            first, last = int(first), int(last or len(body) - 1)
            headers["Content-Range"] = f"bytes {first}-{last}/{len(body)}"
            status, body = 206, body[first : last + 1]
        if site.framing == "length" or (site.framing == "head only" and self.command == "HEAD"):
            headers["Content-Length"] = len(body)
        elif site.framing == "chunks":
            headers["Transfer-Encoding"] = "chunked"
        self.start(status, headers)
        return self.command == "GET" and self.send(body, mishap)

    def send(self, body, mishap):
        is_chunked = self.server.framing == "chunks"
        sizes = random.Random(len(self.server.gets))
        body = body[: len(body) // 2] if mishap else body
        while body:
            size = sizes.choice([1, 700, 9000, 70_000])
            piece, body = body[:size], body[size:]
            self.wfile.write(b"%x\r\n%b\r\n" % (len(piece), piece) if is_chunked else piece)
            self.server.ended.wait(self.server.pause)
        if mishap == "stall":
            self.server.ended.wait()
        elif is_chunked and not mishap:
            self.wfile.write(b"0\r\n\r\n")


class Site(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.body, self.headers, self.framing = LINES, {"ETag": '"1"'}, "length"
        self.allows_head, self.allows_ranges, self.pause = True, False, 0
        self.redirects, self.mishaps, self.gets, self.ended = {}, [], [], Event()

    def handle_error(self, *_):
        pass  # a client that only wanted the headers hangs up


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr(web_files, "PAUSES", (0, 0))
    with Site() as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.ended.set()
        server.shutdown()


def fed(*urls, workers=1, scheduler=None):
    pool = Cluster(scheduler, workers) if scheduler else Processes(workers)
    with closing(pool), gathered(urls) as files:
        return list(records_in(files, Fields(), pool, lambda _: None))


def ids(records):
    return [getattr(record, "document_id", record) for record in records]


def file_at(url):
    with gathered([url]) as [file]:
        return file


@pytest.mark.parametrize(
    ("framing", "pack"), [("length", bytes), ("chunks", gzip.compress), ("length", bz2.compress)]
)
def test_two_workers_share_one_download(site, framing, pack, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", None)
    site.body, site.framing = pack(DUMP), framing
    assert ids(fed(f"{site.url}/dump.xml", workers=2)) == IDS
    assert len(site.gets) == 1
    assert not list(tmp_path.iterdir())


def test_dask_workers_on_one_machine_share_one_download(site):
    site.body = DUMP
    with LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None) as cluster:
        records = fed(f"{site.url}/dump.xml", workers=2, scheduler=cluster.scheduler_address)
    assert ids(records) == IDS
    assert len(site.gets) == 1


def read_on_machines(url, folder, monkeypatch, between=lambda: None):
    """Read each part with a folder of its own for temporary files, as another machine has."""
    with gathered([url]) as files:
        for number, task in enumerate(tasks_of(files, 200_000)):
            (folder / str(number)).mkdir()
            monkeypatch.setattr(tempfile, "tempdir", str(folder / str(number)))
            monkeypatch.setattr("suchas.etl.readers.parts.parked", [])
            yield from read_parts(task, Fields())[1]
            between()


def test_machines_agree_on_positions(site, tmp_path, monkeypatch):
    assert ids(read_on_machines(f"{site.url}/a.jsonl", tmp_path, monkeypatch)) == IDS
    assert len(site.gets) == 4


def test_machines_never_mix_two_versions(site, tmp_path, monkeypatch):
    records = read_on_machines(
        f"{site.url}/a.jsonl", tmp_path, monkeypatch, lambda: site.headers.update(ETag='"2"')
    )
    assert list(records)[-1][1:] == (None, "cannot be downloaded (it changed while it was read)")


def test_another_machine_clears_its_own_copies(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "UNUSED_SECONDS", 0.01)
    (tmp_path / "run").mkdir()
    (tmp_path / "run/copy").touch()
    downloads.clear_when_unused(tmp_path / "run")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("mishap", [503, 429, "cut", "stall"])
@pytest.mark.parametrize("framing", ["length", "chunks", "head only"])
def test_a_passing_failure_is_tried_again(site, mishap, framing, monkeypatch):
    monkeypatch.setattr(web_files, "IDLE_SECONDS", 1 if mishap == "stall" else 60)
    site.mishaps, site.framing = [mishap], framing
    assert ids(fed(f"{site.url}/a.jsonl")) == IDS


def test_a_slow_download_outlasts_the_idle_time(site, monkeypatch):
    monkeypatch.setattr(web_files, "IDLE_SECONDS", 1)
    site.pause = 0.06
    assert ids(fed(f"{site.url}/a.jsonl")) == IDS


def test_a_broken_download_goes_on_where_it_stopped(site):
    site.allows_ranges, site.mishaps = True, ["cut"] * 5
    assert ids(fed(f"{site.url}/a.jsonl")) == IDS
    assert [bool(headers["Range"]) for headers in site.gets] == [False] + [True] * 5


@pytest.mark.parametrize("framing", ["length", "chunks", "head only"])
def test_a_download_that_stays_cut_gives_no_documents(site, framing):
    site.mishaps, site.framing = ["cut"] * 20, framing
    [skip] = fed(f"{site.url}/a.jsonl")
    assert skip[1:] == (None, "cannot be downloaded (the connection broke off)")


@pytest.mark.parametrize("name", ["a.jsonl", "a.txt"])
def test_a_gzip_body_is_whole_or_reported(site, name):
    site.body, site.headers["Content-Encoding"] = gzip.compress(LINES), "gzip"
    assert fed(f"{site.url}/{name}")[-1].text.count(filler(PAGES[-1])) == 1
    site.body = site.body[:-9]
    last = fed(f"{site.url}/{name}")[-1]
    assert last.line is None
    assert "cannot be read to its end" in last.reason


def test_only_a_file_of_known_length_is_remembered(site):
    assert file_at(f"{site.url}/a.jsonl").version == f'{len(LINES)} "1"'
    site.framing = "none"
    assert file_at(f"{site.url}/a.jsonl").version is None
    assert not site.gets


@pytest.mark.parametrize("allows_ranges", [True, False])
def test_a_url_that_is_signed_for_get_alone(site, allows_ranges):
    site.allows_head, site.allows_ranges = False, allows_ranges
    assert file_at(f"{site.url}/a.jsonl").version == f'{len(LINES)} "1"'
    assert ids(fed(f"{site.url}/a.jsonl")) == IDS


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/latest", {}),
        ("/get.php?id=3", {"Content-Type": "text/csv"}),
        ("/2401.0007", {"Content-Disposition": 'attachment; filename="rows.csv"'}),
        ("/rows.csv", {"Content-Type": "application/vnd.ms-excel"}),
    ],
)
def test_what_tells_the_format(site, path, headers):
    site.body, site.headers = b"id,text\n7,Bees hum.\n", headers
    site.redirects["/latest"] = "/files/rows.csv?token=t"
    assert ids(fed(site.url + path)) == ["7"]


@pytest.mark.parametrize(
    ("sent", "named"), [("iso-8859-2", "latin2"), ("utf-8", "utf-8"), ("utf-8", "iso-8859-1")]
)
@pytest.mark.parametrize(
    ("kind", "form"),
    [
        ("text/plain", "{}"),
        ("text/csv", 'text\n"{}"'),
        ("text/html", '<html><meta charset="koi8-r"><p>{}</p></html>'),
    ],
)
def test_the_charset_of_the_header_is_used(site, sent, named, kind, form):
    site.body = form.format(SENTENCE).encode(sent)
    site.headers["Content-Type"] = f"{kind}; charset={named}"
    assert [own.text for own in fed(f"{site.url}/page")] == [SENTENCE]


def test_credentials_are_sent_but_are_no_part_of_the_source(site):
    url = site.url.replace("//", "//ann:SECRET@") + "/a.txt?page={}&X-Amz-Signature=SECRET{}"
    records = fed(url.format(1, "a"), url.format(1, "b"), url.format(2, "c"))
    sources = [f"{site.url}/a.txt?page={page}" for page in (1, 2)]
    assert [own.source for own in records] == ids(records) == sources
    assert [headers["Authorization"] for headers in site.gets] == ["Basic YW5uOlNFQ1JFVA=="] * 2


@pytest.mark.parametrize(
    "url",
    [
        "{}/absent.txt?api_key=SECRET",
        "{}/away",
        "{}/circle?x=1",
        "{}/nowhere",
        "http://ann:SEC/RET@/a.txt",
        "unknown://ann:SECRET@store/a.txt",
        "files.test/a.txt?token=SECRET",
        "memory://absent/a.txt?token=SECRET",
    ],
)
def test_no_error_holds_a_credential(site, url):
    site.redirects = {
        "/away": "/absent?unheard_of=SECRET",
        "/circle?x=1": "/circle?unheard_of=SECRET",
        "/circle?unheard_of=SECRET": "/circle?unheard_of=SECRET",
        "/nowhere": "unknown://store/SECRET",
    }
    with pytest.raises(UserError) as raised:
        fed(url.format(site.url))
    assert "SEC" not in "".join(traceback.format_exception(raised.value))


def test_a_crawled_pages_id_holds_no_credential(suchas):
    record = "WARC/1.0\nWARC-Target-URI: http://site.test/a?page=2&token=SECRET\n\nBees hum.\n"
    assert ids(fed(str(suchas.file("a.wet", record)))) == ["http://site.test/a?page=2"]


def test_the_database_and_the_messages_hold_no_credential(suchas, site):
    site.body = b'{"text": "Bees hum."}\n{broken\n'
    for signature in ("SECRET1", "SECRET2"):
        done = suchas("ingest", f"{site.url}/a.jsonl?sv=1&se={signature}&sig={signature}")
        assert "SECRET" not in done.stdout + done.stderr
    assert b"SECRET" not in suchas.db.read_bytes()
    assert suchas.sql("select source from documents") == [(f"{site.url}/a.jsonl",)]
    assert len(site.gets) == 1


def test_other_stores_go_through_fsspec():
    store = fsspec.filesystem("memory")
    store.pipe("/box/a.jsonl.gz", gzip.compress(LINES))
    assert ids(fed("memory://box/*.gz")) == IDS
    store.rm("/box", recursive=True)


def test_importing_the_readers_leaves_logging_alone():
    code = "import logging, suchas.etl.readers; assert not logging.getLogger('warcio').level"
    subprocess.run([sys.executable, "-c", code], check=True)
