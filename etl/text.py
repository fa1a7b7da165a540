"""Users' text, made safe to show at a terminal or in a spreadsheet."""

import re

CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# A spreadsheet would run such a cell. Cells that only look escaped get an apostrophe too,
# so that import can take exactly one off.
FORMULA = r"^'*[=+\-@\t\r]"


def printable(text: str) -> str:
    """Spell out the characters that a terminal would act on."""
    return CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)
