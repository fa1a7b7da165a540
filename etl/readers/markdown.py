"""Markdown, read as the page that it makes: a file is a document."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import BinaryIO

from markdown_it import MarkdownIt

from suchas.etl.dates import usual_date
from suchas.etl.readers.markup import LONGEST_TEXT, TOO_LONG, hidden_in, paragraphs_in, tree_of
from suchas.etl.readers.records import PUBLISHED, Piece, Row
from suchas.etl.readers.streams import joined, lines_of
from suchas.etl.readers.unreadable import Unreadable

# YAML or TOML. Its first line is a setting, which tells it from a rule above a paragraph.
FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\n(?:[ \t]*\n|#.*\n)*+[\"']?[\w.-]+[\"']? ?[:=](?s:.*?)"
    r"\n(?:\1|\.\.\.)[ \t]*(?:\n|\Z)"
)
SETTING = re.compile(r"""(?m)^["']?([\w.-]+)["']? ?[:=][ \t]*["']?([^"'#\n]*)""")
FOOTNOTE, FOOTNOTE_MARK = re.compile(r"(?m)^\[\^[\w-]+\]: *"), re.compile(r"\[\^[\w-]+\]")
# Left open, as when a sentence only names one, these would hide the rest of the file.
SWALLOWING = [
    "script",
    "style",
    "title",
    "textarea",
    "iframe",
    "template",
    "select",
    "svg",
    "audio",
    "video",
    "canvas",
]
# The parser keeps about a kilobyte for each of these.
MARK, MOST_MARKS = re.compile(r"[\n*_\[|<>`&\\~]|[-+] |\d[.)] "), 400_000
TOO_MARKED = f"more than {MOST_MARKS:,} lines and marks; split it, or use --reader text"


def html_of(markdown: str) -> str:
    if len(markdown) > LONGEST_TEXT:
        raise Unreadable(TOO_LONG)
    if any(islice(MARK.finditer(markdown), MOST_MARKS, None)):
        raise Unreadable(TOO_MARKED)
    markdown = FOOTNOTE_MARK.sub("", FOOTNOTE.sub("\n", FRONT_MATTER.sub("", markdown)))
    parser = MarkdownIt(options_update={"maxNesting": 40}).enable(["table", "strikethrough"])
    for code in ("fence", "code_block"):
        parser.add_render_rule(code, lambda *_: "<hr>")
    html: str = parser.render(markdown)
    for tag in SWALLOWING:
        if f"</{tag}>" not in html:
            html = html.replace(f"<{tag}>", f"&lt;{tag}>")
    return html


def published(markdown: str) -> str | None:
    front = FRONT_MATTER.match(markdown)
    found = front and usual_date(dict(SETTING.findall(front[0])))
    return found[1] if found else None


def markdown_row(markdown: str) -> Row:
    tree = tree_of(html_of(markdown))
    for element in hidden_in(tree):
        element.extract()
    heading = tree.find("h1")
    title = " ".join(paragraphs_in(heading)) if heading else None
    text = "\n\n".join(paragraphs_in(tree))
    return {"title": title, PUBLISHED: published(markdown), "text": text}


def read_markdown(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    yield Piece(None, lambda: markdown_row(joined(lines_of(stream))))
