"""HTML pages, and crawls of them in WARC."""

from collections.abc import Iterator, Sequence
from email.message import Message
from functools import partial
from typing import Any, BinaryIO

import trafilatura
from bs4.dammit import UnicodeDammit
from warcio.archiveiterator import WARCIterator

from suchas.etl.readers.paragraphs import spaced
from suchas.etl.readers.records import Piece, Row, Unreadable, refused
from suchas.etl.readers.streams import ENCODINGS, NOT_TEXT, whole

FOOTNOTES = [
    '//sup[contains(@class, "reference")]',
    '//ol[contains(@class, "references")]',
    '//span[@class="mw-editsection"]',
]
PAGE_TYPES = ("text/html", "application/xhtml+xml")
BLOCKS = ("p", "head", "item", "cell", "quote", "lb", "list", "row")  # in trafilatura's tree


def page_text(data: bytes, charset: str | None, is_html: bool) -> str:
    """Valid UTF-8 is hardly ever anything else, whatever a server or a page declares."""
    declared = [ENCODINGS[0], *filter(None, [charset])]
    return UnicodeDammit(data, user_encodings=declared, is_html=is_html).unicode_markup or ""


def page_row(data: bytes, charset: str | None = None) -> Row:
    html = page_text(data, charset, is_html=True)
    if "\0" in html:
        raise Unreadable(NOT_TEXT)
    tree = trafilatura.load_html(html if "<html" in html[:4096].lower() else f"<html>{html}</html>")
    if tree is None:
        raise Unreadable("not HTML")
    title = " ".join((tree.findtext(".//title") or "").split())
    page = trafilatura.bare_extraction(tree, include_comments=False, prune_xpath=FOOTNOTES)
    if page is None or isinstance(page, dict):
        raise Unreadable("no main text")
    for block in page.body.iter(*BLOCKS):
        block.text, block.tail = f"\u2029{block.text or ''}", f"\u2029{block.tail or ''}"
    blocks = "".join(page.body.itertext()).split("\u2029")
    return {"title": title, "text": spaced("\n".join(" ".join(own.split()) for own in blocks))}


def read_html(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    yield Piece(None, lambda: page_row(whole(stream)))


def crawled_row(data: bytes, content: Message, about: Row, kind: str) -> Row:
    if content.get_content_type() in PAGE_TYPES:
        return about | page_row(data, content.get_content_charset())
    text = page_text(data, content.get_content_charset(), is_html=False)
    return about | {"text": spaced(text) if kind == "conversion" else text}


def crawled_piece(number: int, record: Any) -> Piece:
    headers = record.http_headers or record.rec_headers
    if record.http_headers and headers.get_statuscode() != "200":
        return refused(number, f"not a page (HTTP status {headers.get_statuscode()})")
    content = Message()
    content["Content-Type"] = headers.get_header("Content-Type") or "text/html"
    if content.get_content_type() not in (*PAGE_TYPES, "text/plain"):
        return refused(number, f"not a page ({content.get_content_type()})")
    try:
        data = whole(record.content_stream())
    except Unreadable as error:
        return refused(number, error)
    whole(record.raw_stream)
    if record.raw_stream.tell() < record.length:
        return refused(number, "cut short")
    about = {
        "id": record.rec_headers.get_header("WARC-Target-URI"),
        "date": record.rec_headers.get_header("WARC-Date"),
        "language": record.rec_headers.get_header("WARC-Identified-Content-Language"),
    }
    return Piece(number, partial(crawled_row, data, content, about, record.rec_type))


def read_warc(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    for number, record in enumerate(WARCIterator(stream), start=1):
        if record.rec_type in ("response", "resource", "conversion"):
            yield crawled_piece(number, record)
