"""WET, the text of a crawl: WARC headers, then a paragraph a line.

Records are found by their first line. Their stated lengths are wrong in any file whose line ends
were ever converted, and a WARC library then loses its place.
"""

import re
from collections.abc import Iterator, Sequence
from email.parser import HeaderParser
from functools import partial
from typing import BinaryIO

from suchas.etl.readers.paragraphs import spaced, without_cut_sentence
from suchas.etl.readers.records import Piece, Row
from suchas.etl.readers.streams import joined, lines_of
from suchas.etl.readers.unreadable import Unreadable

OPENING = re.compile(r"WARC/\d\.\d+\s*$")


def page_row(lines: list[str]) -> Row:
    head, _, text = joined(iter(lines[1:])).partition("\n\n")
    headers = HeaderParser().parsestr(head)
    length = headers.get("Content-Length", "").strip()
    # Converted line ends change the length too, but leave the record's last one in place.
    is_short = length.isdecimal() and len(text.encode()) < int(length) and not text.endswith("\n")
    text = spaced(text)
    return {
        "id": headers["WARC-Target-URI"],
        "date": headers["WARC-Date"],
        "language": headers["WARC-Identified-Content-Language"],
        "text": without_cut_sentence(text) if is_short or "WARC-Truncated" in headers else text,
    }


def records_in(stream: BinaryIO) -> Iterator[list[str]]:
    lines: list[str] = []
    for line in lines_of(stream):
        if lines and OPENING.match(line) and not lines[-1].strip():
            yield lines
            lines = []
        if lines or OPENING.match(line):
            lines.append(line)
        elif line.strip():
            raise Unreadable("not WET, which starts with WARC/1.0")
    if lines:
        yield lines


def read_wet(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    for number, lines in enumerate(records_in(stream), start=1):
        if "WARC-Type: warcinfo" not in map(str.strip, lines[:10]):
            yield Piece(number, partial(page_row, lines))
