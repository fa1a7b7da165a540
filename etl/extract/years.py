"""The years that the arcs tie to a verb or a noun: "joined in 1998", "mayor from 1990 to 1994"."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.parse import Parse

CLOSING = ("until", "till")
DATING = ("in", "on", "from", "since", "during", "between", "to", "through", "-", "–", *CLOSING)
NO_YEAR = 9999


class Period(NamedTuple):
    """An item for each reading. A year of 0 is none."""

    first: Ints
    last: Ints
    is_closed: Flags

    def columns(self) -> dict[str, pa.Array]:
        return {
            "first_year": pa.array(self.first, mask=self.first == 0),
            "last_year": pa.array(self.last, mask=self.last == 0),
        }


class Years:
    """Arrays with an item for every word."""

    def __init__(self, parse: Parse) -> None:
        self.parse = parse
        numbers = np.flatnonzero(parse.labels.tagged("CD"))
        self.words = words = numbers[parse.spelled(numbers, r"^(1\d|20)\d\d$")]
        spellings = parse.tokens.vocabulary.take(parse.ids.take(words))
        values = pc.cast(spellings, pa.int16()).to_numpy()

        tops = words
        is_until = np.zeros(len(words), bool)
        for _ in range(6):  # "to" and "from", each above a day, a month and a year
            heads = parse.head.take(tops)
            tops = np.where(parse.is_time(heads) | parse.says(heads, DATING), heads, tops)
            is_until |= parse.says(tops, CLOSING)
        owners = parse.head.take(tops)
        # In brackets after a person, years are those of a life. "The 1998 film" dates no verb.
        is_tied = parse.says(tops, DATING) | parse.are(tops, "npadvmod")
        is_tied |= parse.are(tops, "appos") & ~parse.is_person(owners)
        is_tied &= ~parse.in_name(words)

        self.first = np.full(parse.none + 1, NO_YEAR, np.int16)
        self.last = np.zeros(parse.none + 1, np.int16)
        np.minimum.at(self.first, owners[is_tied], values[is_tied])
        np.maximum.at(self.last, owners[is_tied], values[is_tied])
        self.is_closed = self.first < self.last
        self.is_closed[owners[is_tied & parse.are(words, "conj")]] = False  # in 1990 and 1994
        self.is_closed[owners[is_tied & is_until]] = True

    def of(self, *choices: Ints) -> Period:
        """Return the years of each reading's first word that has any."""
        words = np.select([self.last.take(own) > 0 for own in choices], choices, self.parse.none)
        last = self.last.take(words)
        first = np.minimum(self.first.take(words), last)
        return Period(first, last, self.is_closed.take(words))
