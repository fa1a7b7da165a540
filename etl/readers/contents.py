"""A stream into the records that it holds, through any archives that lie between."""

import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO, NamedTuple

from suchas.etl.errors import UserError
from suchas.etl.readers.archives import Member, pass_over, tar_members, zip_format, zip_members
from suchas.etl.readers.formats import (
    ARCHIVES,
    FORMATS,
    ending_of,
    format_found,
    require,
)
from suchas.etl.readers.records import Piece, Row
from suchas.etl.readers.streams import (
    FREE_MARKUP,
    Layer,
    Unpacked,
    head_of,
    layer_of,
    recoded,
    seekable,
    unpacked,
)
from suchas.etl.readers.unreadable import Unreadable
from suchas.schema.credentials import without_credentials

NO_READER = "no reader for this kind of file ({}); name one with --reader"
# The others are binary, or name their encoding inside.
TEXTUAL = ("text", "markdown", "json", "csv", "tsv", "html", "wikiextractor")


class Request(NamedTuple):
    required: Sequence[str]  # the columns that a table must have
    reader: str | None = None  # the one that the user chose
    charset: str | None = None  # the one that a server named


class Found(NamedTuple):
    """One record, or all of a member that is read whole, and only if its pieces are asked for."""

    pieces: Iterable[Piece]
    format: str | None = None
    member: str | None = None  # its path in the archive, if it is in one


def reason_for(error: Exception) -> str:
    if isinstance(error, Unreadable | UserError):
        return without_credentials(str(error))
    detail = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return f"cannot be read to its end ({without_credentials(' '.join(detail.split()))[:200]})"


def refusal(error: Exception) -> Piece:
    def parse() -> Row:
        raise error

    return Piece(None, parse)


def chosen_format(found: str | None, reader: str | None) -> str | None:
    """The user's reader is for the members of an archive, not for the archive."""
    return found if found in ARCHIVES.values() else reader or found


def found_by_reader(stream: BinaryIO, format: str, request: Request) -> Iterator[Found]:
    require(FORMATS[format].extra, "Reading it")
    if request.charset and format in TEXTUAL:
        stream = recoded(stream, request.charset)
    layer = getattr(stream, "raw", None)
    if isinstance(layer, Unpacked) and FORMATS[format].is_slow:
        layer.freely_held = FREE_MARKUP
    for piece in FORMATS[format].reader()(stream, request.required):
        yield Found([piece], format)
        if isinstance(layer, Unpacked):
            layer.held = 0


def pieces_among(records: Iterator[Found]) -> Iterator[Piece]:
    try:
        for found in records:
            yield from found.pieces
    except Exception as error:
        yield refusal(error)


def found_in_member(member: Member, request: Request) -> Iterator[Found]:
    layers: list[Layer] = []
    try:
        layers.append(member.open())
        stream = unpacked(layers[0])
        layers.insert(0, layer_of(stream))
        ending = ending_of(member.name)
        format = chosen_format(format_found(ending, head_of(stream)), request.reader)
        records = found_in(stream, format, ending, request._replace(charset=None))
        if format in FORMATS and not FORMATS[format].is_divisible:
            records = iter([Found(pieces_among(records), format)])
        for found in records:
            yield found._replace(member="/".join(filter(None, [member.name, found.member])))
    except Exception as error:  # each library has its own, and a damaged file can raise any
        if not (layers and layers[0].stored.failure):
            yield Found([refusal(error)], member=member.name)
    pass_over(*layers)


def found_in_members(members: Iterator[Member], request: Request) -> Iterator[Found]:
    for member in members:
        if not member.is_hidden:
            yield from found_in_member(member, request)


def found_in_zip(stream: BinaryIO, request: Request) -> Iterator[Found]:
    with seekable(stream) as file, zipfile.ZipFile(file) as archive:
        format = zip_format(archive)
        if format == "zip":
            yield from found_in_members(zip_members(archive, layer_of(stream)), request)
        else:
            file.seek(0)
            yield from found_in(file, format, "an Office file or a book", request)


def found_in(stream: BinaryIO, format: str | None, kind: str, request: Request) -> Iterator[Found]:
    if format is None:
        raise Unreadable(NO_READER.format(kind))
    if format == "zip":
        records = found_in_zip(stream, request)
    elif format == "tar":
        records = found_in_members(tar_members(stream), request)
    else:
        records = found_by_reader(stream, format, request)
    first = next(records, None)
    if first is None:
        raise Unreadable("no records")
    yield first
    yield from records
