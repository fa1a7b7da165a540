"""Where the page of a PDF changes. A note follows the paragraph that it cut, so pages recur."""

from collections.abc import Iterator

from suchas.etl.readers.paragraphs import paragraphs_of
from suchas.etl.readers.records import PageTurn


def first_words(lines: list[str]) -> Iterator[int]:
    """Yield how many words start before each line. A line's end is part of it."""
    count, is_broken = 0, False
    for line in lines:
        yield count + is_broken
        count, is_broken = count + line.count(" "), not line.endswith(" ")


def page_turns(paragraphs: list[list[str]], pages: list[list[int]]) -> Iterator[PageTurn]:
    """`pages` has that of each line. Paragraphs count as they are tagged, with lists joined."""
    texts = ["".join(lines) for lines in paragraphs]
    drawn, last = zip(texts, paragraphs, pages, strict=True), None
    for place, tagged in enumerate(paragraphs_of("\n\n".join(texts))):
        for text, lines, own in drawn:
            if text and tagged.startswith(text.removesuffix(":")):
                for word, page in zip(first_words(lines), own, strict=True):
                    if page != last:
                        yield PageTurn(place, word, last := page)
                break
