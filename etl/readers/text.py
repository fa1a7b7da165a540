"""Plain text: a file is a document."""

from collections.abc import Iterator, Sequence
from typing import BinaryIO

from suchas.etl.readers.long_texts import text_in
from suchas.etl.readers.records import Piece
from suchas.etl.readers.streams import lines_of, text_lines


def read_text(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    yield Piece(None, lambda: {"text": text_in(text_lines(lines_of(stream)))})
