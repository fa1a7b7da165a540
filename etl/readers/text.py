"""Plain text and Markdown: a file is a document."""

import re
from collections.abc import Iterator, Sequence
from typing import BinaryIO

from bs4 import BeautifulSoup

from suchas.etl.readers.records import Piece, Row
from suchas.etl.readers.streams import joined, lines_of

FRONT_MATTER = re.compile(r"\A---\n[\w-]+:.*\n(?:.+\n)*?---\n")


def read_text(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    yield Piece(None, lambda: {"text": joined(lines_of(stream))})


def markdown_row(markdown: str) -> Row:
    from markdown_it import MarkdownIt  # plain text does without it

    title, paragraphs, is_title = None, [], False
    parser = MarkdownIt().enable(["table", "strikethrough"])
    for block in parser.parse(FRONT_MATTER.sub("", markdown)):
        if block.children:
            paragraphs.append(
                "".join(
                    " " if token.type.endswith("break") else token.content
                    for token in block.children
                    if token.type not in ("image", "html_inline")
                )
            )
            title = title or (paragraphs[-1] if is_title else None)
        elif block.type == "html_block":
            paragraphs.append(BeautifulSoup(block.content, "html.parser").get_text())
        is_title = block.type == "heading_open" and block.tag == "h1"
    return {"title": title, "text": "\n\n".join(paragraphs)}


def read_markdown(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    yield Piece(None, lambda: markdown_row(joined(lines_of(stream))))
