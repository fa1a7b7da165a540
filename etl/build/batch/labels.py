"""The words of a span, cleaned: "the world's most famous French writers" is "French writer".

A label keeps what follows its last empty or subjective word.
"""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, following, previous, ranges, sums_of
from suchas.etl.build.batch.database import Batch
from suchas.etl.build.batch.words import (
    NAME_TAGS,
    are_in,
    are_tagged,
    flags_of,
    joined_runs,
    matching,
    with_columns,
)
from suchas.etl.extract.words import listed
from suchas.etl.tagging.annotations import NOUN_TAGS
from suchas.schema.codes import SENTENCE
from suchas.sql import script

LONGEST = 4  # words
MODIFIER_TAGS = (*NOUN_TAGS, "JJ", "VBG", "VBN", "FW", "AFX")
PLAIN_WORD, PLAIN_NOUN = r"^\pL[\pL\pN\pM&.'’+–-]*$", r"^\pL[\pL\pM'’-]+$"
EMPTY_WORD = "^(then|ever)-|-(based|born|known|winning|selling|largest|best)$"
ORDINAL = r"(\d(st|nd|rd|th)|(teen|tie|ur|f|x|ven|eigh|nin|ten)th|first|second|third|^next)$"


def initials_of(texts: pa.Array) -> tuple[pa.Array, pa.Array]:
    return pc.utf8_slice_codeunits(texts, 0, 1), pc.utf8_slice_codeunits(texts, 1)


def spaced(*texts: pa.Array) -> pa.Array:
    return pc.binary_join_element_wise(*texts, " ", null_handling="skip")


def singulars_of(batch: Batch, nouns: pa.Array) -> pa.Array:
    encoded = nouns.dictionary_encode()
    batch.add("plurals", pa.table({"word": encoded.dictionary}))
    batch.make("singulars", script("extract/singulars"))
    return batch.table("singulars")["singular"].combine_chunks().take(encoded.indices)


class Labels:
    """Arrays with an item for each word of each label.

    A word here is a run of text without a space, and has the tag of its last token.
    """

    def __init__(self, batch: Batch, spans: pa.Table) -> None:
        words, positions = batch.words, spans["first"].to_numpy()
        lengths = spans["last"].to_numpy() - positions + 1
        tokens, closings = ranges(words.at(positions), lengths), lengths.cumsum() - 1
        is_end = words.has_space.take(tokens)
        is_end[closings] = True
        self.heads = is_end.cumsum().take(closings) - 1  # each label's last word
        self.sizes = np.diff(self.heads, prepend=-1)
        self.firsts = self.heads - self.sizes + 1
        self.place = ranges(np.ones_like(self.sizes), self.sizes)
        self.after = self.sizes.repeat(self.sizes) - self.place  # how many words follow
        self.tags = words.tags.take(tokens[is_end])
        openings = tokens[np.roll(is_end, 1)]
        self.is_capitalised = words.are_capitalised(openings)
        encoded = words.texts(openings, tokens[is_end]).dictionary_encode()
        self.spellings, self.ids = encoded.dictionary, encoded.indices.to_numpy()
        self.terms = pc.utf8_lower(self.spellings)
        self.term = self.terms.take(self.ids)

        singulars = singulars_of(batch, self.term.take(self.heads))
        plain = pc.replace_with_mask(self.term, self.after == 0, singulars)
        self.lemma = pc.if_else(self.tagged("NNP"), self.term, plain)
        self.opens_pair = self.opening(batch, plain, 2, self.after > 0)
        self.opens_term = self.opens_pair | self.opening(batch, self.term, 3, self.after == 2)
        titled = pc.utf8_slice_codeunits(self.spellings, 1, 2)
        is_titled = self.is_capitalised & flags_of(pc.utf8_is_lower(titled)).take(self.ids)
        self.has_title_head = is_titled.take(self.heads).repeat(self.sizes)
        self.is_lower = flags_of(pc.equal(self.spellings, self.terms)).take(self.ids)
        initial = self.firsts[positions % SENTENCE == 1]
        self.is_lower[initial] |= self.are_lowered(batch, initial)

    def opening(self, batch: Batch, terms: pa.Array, size: int, is_wanted: Flags) -> Flags:
        """Flag the words that open one of the dictionary's nouns of so many words."""
        nouns = spaced(*(terms.take(np.flatnonzero(is_wanted) + step) for step in range(size)))
        is_wanted[is_wanted] = batch.commonness("nouns", nouns) >= 0
        return is_wanted

    def are_lowered(self, batch: Batch, initial: Ints) -> Flags:
        """Flag the words whose capital only opens their sentence."""
        adjective = batch.commonness("adjectives", self.term.take(initial))
        noun, tags = batch.commonness("nouns", self.lemma.take(initial)), self.tags.take(initial)
        is_common = np.where(
            noun < 0, ~are_tagged(tags, *NAME_TAGS), (noun > 0) & ~are_tagged(tags, "NNP")
        )
        rests = initials_of(self.spellings.take(self.ids.take(initial)))[1]
        flags: Flags = np.where(adjective < 0, is_common, adjective > 0)
        flags &= flags_of(pc.equal(rests, pc.utf8_lower(rests)))
        # The capital of "Prime Minister" is its own.
        flags &= ~(self.has_title_head & self.opens_pair).take(initial)
        return flags

    def tagged(self, *names: str) -> Flags:
        return are_tagged(self.tags, *names)

    def follow(self, flags: Flags) -> Flags:
        """Flag the words that come after a flagged word of their label."""
        flags = previous(flags)
        flags &= self.place > 1
        return flags

    def are_listed(self, name: str) -> Flags:
        flags: Flags = are_in(self.terms, listed(name)).take(self.ids)
        return flags

    def last_of(self, flags: Flags) -> Ints:
        """Return the place in each label of its last flagged word, or 0."""
        places: Ints = np.maximum.reduceat(self.place * flags, self.firsts)
        return places

    def term_at(self, places: Ints) -> pa.Array:
        return self.term.take(pa.array(self.firsts + places - 1, mask=places == 0))

    def joined(self, texts: pa.Array, is_kept: Flags) -> pa.Array:
        counts = sums_of(is_kept, self.sizes)
        return pc.if_else(counts > 0, joined_runs(texts.filter(is_kept), counts, " "), None)

    def are_dropped(self) -> Flags:
        is_empty = self.are_listed("empty_modifiers")
        is_empty |= self.tagged("VBN") & ~matching(self.terms, "-").take(self.ids)
        is_graded = self.follow(self.tagged("RB", "RBR", "RBS", "JJ") & ~self.is_capitalised)
        is_empty |= self.tagged("VBG") & is_graded
        is_odd = ~matching(self.spellings, PLAIN_WORD) | matching(self.terms, EMPTY_WORD)
        flags: Flags = ~self.tagged(*MODIFIER_TAGS) | is_odd.take(self.ids)
        flags |= self.is_lower & (self.has_title_head | is_empty & ~self.opens_term)
        flags |= (self.place == 1) & ~self.has_title_head & self.are_listed("quantifiers")
        flags &= self.after > 0
        return flags

    def shown(self) -> pa.Array:
        """Return each word as its label has it. The last is in the singular."""
        written = self.spellings.take(self.ids)
        own, lemmas = written.take(self.heads), self.lemma.take(self.heads)
        nouns = pc.if_else(
            pc.equal(lemmas, self.term.take(self.heads)),
            pc.replace_substring_regex(own, "^([A-ZÀ-Þ]{2,})s$", r"\1"),
            pc.binary_join_element_wise(initials_of(own)[0], initials_of(lemmas)[1], ""),
        )
        capitalised = pc.replace_with_mask(written, self.after == 0, nouns)
        return pc.if_else(self.is_lower, self.lemma, capitalised)


