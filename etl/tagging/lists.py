"""Which noun phrases are members of one coordinated list."""

import numpy as np

from suchas.etl.arrays import (
    Flags,
    Ints,
    covering,
    following,
    numbered,
    offsets_of,
    previous,
    ranges,
    spans,
)
from suchas.etl.tagging.annotations import ROLES, Annotations
from suchas.etl.tagging.phrases import Analysis, Spans
from suchas.etl.tagging.tokens import Tokens

LONGEST_ASIDE = 30


def asides(tokens: Tokens) -> Spans:
    """Return the innermost pairs of brackets."""
    marks = np.flatnonzero(tokens.are("(", "[", ")", "]"))
    is_opening = tokens.say(marks, "(", "[")
    is_pair = is_opening[:-1] & ~is_opening[1:] & (np.diff(marks) <= LONGEST_ASIDE)
    return Spans(marks[:-1][is_pair], marks[1:][is_pair] + 1)


def links(tokens: Tokens, after: Ints, next_starts: Ints) -> tuple[Flags, Flags]:
    """Flag the gaps between phrases that are a separator, and those with a conjunction."""
    say = tokens.say
    has_comma = say(after, ",", ";")
    has_quoted_comma = say(after - 2, ",", ";") & say(after - 1, '"')
    rest = after + has_comma
    conjoins = say(rest, "and", "or", "&", "nor") & (next_starts == rest + 1)
    rows = np.flatnonzero(next_starts == rest + 3)
    words = rest.take(rows)
    conjoins[rows] = say(words, "and") & say(words + 2, "or")
    conjoins[rows] |= say(words, "as") & say(words + 1, "well") & say(words + 2, "as")
    return conjoins | ((has_comma | has_quoted_comma) & (next_starts == rest)), conjoins


def complements(tokens: Tokens, labels: Annotations, phrases: Spans) -> Spans:
    """Return each "of Y" in "A, B of Y, C and D": a list that is under way runs on past it."""
    starts, stops = phrases
    is_comma = tokens.are(",")
    is_under_way = is_comma[starts - 1] & (np.roll(stops, 1) == starts - 1)
    is_under_way &= labels.role[stops - 1] == ROLES.index("conjunct")
    is_under_way &= labels.tagged("IN").take(stops, mode="clip") & (
        np.roll(starts, -1) == stops + 1
    )
    ends = np.roll(stops, -1)
    is_passed = is_under_way & is_comma.take(ends, mode="clip")
    return Spans(stops[is_passed], ends[is_passed])


def coordinated(tokens: Tokens, labels: Annotations, analysis: Analysis) -> tuple[Ints, Ints]:
    """Return the lists' members, as places in analysis.phrases, and each list's offset in them."""
    starts, stops = analysis.phrases
    passed = zip(asides(tokens), complements(tokens, labels, analysis.phrases), strict=True)
    brackets = Spans(*map(np.concatenate, passed))
    # A list runs on past a bracket, so the phrases inside brackets are chained apart.
    order = np.argsort(covering(*brackets, len(tokens))[starts], kind="stable")
    starts, stops = starts[order], stops[order]
    skips = np.zeros(len(tokens) + 1, np.int32)
    skips[brackets.starts] = brackets.stops - brackets.starts

    after = np.roll(stops + skips[stops], 1)
    is_linked, conjoins = links(tokens, after, starts)
    sentences = numbered(analysis.sentences.stops - analysis.sentences.starts).take(starts)
    roles = (labels.role * (labels.chunk > 0)).take(stops - 1)
    is_linked &= (sentences == np.roll(sentences, 1)) & (roles != ROLES.index("subject"))
    is_linked &= (roles == ROLES.index("conjunct")) | ~tokens.say(after, ";")
    is_pronoun = labels.tagged("WDT", "WP", "WP$", "EX")[starts]
    is_linked &= ~is_pronoun & ~previous(is_pronoun)
    firsts, ends = spans(is_linked | following(is_linked), is_linked)

    # A list ends at its last conjunction. With none, two phrases are more often an apposition.
    conjunctions = np.append(-1, np.flatnonzero(conjoins & is_linked))
    lasts = conjunctions[conjunctions.searchsorted(ends) - 1]
    has_conjunction = lasts > firsts
    sizes = np.where(has_conjunction, lasts + 1, ends) - firsts
    is_list = has_conjunction | (sizes > 2) | (roles[ends - 1] == ROLES.index("conjunct"))
    return order[ranges(firsts[is_list], sizes[is_list])], offsets_of(sizes[is_list])
