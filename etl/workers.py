"""Runs a function over tasks on several workers, in order and in bounded memory."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Protocol, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

DIED = (
    "A worker died, perhaps for lack of memory. Finished batches are kept: "
    "run the same command again, with fewer workers if need be."
)


class Workers(Protocol):
    count: int
    is_remote: bool

    def submit(self, function: Callable[[Task], Result], task: Task) -> Callable[[], Result]:
        """Start the work, and return a function that waits for its result."""

    def close(self) -> None: ...


def mapped(
    function: Callable[[Task], Result], tasks: Iterator[Task], workers: Workers
) -> Iterator[Result]:
    opening = deque(islice(tasks, 2))
    is_small = len(opening) < 2
    tasks = chain((opening.popleft() for _ in range(len(opening))), tasks)
    if not workers.is_remote and (is_small or workers.count == 1):
        yield from map(function, tasks)
        return
    pending: deque[Callable[[], Result]] = deque()
    for task in tasks:
        pending.append(workers.submit(function, task))
        if len(pending) > workers.count:
            yield pending.popleft()()
    while pending:
        yield pending.popleft()()
