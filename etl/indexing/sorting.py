"""Several segments' sorted postings into one sorted stream, in bounded memory."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Ints, offsets_of, ranked, sorted_order
from suchas.etl.indexing.segments import PAGE, Pages, Segment


class Dictionary(NamedTuple):
    """The values of a key in order, and for each segment the places of its own among them."""

    values: pa.Array
    ranks: list[Ints]


def dictionary_of(segments: list[Segment], table: str) -> Dictionary:
    own = [pa.concat_arrays([page[0] for page in segment.pages(table)]) for segment in segments]
    values, ranks = ranked(pa.concat_arrays(own))
    return Dictionary(values, np.split(ranks, offsets_of(np.array(list(map(len, own))))[1:-1]))


class Queue:
    """The next postings of one segment, with their two keys as one number."""

    def __init__(self, pages: Pages, ranks: Sequence[Ints]) -> None:
        self.pages, self.ranks = pages, ranks
        self.rows: list[pa.RecordBatch] = []
        self.keys: Ints = np.zeros(0, np.int64)
        self.has_more = True

    def fill(self) -> None:
        while self.has_more and len(self.keys) < PAGE:
            if (page := next(self.pages, None)) is None:
                self.has_more = False
                return
            first, second = (self.ranks[side].take(page[side].to_numpy()) for side in (0, 1))
            self.keys = np.concatenate([self.keys, first.astype(np.int64) << 32 | second])
            self.rows.append(page.select(range(2, page.num_columns)))

    def taken(self, last_key: int) -> tuple[Ints, list[pa.RecordBatch]]:
        count = int(self.keys.searchsorted(last_key, "right"))
        keys, self.keys = self.keys[:count], self.keys[count:]
        rows = []
        while count and count >= len(self.rows[0]):
            count -= len(self.rows[0])
            rows.append(self.rows.pop(0))
        if count:
            rows.append(self.rows[0][:count])
            self.rows[0] = self.rows[0][count:]
        return keys, rows


def merged(sources: list[Pages], dictionaries: dict[str, Dictionary]) -> Pages:
    """Again and again, sort what all the queues hold up to the lowest key that any may yet get."""
    firsts, seconds = dictionaries.values()
    queues = [
        Queue(pages, ranks)
        for pages, *ranks in zip(sources, firsts.ranks, seconds.ranks, strict=True)
    ]
    while True:
        for queue in queues:
            queue.fill()
        limit = min((queue.keys[-1] for queue in queues if queue.has_more), default=2**63 - 1)
        keys, rows = zip(*(queue.taken(limit) for queue in queues), strict=True)
        if not any(rows):
            return
        both = np.concatenate(keys)
        first, second = both >> 32, both & (2**32 - 1)
        order = sorted_order(first, second)
        rest = pa.concat_batches([page for own in rows for page in own]).take(order)
        sides = [firsts.values.take(first.take(order)), seconds.values.take(second.take(order))]
        yield pa.RecordBatch.from_arrays(
            [*sides, *rest.columns], [*dictionaries, *rest.schema.names]
        )
