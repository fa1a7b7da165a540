"""Text into paragraphs: hard-wrapped lines are joined, and headings and list items stand alone."""

import re
from itertools import pairwise

from suchas.etl.readers.bullets import BULLET, FIRST_MARKS, with_lists_joined
from suchas.etl.readers.hyphens import SOFT_HYPHEN, Spelling, halves_of, joined_paragraphs

BLANK_LINE = re.compile(r"\n\s*\n")
RULE = re.compile(r"[-=~_*]{3,}")
OPEN_END = re.compile(r"(?:[,;-]|\b(?:an?|the|and|or|of|as|in|on|to|by|for|from|with|like|is))$")
STOP = re.compile(r"[.!?:][\"”’)]?$")
INNER_STOP = re.compile(r"[.!?][\"”’)]?(?:\s|$)|:$")
# A stop after a short capitalised word may be that of "St." or "Dr.".
WHOLE_SENTENCES = re.compile(r"(?s).*(?:(?:\w{4}|\b[a-z]{2,3}|[)\"”])[.!?][\"”’)]?(?=\s|\Z)|\n\n)")
DOUBTFUL_BULLET = re.compile(r"[(–+a-z]")
ITEM_END = re.compile(r"(?:[.:;]|[,;] (?:and|or))$")
HYPHENS = ("-", SOFT_HYPHEN)
PREFIXES = {"anti", "co", "multi", "non", "pre", "re", "semi", "sub"}  # written both ways
WIDEST_WRAP = 140
NARROW, WIDE = 40, 80  # the widths between which a block's own longest line is believed
FULL = 0.75  # of the width: a proportional font makes full lines differ in length
ENOUGH_LINES = 5  # to tell whether they share a margin


def runs_on(line: str, following: str) -> bool:
    """Whether the words on both sides of a line's end show that the sentence goes on."""
    return bool(OPEN_END.search(line[-6:])) or (following[0].islower() and line[-1] not in ".!?")


def is_wrapped(line: str, following: str, width: int) -> bool:
    """Whether a line was broken only because the next word did not fit."""
    if RULE.fullmatch(following) or RULE.fullmatch(line):
        return False
    if runs_on(line, following) or line[-1] == SOFT_HYPHEN:
        return True
    if max(len(line), len(following)) > WIDEST_WRAP:
        return False
    return len(line) + 1 + len(following.split(maxsplit=1)[0]) >= FULL * width


def is_one_a_line(lines: list[str]) -> bool:
    """Whether each line is a text of its own, such as a post, a query or a headline.

    Wrapped prose has full stops and a margin, and many of its lines end in a word like "of".
    """
    unstopped = [line for line in lines[:-1] if not STOP.search(line[-2:])]
    open_ends = sum(bool(OPEN_END.search(line[-6:])) for line in unstopped)
    if 10 * open_ends >= len(unstopped):
        return False
    if not any(map(INNER_STOP.search, lines)):
        is_lower = {line[0].islower() for line in lines}
        if len(is_lower) == 1 and not lines[-1].endswith((",", ";")):
            return len(lines) > 2 or True in is_lower
    lengths = sorted(map(len, unstopped))
    margin = lengths[len(lengths) * 3 // 4]
    full = sum(FULL * margin <= length <= margin / FULL for length in lengths)
    return len(lengths) >= ENOUGH_LINES and full < 0.6 * len(lengths)


def is_item(line: str, above: str, width: int, items: int) -> bool:
    """Prose wraps before "(b)" or a dash too, but seldom twice, and only under a full line."""
    if not BULLET.match(line):
        return False
    if not DOUBTFUL_BULLET.match(line) or BULLET.match(above) or len(above) < FULL * width:
        return True
    return items > 1 and bool(ITEM_END.search(above[-6:]))


def grouped_lines(block: str) -> list[list[str]]:
    """Return the lines of each paragraph. An item keeps its indent, which tells an inner list."""
    indented = [line for line in map(str.rstrip, block.split("\n")) if line]
    lines = list(map(str.lstrip, indented))
    if not lines:
        return []
    width = min(max(NARROW, *map(len, lines)), WIDE)
    items = sum(map(bool, map(BULLET.match, lines)))
    are_apart = not items and is_one_a_line(lines)
    groups = [indented[:1] if BULLET.match(lines[0]) else lines[:1]]
    for (line, following), whole in zip(pairwise(lines), indented[1:], strict=True):
        if is_item(following, line, width, items):
            groups.append([whole])
        elif OPEN_END.search(line[-6:]) if are_apart else is_wrapped(line, following, width):
            groups[-1].append(following)
        else:
            groups.append([following])
    return groups


def has_broken_words(groups: list[list[str]]) -> bool:
    """Most programs that wrap plain text break a word only at a hyphen of its own."""
    breaks = [pair for group in groups for pair in pairwise(group) if pair[0][-1] in HYPHENS]
    if any(line[-1] == SOFT_HYPHEN for line, _ in breaks):
        return True
    halves = [own for pair in breaks if (own := halves_of(*pair)) and own[1].islower()]
    if not halves:
        return False
    is_word = Spelling(groups).is_word
    return any(
        is_word(head + tail) or not (is_word(head) or is_word(tail))
        for head, tail in ((head.lower(), tail) for head, tail in halves)
        if head not in PREFIXES or not is_word(tail)
    )


def joined_at_hyphens(lines: list[str]) -> str:
    ended = (
        line if line[-1] == "-" and line[-2:-1].isalnum() else f"{line} " for line in lines[:-1]
    )
    return "".join(ended) + lines[-1]


def unwrapped(blocks: list[str]) -> list[str]:
    groups = [
        group
        for block in blocks
        for group in (grouped_lines(block) if "\n" in block else [[block]])
    ]
    if has_broken_words(groups):
        return joined_paragraphs(groups)
    return list(map(joined_at_hyphens, groups))


def paragraphs_of(text: str) -> list[str]:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    blocks, may_have_list = BLANK_LINE.split(text), False
    for block in blocks:
        if "\n" in block:
            return with_lists_joined(unwrapped(blocks))
        if block and block[0] in FIRST_MARKS:
            may_have_list = True
    return with_lists_joined(blocks) if may_have_list else blocks


def spaced(text: str) -> str:
    """Mark each line as a paragraph, for formats that never wrap one."""
    return "\n\n".join(filter(None, map(str.strip, text.splitlines())))


def without_cut_sentence(text: str) -> str:
    """Return text that was cut short, up to its last whole sentence or paragraph."""
    whole = WHOLE_SENTENCES.match(text)
    return whole[0].rstrip() if whole else ""