def cleaned_labels(batch: Batch) -> pa.Table:
    """A span that may be a label, with that label and what its words show."""
    spans = batch.tables["spans"]
    ends_in_a_noun = batch.words.tagged(batch.words.at(spans["last"].to_numpy()), *NOUN_TAGS)
    spans = spans.filter(flags_of(spans["is_label"]) & ends_in_a_noun)
    words = Labels(batch, spans)
    sizes, heads, is_modifier = words.sizes, words.heads, words.after > 0
    is_dropped, shown = words.are_dropped(), words.shown()
    denies = is_modifier & words.is_lower & ~words.opens_term & words.are_listed("privatives")
    last_dropped = words.last_of(is_dropped | denies)
    # What follows "and" or "of" is the tail of a modifier, and means nothing alone.
    last_break = words.last_of(is_modifier & words.tagged("CC", "IN", "TO"))
    is_bare = (last_break > 0) & (last_break >= last_dropped) | (sizes - last_dropped > LONGEST)
    ends_in_a_term = words.follow(words.opens_term).take(heads) & (last_dropped < sizes - 1)
    first_kept = np.where(is_bare, sizes - ends_in_a_term, last_dropped + 1)
    privatives = words.term_at(words.last_of(denies))
    # "Largest" and "second" say nothing of a class, but make another relation.
    is_superlative = words.tagged("JJS", "RBS")
    is_rank = is_superlative | words.follow(words.tagged("RBS")) | words.are_listed("ordinals")
    # The 16th president is a president, but the 16th largest city is not the largest.
    is_ordinal = matching(words.terms, ORDINAL).take(words.ids) & words.is_lower
    is_rank |= is_ordinal & is_modifier & following(is_superlative)
    lemmas, nouns = words.lemma.take(heads), pc.utf8_lower(shown.take(heads))
    is_inflected = flags_of(pc.not_equal(lemmas, words.term.take(heads)))
    return with_columns(
        spans,
        label=spaced(privatives, words.joined(shown, words.place >= first_kept.repeat(sizes))),
        head=nouns,
        privative=privatives,
        rank=words.joined(words.term, is_rank),
        determiner=words.term_at(words.tagged("DT", "CD", "PRP$").take(words.firsts)),
        is_plural=words.tagged("NNS", "NNPS").take(heads) | is_inflected,
        is_capitalised=~words.is_lower.take(heads),
        is_known=batch.commonness("nouns", lemmas) > 0,
        is_compound=words.follow(words.tagged("NN") & ~is_dropped).take(heads),
        is_possessed=words.last_of(words.tagged("POS", "PRP$")) > 0,
        is_superlative=words.last_of(is_superlative) > 0,
    ).filter(matching(nouns, PLAIN_NOUN))
