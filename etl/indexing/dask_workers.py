"""Workers on a Dask cluster. They run the functions that local workers run."""

import logging
import pickle
from collections.abc import Callable
from concurrent.futures import CancelledError
from functools import partial
from itertools import count
from threading import Lock
from typing import Any

import dask
from distributed import Client, KilledWorker
from distributed.comm.addressing import get_address_host_port

from suchas.etl.errors import ResourceError, UserError
from suchas.etl.workers import DIED, Result, Task

log = logging.getLogger(__name__)

CONNECT_SECONDS = 10
BUSY = Lock()


def alone(work: bytes) -> bytes:
    """Run one task at a time in a process, since spaCy and PDFium cannot share one.

    Work and result travel as bytes, or Dask would look into each record for tasks of its own.
    """
    with BUSY:
        return pickle.dumps(pickle.loads(work)())


class Cluster:
    is_remote = True

    def __init__(self, address: str, workers: int | None) -> None:
        try:
            get_address_host_port(address)  # a client with a malformed one hangs as it closes
            self.client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UserError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
        if not self.client.nthreads():
            log.warning(f"Waiting for a worker. Start one with: dask worker {address} --nthreads 1")
            self.client.wait_for_workers(1)
        self.count = workers or len(self.client.nthreads())
        self.order = count()

    def submit(self, function: Callable[[Task], Result], task: Task) -> Callable[[], Result]:
        work = pickle.dumps(partial(function, task))
        with dask.config.set({"distributed.admin.large-graph-warning-threshold": "1TB"}):
            future = self.client.submit(alone, work, pure=False, priority=-next(self.order))
        return partial(result_of, future)

    def close(self) -> None:
        self.client.close()


def result_of(future: Any) -> Any:
    try:
        return pickle.loads(future.result())
    except KilledWorker as error:
        raise ResourceError(DIED) from error
    except ImportError as error:
        raise UserError(f"Install suchas and its extras on every worker too: {error}") from error
    except CancelledError as error:
        raise ResourceError(
            "The scheduler was lost. Finished batches are kept: run the same command again."
        ) from error
