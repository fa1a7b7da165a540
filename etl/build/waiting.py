"""The slow results that a small change to a large corpus leaves for the next build."""

import logging
from collections.abc import Iterable

from duckdb import DuckDBPyConnection

from suchas.etl.store.scripts import run, set_setting, setting, value

log = logging.getLogger(__name__)

LARGE = 5_000_000  # words: in a smaller corpus a whole build is quick, and nothing waits
MOST_GROWTH = 0.1  # in sentences, since the last whole build
UNTIL = f"for suchas build, or for a run once the text has grown by {MOST_GROWTH:.0%}"

REFIT = "refit to the verdicts"
# A part, as `status` calls it, and its tables.
PARTS = {
    "clusters": ("computed_clusters",),
    "taxonomy": ("class_links",),
    "attributes": ("attribute_mentions", "class_attributes"),
    "synonyms of relations": ("relation_synonyms",),
    REFIT: ("refits", "refitted_pairs", "refitted_facts", "weights"),
}
AFTER_TEXT = ("clusters", "taxonomy", "attributes", "synonyms of relations")
AFTER_VERDICTS = ("taxonomy", "attributes", REFIT)


def is_large(connection: DuckDBPyConnection) -> bool:
    return bool(value(connection, "select sum(word_count) >= ? from documents", LARGE))


def has_grown_little(connection: DuckDBPyConnection) -> bool:
    """Whether the text has only been added to, and little, since the last whole build."""
    if not (last := setting(connection, "wholly built before")):
        return False
    grown = "select count_if(sentence_id >= $1) <= $2 * count_if(sentence_id < $1)"
    return bool(value(connection, f"{grown} from tagged_sentences", int(last), MOST_GROWTH))


def note_waiting(connection: DuckDBPyConnection, parts: Iterable[str]) -> None:
    for part in parts:
        set_setting(connection, f"waiting: {part}", UNTIL)


def leave_waiting(connection: DuckDBPyConnection) -> None:
    """After the names have changed: what waits may lack the new ones, but holds no old one."""
    run(connection, "build/follow_names")
    note_waiting(connection, AFTER_TEXT)


def note_redone(connection: DuckDBPyConnection, tables: set[str]) -> None:
    for part, own in PARTS.items():
        if tables.issuperset(own):
            connection.execute("delete from suchas_settings where name = ?", [f"waiting: {part}"])


def waiting_parts(connection: DuckDBPyConnection) -> list[str]:
    query = "select name[10:] from suchas_settings where starts_with(name, 'waiting: ') order by 1"
    return [part for (part,) in connection.execute(query).fetchall()]


def tell_of_waiting(connection: DuckDBPyConnection) -> None:
    if parts := waiting_parts(connection):
        log.info(f"Left for the next suchas build: {', '.join(parts)}.")


def note_built(connection: DuckDBPyConnection, is_whole: bool) -> None:
    connection.execute("delete from suchas_settings where starts_with(name, 'waiting: ')")
    if is_whole:
        set_setting(connection, "wholly built before", setting(connection, "next_sentence") or "1")
    else:
        leave_waiting(connection)
