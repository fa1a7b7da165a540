"""Messages and progress bars, on standard error."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Spell out the characters that a terminal would act on."""
    return CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def say(message: str) -> None:
    print(printable(message), file=sys.stderr)


@contextmanager
def bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yield a function that advances the bar. Only a terminal gets one."""
    from rich import console, progress

    with progress.Progress(
        console=console.Console(stderr=True),
        transient=True,
        refresh_per_second=2,
        disable=not sys.stderr.isatty(),
    ) as display:
        task = display.add_task(title, total=total)
        yield lambda amount: display.advance(task, amount)
