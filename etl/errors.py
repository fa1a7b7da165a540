"""The package's exceptions. The command line shows them without a traceback."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

NO_ROOM = re.compile(r"No space left|not enough space|File too large|quota exceeded", re.IGNORECASE)
KEPT = "Finished work is kept: {}, and run the same command again."


class Error(Exception):
    """Any fault that suchas reports."""


class UserError(Error):
    """Something that the user can mend. The message names the cause and the fix."""


class InUseError(UserError):
    """Another program has the database open."""


class ResourceError(Error):
    """The disk or the memory ran out, or a worker was lost. Finished work is kept."""


def is_interrupt(error: BaseException | None) -> bool:
    """DuckDB turns Ctrl-C into errors of its own, and so do extension modules while they load."""
    if error is None:
        return False
    is_own = isinstance(error, KeyboardInterrupt) or type(error).__name__ == "InterruptException"
    # The second is how DuckDB tells of one that came while it read from a Python generator.
    is_own |= str(error) == "Query interrupted" or "\nKeyboardInterrupt\n" in f"{error}\n"
    return is_own or is_interrupt(error.__cause__ or error.__context__)


def explained(error: Exception) -> BaseException:
    """Return the exception that the user gets. A bug stays as it is."""
    import duckdb

    if is_interrupt(error):
        return KeyboardInterrupt()
    if isinstance(error, ResourceError | BrokenPipeError):
        return error
    if NO_ROOM.search(str(error)):
        return ResourceError(f"The disk is full. {KEPT.format('make room')}\n{error}")
    if isinstance(error, MemoryError | duckdb.OutOfMemoryException):
        return ResourceError(f"Out of memory. {KEPT.format('use fewer --workers')}")
    if isinstance(error, PermissionError) or "Read-only file system" in str(error):
        name = getattr(error, "filename", None) or error
        return UserError(f"No permission to use {name}. Change its mode, or choose another place.")
    if isinstance(error, OSError | UnicodeError | duckdb.Error):
        return Error(str(error))
    return error


@contextmanager
def own_errors() -> Iterator[None]:
    """Raise the faults of the system and of DuckDB as the package's own."""
    try:
        yield
    except Exception as error:
        if (own := explained(error)) is error:
            raise
        raise own from error
