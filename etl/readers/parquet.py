"""Parquet: a row is a record."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, BinaryIO

import pyarrow as pa
from pyarrow.parquet import ParquetFile

from suchas.etl.readers.records import Piece, column_name, named
from suchas.etl.readers.streams import BLOCK, seekable
from suchas.etl.readers.tables import check_expansion, header_among

MOST_ROWS, BATCH_BYTES = 256, 64 * 2**20
VALUE_BYTES = 16  # what a value takes once read, even one that is stored as a count of repeats


def field_paths(fields: Iterable[pa.Field]) -> Iterator[str]:
    for field in fields:
        name = column_name(field.name)
        if pa.types.is_struct(field.type):
            yield from (f"{name}.{inner}" for inner in field_paths(field.type))
        else:
            yield name


def longest_repeat(chunk: Any) -> float:
    """Return a bound on a value that a column stores once, and may give in every row."""
    size: int = chunk.total_uncompressed_size
    if "DELTA_BYTE_ARRAY" in chunk.encodings:
        return size
    if not chunk.has_dictionary_page:
        return 0
    stored: int = chunk.data_page_offset - chunk.dictionary_page_offset
    return size * min(abs(stored) / max(chunk.total_compressed_size, 1), 1)


def batch_size(group: Any, stored: int) -> int:
    """Return how many of a row group's rows fit in memory at once, judging by its description."""
    chunks = [group.column(place) for place in range(group.num_columns)]
    rows = max(group.num_rows, 1)
    check_expansion(sum(chunk.total_uncompressed_size for chunk in chunks), stored)
    # One row may hold all of its lists' items.
    check_expansion(VALUE_BYTES * sum(chunk.num_values - rows for chunk in chunks), stored)
    row = sum(
        chunk.total_uncompressed_size / rows + longest_repeat(chunk) * chunk.num_values / rows
        if chunk.physical_type == "BYTE_ARRAY"
        else VALUE_BYTES * chunk.num_values / rows
        for chunk in chunks
    )
    return int(min(max(BATCH_BYTES / max(row, 1), 1), MOST_ROWS))


def plain_values(column: pa.Array) -> list[object]:
    """Return times as text, and a string that is not UTF-8 as bytes, which cost one row at most."""
    with suppress(pa.ArrowInvalid):
        column = column.cast(pa.string()) if pa.types.is_temporal(column.type) else column
    values: list[object]
    try:
        values = column.to_pylist()
    except UnicodeDecodeError:
        values = column.cast(pa.large_binary()).to_pylist()
    return values


def rows_in(parquet: ParquetFile, stored: int) -> Iterator[tuple[object, ...]]:
    unpacked = 0
    for place in range(parquet.num_row_groups):
        size = batch_size(parquet.metadata.row_group(place), stored)
        for batch in parquet.iter_batches(size, [place], use_threads=False):
            unpacked += batch.nbytes + VALUE_BYTES * batch.num_rows
            check_expansion(unpacked, stored)
            yield from zip(*map(plain_values, batch.columns), strict=True)


def read_parquet(stream: BinaryIO, required: Sequence[str]) -> Iterator[Piece]:
    with seekable(stream) as file:
        stored = file.seek(0, io.SEEK_END)
        parquet = ParquetFile(file, buffer_size=BLOCK, pre_buffer=False)
        names = parquet.schema_arrow.names
        header_among([list(field_paths(parquet.schema_arrow))], required)
        for number, cells in enumerate(rows_in(parquet, stored), start=1):
            yield Piece(number, partial(named, list(zip(names, cells, strict=True))))
