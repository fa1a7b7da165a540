"""Parsers go astray on "co-founded" and "re-elected", which are three tokens. So they see one."""

from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from suchas.etl.arrays import Ints
from suchas.etl.tagging.annotations import ARCS, INSIDE, TAGS, Annotations, Tagger
from suchas.etl.tagging.tokens import Tokens


def prefixed_words(tokens: Tokens) -> Ints:
    """Return the tokens that follow a prefix and its hyphen."""
    words = np.flatnonzero(tokens.are("co", "re")[:-2]) + 2
    is_prefixed = tokens.are("-").take(words - 1) & ~tokens.has_space.take(words - 1)
    is_prefixed &= ~tokens.has_space.take(words - 2) & tokens.has_space.take(words - 3)
    spellings = tokens.vocabulary.take(tokens.ids.take(words))
    is_word = pc.match_substring_regex(spellings, r"^\pL{3,}$").to_numpy(zero_copy_only=False)
    found: Ints = words[is_prefixed & is_word]
    return found


def tagged_past_prefixes(tagger: Tagger, tokens: Tokens) -> Annotations:
    words = prefixed_words(tokens)
    is_seen = np.ones(len(tokens), bool)
    is_seen[words - 1] = is_seen[words - 2] = False
    seen = np.flatnonzero(is_seen)
    bounds = seen.searchsorted(tokens.paragraphs)
    own = tagger(
        replace(
            tokens, ids=tokens.ids[is_seen], has_space=tokens.has_space[is_seen], paragraphs=bounds
        )
    )
    own.head[:] = seen.take(np.arange(len(seen)) + own.head, mode="clip") - seen
    ranks = seen.searchsorted(words).repeat(2)
    labels = Annotations._make(np.insert(codes, ranks, codes.take(ranks)) for codes in own)
    for back, tag in ((2, "AFX"), (1, "HYPH")):
        labels.tag[words - back], labels.head[words - back] = TAGS.index(tag), back
        labels.arc[words - back] = ARCS.index("amod")
        labels.sentence[words - back + 1] = 0
        for codes in (labels.chunk, labels.entity):
            codes[words - back + 1] = INSIDE * (codes.take(words - 2) > 0)
    return labels
