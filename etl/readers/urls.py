"""URLs into files: what is there, and a copy of it on this machine.

A file is downloaded whole before any of it is read, so that no record depends on how it arrived.
"""

import glob
import re
import shutil
from typing import Any, BinaryIO, NamedTuple
from urllib.parse import unquote, urlsplit

from suchas.etl.errors import UserError
from suchas.etl.readers.formats import ending_of, format_ending, require
from suchas.schema.credentials import without_credentials

URL = re.compile(r"[a-z][a-z0-9+]+://", re.IGNORECASE)
WEB = re.compile(r"https?://", re.IGNORECASE)
OFFICE = "application/vnd.openxmlformats-officedocument"
# Servers call anything text/plain or application/octet-stream, so there the first bytes tell.
TYPE_ENDINGS = {
    "application/json": ".json",
    "application/jsonl": ".jsonl",
    "application/mbox": ".mbox",
    "application/pdf": ".pdf",
    "application/vnd.apache.parquet": ".parquet",
    "application/warc": ".warc",
    "application/x-ndjson": ".jsonl",
    "application/x-tar": ".tar",
    "application/xhtml+xml": ".html",
    "application/zip": ".zip",
    "application/csv": ".csv",
    "application/vnd.ms-excel": ".xls",
    "application/vnd.oasis.opendocument.spreadsheet": ".ods",
    f"{OFFICE}.spreadsheetml.sheet": ".xlsx",
    f"{OFFICE}.wordprocessingml.document": ".docx",
    "message/rfc822": ".eml",
    "text/csv": ".csv",
    "text/html": ".html",
    "text/markdown": ".md",
    "text/tab-separated-values": ".tsv",
}


class Remote(NamedTuple):
    url: str
    size: int | None
    version: str | None
    identity: str | None  # tells that two downloads have the same bytes
    ending: str
    charset: str | None = None


def file_system(url: str) -> tuple[Any, str]:
    from fsspec.core import url_to_fs

    system, path = url_to_fs(url)
    return system, path


def web_file(url: str) -> Remote:
    from suchas.etl.readers.web_files import about_url

    about = about_url(url)
    about = about._replace(size=about.size or None)  # some servers say 0 of what they have not made
    endings = map(ending_of, [unquote(urlsplit(url).path), *about.names])
    ending = next(filter(format_ending, endings), TYPE_ENDINGS.get(about.media_type or "", ""))
    # A time of change is too coarse to skip a file by, and without a length a cut may go unseen.
    version = about.identity if about.tag else None
    return Remote(url, about.size, version, about.identity, ending, about.charset)


def stored_files(url: str) -> list[Remote]:
    system, path = file_system(url)
    listed = (system.glob if glob.has_magic(path) else system.find)(path, detail=True)
    scheme, server = urlsplit(url)[:2]
    files = []
    for name, about in listed.items():
        is_bare = name.startswith("/") and not name[1:].startswith(server)  # as FTP lists them
        location = f"{scheme}://{server}{name}" if is_bare else system.unstrip_protocol(name)
        tag, size = about.get("ETag") or about.get("etag") or about.get("mtime"), about.get("size")
        version = f"{size} {tag}" if tag and size is not None else None
        if about["type"] == "file":
            files.append(Remote(location, size, version, version, ending_of(name)))
    return files


def remote_files(url: str) -> list[Remote]:
    require("remote", "Reading a URL")
    try:
        return [web_file(url)] if WEB.match(url) else stored_files(url)
    except Exception as error:  # each driver has its own
        reason = without_credentials(str(error) or type(error).__name__)
    # Raised out here, or the library's error would come along with the whole URL.
    raise UserError(f"Cannot open {without_credentials(url)}: {reason}")


def download(remote: Remote, copy: BinaryIO) -> str | None:
    """Write the whole file to `copy` and return its identity, or raise."""
    if WEB.match(remote.url):
        from suchas.etl.readers import web_files

        return web_files.download(remote.url, copy, remote.size).identity
    system, path = file_system(remote.url)
    with system.open(path) as stream:
        shutil.copyfileobj(stream, copy)
    if remote.size is not None and copy.tell() != remote.size:
        raise OSError(f"{copy.tell():,} of {remote.size:,} bytes arrived")
    return remote.identity
