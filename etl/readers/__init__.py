"""Files into documents. A record that cannot be read becomes a Skip and costs no other."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from suchas.etl.readers.files import gathered
from suchas.etl.readers.parts import records_of
from suchas.etl.readers.records import Document, Fields, Record, digest

# For scripts that read local files without a database.
__all__ = ["Document", "digest", "files_in", "read"]


def files_in(paths: Iterable[Path]) -> list[Path]:
    with gathered(list(map(str, paths))) as files:
        return [Path(file.location) for file in files]


def read(path: Path, fields: Fields | None = None) -> Iterator[Record]:
    with gathered([str(path)]) as files:
        for file in files:
            yield from (record for _, record in records_of(file, fields or Fields()))
