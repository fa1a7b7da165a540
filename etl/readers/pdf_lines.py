"""A PDF page's characters into lines that know their place. Distances are in points or ems."""

import ctypes
import math
import re
from collections.abc import Iterator
from statistics import median
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from suchas.etl.readers.markup import superscript_text

LINE = re.compile(r"[^\s\x02\ufffe](?:[^\r\n\x02\ufffe]*[^\s\x02\ufffe])?[\x02\ufffe]?")
BULLET = re.compile(r"[•●○◦▪■□‣➢✓▶►·\x88\uf000-\uf0ff] ?|[-–*] ")
SPACE = re.compile(r"\s+")
MARK = re.compile(r"[\d*∗⋆†‡§®™][\d*∗⋆†‡§,–-]*")  # noqa: RUF001
NOTE_START = re.compile(r"\s|[A-Z][a-z ]|[a-z]{3}")  # what follows a note's number, not "13C"
PLAIN = dict.fromkeys(range(0x20), "")  # what fonts of symbols give
PLAIN |= dict.fromkeys([0x02, 0xFFFE, 0x2010, 0x2011], "-")  # the first two end lines
PLAIN |= dict(enumerate(["ff", "fi", "fl", "ffi", "ffl", "st", "st"], start=0xFB00))
UNPLAIN = re.compile(f"[{''.join(map(chr, PLAIN))}]")
STARS = str.maketrans("∗⋆", "**")  # noqa: RUF001
WIDE_GAP = 0.8  # ems: wider than a plain space, and narrower than a gutter


class Line(NamedTuple):
    """Places are measured along the writing and down from it, however the page is turned."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    turns: int  # quarter turns of the writing


class Characters:
    """PDFium's characters. Asking for a place is slow, so it is asked of few."""

    def __init__(self, textpage: Any) -> None:
        self.page = textpage.raw
        self.box, self.matrix = pdfium.FS_RECTF(), pdfium.FS_MATRIX()
        self.x, self.y = ctypes.c_double(), ctypes.c_double()
        count = textpage.count_chars()
        self.text: str = textpage.get_text_range(errors="replace")
        if len(self.text) != count:  # some were left out or paired, so places would not match
            codes = (pdfium.FPDFText_GetUnicode(self.page, index) for index in range(count))
            self.text = "".join(chr(min(code, 0x10FFFF)) for code in codes)

    def turns(self, index: int) -> float:
        pdfium.FPDFText_GetMatrix(self.page, index, self.matrix)
        return math.atan2(self.matrix.b, self.matrix.a) / (math.pi / 2)

    def size(self, index: int) -> float:
        pdfium.FPDFText_GetMatrix(self.page, index, self.matrix)
        scale = math.hypot(self.matrix.c, self.matrix.d)
        return abs(float(pdfium.FPDFText_GetFontSize(self.page, index))) * scale or 1.0

    def baseline(self, index: int, turns: int) -> float:
        pdfium.FPDFText_GetCharOrigin(self.page, index, self.x, self.y)
        return (-self.y.value, self.x.value, self.y.value, -self.x.value)[turns]

    def edges(self, index: int, turns: int) -> tuple[float, float]:
        box = self.box
        pdfium.FPDFText_GetLooseCharBox(self.page, index, box)
        low, high = (box.bottom, box.top) if turns % 2 else (box.left, box.right)
        return (low, high) if turns < 2 else (-high, -low)

    def is_raised_glyph(self, index: int, turns: int) -> bool:
        """Some fonts have digits that are drawn small and high on the ordinary baseline."""
        if turns or not self.text[index].isdecimal():
            return False
        pdfium.FPDFText_GetCharBox(self.page, index, self.x, self.x, self.y, self.x)
        foot = self.y.value
        return foot + self.baseline(index, turns) > 0.2 * self.size(index)

    def is_raised(self, index: int, beside: int) -> bool:
        turns = round(self.turns(beside)) % 4
        rise = self.baseline(beside, turns) - self.baseline(index, turns)
        if rise < 1:
            return self.is_raised_glyph(index, turns)
        size = self.size(beside)
        return 0.15 * size < rise < 0.7 * size and self.size(index) < 0.95 * size


def without_citations(characters: Characters) -> list[str]:
    """Return each character's text, which is none for a citation or the number of a note."""
    text = characters.text
    shown = list(text)
    for mark in MARK.finditer(text):
        start, end = mark.span()
        before = text[max(start - 8, 0) : start]
        if (words := before.rstrip()) and characters.is_raised(
            start, beside := start - 1 - len(before) + len(words)
        ):
            while not characters.is_raised(end - 1, beside):
                end -= 1
            shown[start:end] = [superscript_text(words, text[start:end].translate(STARS))] + [
                ""
            ] * (end - start - 1)
        elif before[-1:] in "\n" and NOTE_START.match(text, end):
            following = end + len(after := text[end : end + 4]) - len(after.lstrip())
            if following < len(text) and characters.is_raised(start, following):
                shown[start:end] = [""] * (end - start)
    return shown


def gaps_in(characters: Characters, line: Line, start: int, end: int) -> list[tuple[int, int]]:
    edges, turns, least = characters.edges, line.turns, WIDE_GAP * line.size
    spaces = (space.span() for space in SPACE.finditer(characters.text, start, end))
    return [(a, b) for a, b in spaces if edges(b, turns)[0] - edges(a - 1, turns)[1] > least]


def line_at(characters: Characters, shown: list[str], start: int, end: int) -> Line | None:
    """Return None for slanted writing, which is a watermark or a chart's label."""
    middle = (start + end) // 2
    while characters.text[middle].isspace():
        middle -= 1
    angle = characters.turns(middle)
    if abs(angle - round(angle)) > 0.1:
        return None
    turns = round(angle) % 4
    probes = (start, middle, end - 1)
    size = median(map(characters.size, probes))
    baseline = median(characters.baseline(index, turns) for index in probes)
    left, right = characters.edges(start, turns)[0], characters.edges(end - 1, turns)[1]
    text = " ".join("".join(shown[start:end]).split())
    if UNPLAIN.search(text):
        text = text.translate(PLAIN).strip()
    return Line(text, min(left, right), max(left, right), baseline, size, turns)


def lines_on(textpage: Any) -> Iterator[Line]:
    """Yield lines in the order of drawing, cut at each gap that may lie between columns."""
    characters = Characters(textpage)
    shown = without_citations(characters)
    for match in LINE.finditer(characters.text):
        start, end = match.span()
        if line := line_at(characters, shown, start, end):
            if gaps := gaps_in(characters, line, start, end):
                bounds = [start, *(bound for gap in gaps for bound in gap), end]
                spans = zip(bounds[::2], bounds[1::2], strict=True)
                yield from filter(None, (line_at(characters, shown, *span) for span in spans))
            else:
                yield line
