"""The output of WikiExtractor: <doc id="..." title="..."> around a paragraph a line, or JSON."""

import html
import json
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import BinaryIO

from suchas.etl.readers.paragraphs import spaced
from suchas.etl.readers.records import Piece, Row, refused
from suchas.etl.readers.streams import joined, lines_of
from suchas.etl.readers.unreadable import Unreadable

ATTRIBUTE = re.compile(r'(\w+)="(.*?)"(?= \w+="|\s*>\s*$)')
FOOTNOTE = re.compile(r"<ref\b[^<>]*>(?:[^<>\n]*</ref>)?")  # some versions leave these in
UNCLOSED = "cut short: no </doc>"


def unescaped(row: Row) -> Row:
    row = {
        name: html.unescape(own) if isinstance(own, str) and name != "url" else own
        for name, own in row.items()
    }
    return row | {"text": spaced(FOOTNOTE.sub("", row.get("text", "")))}


def article_row(lines: list[str]) -> Row:
    return unescaped(dict(ATTRIBUTE.findall(lines[0]), text=joined(iter(lines[1:]))))


def object_row(line: str) -> Row:
    try:
        return unescaped(json.loads(line))
    except ValueError as error:
        raise Unreadable(f"not JSON ({error})") from error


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
        elif line.startswith("{"):
            yield Piece(number, partial(object_row, line))
        elif line.strip():
            yield refused(number, "text outside <doc>")
    if lines:
        yield refused(first, UNCLOSED)
