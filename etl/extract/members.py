"""The members of lists of examples, by their arcs. They correct the lists that patterns match."""

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import distinct
from suchas.etl.extract.arguments import Arguments
from suchas.etl.extract.mentions import spans_of
from suchas.etl.tagging.annotations import NOUN_TAGS

OPENERS = ("as", "including", "like", "include", "includes", "included")


def parsed_members(arguments: Arguments) -> pa.Table:
    """Return each member of a list that follows "such as" or the like, or ends in "other"."""
    parse, later = arguments.parse, arguments.later
    leaders = parse.leader.take(later)
    is_opened = parse.says(parse.head.take(leaders), OPENERS) | parse.are(leaders, "appos")
    others = parse.having("amod")
    is_closed = parse.holds(others[parse.says(others, ["other"])]).take(later)
    leaders = distinct(leaders[is_opened | is_closed])
    lists, _, words = arguments.members(leaders)
    is_noun = parse.tagged(words, *NOUN_TAGS) & (parse.phrase.take(words) >= 0)
    # A list that starts in a bracket ends there.
    starts = leaders.take(lists)
    brackets = (np.flatnonzero(parse.tokens.are(own)) for own in "()")
    opened, closed = (own.searchsorted(words) - own.searchsorted(starts) for own in brackets)
    is_noun &= closed <= opened
    first, last = spans_of(parse, words[is_noun])
    return pa.table(
        {
            "sentence_id": parse.sentence.take(last),
            "leader": parse.place_of(leaders.take(lists[is_noun])),
            "first": parse.place_of(first),
            "last": parse.place_of(last),
        }
    )
