"""Runs a function over batches on several processes, in order and in bounded memory."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice
from threading import Thread
from typing import TypeVar

from suchas.etl.errors import UserError

Batch = TypeVar("Batch")
Result = TypeVar("Result")


def cores() -> int:
    import pyarrow  # it heeds the process's affinity, on every system

    count: int = pyarrow.cpu_count()
    return count


def exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    Thread(target=exit_with_parent, daemon=True).start()


def mapped(
    function: Callable[[Batch], Result], batches: Iterator[Batch], workers: int
) -> Iterator[Result]:
    opening = deque(islice(batches, 2))
    is_small = len(opening) < 2
    batches = chain((opening.popleft() for _ in range(len(opening))), batches)
    if is_small or workers == 1:
        yield from map(function, batches)
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), start_worker)
    pending: deque[Future[Result]] = deque()
    try:
        for batch in batches:
            pending.append(pool.submit(function, batch))
            if len(pending) > workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool as error:
        raise UserError(
            "A worker died, perhaps for lack of memory. Finished batches are kept: "
            "run the same command again, with fewer --workers if need be."
        ) from error
    finally:
        if pending:
            for worker in multiprocessing.active_children():
                worker.terminate()
        pool.shutdown(cancel_futures=True)
