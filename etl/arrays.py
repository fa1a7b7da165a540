"""Flat arrays: runs of consecutive items, and sorting."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Ints = NDArray[np.integer]
Flags = NDArray[np.bool_]


def offsets_of(lengths: Ints | Flags) -> Ints:
    """Return where each run starts when they are laid end to end, then where the last stops."""
    offsets = np.zeros(len(lengths) + 1, np.int32)
    np.cumsum(lengths, out=offsets[1:])
    return offsets


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """Return range(start, start + length) for every run, end to end."""
    offsets = offsets_of(lengths)
    steps = np.ones(offsets[-1] + 1, np.int32)  # summing steps is twice as fast as np.repeat
    np.add.at(
        steps, offsets[:-1], np.diff(starts.astype(np.int32) - offsets[:-1], prepend=np.int32(1))
    )
    return steps.cumsum(out=steps)[:-1]


def numbered(lengths: Ints) -> Ints:
    """Return for each item of the runs, laid end to end, the number of its run."""
    offsets = offsets_of(lengths)
    steps = np.zeros(offsets[-1] + 1, np.int32)
    np.add.at(steps, offsets[1:], np.int32(1))
    return steps.cumsum(out=steps)[:-1]


def previous(flags: Flags) -> Flags:
    """Return each item's predecessor's flag; the first item gets False."""
    return np.concatenate([[False], flags])[:-1]


def following(flags: Flags) -> Flags:
    """Return each item's successor's flag; the last item gets False."""
    return np.concatenate([flags, [False]])[1:]


def are_among(codes: Ints, wanted: Collection[int]) -> Flags:
    """Flag the codes that are wanted. For a few, comparing is many times faster than a table."""
    flags = np.zeros(codes.shape, bool)
    for code in wanted:
        flags |= codes == code
    return flags


def chosen(flags: Flags, values: Ints, other: Ints | int) -> Ints:
    """As np.where, which is many times slower when the flags follow no pattern."""
    either: Ints = np.multiply(values - other, flags) + other
    return either


def first_fit(options: Sequence[Flags], values: Iterable[int], other: Ints | int = 0) -> Ints:
    """As np.select, for values that fit in a byte."""
    codes: Ints = np.full(len(options[0]), other, np.uint8)
    for flags, value in reversed(list(zip(options, values, strict=True))):
        codes += (np.uint8(value) - codes) * flags
    return codes


def distinct(values: Ints) -> Ints:
    """As np.unique, which is many times slower."""
    values = np.sort(values)
    return values.compress(np.append(True, values[1:] != values[:-1])[: len(values)])


def sums_of(values: Ints | Flags, lengths: Ints) -> Ints:
    """Return the sum of each run. The runs lie end to end."""
    return np.diff(offsets_of(values).take(offsets_of(lengths)))


def rows_of(columns: Iterable[NDArray[Any]], rows: Ints | Flags) -> list[NDArray[Any]]:
    """Return some rows of each column. Indexing by flags is many times slower than take."""
    places = np.flatnonzero(rows) if rows.dtype == bool else rows
    return [column.take(places) for column in columns]


def covering(starts: Ints, stops: Ints, size: int) -> Flags:
    """Flag the items from each start up to its stop."""
    flags = np.zeros(size, bool)
    flags[ranges(starts, stops - starts)] = True
    return flags


def spans(is_inside: Flags, continues: Flags) -> tuple[Ints, Ints]:
    """Return the starts and stops of runs. An item that continues joins the one before it."""
    joins = continues & is_inside & previous(is_inside)
    return np.flatnonzero(is_inside & ~joins), np.flatnonzero(is_inside & ~following(joins)) + 1


def cuts(starts: Ints, stops: Ints, longest: int) -> Ints:
    """Return where to cut runs so that no piece is longer than this."""
    starts, stops = rows_of((starts, stops), stops - starts > longest)
    counts = (stops - starts - 1) // longest
    pieces: Ints = np.repeat(starts, counts) + longest * ranges(np.ones_like(starts), counts)
    return pieces


def ranked(values: pa.Array) -> tuple[pa.Array, Ints]:
    """Return the distinct values in order, and each value's place among them."""
    encoded = values.dictionary_encode()
    order = pc.sort_indices(encoded.dictionary).to_numpy()
    places = np.zeros(len(order), np.int32)
    places[order] = np.arange(len(order), dtype=np.int32)
    return encoded.dictionary.take(order), places.take(encoded.indices.to_numpy())


def places_in(wanted: pa.Array | Ints, known: pa.Array | Ints) -> Ints:
    """Return the place of the first known value that equals each wanted one, or -1."""
    wanted, known = (
        pa.array(own) if isinstance(own, np.ndarray) else own for own in (wanted, known)
    )
    places = np.arange(len(known), dtype=np.int32)
    if len(known) > 4 * len(wanted):  # a small hash table is faster
        places = places.compress(pc.is_in(known, wanted).to_numpy(zero_copy_only=False))
        known = known.take(places)
    found = pc.index_in(wanted, known).fill_null(-1).to_numpy()
    firsts: Ints = np.append(places, np.int32(-1)).take(found)
    return firsts


def looked_up(table: pa.Table, values: Mapping[str, pa.Array]) -> pa.Table:
    """Return the table with values in place of the numbers that some columns have for them."""
    columns = zip(table.column_names, table.columns, strict=True)
    return pa.table(
        {name: values[name].take(own) if name in values else own for name, own in columns}
    )


def sorted_order(first: Ints, second: Ints) -> Ints:
    """Return the stable order by two keys. Sorting one packed number is fastest."""
    keys = np.subtract(first, first.min() if len(first) else 0, dtype=np.int64)
    keys <<= int(second.max(initial=0)).bit_length()
    keys |= second
    bits = len(keys).bit_length()
    if int(keys.max(initial=0)).bit_length() + bits > 63:
        return keys.argsort(kind="stable")
    keys <<= bits
    keys |= np.arange(len(keys))
    keys.sort()
    keys &= 2**bits - 1
    return keys


def joined_texts(columns: list[tuple[pa.Array, Ints]], separator: str) -> pa.Array:
    """Join texts[numbers] of each column, leaving out nulls. Each distinct row is made once."""
    keys = np.zeros(len(columns[0][1]), np.int64)
    for texts, numbers in columns:
        if keys.max(initial=0) >= 2**62 // len(texts):
            keys = pa.array(keys).dictionary_encode().indices.to_numpy().astype(np.int64)
        keys = keys * len(texts) + numbers
    encoded = pa.array(keys).dictionary_encode()
    examples = np.zeros(len(encoded.dictionary), np.int64)
    examples[encoded.indices.to_numpy()] = np.arange(len(keys))
    parts = [texts.take(numbers.take(examples)) for texts, numbers in columns]
    nothing = pa.repeat("", len(examples))  # Arrow drops a row of nulls alone
    joined = pc.binary_join_element_wise(nothing, *parts, separator, null_handling="skip")
    return pc.utf8_ltrim(joined, separator).take(encoded.indices)
