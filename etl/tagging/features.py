"""What the built-in network sees of a word, and how paragraphs are laid out for it."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Ints, places_in
from suchas.etl.tagging.tokens import Tokens

DILATIONS = (1, 2, 4, 8, 1, 3, 1)
REACH = sum(DILATIONS)  # how many tokens to each side bear on a token's scores
GAP = max(DILATIONS)  # the places between paragraphs, which every layer leaves blank
AFFIXES = {
    "term": (0, None),
    "prefix1": (0, 1),
    "prefix3": (0, 3),
    "suffix2": (-2, None),
    "suffix3": (-3, None),
    "suffix4": (-4, None),
}
SHAPE_TESTS = ("lower", "upper", "title", "digit", "alpha", "alnum")
LONGEST_SHAPE = 7
SHAPES = 2 ** (len(SHAPE_TESTS) + 1) * (LONGEST_SHAPE + 1)

Lexicon = dict[str, pa.Array]  # for each affix, the values that have an embedding


def affixes_of(terms: pa.Array) -> dict[str, pa.Array]:
    return {
        name: pc.utf8_slice_codeunits(terms, start, stop) if start or stop else terms
        for name, (start, stop) in AFFIXES.items()
    }


def shapes_of(words: pa.Array) -> Ints:
    shapes: Ints = np.minimum(pc.utf8_length(words).to_numpy(), LONGEST_SHAPE)
    tests = [pc.call_function(f"utf8_is_{name}", [words]) for name in SHAPE_TESTS]
    for test in [*tests, pc.ends_with(words, ".")]:
        shapes = 2 * shapes + test.to_numpy(zero_copy_only=False)
    return shapes


def embedding_rows(tokens: Tokens, lexicon: Lexicon) -> Ints:
    """Return, for each feature and distinct word, its row in one table of embeddings.

    Each affix has a block of rows, whose first stands for any unknown value. Shapes come last.
    """
    rows, first = [], 0
    for name, values in affixes_of(tokens.terms).items():
        rows.append(first + 1 + places_in(values, lexicon[name]))
        first += 1 + len(lexicon[name])
    return np.stack([*rows, first + shapes_of(tokens.vocabulary)])


def places_of(paragraphs: Ints) -> Ints:
    """Return each token's place in a stream where no layer sees from one paragraph to the next."""
    gaps = GAP * np.arange(1, len(paragraphs))
    places: Ints = np.repeat(gaps, np.diff(paragraphs))
    places += np.arange(len(places))
    return places
