"""Keeps a library's warnings and log lines to itself. What matters of them becomes a Skip."""

import logging
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

# Two threads that each put back what they found could leave the other's setting behind.
lock = threading.RLock()


@contextmanager
def quietly(library: str) -> Iterator[None]:
    logger = logging.getLogger(library)
    with lock, warnings.catch_warnings(action="ignore"):
        level = logger.level
        logger.setLevel(logging.CRITICAL)
        try:
            yield
        finally:
            logger.setLevel(level)
