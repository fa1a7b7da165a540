"""How many rows fit on a page. Packing decides that, so it is found by trying."""

from collections.abc import Callable

from suchas.etl.errors import UserError

FULL_ENOUGH = 0.9
USUAL_ROW = 64  # bytes, with its sentences, in a page that has all rows


def first_guess(rows: int, size: float) -> int:
    """The best rows share fewer sentences and names, so an eighth of them takes a quarter."""
    return min(rows, int(rows * (size / (USUAL_ROW * rows or 1)) ** 1.5))


def fullest(page_of: Callable[[int], bytes], rows: int, most_bytes: int) -> tuple[bytes, int]:
    """Return a page that has all the rows or is nearly full, and how many it has."""
    aim = most_bytes * (1 + FULL_ENOUGH) / 2
    best, fitting, too_many = None, -1, rows + 1
    room = first_guess(rows, aim)
    last_room = last_size = 0
    while fitting + 1 < too_many:
        html = page_of(room)
        if len(html) > most_bytes:
            too_many = room
        else:
            best, fitting = html, room
            if len(html) >= FULL_ENOUGH * most_bytes:
                break
        row_size = max((len(html) - last_size) / (room - last_room or 1), 1)
        last_room, last_size = room, len(html)
        room = max(fitting + 1, min(too_many - 1, room + int((aim - len(html)) / row_size)))
    if best is None:
        raise UserError(f"An empty report takes {len(html):,} bytes. Raise most_bytes.")
    return best, fitting
