"""The output of WikiExtractor: <doc id="..." title="..."> around a paragraph a line."""

import html
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import BinaryIO

from suchas.etl.readers.paragraphs import spaced
from suchas.etl.readers.records import Piece, Row, refused
from suchas.etl.readers.streams import joined, lines_of

ATTRIBUTE = re.compile(r'(\w+)="(.*?)"(?= \w+="|\s*>\s*$)')
FOOTNOTE = re.compile(r"<ref\b[^<>]*>(?:[^<>\n]*</ref>)?")  # some versions leave these in
UNCLOSED = "cut short: no </doc>"


def article_row(lines: list[str]) -> Row:
    row = {name: html.unescape(value) for name, value in ATTRIBUTE.findall(lines[0])}
    text = html.unescape(joined(iter(lines[1:])))
    return row | {"text": spaced(FOOTNOTE.sub("", text))}


def read_wikiextractor(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    first, lines = 0, list[str]()
    for number, line in enumerate(lines_of(stream), start=1):
        if line.lstrip().startswith("<doc "):
            if lines:
                yield refused(first, UNCLOSED)
            first, lines = number, [line]
        elif lines and line.strip() == "</doc>":
            yield Piece(first, partial(article_row, lines))
            lines = []
        elif lines:
            lines.append(line)
        elif line.strip():
            yield refused(number, "text outside <doc>")
    if lines:
        yield refused(first, UNCLOSED)
