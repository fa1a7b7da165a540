"""Plain text: a file is a document."""

from collections.abc import Iterator, Sequence
from typing import BinaryIO

from suchas.etl.readers.records import Piece
from suchas.etl.readers.streams import joined, lines_of


def read_text(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    yield Piece(None, lambda: {"text": joined(lines_of(stream))})
