"""Runs a function over tasks on several processes, in order and in bounded memory."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import chain, islice
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from threading import Thread
from typing import Any, Protocol, TypeVar

from suchas.etl.errors import UserError

Task = TypeVar("Task")
Result = TypeVar("Result")

DIED = (
    "A worker died, perhaps for lack of memory. Finished batches are kept: "
    "run the same command again, with fewer workers if need be."
)
# glibc hands each large array back to the system, and faults the next one in page by page.
# These make it keep the memory for the next task. Other allocators ignore them.
ALLOCATOR = {"MALLOC_MMAP_MAX_": "0", "MALLOC_TRIM_THRESHOLD_": str(2**30)}


class Workers(Protocol):
    count: int
    is_remote: bool

    def submit(self, function: Callable[[Task], Result], task: Task) -> Callable[[], Result]:
        """Start the work, and return a function that waits for its result."""

    def close(self) -> None: ...


def cores() -> int:
    import pyarrow  # it heeds the process's affinity, on every system

    count: int = pyarrow.cpu_count()
    return count


def exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def outcome(function: Callable[[Task], Result], task: Task) -> Result | Exception:
    try:
        return function(task)
    except Exception as error:
        return error


def serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    Thread(target=exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(outcome(*pipe.recv()))


class Processes:
    """Each has a pipe of its own, which closes if it dies.

    ProcessPoolExecutor shares one, and waits for ever on a worker that died while writing to it.
    """

    is_remote = False

    def __init__(self, count: int) -> None:
        self.count = count
        self.threads = ThreadPoolExecutor(count)
        self.idle: SimpleQueue[Any] = SimpleQueue()
        self.processes: list[BaseProcess] = []

    def start_one(self) -> None:
        for name, setting in ALLOCATOR.items():
            os.environ.setdefault(name, setting)
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=serve, args=[theirs], daemon=True)
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # inherited, so it starts up deaf
        try:
            process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        theirs.close()
        self.processes.append(process)
        self.idle.put(ours)

    def call(self, function: Callable[[Task], Result], task: Task) -> Result:
        pipe = self.idle.get()
        try:
            pipe.send((function, task))
            result: Result | Exception = pipe.recv()
        except (EOFError, OSError) as error:
            raise UserError(DIED) from error
        finally:
            self.idle.put(pipe)
        if isinstance(result, Exception):
            raise result
        return result

    def submit(self, function: Callable[[Task], Result], task: Task) -> Callable[[], Result]:
        if len(self.processes) < self.count:
            self.start_one()
        return self.threads.submit(self.call, function, task).result

    def close(self) -> None:
        for process in self.processes:
            process.kill()
        self.threads.shutdown(cancel_futures=True)
        for process in self.processes:
            process.join()


@contextmanager
def started(count: int | None, scheduler: str | None) -> Iterator[Workers]:
    if scheduler:
        from suchas.etl.indexing.dask_workers import Cluster  # Dask is an extra

        with closing(Cluster(scheduler, count)) as cluster:
            yield cluster
    else:
        with closing(Processes(count or cores())) as processes:
            yield processes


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
