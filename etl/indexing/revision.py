"""What becomes of stored documents when their files move, change or go.

A document follows its text to a new place, gives way to its own correction, and otherwise stays,
noted as missing. When in doubt, nothing is deleted. Each step is part of the caller's transaction.
"""

from collections.abc import Iterable

import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.indexing.whereabouts import Known, Moves, Survey, followers, is_gone, survey
from suchas.etl.readers.files import File
from suchas.etl.store.scripts import run, set_setting, value
from suchas.sql import script


def register(connection: DuckDBPyConnection, name: str, **columns: Iterable[str | None]) -> None:
    arrays = {own: pa.array(list(cells), pa.string()) for own, cells in columns.items()}
    connection.register(name, pa.table(arrays))


def known_files(connection: DuckDBPyConnection) -> list[Known]:
    rows = connection.execute("select source, stamp, inode from input_files").fetchall()
    return [Known(*row) for row in rows]


def remove_doomed(connection: DuckDBPyConnection) -> int:
    count: int = value(connection, "select count(*) from doomed_documents")
    if count:
        run(connection, "indexing/remove")
        set_setting(connection, "results", "behind")
    return count


def remove_superseded(connection: DuckDBPyConnection) -> int:
    run(connection, "indexing/superseded")
    return remove_doomed(connection)


def note_gone(connection: DuckDBPyConnection, gone: Iterable[str] | None = None) -> None:
    if gone is None:
        gone = filter(is_gone, (own.source for own in known_files(connection)))
    register(connection, "gone_sources", source=gone)
    run(connection, "indexing/gone")


def move_sources(connection: DuckDBPyConnection, moves: Moves) -> tuple[int, int]:
    """Return how many documents moved, and how many gave way to a newer one at the new place."""
    if not moves:
        return 0, 0
    register(connection, "moved_sources", old_source=moves, new_source=moves.values())
    moving = "select count(*) from documents semi join moved_sources on source = old_source"
    moved = value(connection, moving)
    run(connection, "indexing/move_sources")
    return moved, remove_superseded(connection)


def follow_files(connection: DuckDBPyConnection, files: list[File]) -> tuple[Survey, int]:
    """Before reading: follow links and renamed folders. Return too how many documents moved."""
    found = survey(known_files(connection), files)
    moved, _ = move_sources(connection, found.moves)
    note_gone(connection, found.gone)
    return found, moved


def follow_texts(
    connection: DuckDBPyConnection, gone: set[str], fresh: set[str]
) -> tuple[int, int]:
    """After reading: move the documents that turned up elsewhere, and the rest of their files.

    Return how many moved, and how many of those gave way to a new text.
    """
    if not (claimed := value(connection, "select count(*) from claims")):
        return 0, 0
    successors = connection.execute(script("indexing/successors")).fetchall()
    moves = {old: new for old, new in successors if new in fresh}
    moves |= followers(moves, gone, fresh)
    register(connection, "moved_sources", old_source=moves, new_source=moves.values())
    run(connection, "indexing/move_documents")
    remove_superseded(connection)
    moved, replaced = move_sources(connection, moves)
    note_gone(connection, gone)
    return claimed + moved, replaced


def redate(connection: DuckDBPyConnection) -> int:
    count: int = value(connection, script("indexing/redate"))
    if count:
        set_setting(connection, "results", "behind")
    return count


def revise(connection: DuckDBPyConnection, files: list[File]) -> tuple[int, int]:
    """Compare files with what they held. Return how many documents were replaced, and dropped."""
    is_empty = [not (file.size or file.shared) for file in files]
    sources = pa.array([file.source for file in files], pa.string())
    connection.register("reread_files", pa.table({"source": sources, "is_empty": is_empty}))
    if not (files and value(connection, script("indexing/compare"))):
        return 0, 0
    run(connection, "indexing/rekeyed", "indexing/corrected")
    dropped = value(connection, script("indexing/dropped"))
    return remove_doomed(connection), dropped
