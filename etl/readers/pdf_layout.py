"""Pages' lines into reading order: column after column, without running heads or page numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from suchas.etl.readers.pdf_lines import BULLET, Line

NUMERAL = r"(?:\d{1,4}|(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3}))"
PAGE_NUMBER = re.compile(
    rf"(?i)[-–—|\[( ]*(?:page |p\. ?)?{NUMERAL}(?: ?(?:of|/) ?\d+)?[-–—|\]) ]*"
)
PAGE_OF = re.compile(r"\bPage \d+ of \d+$")
OUTER_NUMBER = re.compile(r"^\d{1,5}\b|\b\d{1,5}$")
YEAR = re.compile(r"(?:1[89]|20)\d\d")
FEWEST_NUMBERED = 6
MARGIN_ROWS, MARGIN_DEPTH = 4, 36  # the most rows and points that a running head or foot has
NEARBY = (-4, -2, -1, 1, 2, 4)  # pages: heads alternate, and change with the chapter
CELL_GAP, WIDEST_SPACE = 1.2, 4  # ems

Page = list[Line]


def is_level(line: Line, other: Line) -> bool:
    nearness = 0.6 * max(line.size, other.size)
    return line.turns == other.turns and abs(line.baseline - other.baseline) < nearness


def main_direction(page: Page) -> int:
    amounts: Counter[int] = Counter()
    for line in page:
        amounts[line.turns] += len(line.text)
    return max(amounts, key=amounts.__getitem__, default=0)


def upright(page: Page) -> Page:
    main = main_direction(page)
    return [line for line in page if line.turns == main]


def leading_of(pages: list[Page]) -> float:
    """Return the usual distance between two lines of a paragraph, in ems."""
    steps = sorted(
        step
        for page in pages
        for line, following in pairwise(page)
        if 0.8 < (step := (following.baseline - line.baseline) / line.size) < 3.5
        and len(line.text) > 20
    )
    return steps[len(steps) // 3] if steps else 1.2


def rows_of(page: Page) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for line in sorted(page, key=lambda line: line.baseline):
        if rows and is_level(rows[-1][0], line):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: line.left) for row in rows]


def text_of(row: list[Line]) -> str:
    return " ".join(line.text for line in row).strip()


def margin_of(rows: list[list[Line]], leading: float) -> list[list[Line]]:
    """Return the first rows, as far as they could be a running head: up to a gap, or just one."""
    # Slides repeat their points as they add to them, so only what is near the edge may go.
    gaps = [
        depth
        for depth, (row, inner) in enumerate(pairwise(rows[: MARGIN_ROWS + 1]), start=1)
        if abs(inner[0].baseline - row[0].baseline) > 1.3 * leading * row[0].size
        and abs(row[0].baseline - rows[0][0].baseline) < MARGIN_DEPTH
    ]
    if gaps or not rows:
        return rows[: max(gaps, default=0)]
    first, *inner = (sum(line.right - line.left for line in row) for row in rows[:MARGIN_ROWS])
    is_prose = text_of(rows[0]).endswith((".", ",")) or (inner and first > 0.6 * max(inner))
    return [] if is_prose else rows[:1]


def signs_of(row: list[Line], number: int) -> set[tuple[int, str | int]]:
    """Return what a running head shares with others: its height, and its words or its count."""
    text = text_of(row)
    counts = (int(own) - number for own in OUTER_NUMBER.findall(text))
    words = text if text.endswith(".") else " ".join(sorted(re.sub(r"\d+", "0", text).split()))
    height = round(row[0].baseline)
    return {(height, words), *((height, count) for count in counts)}


def running_rows(margins: list[list[list[Line]]]) -> Iterator[list[Line]]:
    """Yield each page's lines that are no part of its text, given all its top or bottom rows."""
    seen = defaultdict(set)
    for number, margin in enumerate(margins):
        for row in margin:
            for height, sign in signs_of(row, number):
                for near in (height - 1, height, height + 1):
                    seen[near, sign].add(number)

    def is_running(row: list[Line], number: int) -> bool:
        pages = [seen[sign] for sign in signs_of(row, number)]
        return any(len(own) > 4 or any(number + n in own for n in NEARBY) for own in pages)

    for number, margin in enumerate(margins):
        lines: list[Line] = []
        for row in margin:
            text = text_of(row)
            is_number = row is margin[0] and (PAGE_NUMBER.fullmatch(text) or PAGE_OF.search(text))
            if not is_number and (BULLET.match(text) or not is_running(row, number)):
                break
            lines += row
        yield lines


