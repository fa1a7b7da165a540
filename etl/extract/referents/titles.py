"""The names in documents' titles, and the words of the text that spell them."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.referents.documents import Text, flags_of

QUALIFIER = r" \(.*\)$|(, [^a-z ,][^ ,]*( [^a-z ,][^ ,]*){0,2}){1,2}$"
AFTER_A_TITLE = ("(", ",", '"', "is", "was", "are", "were", "in")


def letters_of(texts: pa.Array) -> pa.Array:
    for old, new in ((" ", ""), ("\u2019", "'"), ("\u2013", "-")):
        texts = pc.replace_substring(texts, old, new)
    return pc.utf8_lower(texts)


def subjects_of(titles: pa.Array) -> pa.Array:
    """Return Mercury for "Mercury (planet)", and Paris for "Paris, Texas"."""
    return pc.utf8_trim_whitespace(pc.replace_substring_regex(titles, QUALIFIER, ""))


class Titles:
    """A name for each document, or "". It is compared with the text by its letters."""

    def __init__(self, text: Text, names: pa.Array) -> None:
        self.text, self.names = text, names
        self.has_article = flags_of(pc.starts_with(names, "The "))
        self.bare = pc.if_else(self.has_article, pc.utf8_slice_codeunits(names, 4), names)
        self.letters = letters_of(self.bare)
        self.size = pc.utf8_length(self.letters).to_numpy()

    def are_spelled(self, first: Ints, last: Ints) -> Flags:
        """Flag the runs of words that are their document's title."""
        text, numbers = self.text, self.text.document_of(first)
        sizes = text.letters_before.take(last + 1) - text.letters_before.take(first)
        fits: Flags = sizes == self.size.take(numbers)
        written = letters_of(text.written(first[fits], last[fits]))
        fits[fits] = flags_of(pc.equal(written, self.letters.take(numbers[fits])))
        return fits

    def openings(self) -> tuple[Ints, Ints]:
        """Return the first and last words of the titles that open their documents."""
        text, parse = self.text, self.text.parse
        numbers = np.flatnonzero((self.size > 0) & (text.starts < text.stops))
        first = text.starts.take(numbers)
        for terms in (['"'], ["the"]):
            first = first + (parse.says(first, terms) & (parse.near(first, 1) != parse.none))
        ends = text.letters_before.take(first) + self.size.take(numbers)
        last = text.letters_before.searchsorted(ends) - 1
        is_inside = parse.sentence.take(last) == parse.sentence.take(first)
        first, last = first[is_inside], last[is_inside]
        fits = self.are_spelled(first, last) & text.is_capitalised(first)
        after = parse.near(last, 1)
        is_foreign = ~text.lexicon.are_nouns(last) & parse.says(after, ("is", "("))
        is_foreign &= parse.tagged(last, "NN", "FW") & (last > first)  # Quercus ilex
        is_closed = (
            parse.tagged(last, "CD", "POS") | parse.says(last, "?!") | parse.says(after, '"')
        )
        fits &= (text.is_capitalised(last) | is_closed | is_foreign) & parse.says(
            after, AFTER_A_TITLE
        )
        return first[fits], last[fits]

    def outer_terms(self, numbers: Ints) -> tuple[Ints, Ints]:
        """Return the first and last terms of these titles, or -1 for one that is in no text."""
        spaced = pc.replace_substring(pc.utf8_lower(self.bare.take(numbers)), "-", " ")
        split = pc.split_pattern(spaced, " ")
        known = self.text.parse.term_numbers
        terms = np.array([known.get(own, -1) for own in split.flatten().to_pylist()], np.int32)
        offsets = split.offsets.to_numpy()
        return terms.take(offsets[:-1]), terms.take(offsets[1:] - 1)
