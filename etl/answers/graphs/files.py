"""A graph to a file or a folder, whole or not at all."""

import logging
import os
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from duckdb import DuckDBPyConnection

from suchas.etl.answers.graphs import neo4j
from suchas.etl.answers.graphs.gathering import Cut, gather
from suchas.etl.answers.graphs.graphml import write_graphml
from suchas.etl.answers.graphs.turtle import write_turtle
from suchas.etl.answers.targets import check_target, draft_of
from suchas.etl.errors import UserError
from suchas.etl.store.scripts import allow, value

log = logging.getLogger(__name__)

WRITERS = {".graphml": write_graphml, ".ttl": write_turtle}
THREADS, MEMORY = 2, 1_000_000_000


@contextmanager
def bounded_memory(connection: DuckDBPyConnection) -> Iterator[None]:
    """The rest is spilled beside the database, unless its folder is read-only."""
    spills = Path(value(connection, "select current_setting('temp_directory')"))
    with connection.cursor() as other:  # it takes statements even after an error
        if os.access(spills.parent, os.W_OK):
            allow(other, THREADS, MEMORY, 0)
        try:
            yield
        finally:
            other.execute("reset threads; reset memory_limit")


@contextmanager
def made(folder: Path) -> Iterator[None]:
    """A folder that is made for nothing goes again."""
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        if is_new:
            with suppress(OSError):
                folder.rmdir()


def write_file(
    connection: DuckDBPyConnection, file: Path, cut: Cut, read: Collection[Path]
) -> None:
    check_target(connection, file, read=read)
    gather(connection, cut)
    with draft_of(file) as draft, draft.open("w", encoding="utf-8", newline="") as text:
        WRITERS[file.suffix.lower()](connection, text)


def write_folder(
    connection: DuckDBPyConnection, folder: Path, cut: Cut, read: Collection[Path]
) -> None:
    with made(folder), ExitStack() as drafts:
        for name in neo4j.FILES.values():
            check_target(connection, folder / name, read=read)
        gather(connection, cut)
        for table, name in neo4j.FILES.items():
            neo4j.write_csv(connection, table, drafts.enter_context(draft_of(folder / name)))


def write_graph(
    connection: DuckDBPyConnection, target: Path, cut: Cut, read: Collection[Path] = ()
) -> int:
    """Return how many edges were written. No file that the caller has `read` is replaced."""
    is_file = target.suffix.lower() in WRITERS
    if not (is_file or target.is_dir()) and (target.suffix or target.exists()):
        raise UserError(
            f"A graph cannot be written to {target}. Name a file that ends in .graphml or .ttl, "
            "or for Neo4j a folder with no ending."
        )
    with bounded_memory(connection):
        (write_file if is_file else write_folder)(connection, target, cut, read)
    nodes, edges = (value(connection, f"select count(*) from {own}") for own in neo4j.FILES)
    log.info(f"Wrote {nodes:,} nodes and {edges:,} edges to {target}")
    return int(edges)
