"""WARC, a crawl as it was received: a page is a document.

Warcio's own iterator prints to standard error, and unpacks a body with no bound. So only its
parsers of headers and chunks are used.
"""

import io
import re
import zlib
from collections.abc import Iterator, Sequence
from email.message import Message
from functools import partial
from typing import Any, BinaryIO

import pyarrow as pa
from warcio.bufferedreaders import ChunkedDataReader
from warcio.limitreader import LimitReader
from warcio.statusandheaders import StatusAndHeadersParser

from suchas.etl.readers.markup import LARGEST_PAGE, TOO_LARGE
from suchas.etl.readers.paragraphs import spaced, without_cut_sentence
from suchas.etl.readers.records import Piece, Row, refused
from suchas.etl.readers.unreadable import Unreadable
from suchas.etl.readers.web import page_row, page_text

OPENING = re.compile(rb"(?:\xef\xbb\xbf)?WARC/\d\.\d+\s*$")
LONGEST_HEAD = 2**18
PAGE_KINDS = ("response", "resource", "conversion")
PAGE_TYPES = ("text/html", "application/xhtml+xml")
# A crawler files its logs, settings and look-ups under these, and fetches robots.txt for itself.
CRAWLERS_OWN = re.compile(r"(?:metadata|urn|dns|whois|ntp):|\w+://[^/]+/robots\.txt$", re.I)
FIRST_CHUNK, LAST_CHUNK = re.compile(rb"[\da-fA-F]+(?:;.*)?\r\n"), re.compile(rb"(?:^|\n)0+\r\n")
BINARY = re.compile(rb"[\x00-\x08\x0e-\x1f]")
ARROW_CODECS = {"br": "brotli", "zstd": "zstd"}


def headers_of(stream: BinaryIO, first_line: bytes | None = None) -> Any:
    parser = StatusAndHeadersParser([], verify=False)
    return parser.parse(LimitReader(stream, LONGEST_HEAD), first_line)


def inflated(body: bytes, coding: str) -> tuple[bytes, bool]:
    """Return the body with one content coding undone, within the limit, and whether it is cut."""
    try:
        if coding in ARROW_CODECS:
            stream = pa.input_stream(pa.py_buffer(body), ARROW_CODECS[coding])
            return stream.read(LARGEST_PAGE + 1), False
        if coding in ("gzip", "x-gzip", "deflate"):
            has_header = body.startswith((b"\x1f\x8b", b"\x78"))
            inflater = zlib.decompressobj(32 + zlib.MAX_WBITS if has_header else -zlib.MAX_WBITS)
            return inflater.decompress(body, LARGEST_PAGE + 1), not inflater.eof
    except (OSError, zlib.error) as error:
        raise Unreadable(f"a damaged or cut {coding} body") from error
    return body, False


def payload_of(body: bytes, http: Any) -> tuple[bytes, bool]:
    """Return what the server sent, and whether it is cut. Some crawlers store it unpacked."""
    length = http.get_header("Content-Length", "")
    if "chunked" in http.get_header("Transfer-Encoding", "").lower() and FIRST_CHUNK.match(body):
        is_cut = not LAST_CHUNK.search(body[-1024:])
        body = ChunkedDataReader(io.BytesIO(body)).read()
    else:
        is_cut = length.isdecimal() and int(length) > len(body)
    for coding in reversed(http.get_header("Content-Encoding", "").lower().split(",")):
        if BINARY.search(body[:1024]):
            body, is_unfinished = inflated(body, coding.strip())
            is_cut |= is_unfinished
        if len(body) > LARGEST_PAGE:
            raise Unreadable(TOO_LARGE)
    return body, is_cut


def crawled_row(warc: Any, http: Any, content: Message, body: bytes) -> Row:
    body, is_cut = payload_of(body, http) if http else (body, False)
    is_cut |= any(map(warc.get_header, ("WARC-Truncated", "WARC-Segment-Number")))
    if is_cut:  # half a letter would hide that the rest is UTF-8
        body = body.rstrip(bytes(range(128, 256)))
    about = {
        "id": warc.get_header("WARC-Target-URI", "").strip("<>"),
        "date": warc.get_header("WARC-Date"),
        "language": warc.get_header("WARC-Identified-Content-Language"),
    }
    if content.get_content_type() in PAGE_TYPES:
        return about | page_row(body, content.get_content_charset(), is_cut)
    is_conversion = warc.get_header("WARC-Type") == "conversion"
    text = page_text(body, content.get_content_charset("utf-8" if is_conversion else None))
    text = spaced(text) if is_conversion else text
    return about | {"text": without_cut_sentence(text) if is_cut else text}


def crawled_piece(number: int, warc: Any, block: Any) -> Piece:
    is_http = warc.get_header("WARC-Type") == "response" and (
        warc.get_header("WARC-Target-URI", "").lower().startswith(("http", "<http"))
    )
    first_line = block.readline(LONGEST_HEAD) if is_http else b""
    http = headers_of(block, first_line) if first_line else None
    if http and http.get_statuscode() != "200":
        return refused(number, f"not a page (HTTP status {http.get_statuscode()})")
    content = Message()
    content["Content-Type"] = (http or warc).get_header("Content-Type") or "text/html"
    if content.get_content_type() not in (*PAGE_TYPES, "text/plain"):
        return refused(number, f"not a page ({content.get_content_type()})")
    if block.limit > LARGEST_PAGE:
        return refused(number, TOO_LARGE)
    return Piece(number, partial(crawled_row, warc, http, content, block.read()))


def is_page(warc: Any) -> bool:
    address = warc.get_header("WARC-Target-URI", "").strip("<>")
    return warc.get_header("WARC-Type") in PAGE_KINDS and not CRAWLERS_OWN.match(address)


def ends_here(stream: BinaryIO) -> bool:
    return not stream.readline(LONGEST_HEAD).strip()


def read_warc(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    """After a record whose stated length is wrong, reading goes on at the next one's first line."""
    number = 0
    while line := stream.readline(LONGEST_HEAD):
        if not OPENING.match(line):
            if line.strip() and not number:
                raise Unreadable("not WARC, which starts with WARC/1.0")
            continue
        number += 1
        warc = headers_of(stream, line)
        length = warc.get_header("Content-Length", "")
        if not length.isdecimal():
            yield refused(number, "cut short, or has no Content-Length")
            continue
        block = LimitReader(stream, int(length))
        piece = crawled_piece(number, warc, block) if is_page(warc) and int(length) else None
        while block.read(LONGEST_HEAD):
            pass
        if block.limit:
            yield refused(number, "cut short")
        elif not ends_here(stream):
            yield refused(number, "its Content-Length is wrong; were the line ends converted?")
        elif piece:
            yield piece
