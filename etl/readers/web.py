"""HTML pages: their main text, without menus and footers.

The words always come from markup.py. Trafilatura only says which paragraphs are the main ones,
since by itself it loses much of a long or badly nested page, and says nothing.
"""

import re
from collections.abc import Iterator, Sequence
from typing import BinaryIO

import turbohtml
import turbohtml.detect  # registers the browsers' decoders
from turbohtml import Document

from suchas.etl.readers.bullets import BULLET
from suchas.etl.readers.markup import LARGEST_PAGE, check_size, hidden_in, paragraphs_in, tree_of
from suchas.etl.readers.paragraphs import STOP, without_cut_sentence
from suchas.etl.readers.quiet import quietly
from suchas.etl.readers.records import PUBLISHED, Piece, Row
from suchas.etl.readers.streams import NOT_TEXT
from suchas.etl.readers.unreadable import Unreadable
from suchas.etl.readers.web_dates import published

with quietly("trafilatura"):
    import trafilatura

FOOTNOTES = 'sup.reference, ol.references, .mw-editsection, [role="doc-noteref"]'
FURNITURE = (
    'nav, footer, noscript, [role="navigation"], [role="contentinfo"], [role="banner"], '
    '[role="dialog"], .navbox, #toc'
)
FEW_LINKS = 0.03  # of the text: such a page is a document, like a filing or a book
MOST_SIFTED_TAGS, MOST_SIFTED = 100_000, 8 * 2**20  # past these, sifting takes too much memory
LEAST_SHARE = 1 / 3  # of the page's prose, below which the choice of main text is not believed
PROSE_WORDS = 12
LEAD_IN = 2  # paragraphs: a news site often sets the first apart from the article
TRAFILATURA_BLOCKS = ("p", "head", "item", "cell", "quote", "lb", "list", "row")


def page_text(data: bytes, charset: str | None = None) -> str:
    """Decode as a browser does, except that valid UTF-8 is believed whatever is declared."""
    check_size(data)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        try:
            encoding = turbohtml.parse(data, encoding=charset, positions=False).encoding
        except LookupError:  # a browser passes over a charset that it does not know
            return page_text(data)
        text = data.decode(f"whatwg-{encoding}", "replace").removeprefix("\ufeff")
    if "\0" in text[:1024]:
        raise Unreadable(NOT_TEXT)
    return text


def remove_furniture(tree: Document) -> None:
    """What holds most of the text stays: a script would show it, or its end tag is missing."""
    tree.remove(FOOTNOTES)
    size = sum(len(body.text) for body in tree.select("body"))
    for element in hidden_in(tree) + tree.select(FURNITURE):
        if len(element.text) < size / 2:
            element.extract()


def has_few_links(tree: Document, paragraphs: list[str]) -> bool:
    linked = sum(len(link.text.strip()) for link in tree.select('a[href]:not([href^="#"])'))
    return linked < FEW_LINKS * sum(map(len, paragraphs))


def sifted_blocks(html: str) -> list[str]:
    with quietly("trafilatura"):
        page = trafilatura.bare_extraction(html, include_comments=False)
    if page is None or isinstance(page, dict):
        return []
    for block in page.body.iter(*TRAFILATURA_BLOCKS):
        block.text, block.tail = f"\u2029{block.text or ''}", f"\u2029{block.tail or ''}"
    blocks = "".join(page.body.itertext()).split("\u2029")
    return [" ".join(block.split()) for block in blocks if block.strip()]


def triples_of(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[^\W\d]+", text)
    return set(zip(words, words[1:], words[2:], strict=False)) or {tuple(words)}


def is_prose(paragraph: str) -> bool:
    return paragraph.count(" ") >= PROSE_WORDS - 1 and bool(STOP.search(paragraph[-2:]))


def main_prose(paragraphs: list[str], is_sifted: list[bool]) -> list[int]:
    """Return the places of the prose from the first that was sifted out to the last."""
    prose = [place for place, paragraph in enumerate(paragraphs) if is_prose(paragraph)]
    found = [place for place in prose if is_sifted[place]]
    found_size, prose_size = (sum(len(paragraphs[at]) for at in own) for own in (found, prose))
    if found_size <= LEAST_SHARE * prose_size:
        return prose
    return [place for place in prose if found[0] - LEAD_IN <= place <= found[-1]]


def main_paragraphs(paragraphs: list[str], sifted: list[str]) -> list[str]:
    """Return those that were sifted out, the prose among them, and the lists that they open."""
    known = set[tuple[str, ...]]().union(*map(triples_of, sifted))
    is_main = [2 * len(own & known) > len(own) for own in map(triples_of, paragraphs)]
    for place in main_prose(paragraphs, is_main):
        is_main[place] = True
    is_listing = False
    for place, paragraph in enumerate(paragraphs):
        if is_listing and BULLET.match(paragraph):
            is_main[place] = True
        else:
            is_listing = is_main[place] and paragraph.endswith(":")
    return [paragraph for paragraph, is_kept in zip(paragraphs, is_main, strict=True) if is_kept]


def page_row(data: bytes, charset: str | None = None, is_cut: bool = False) -> Row:
    html = page_text(data, charset)
    tree = tree_of(html)
    title = " ".join(own.text.split()) if (own := tree.find("title")) else None
    date = published(html, tree)
    remove_furniture(tree)
    paragraphs = paragraphs_in(tree)
    if is_cut and paragraphs:
        paragraphs[-1] = without_cut_sentence(paragraphs[-1])
    is_large = len(html) > MOST_SIFTED or html.count("<") > MOST_SIFTED_TAGS
    if not (is_large or has_few_links(tree, paragraphs)):
        sifted = sifted_blocks(html)
        # A page that a script fills may hold its article as data, which trafilatura finds.
        is_scripted = sum(map(len, sifted)) > 2 * sum(map(len, paragraphs)) and not is_cut
        paragraphs = sifted if is_scripted else main_paragraphs(paragraphs, sifted) or paragraphs
    return {"title": title, PUBLISHED: date, "text": "\n\n".join(filter(None, paragraphs))}


def read_html(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    yield Piece(None, lambda: page_row(stream.read(LARGEST_PAGE + 1)))
