"""JSON and JSON Lines: an object is a record."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import BinaryIO

from suchas.etl.readers.records import (
    LARGEST_RECORD,
    TOO_LARGE,
    Piece,
    Row,
    column_name,
    field_names,
    named,
)
from suchas.etl.readers.streams import NOT_TEXT, joined, lines_of
from suchas.etl.readers.unreadable import Unreadable

DECODER = json.JSONDecoder(strict=False)  # a raw tab in a string is unambiguous
LIST_OF_OBJECTS = re.compile(r"\s*\[\s*(\{|$)")
VALUE = re.compile(r"\S")


@contextmanager
def parsing(with_line: bool) -> Iterator[None]:
    try:
        yield
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if with_line else ""
        raise Unreadable(f"not JSON ({error.msg}: {line}column {error.colno})") from error
    except (RecursionError, ValueError) as error:
        raise Unreadable("JSON nested too deeply, or with too long a number") from error


def row_of(value: object) -> Row:
    if not isinstance(value, dict):
        raise Unreadable('not a JSON object like {"text": "..."}')
    return named(list(value.items()))


def line_row(line: str) -> Row:
    if len(line) >= LARGEST_RECORD:
        raise Unreadable(TOO_LARGE)
    if "\0" in line:
        raise Unreadable(NOT_TEXT)
    with parsing(with_line=False):
        return row_of(DECODER.decode(line.strip()))


def line_pieces(lines: Iterator[str]) -> Iterator[Piece]:
    for number, line in enumerate(lines, start=1):
        if line.strip():
            yield Piece(number, partial(line_row, line))


def is_list_of_objects(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def values_in(text: str, required: Sequence[str]) -> Iterator[object]:
    """Yield each value, or the items of a list that is alone or the only one in an object."""
    end = 0
    while start := VALUE.search(text, end):
        with parsing(with_line=True):
            value, end = DECODER.raw_decode(text, start.start())
        if isinstance(value, dict) and not {*required} & {
            *map(column_name, value),
            *field_names(value),
        }:
            lists = [item for item in value.values() if is_list_of_objects(item)]
            value = lists[0] if len(lists) == 1 else value
        yield from value if isinstance(value, list) else [value]


def is_one_value(first: str, second: str) -> bool:
    """Whether the first line opens a list, or an object that the second goes on with."""
    if first.lstrip().startswith("["):
        return LIST_OF_OBJECTS.match(first) is not None
    is_open = first.rstrip().endswith(("{", "[")) or second.lstrip().startswith('"')
    return first.lstrip().startswith("{") and is_open


def read_json(stream: BinaryIO, required: Sequence[str]) -> Iterator[Piece]:
    """Either ending is used for either form, so the first lines tell which it is."""
    lines, head, filled = lines_of(stream), [], []
    for line in lines:
        head.append(line)
        filled += [line] if line.strip() else []
        if len(filled) == 2:
            break
    if len(filled) == 2 and not is_one_value(*filled):
        yield from line_pieces(chain(head, lines))
    else:
        for number, value in enumerate(values_in(joined(chain(head, lines)), required), start=1):
            yield Piece(number, partial(row_of, value))
