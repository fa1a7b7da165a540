"""Progress bars, on standard error. Only a terminal or a notebook gets them."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock

PATIENCE = 1  # seconds before a bar appears


def is_watched() -> bool:
    is_notebook = type(sys.stderr).__module__.startswith("ipykernel")
    return is_notebook or (sys.stderr is not None and sys.stderr.isatty())


@contextmanager
def bar(title: str, total: int) -> Iterator[Callable[[int], object]]:
    """Yield a function that advances the bar."""
    if not is_watched():
        yield lambda amount: None
        return
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        monitor_interval = 0  # or a thread outlives the bar

    Bar.set_lock(RLock())  # the default lock would fix the caller's way of starting processes
    layout = "{l_bar}{bar}| {elapsed}<{remaining}" if total else "{desc}: {elapsed}"
    with Bar(desc=title, total=total, bar_format=layout, leave=False, delay=PATIENCE) as shown:
        yield shown.update
