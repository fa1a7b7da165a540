"""Lines in reading order into paragraphs, which run on past columns, pages, notes and captions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from suchas.etl.readers.paragraphs import runs_on
from suchas.etl.readers.pdf_layout import Page, leading_of
from suchas.etl.readers.pdf_lines import BULLET, Line

NUMBERED = re.compile(r"\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)] ")
CAPTION = re.compile(
    r"(?i:fig(?:ure|\.)|table|chart|exhibit) ?[\dIVX]+(?:\.\d+)*(?:[.:|]? [A-Z]|$)"
)
CLOSED = re.compile(r"(?<!\b[A-Z])(?<!\b(?:Mr|Dr|St|al|vs))(?<!\b(?:e\.g|i\.e))[.!?:][\"'”’)\]]*$")
FULL = 0.8  # of a column's width: ragged lines fall this short
NARROWEST = 12  # ems: lines that are all shorter are a list, not a column
FARTHEST = 200  # paragraphs, or a table's cells, that may stand in the middle of another


@dataclass
class Paragraph:
    lines: list[Line]
    page: int  # of its last line
    is_full: bool = False  # its last line has no room for another word
    is_at_foot: bool = False  # nothing in its size follows it in its column

    def is_open(self) -> bool:
        return not is_closed(self.lines[-1])


def is_closed(line: Line) -> bool:
    return CLOSED.search(line.text[-12:]) is not None


def is_alike(line: Line, other: Line) -> bool:
    return line.turns == other.turns and abs(line.size - other.size) < 0.06 * line.size


def is_under(line: Line, following: Line, ems: float) -> bool:
    overlaps = following.left < line.right and line.left < following.right
    return overlaps and 0 < following.baseline - line.baseline < ems * line.size


def blocks_of(page: Page, leading: float) -> Iterator[list[Line]]:
    """Yield the runs of lines that stand one under another, with no gap or change of size."""
    block = page[:1]
    for line, following in pairwise(page):
        is_same = is_alike(line, following) or runs_on(line.text, following.text)
        if not (is_same and is_under(line, following, 1.2 * leading)):
            yield block
            block = []
        block.append(following)
    if block:
        yield block


def is_full(line: Line, word: str, left: float, right: float) -> bool:
    needed = (len(word) + 1) * (line.right - line.left) / len(line.text)
    return line.right + needed > right or line.right + needed / 2 - left > FULL * (right - left)


def is_wrapped(lines: list[Line], following: Line, left: float, right: float) -> bool:
    """Whether a paragraph's last line was broken only because the next word did not fit."""
    line, indent = lines[-1], (following.left - lines[-1].left) / following.size
    has_no_room = is_full(line, following.text.split()[0], left, right)
    if BULLET.match(following.text):
        is_dash = following.text[0] in "-–" and not BULLET.match(lines[0].text)
        return has_no_room and is_dash and line.text[-1].isalnum()
    if NUMBERED.match(following.text) and (is_closed(line) or NUMBERED.match(lines[0].text)):
        return False
    if is_closed(line):
        return has_no_room and not (indent > 0.5 and following.text[0].isupper())
    share = (line.right - left) / max(right - left, 1)
    is_amid_prose = len(lines) > 1 and abs(indent) < 0.5 and share > 0.6
    return has_no_room or is_amid_prose or (share > 0.5 and runs_on(line.text, following.text))


def paragraphs_in(block: list[Line], page: int, usual_width: float) -> list[Paragraph]:
    left = min(line.left for line in block)
    least = usual_width if len(block) < 3 else min(usual_width, NARROWEST * block[0].size)
    paragraphs = [Paragraph(block[:1], page)]
    for place, following in enumerate(block[1:]):
        # Only lines nearby tell the width, as text may flow around a picture.
        right = max(left + least, *(own.right for own in block[max(place - 2, 0) : place + 4]))
        if is_wrapped(paragraphs[-1].lines, following, left, right):
            paragraphs[-1].lines.append(following)
        else:
            paragraphs.append(Paragraph([following], page))
    right = max(left + least, *(own.right for own in block[-4:]))
    paragraphs[-1].is_full = is_full(block[-1], "average", left, right)
    return paragraphs


def paragraphs_on(pages: list[Page]) -> Iterator[Paragraph]:
    leading = leading_of(pages)
    widths = [line.right - line.left for page in pages for line in page if len(line.text) > 20]
    usual_width = median(widths) if widths else float("inf")
    for number, page in enumerate(pages):
        blocks = list(blocks_of(page, leading))
        for block, following in zip(blocks, [*blocks[1:], None], strict=False):
            paragraphs = paragraphs_in(block, number, usual_width)
            paragraphs[-1].is_at_foot = not (
                following
                and is_alike(block[-1], following[0])
                and is_under(block[-1], following[0], 4 * leading)
            )
            yield from paragraphs


def goes_on(paragraph: Paragraph, later: Paragraph, is_next: bool) -> bool:
    last, first = paragraph.lines[-1], later.lines[0]
    if BULLET.match(first.text) or NUMBERED.match(first.text):
        return False
    if not paragraph.is_full:
        return (
            is_next
            and paragraph.is_at_foot
            and runs_on(last.text, first.text)
            and len(last.text) > 30
        )
    return paragraph.is_at_foot or runs_on(last.text, first.text)


def is_aside(paragraph: Paragraph, later: Paragraph) -> bool:
    """Whether the later one may interrupt the other: a note, a caption or a table's cell."""
    first = later.lines[0]
    is_cell = len(later.lines) == 1 and later.is_open() and not later.is_full
    return is_cell or not is_alike(paragraph.lines[-1], first) or bool(CAPTION.match(first.text))


def rest_of(paragraph: Paragraph, waiting: list[Paragraph]) -> int | None:
    """Return where an unfinished paragraph goes on among those waiting, the next being last."""
    has_passed_heading = False
    for place in reversed(range(max(len(waiting) - FARTHEST, 0), len(waiting))):
        later = waiting[place]
        last, first = paragraph.lines[-1], later.lines[0]
        if later.page > paragraph.page + 2:
            break
        if not is_aside(paragraph, later):
            is_plausible = first.text[0].islower() or not has_passed_heading
            is_next = place == len(waiting) - 1
            return place if is_plausible and goes_on(paragraph, later, is_next) else None
        if not paragraph.is_full:
            break
        has_passed_heading |= first.size > 0.97 * last.size and not CAPTION.match(first.text)
    return None


def paragraphs_of(pages: list[Page]) -> Iterator[tuple[list[str], list[int]]]:
    """Yield each paragraph's lines, and their pages. One that interrupts another comes after it."""
    waiting = list(paragraphs_on(pages))[::-1]
    while waiting:
        paragraph = waiting.pop()
        numbers = [paragraph.page + 1] * len(paragraph.lines)
        while paragraph.is_open() and (place := rest_of(paragraph, waiting)) is not None:
            rest = waiting.pop(place)
            paragraph.lines += rest.lines
            numbers += [rest.page + 1] * len(rest.lines)
            paragraph = Paragraph(paragraph.lines, rest.page, rest.is_full, rest.is_at_foot)
        first, *others = (line.text for line in paragraph.lines)
        bullet = BULLET.match(first)
        yield [f"- {first[bullet.end() :]}" if bullet else first, *others], numbers
