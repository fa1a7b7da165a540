"""Abbreviations that a document defines in brackets, before or after their long forms."""

import re
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Ints, offsets_of, ranges
from suchas.etl.extract.referents.documents import Text, flags_of
from suchas.etl.extract.referents.keys import firsts, found, keyed
from suchas.etl.extract.referents.things import Things
from suchas.schema.codes import Reference

# Unicode's classes of letters would take longer to compile than to match.
SHORT_FORM = r"^[a-z]?[A-ZÀ-Þ][\wÀ-ÿ&-]{0,6}[A-ZÀ-Þ0-9][A-Za-z]{0,2}$"
LONGEST = 12  # words of a long form
SMALL_WORDS = frozenset(
    ("a", "an", "and", "as", "at", "by", "for", "in", "of", "on", "or", "the", "to", "with")
)
BREAKS = frozenset('()[];:"“”')
NO_LETTER = re.compile(r"[\W_]")


class Abbreviations(NamedTuple):
    short: Ints  # a word
    first: Ints  # of the long form
    last: Ints


def long_form_size(short: str, words: list[str]) -> int:
    """Return how many of the last words the abbreviation stands for, or 0.

    Schwartz and Hearst's rule: the fewest words that start with its first letter and have the
    others in order. Words whose initials spell it are better still.
    """
    letters = NO_LETTER.sub("", short.removesuffix("s")).lower()
    joined, initials, fewest = "", "", 0
    for size, word in enumerate(reversed(words[-2 * len(letters) - 2 :]), start=1):
        if word in BREAKS or word == short:
            break
        joined = word + joined
        if word not in SMALL_WORDS and word[0].isalnum():
            initials = word[0] + initials
            if initials == letters:
                return size
            if not fewest and word[0] == letters[0] and len(initials) <= len(letters) + 1:
                rest = iter(joined)
                is_spelled = all(letter in rest for letter in letters)
                fewest = size * (is_spelled and len(joined) > len(letters) + 3)
    return fewest if len(letters) > 2 or fewest <= 2 else 0


def sizes_of(text: Text, short: Ints, first: Ints, last: Ints) -> Ints:
    parse, lengths = text.parse, last - first + 1
    words = parse.terms.take(parse.term.take(ranges(first, lengths)))
    runs = pa.ListArray.from_arrays(offsets_of(lengths), words).to_pylist()
    shorts = parse.tokens.vocabulary.take(parse.ids.take(short)).to_pylist()
    return np.fromiter(map(long_form_size, shorts, runs), np.int64, len(shorts))


def are_short_forms(text: Text, words: Ints) -> Ints:
    ids = text.parse.ids.take(words)
    written = text.parse.tokens.vocabulary.take(pa.array(ids, mask=words == text.parse.none))
    return np.flatnonzero(flags_of(pc.match_substring_regex(written, SHORT_FORM)))


def defined_abbreviations(text: Text) -> Abbreviations:
    parse = text.parse
    brackets = text.brackets[parse.says(text.brackets, "(")]
    brackets = brackets[parse.place_of(brackets) > 1]

    # the long form (LF), or (the "LF")
    short = parse.near(brackets, 1)
    for terms in (["the"], ['"']):
        short = np.where(parse.says(short, terms), parse.near(short, 1), short)
    rows = np.flatnonzero(parse.says(parse.near(short, 1), '),;"') & ~parse.tagged(short, "CD"))
    rows = rows[are_short_forms(text, short[rows])]
    short, last = short[rows], brackets[rows] - 1
    last -= parse.says(last, '",') & (parse.place_of(last) > 1)
    last -= parse.tagged(last, "POS") & (parse.place_of(last) > 1)
    sizes = sizes_of(text, short, last + 1 - np.minimum(parse.place_of(last), LONGEST), last)
    after = Abbreviations(*(own[sizes > 0] for own in (short, last + 1 - sizes, last)))

    # LF (long form)
    closings = np.append(text.brackets[parse.says(text.brackets, ")")], parse.none)
    last = closings.take(closings.searchsorted(brackets)) - 1
    rows = np.flatnonzero((last > brackets + 1) & (last <= brackets + LONGEST))
    rows = rows[parse.sentence[brackets[rows]] == parse.sentence[last[rows] + 1]]
    rows = rows[are_short_forms(text, brackets[rows] - 1)]
    short, first, last = brackets[rows] - 1, brackets[rows] + 1, last[rows]
    is_whole = sizes_of(text, short, first, last) == last - first + 1
    before = Abbreviations(*(own[is_whole] for own in (short, first, last)))

    short, first, last = map(np.concatenate, zip(after, before, strict=True))
    first -= 2 * parse.analysis.is_hyphenated.take(first)  # multi-modal model (MM)
    order = short.argsort(kind="stable")
    keys = text.keys(short[order], short[order])
    order = order[firsts(keys) == np.arange(len(keys))]
    return Abbreviations(short[order], first[order], last[order])


def unnamed_uses(text: Text, abbreviations: Abbreviations) -> Ints:
    """Return the abbreviations that the tagger took for common nouns."""
    parse, short = text.parse, abbreviations.short
    is_short = np.zeros(len(parse.tokens.vocabulary) + 1, bool)
    is_short[parse.ids.take(short)] = True
    words = np.flatnonzero(is_short.take(parse.ids))
    words = words[~parse.in_name(words) & parse.tagged(words, "NN", "NNS")]
    words = words[~parse.analysis.is_hyphenated.take(words)]
    wanted, keys = (keyed(text.document_of(own), parse.ids.take(own)) for own in (words, short))
    return words[found(wanted, keys, short) >= 0]


def lead_abbreviations(things: Things, abbreviations: Abbreviations) -> None:
    names, text, parse = things.names, things.text, things.names.parse
    short, first, last = abbreviations
    sources = things.named(text.keys(short, short))
    targets = things.named(text.keys(first, last))
    # The name may start before the letters do: U.S. Food and Drug Administration (FDA).
    ending = names.at.take(last)
    is_inside = (targets < 0) & (ending >= 0) & (ending == names.at.take(first))
    is_inside &= text.is_capitalised(first) & ~parse.says(first - 1, ("of", "the", "and"))
    targets[is_inside] = things.of(ending[is_inside])
    things.merge(sources, targets, Reference.ABBREVIATION)

    is_new = (sources >= 0) & (targets < 0)
    sources, first, last = sources[is_new], first[is_new], last[is_new]
    written = text.written(first, last)
    is_term = ~text.is_capitalised(last)
    is_opening = is_term & (parse.place_of(first) == 1) & ~parse.tagged(first, "NNP")
    lowered = pc.utf8_lower(pc.utf8_slice_codeunits(written, 0, 1))
    lowered = pc.binary_join_element_wise(lowered, pc.utf8_slice_codeunits(written, 1), "")
    is_opening &= ~text.is_upper(first)
    things.rename(sources, pc.if_else(is_opening, lowered, written), Reference.ABBREVIATION)
    things.is_term[sources[is_term]] = True
    # The tagger may have cut the long form in two: the Food | and | Drug Administration.
    parts = names.at.take(last)
    is_part = (
        ~is_term
        & text.is_capitalised(first)
        & (parts >= 0)
        & (np.append(names.first, 0).take(parts) > first)
    )
    things.lead(parts[is_part], sources[is_part], Reference.SHORT_NAME)
