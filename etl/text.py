"""Users' text, made safe to show at a terminal."""

import re

CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Spell out the characters that a terminal would act on."""
    return CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)
