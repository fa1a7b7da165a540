"""A very long text into parts that are parsed one by one, in bounded memory."""

import hashlib
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

LONGEST_WHOLE, LONGEST_PART = 12_000_000, 2_000_000  # characters
BREAKS = ("\n\n", "\n\r\n", ".\n", ".\r\n", "\n", ". ", " ")  # the safest first


class LongText(NamedTuple):
    """The parts are packed, since one emoji makes a str take four bytes for each character."""

    packed: list[bytes]
    size: int
    sha256: str

    def part(self, number: int) -> str:
        return zlib.decompress(self.packed[number]).decode()


def end_of_part(text: str, start: int) -> int:
    stop = start + LONGEST_PART
    for mark in BREAKS:
        if (found := text.rfind(mark, start + LONGEST_PART // 2, stop)) >= 0:
            return found + len(mark)
    return stop


def parts_of(pieces: Iterable[str]) -> Iterator[str]:
    held, size = [], 0
    for piece in pieces:
        held.append(piece)
        size += len(piece)
        if size > LONGEST_PART:
            text, start = "".join(held), 0
            while len(text) - start > LONGEST_PART:
                yield text[start : (start := end_of_part(text, start))]
            held, size = [text[start:]], len(text) - start
    yield "".join(held)


def long_text(pieces: Iterable[str]) -> LongText:
    packed, size, sha256 = [], 0, hashlib.sha256()
    for part in parts_of(pieces):
        sha256.update(data := part.encode())
        size += len(part)
        if part.strip():
            packed.append(zlib.compress(data, 1))
    return LongText(packed, size, sha256.hexdigest())


def text_in(pieces: Iterator[str]) -> str | LongText:
    """Join the pieces, unless they are too long for that."""
    opening, size = [], 0
    for piece in pieces:
        opening.append(piece)
        if (size := size + len(piece)) > LONGEST_WHOLE:
            return long_text(chain(opening, pieces))
    return "".join(opening)
