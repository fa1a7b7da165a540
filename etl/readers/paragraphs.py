"""Text into paragraphs: hard-wrapped lines are joined, and headings and list items stand alone."""

import re
from itertools import pairwise

BLANK_LINE = re.compile(r"\n\s*\n")
BULLET = re.compile(r"(?:[-*•]|\d{1,2}[.)])\s")
RULE = re.compile(r"[-=~_*]{3,}")
OPEN_END = re.compile(r"(?:[,;-]|\b(?:an?|the|and|or|of|as|in|on|to|by|for|from|with|like|is))$")
WIDEST_WRAP = 140
NARROW, WIDE = 40, 80  # the widths between which a block's own longest line is believed
FULL = 0.75  # of the width: a proportional font makes full lines differ in length


def runs_on(line: str, following: str) -> bool:
    """Whether the words on both sides of a line's end show that the sentence goes on."""
    return bool(OPEN_END.search(line[-6:])) or (following[0].islower() and line[-1] not in ".!?")


def is_wrapped(line: str, following: str, width: int) -> bool:
    """Whether a line was broken only because the next word did not fit."""
    if BULLET.match(following) or RULE.fullmatch(following) or RULE.fullmatch(line):
        return False
    if runs_on(line, following):
        return True
    if max(len(line), len(following)) > WIDEST_WRAP:
        return False
    return len(line) + 1 + len(following.split(maxsplit=1)[0]) >= FULL * width


def unwrapped(block: str) -> list[str]:
    lines = [line for line in map(str.strip, block.split("\n")) if line]
    width = min(max([NARROW, *map(len, lines)]), WIDE)
    pieces = lines[:1]
    for line, following in pairwise(lines):
        if not is_wrapped(line, following, width):
            pieces.append("\n")
        elif not (line[-1] == "-" and line[-2:-1].isalnum()):
            pieces.append(" ")
        pieces.append(following)
    return "".join(pieces).split("\n")


def paragraphs_of(text: str) -> list[str]:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return [
        paragraph
        for block in BLANK_LINE.split(text)
        for paragraph in (unwrapped(block) if "\n" in block else [block])
    ]


def spaced(text: str) -> str:
    """Mark each line as a paragraph, for formats that never wrap one."""
    return "\n\n".join(filter(None, map(str.strip, text.splitlines())))
