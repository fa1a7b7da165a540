"""Runs of words as 64-bit keys, and joins on such keys. No order is ever taken from a key."""

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Ints, offsets_of, places_in, ranges, sorted_order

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
    result: Ints = np.append(values, -1).take(places_in(wanted, keys))
    return result


def firsts(keys: Ints) -> Ints:
    """Return the place of the first key that equals each one."""
    groups = pa.array(keys).dictionary_encode().indices.to_numpy()
    is_new = np.diff(np.maximum.accumulate(groups), prepend=-1) > 0
    places: Ints = np.flatnonzero(is_new).take(groups)
    return places


def sole(wanted: Ints, keys: Ints, values: Ints) -> Ints:
    """Return the value that all equal `keys` agree on, or -1."""
    is_wanted = places_in(keys, wanted) >= 0
    keys, values = keys[is_wanted], values[is_wanted]
    leaders = firsts(keys)
    agreed = values.copy()
    agreed[leaders[values != values.take(leaders)]] = -1
    return found(wanted, keys, agreed)


def latest(wanted: Ints, at: Ints, keys: Ints, words: Ints, values: Ints) -> tuple[Ints, Ints]:
    """Of the equal `keys` before each word `at`, find the last, and the last with another value.

    Return their places, or -1.
    """
    own, groups = (places_in(each, wanted).astype(np.int64) for each in (wanted, keys))
    order = np.flatnonzero(groups >= 0)
    order = order.take(sorted_order(groups.take(order), words.take(order)))
    groups, values = groups.take(order), values.take(order)
    last = ((groups << 32) + words.take(order)).searchsorted((own << 32) + at) - 1
    is_new = np.append(True, values[1:] != values[:-1])[: len(values)]
    run_starts = np.maximum.accumulate(np.arange(len(values)) * is_new)
    other = np.append(run_starts, 0).take(last) - 1
    groups, order = np.append(groups, -2), np.append(order, -1)
    last, other = (
        np.where(groups.take(each) == own, order.take(each), -1) for each in (last, other)
    )
    return last, np.where(last >= 0, other, -1)
