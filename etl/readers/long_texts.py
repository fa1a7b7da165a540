"""A very long text into parts that are parsed one by one, in bounded memory."""

from collections.abc import Iterator

LONGEST_WHOLE, LONGEST_PART = 12_000_000, 3_000_000  # characters
BREAKS = ("\n\n", "\n\r\n", ".\n", ".\r\n", "\n", ". ", " ")  # the safest first


def end_of_part(text: str, start: int) -> int:
    stop = start + LONGEST_PART
    for mark in BREAKS if stop < len(text) else ():
        if (found := text.rfind(mark, start + LONGEST_PART // 2, stop)) >= 0:
            return found + len(mark)
    return stop


def parts_of(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        stop = end_of_part(text, start)
        if not (part := text[start:stop]).isspace():
            yield part
        start = stop


def cut(text: str) -> tuple[str, list[bytes]]:
    """Return the first part, and the others in UTF-8. One emoji makes a str four times as large."""
    if len(text) <= LONGEST_WHOLE:
        return text, []
    parts = parts_of(text)
    return next(parts), [part.encode() for part in parts]
