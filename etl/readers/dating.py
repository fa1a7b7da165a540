"""The date that a record states, or else why it has none."""

from datetime import date
from typing import NamedTuple

from suchas.etl.dates import Ambiguous, NoDate, day_of


class Undated(NamedTuple):
    """A fault that costs a document its date, and nothing else."""

    reason: str  # the same for all that have this fault
    example: str


def dated(
    name: str | None, text: str, order: str | None = None
) -> tuple[date | None, Undated | None]:
    """`name` is the field's, if the user can choose one."""
    try:
        return day_of(text, order), None
    except Ambiguous:
        reason = "day, month and year could be read in more than one way"
        advice = f"say which with --date-field {name}:dmy, {name}:mdy or {name}:ymd"
    except NoDate:
        reason = f'"{name}" is not a date' if name else "the stated one cannot be read"
        advice = "choose another column with --date-field"
    return None, Undated(f"{reason}; {advice}" if name else reason, repr(text[:40]))
