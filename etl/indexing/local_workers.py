"""Workers on this machine. loky's do not import the caller's script, so it needs no main guard."""

import os
import pickle
import signal
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any

import loky

from suchas.etl.errors import ResourceError
from suchas.etl.workers import DIED, Result, Task

ENVIRONMENT = {
    # glibc hands each large array back to the system, and faults the next one in page by page.
    # These make it keep the memory for the next task. Other allocators ignore them.
    "MALLOC_MMAP_MAX_": "0",
    "MALLOC_TRIM_THRESHOLD_": str(2**30),
    "ARROW_DEFAULT_MEMORY_POOL": "system",  # so that Arrow and NumPy reuse each other's memory
    "LOKY_MAX_MEMORY_LEAK_SIZE": "1e15",  # or loky takes that kept memory for a leak
}


def exit_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(1)


def prepare(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    Thread(target=exit_with, args=[parent], daemon=True).start()


@contextmanager
def deaf() -> Iterator[None]:
    """Hold Ctrl-C back, so that processes started meanwhile do not hear it while they load."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def filed(function: Callable[[Task], Result], task: Task, folder: str) -> Path:
    """Results go by file: a pool waits for ever on a worker that died while writing to its pipe."""
    result = function(task)
    with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
        pickle.dump(result, file)
    return Path(file.name)


@contextmanager
def noting_deaths() -> Iterator[None]:
    try:
        yield
    except loky.BrokenProcessPool as error:
        raise ResourceError(DIED) from error


def result_of(future: "Future[Path]") -> Any:
    with noting_deaths():
        file = future.result()
    result = pickle.loads(file.read_bytes())
    file.unlink()
    return result


class Processes:
    is_remote = False

    def __init__(self, count: int | None) -> None:
        self.count: int = count or loky.cpu_count()
        self.pool: Any = None  # a small job needs none

    def submit(self, function: Callable[[Task], Result], task: Task) -> Callable[[], Result]:
        if not self.pool:
            self.folder = tempfile.TemporaryDirectory(prefix="suchas-")
            self.pool = loky.ProcessPoolExecutor(
                self.count, initializer=prepare, initargs=[os.getpid()], env=ENVIRONMENT
            )
        with deaf(), noting_deaths():
            return partial(result_of, self.pool.submit(filed, function, task, self.folder.name))

    def close(self) -> None:
        if self.pool:
            self.pool.shutdown(kill_workers=True)
            self.folder.cleanup()
            self.pool = None
