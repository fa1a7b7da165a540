"""Runs a parser in a second process, whose memory and time are capped.

PDFium and calamine unpack whatever a file asks for, and end their process when memory runs out.
Here that costs one file. A process serves one file at a time, and is kept for the next.
"""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from suchas.etl.readers.unreadable import Unreadable

LEAST_MEGABYTES, LEAST_SECONDS, PER_STORED_MEGABYTE = 600, 30, 20
START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"

Item = TypeVar("Item")
Process = subprocess.Popen[bytes]
idle: dict[int, list[Process]] = defaultdict(list)  # by owner, as a fork must not share pipes


class Allowance(NamedTuple):
    megabytes: int
    seconds: int  # of processor time


def allowance_for(data: bytes) -> Allowance:
    more = PER_STORED_MEGABYTE * len(data) // 2**20
    return Allowance(LEAST_MEGABYTES + more, LEAST_SECONDS + more)


def cap(allowance: Allowance) -> None:
    """Allow that much more than has been used. Only Linux holds a process to a cap on memory."""
    if sys.platform == "linux":
        import resource

        used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        caps = {
            resource.RLIMIT_AS: used + allowance.megabytes * 2**20,
            resource.RLIMIT_CPU: int(time.process_time()) + allowance.seconds,
            resource.RLIMIT_CORE: 0,
        }
        for kind, most in caps.items():
            hard = resource.getrlimit(kind)[1]
            soft = most if hard == resource.RLIM_INFINITY else min(most, hard)
            resource.setrlimit(kind, (soft, hard))


def serve() -> None:
    """Answer each request with its items, and then with None or an error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the owner decides what Ctrl-C ends
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints is no answer
    requests = os.fdopen(0, "rb")
    while requests.peek(1):
        parse, data = pickle.load(requests)
        cap(allowance_for(data))
        try:
            for item in parse(data):
                pickle.dump(item, answers)
            pickle.dump(None, answers)
        except MemoryError:
            return
        except Exception as error:
            kind = Unreadable if isinstance(error, Unreadable) else ValueError
            pickle.dump(kind(str(error) or type(error).__name__), answers)
        answers.flush()


def stop(process: Process) -> None:
    with suppress(BrokenPipeError), process:
        process.kill()


@atexit.register
def stop_idle() -> None:
    for process in idle.pop(os.getpid(), []):
        stop(process)


def free_process() -> Process:
    with suppress(IndexError):
        while (process := idle[os.getpid()].pop()).poll() is not None:
            stop(process)
        return process
    return subprocess.Popen(
        [sys.executable, "-P", "-c", START, *map(str, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def confined(parse: Callable[[bytes], Iterable[Item]], data: bytes, advice: str) -> Iterator[Item]:
    """Yield what `parse` does, which is never None. The advice is for a file that is too much."""
    process, is_finished = free_process(), False
    assert process.stdin and process.stdout
    try:
        pickle.dump((parse, data), process.stdin)
        process.stdin.flush()
        while not isinstance(answer := pickle.load(process.stdout), Exception | None):
            yield answer
        is_finished = True
    except (EOFError, BrokenPipeError, pickle.UnpicklingError) as error:
        needs = "{} MB of memory or {} seconds".format(*allowance_for(data))
        raise Unreadable(f"damaged, or needs over {needs}; {advice}") from error
    finally:
        if is_finished:
            idle[os.getpid()].append(process)
        else:
            stop(process)
    if answer:
        raise answer
