"""The quick array functions, against the plain ones that they stand in for."""

import numpy as np
import pytest

from suchas.etl import arrays
from suchas.etl.extract.parse import matches
from suchas.etl.tagging.tokens import tokenize


@pytest.mark.parametrize("size", [0, 1, 2, 7, 300])
def test_each_gives_what_numpy_does(size):
    draw = np.random.default_rng(size)
    one, other = draw.integers(5, size=(2, size), dtype=np.int32)
    flags = [one > 2, other > 1, one == other]
    expected = [
        (arrays.numbered(one), np.repeat(np.arange(size), one)),
        (arrays.are_among(one, [0, 3]), np.isin(one, [0, 3])),
        (arrays.chosen(flags[0], one, other), np.where(flags[0], one, other)),
        (arrays.first_fit(flags, [200, 0, 7], 9), np.select(flags, [200, 0, 7], 9)),
        (arrays.distinct(one), np.unique(one)),
        (arrays.rows_of([other], flags[0])[0], other[flags[0]]),
        (arrays.sums_of(np.repeat(flags[1], one), one), one * flags[1]),
    ]
    for found, wanted in expected:
        assert found.tolist() == wanted.tolist()


@pytest.mark.parametrize("sizes", [(0, 0), (0, 9), (9, 0), (5, 200), (200, 5), (50, 50)])
def test_joins_find_what_a_search_does(sizes):
    draw = np.random.default_rng(sizes)
    wanted, known = draw.integers(-1, 30, sizes[0]), np.sort(draw.integers(25, size=sizes[1]))
    pairs = np.argwhere(wanted[:, None] == known).tolist()
    assert np.column_stack(matches(wanted, known)).tolist() == pairs
    firsts = dict(reversed(pairs))
    assert arrays.places_in(wanted, known).tolist() == [firsts.get(n, -1) for n in range(sizes[0])]


def test_any_white_space_parts_tokens():
    tokens = tokenize(["", " ", "a\tb,\u00a0c  d", "", "e\n"])
    assert tokens.vocabulary.take(tokens.ids).to_pylist() == [*"ab,cde"]
    assert tokens.has_space.tolist() == [True, False, True, True, True, True]
    assert tokens.paragraphs.tolist() == [0, 0, 0, 5, 5, 6]