def without_line_numbers(page: Page) -> Page:
    """Manuscripts and court papers number each line, or each fifth, outside the text."""
    words = [line for line in page if line.text and not line.text.isdecimal()]
    numbers = [line for line in page if line.text.isdecimal() and len(line.text) < 5]
    if len(numbers) < FEWEST_NUMBERED or not words:
        return page
    lefts, rights = sorted(line.left for line in words), sorted(line.right for line in words)
    spare = len(words) // 10  # a running head may reach further than the text
    dropped: set[Line] = set()
    for side in (
        [line for line in numbers if line.right < lefts[spare]],
        [line for line in numbers if line.left > rights[-1 - spare]],
    ):
        values = sorted(int(line.text) for line in side if not YEAR.fullmatch(line.text))
        steps = sum(high - low in (1, 5) for low, high in pairwise(values))
        if steps >= max(FEWEST_NUMBERED - 1, 0.8 * len(side)):
            dropped.update(side)
    return [line for line in page if line not in dropped]


def without_margins(pages: list[Page]) -> list[Page]:
    pages = list(map(without_line_numbers, pages))
    leading = leading_of(pages)
    rows = [rows_of(upright(page)) for page in pages]
    heads = running_rows([margin_of(own, leading) for own in rows])
    feet = running_rows([margin_of(own[::-1], leading) for own in rows])
    bodies = [
        [line for line in page if line not in dropped]
        for page, dropped in zip(pages, map(set, map(list.__add__, heads, feet)), strict=True)
    ]
    return bodies if any(bodies) else pages


def crosses(line: Line, gutter: float) -> bool:
    return line.left < gutter - 2 and line.right > gutter - 0.5 * line.size


def gutters_of(page: Page) -> list[float]:
    """Return where columns start, if the drawing goes to and fro between them."""
    starts = defaultdict(list)
    for line, following in pairwise(page):
        is_beside = abs(following.baseline - line.baseline) < 1.5 * line.size
        is_prose = min(line.text.count(" "), following.text.count(" ")) >= 2
        if is_beside and is_prose and following.left > line.right + 0.5 * line.size:
            starts[round(following.left)].append(following.baseline)
    gutters = []
    for gutter, heights in sorted(starts.items()):
        top, bottom = min(heights), max(heights)
        across = sum(top < line.baseline < bottom and crosses(line, gutter) for line in page)
        if len(heights) > 1 + across:
            gutters.append(float(gutter))
    return gutters


def by_column(page: Page, gutter: float) -> Iterator[Line]:
    for _, run in groupby(page, lambda line: crosses(line, gutter)):
        yield from sorted(run, key=lambda line: line.left >= gutter - 2)


def merged(pieces: list[Line]) -> Line:
    text = pieces[0].text
    for before, piece in pairwise(pieces):
        is_apart = piece.left - before.right > 0.12 * max(before.size, piece.size)
        text += " " * is_apart + piece.text
    longest = max(pieces, key=lambda piece: len(piece.text))
    return longest._replace(
        text=" ".join(text.split()), left=pieces[0].left, right=pieces[-1].right
    )


def is_same_line(piece: Line, following: Line) -> bool:
    """Justifying widens all of a line's spaces. One wide gap among narrow ones parts two cells."""
    gap = (following.left - piece.right) / max(piece.size, following.size)
    is_uneven = " " in piece.text + following.text and piece.text[-1:].isalpha()
    return is_level(piece, following) and -1 < gap < (CELL_GAP if is_uneven else WIDEST_SPACE)


def in_reading_order(page: Page) -> Page:
    """Most programs draw in reading order, so that order holds but between columns' lines."""
    gutters = gutters_of(page)
    for gutter in gutters:
        page = list(by_column(page, gutter))
    lines: list[list[Line]] = []
    for piece in page:
        last = lines[-1][-1] if lines else None
        if (
            last
            and is_same_line(last, piece)
            and not any(last.left < gutter - 2 <= piece.left for gutter in gutters)
        ):
            lines[-1].append(piece)
        else:
            lines.append([piece])
    whole = (merged(pieces) if len(pieces) > 1 else pieces[0] for pieces in lines)
    return [line for line in whole if line.text]
