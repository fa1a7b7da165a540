"""What an ingest tells the user at its end."""

import logging
from collections import Counter
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.errors import UserError
from suchas.sql import script

log = logging.getLogger(__name__)

MOST_MESSAGES = 20
MUCH = 0.1  # of the tagged documents, or of their words


class Ingested(NamedTuple):
    """What became of the input's records."""

    added: int
    changed: int
    unchanged: int
    skipped: int
    words: int  # of the added and changed documents
    moved: int  # documents that are now at another place
    missing: int  # in the whole corpus: their file is gone, or no longer holds them
    not_english: int  # of the added and changed documents


def told_skips(connection: DuckDBPyConnection) -> int:
    reasons = connection.execute(script("indexing/skips")).fetchall()
    for reason, count, place in reasons[:MOST_MESSAGES]:
        log.warning(f"Skipped {count:,}: {reason}; first at {place}")
    total: int = sum(count for _, count, _ in reasons)
    if total > MOST_MESSAGES:
        log.warning('Every skip is listed by: suchas sql "from skipped"')
    return total


def tell_language(counts: Counter[str]) -> None:
    others, tagged = counts["not_english"], counts["tagged"]
    if others and (others >= MUCH * tagged or counts["other_words"] >= MUCH * counts["words"]):
        log.warning(
            f"Not English: {others:,} of {tagged:,} documents, by the look of their words. "
            "suchas reads only English, and will find little in them."
        )


def tell_undated(counts: Counter[str], first_places: dict[str, str]) -> None:
    for reason, count in counts.most_common(MOST_MESSAGES):
        log.warning(f"No date for {count:,}: {reason}; first at {first_places[reason]}")


def summary(connection: DuckDBPyConnection, counts: Counter[str]) -> Ingested:
    counts["skipped"] = told_skips(connection)
    [(counts["missing"], source, is_named)] = connection.execute(
        script("indexing/missing")
    ).fetchall()
    if not (counts["read"] or is_named):
        raise UserError("The input holds no document that could be read.")
    log.info(
        "Ingested {new:,} new and {changed:,} changed documents ({words:,} words); "
        "{unchanged:,} unchanged, {skipped:,} skipped.".format_map(counts)
        + (f" Followed {counts['moved']:,} to a new place." if counts["moved"] else "")
        + (f" Changed the date of {counts['redated']:,}." if counts["redated"] else "")
    )
    if counts["missing"]:
        log.warning(
            f"Kept {counts['missing']:,} missing documents, whose file is gone or no longer holds "
            f"them; first in {source}. Take them all out with: suchas remove --missing"
        )
    tell_language(counts)
    return Ingested(counts["new"], *(counts[own] for own in Ingested._fields[1:]))
