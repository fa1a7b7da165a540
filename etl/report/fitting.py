"""How many rows fit on a page. Packing decides that, so it is found by trying."""

from collections.abc import Callable

from suchas.etl.errors import UserError

# The bytes of a row with its sentences, for a first guess at how many fit. The best rows of a
# large file share fewer sentences and names than all the rows of a small one.
SMALL_ROW, LARGE_ROW = 60, 85
FULL_ENOUGH = 0.9


def fullest(page_of: Callable[[int], bytes], rows: int, most_bytes: int) -> tuple[bytes, int]:
    """Return a page that has all the rows or is nearly full, and how many it has."""
    aim = most_bytes * (1 + FULL_ENOUGH) / 2
    best, fitting, too_many = None, -1, rows + 1
    room = rows if rows * SMALL_ROW <= most_bytes else most_bytes // LARGE_ROW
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
