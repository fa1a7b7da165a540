"""What the user is told of an exception that ends a command."""

import re

import duckdb

from suchas.etl.errors import UserError

INTERRUPTED = 130
NO_ROOM = re.compile(r"No space left|not enough space|File too large|quota exceeded", re.IGNORECASE)
KNOWN = (UserError, OSError, UnicodeError, duckdb.Error)
KEPT = "Finished work is kept: {}, and run the same command again."


def explained(error: Exception) -> tuple[str, int]:
    """Return a message and an exit code, or raise the error again if it is a bug."""
    # DuckDB turns Ctrl-C into errors of its own, and so do extension modules while they load.
    cause: BaseException | None = error
    while cause:
        is_interrupt = isinstance(cause, KeyboardInterrupt | duckdb.InterruptException)
        if is_interrupt or str(cause) == "Query interrupted":
            return "Interrupted.", INTERRUPTED
        cause = cause.__cause__ or cause.__context__
    if NO_ROOM.search(str(error)):
        return f"The disk is full. {KEPT.format('make room')}\n{error}", 1
    if isinstance(error, MemoryError):
        return f"Out of memory. {KEPT.format('use fewer --workers')}", 1
    if isinstance(error, KNOWN):
        return str(error), 1
    raise error
