"""The text that the teachers label: random passages of a few sentences, in shards.

A tenth of the documents, by a hash of their id, is never labelled: benchmarks test on it.
"""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from suchas.etl.readers import Document, digest, files_in, read

PASSAGE_LENGTH = 420  # characters: most passages then fit in one of a transformer's windows
SHARD_LENGTH = 500_000
SURE_SENTENCE_END = re.compile(r"(?<=[a-z]{4}[.?!]) (?=[A-Z][a-z])")
# Coordination and apposition are the hardest arcs to learn, and extraction needs both.
RICH = re.compile(
    r", [^,.]{2,40},? (?:and|or) |[A-Z]\w+, (?:an?|the|its|who|which) "
    r"|\b(?:such as|including|and other|or other|especially|as well as) "
)
SHARES = {"titles": 0.03, "openings": 0.12, "rich": 0.35, "others": 0.5}


def is_held_out(document: Document) -> bool:
    return int(digest(document.document_id), 16) % 10 == 0


def documents_in(source: Path) -> Iterator[Document]:
    for file in files_in([source]):
        yield from (record for record in read(file) if isinstance(record, Document))


def passages_of(paragraph: str) -> list[str]:
    passages: list[str] = []
    for sentence in SURE_SENTENCE_END.split(paragraph):
        if passages and len(passages[-1]) + len(sentence) < PASSAGE_LENGTH:
            passages[-1] += f" {sentence}"
        else:
            passages.append(sentence)
    return passages


def pools_of(source: Path) -> dict[str, list[str]]:
    """Return the source's distinct passages of each kind, shuffled."""
    pools: dict[str, list[str]] = {name: [] for name in SHARES}
    for document in documents_in(source):
        if is_held_out(document):
            continue
        if document.title and document.title.count(" ") >= 3:
            pools["titles"].append(document.title)
        passages = (passage for own in document.paragraphs() for passage in passages_of(own))
        for place, passage in enumerate(passages):
            kind = "openings" if place == 0 else "rich" if RICH.search(passage) else "others"
            pools[kind].append(passage)
    for pool in pools.values():
        pool[:] = dict.fromkeys(pool)
        random.Random(0).shuffle(pool)
    return pools


def shards_of(weights: dict[Path, float], count: int) -> list[list[str]]:
    """Deal each source's passages out by its weight, until they run out."""
    shards: list[list[str]] = [[] for _ in range(count)]
    for source, weight in weights.items():
        for kind, pool in pools_of(source).items():
            quota = SHARD_LENGTH * SHARES[kind] * weight / sum(weights.values())
            dealt = 0
            for passage in pool:
                if dealt >= quota * count:
                    break
                shards[int(dealt / quota)].append(passage)
                dealt += len(passage)
    return shards
