"""MediaWiki XML dumps: an article is a document, without its markup."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import BinaryIO
from xml.etree.ElementTree import Element, iterparse

import mwparserfromhell
from mwparserfromhell.nodes import ExternalLink, Heading, Node, Tag, Template, Wikilink

from suchas.etl.readers.paragraphs import spaced
from suchas.etl.readers.records import Piece, Row, refused

HIDDEN_TAGS = {"ref", "references", "table", "gallery", "math", "timeline", "imagemap", "score"}
HIDDEN_TAGS |= {"source", "syntaxhighlight", "chem", "graph", "templatestyles"}
HIDDEN_LINK = re.compile(r"\s*(?:(?i:file|image|category)|[a-z]{2,3}(?:-[a-z]+)*):")
# Unbalanced quotes derail the parser, so bold and italics go first, with words like __TOC__.
STYLE = re.compile(r"'{2,}|__[A-Z]+__")
EMPTY_BRACKETS = re.compile(r" ?\([ ,;]*\)|(?<=\()[ ,;]+")


def prose_of(node: Node) -> str:
    if isinstance(node, Wikilink):
        is_hidden = HIDDEN_LINK.match(str(node.title))
        return "" if is_hidden else prose((node.text or node.title).nodes)
    if isinstance(node, Tag):
        name = str(node.tag).lower()
        if name in ("br", "li", "dd", "dt"):
            return "\n" + prose(node.contents.nodes)
        return "" if name in HIDDEN_TAGS else prose(node.contents.nodes)
    if isinstance(node, Heading):
        return prose(node.title.nodes)
    if isinstance(node, ExternalLink) and node.title:
        return prose(node.title.nodes)
    if isinstance(node, Template):
        return template_prose(node)
    return str(node.__strip__(normalize=True) or "")


def template_prose(template: Template) -> str:
    """Most templates are boxes and notes. These few stand for words of the sentence."""
    shown = {"convert": slice(2), "cvt": slice(2), "lang": slice(1, 2), "nowrap": slice(1)}
    places = shown.get(str(template.name).strip().lower(), slice(0))
    values = [own.value for own in template.params if not own.showkey][places]
    return " ".join(prose(value.nodes) for value in values)


def prose(nodes: Sequence[Node]) -> str:
    return "".join(map(prose_of, nodes))


def article_row(page: Element) -> Row:
    markup = page.findall("{*}revision")[-1].findtext("{*}text") or ""
    text = prose(mwparserfromhell.parse(STYLE.sub("", markup), skip_style_tags=True).nodes)
    return {
        "id": page.findtext("{*}id"),
        "title": page.findtext("{*}title"),
        "text": spaced(EMPTY_BRACKETS.sub("", text)),
    }


def read_mediawiki(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    events = iterparse(stream, ("start", "end"))
    root, number = next(events)[1], 0
    for event, page in events:
        if event == "end" and page.tag.rpartition("}")[2] == "page":
            number += 1
            if page.find("{*}redirect") is not None:
                yield refused(number, "a redirect")
            elif page.findtext("{*}ns", "0").strip() != "0":
                yield refused(number, f"not an article ({page.findtext('{*}title')})")
            else:
                yield Piece(number, partial(article_row, page))
            root.clear()
