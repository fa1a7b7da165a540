"""MediaWiki XML dumps: an article is a document, without its markup."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, BinaryIO
from xml.etree.ElementTree import Element, XMLPullParser

from suchas.etl.readers.records import Piece, Row, refused
from suchas.etl.readers.unreadable import Unreadable
from suchas.etl.readers.wikitext import text_of_wikitext

BLOCK = 2**14
LARGEST_ARTICLE = 2 * 2**20  # characters; MediaWiki's own limit is as many bytes
LARGEST_REVISION = 16 * 2**20  # bytes of XML
ELEMENT_SIZE = 200  # about what one takes in memory, however short its tag
UNSHOWN_NAMESPACES = ("6", "14")  # files and categories


def parts_in(stream: BinaryIO) -> Iterator[tuple[str, Element]]:
    """Yield each element at its end, and forget a page, or an older revision, once it is past."""
    parser: Any = XMLPullParser(("start", "end"))
    root, page, prolog, held = None, None, b"", 0
    while block := stream.read(BLOCK):
        if root is None and b"<!ENTITY" in (prolog := prolog[-8:] + block.replace(b"\0", b"")):
            raise Unreadable("declares XML entities, which no dump does")
        if (held := held + len(block)) > LARGEST_REVISION:
            raise Unreadable(f"has a page of more than {LARGEST_REVISION // 2**20} MB")
        parser.feed(block)
        for event, element in parser.read_events():
            name = element.tag.rpartition("}")[2]
            if event == "start":
                held += ELEMENT_SIZE
                root = element if root is None else root
                page = element if name == "page" else page
                continue
            yield name, element
            if name in ("page", "logitem") and root is not None:
                root.clear()
                held = 0
            elif name == "revision" and page is not None:
                for older in page.findall("{*}revision"):
                    if older is element:
                        break
                    page.remove(older)
                held = 0
    parser.close()


def article_row(page: Element, namespaces: frozenset[str]) -> Row:
    markup = page.findtext("{*}revision/{*}text") or ""
    if len(markup) > LARGEST_ARTICLE:
        raise Unreadable(f"larger than {LARGEST_ARTICLE // 2**20} MB, which MediaWiki allows")
    return {
        "id": page.findtext("{*}id"),
        "title": page.findtext("{*}title"),
        "text": text_of_wikitext(markup, namespaces),
    }


def read_mediawiki(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    number, namespaces = 0, frozenset(("file", "image", "category"))
    for name, element in parts_in(stream):
        if name == "namespace" and element.get("key") in UNSHOWN_NAMESPACES and element.text:
            namespaces |= {element.text.strip().lower()}
        elif name == "page":
            number += 1
            if element.find("{*}redirect") is not None:
                yield refused(number, "a redirect")
            elif element.findtext("{*}ns", "0").strip() != "0":
                yield refused(number, f"not an article ({element.findtext('{*}title')})")
            else:
                yield Piece(number, partial(article_row, element, namespaces))
