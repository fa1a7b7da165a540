"""Runs of words as 64-bit keys, and joins on such keys. No order is ever taken from a key."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Ints, offsets_of, ranges

STIR = np.int64(0x2545F4914F6CDD1D)


def keyed(first: Ints, *others: Ints) -> Ints:
    keys = first.astype(np.int64)
    for other in others:
        keys = (keys + 1) * STIR
        keys ^= keys >> 29
        keys += other
    return keys


def run_keys(terms: Ints, lengths: Ints) -> Ints:
    """Return a key for each run of terms. The runs lie end to end."""
    parts = keyed(terms, ranges(np.zeros_like(lengths), lengths), terms) * STIR
    sums = np.concatenate([[0], np.cumsum(parts)])
    return np.diff(sums.take(offsets_of(lengths)))


def found(wanted: Ints, keys: Ints, values: Ints) -> Ints:
    """Return the value of the first of `keys` that equals each wanted one, or -1."""
    places = pc.index_in(pa.array(wanted), pa.array(keys)).fill_null(-1).to_numpy()
    return np.append(values, -1).take(places)


def firsts(keys: Ints) -> Ints:
    """Return the place of the first key that equals each one."""
    groups = pa.array(keys).dictionary_encode().indices.to_numpy()
    is_new = np.diff(np.maximum.accumulate(groups), prepend=-1) > 0
    return np.flatnonzero(is_new).take(groups)


def sole(wanted: Ints, keys: Ints, values: Ints) -> Ints:
    """Return the value that all equal `keys` agree on, or -1."""
    leaders = firsts(keys)
    agreed = values.copy()
    agreed[leaders[values != values.take(leaders)]] = -1
    return found(wanted, keys, agreed)
