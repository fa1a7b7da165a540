"""Mail, as single messages or in a mailbox: a message is a document, without its attachments."""

import quopri
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.utils import parsedate_to_datetime
from functools import partial
from itertools import chain, groupby, pairwise
from typing import BinaryIO

import webencodings

from suchas.etl.readers.markup import text_of_html
from suchas.etl.readers.records import LARGEST_RECORD, PUBLISHED, TOO_LARGE, Piece, Row
from suchas.etl.readers.streams import decoded, lines_of
from suchas.etl.readers.unreadable import Unreadable

# Not every program escapes a sentence that starts with "From", so a date and a header must follow.
POSTMARK = re.compile(rb"From (\S.*\d:\d\d.*)?\s*$")
HEADER = re.compile(rb"[\w-]+:")
ESCAPED_FROM = re.compile(rb"^>(?=>*From )")
QUOTED = re.compile(r"(?:> ?)*")
ENCODED_WORDS = re.compile(r"=\?\S+\?[bq]\?[^?]*\?=(?:\s*=\?\S+\?[bq]\?[^?]*\?=)*", re.IGNORECASE)


def raw_lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each part of a message names its own encoding, so lines stay bytes until then."""
    for line in lines_of(stream, lambda data: data.decode("latin-1")):
        yield line.encode("latin-1").removeprefix(BOM_UTF8).rstrip(b"\r\n") + b"\n"


def text_in(data: bytes, charset: str | None) -> str:
    """Valid UTF-8 is hardly ever anything else, whatever a message declares."""
    with suppress(UnicodeError):
        if not data.isascii():
            return data.decode()
    encoding = webencodings.lookup(charset or "")
    if encoding and encoding.name != "utf-8":
        return str(webencodings.decode(data, encoding)[0])
    return "".join(map(decoded, data.splitlines(keepends=True)))


def decoded_words(found: re.Match[str]) -> str:
    with suppress(HeaderParseError):
        return "".join(text_in(*word) for word in decode_header(found[0]))
    return found[0]


def header(message: Message, name: str) -> str | None:
    value = next((own for key, own in message.raw_items() if key.lower() == name), "")
    text = text_in(value.encode("ascii", "surrogateescape"), None)
    return " ".join(ENCODED_WORDS.sub(decoded_words, text).split()) or None


def date_of(message: Message) -> str | None:
    """A date that cannot be read is left out, so that all the others can be cast."""
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(header(message, "date") or "").isoformat()
    return None


def unquoted(text: str, part: Message) -> str:
    """Take off the marks of quoted lines, which would stand inside their sentences."""
    marked = [(QUOTED.findall(line)[0], line) for line in text.splitlines()]
    text = "\n\n".join(
        "\n".join(line.removeprefix(marks) for marks, line in lines)
        for _, lines in groupby(marked, lambda own: own[0].count(">"))
    )
    if str(part.get_param("format")).lower() == "flowed":  # RFC 3676
        is_inserted = str(part.get_param("delsp")).lower() == "yes"
        return re.sub(r"(?<!\n--) \n(?!\n)", "" if is_inserted else " ", text)
    return text


def payload_of(part: Message) -> bytes:
    """Spaces that were added to the ends of lines on the way are no part of it (RFC 2045, 6.7)."""
    coding = (header(part, "content-transfer-encoding") or "").lower()
    del part["content-transfer-encoding"]
    is_quoted = coding == "quoted-printable"
    part["content-transfer-encoding"] = "8bit" if is_quoted else coding
    data = part.get_payload(decode=True)
    assert isinstance(data, bytes)
    if is_quoted:
        return quopri.decodestring(b"\n".join(line.rstrip() for line in data.splitlines()))
    return data


def body_of(part: Message) -> str:
    kind = part.get_content_type()
    if part.is_multipart():  # so is a forwarded message
        parts = [own for own in part.get_payload() if isinstance(own, Message)]
        if kind == "multipart/alternative":  # plain text is first, but may lack what HTML has
            parts.sort(key=lambda own: own.get_content_type() != "text/plain")
            return next(filter(None, map(body_of, parts)), "")
        return "\n\n".join(filter(None, map(body_of, parts)))
    if kind not in ("text/plain", "text/html") or part.get_content_disposition() == "attachment":
        return ""
    text = text_in(payload_of(part), part.get_content_charset())
    return (text_of_html(text) if kind == "text/html" else unquoted(text, part)).strip()


def message_row(data: bytes) -> Row:
    if len(data) >= LARGEST_RECORD:
        raise Unreadable(TOO_LARGE)
    message = message_from_bytes(data.lstrip())
    if not message.keys():
        raise Unreadable("not mail, which starts with headers such as From: and Subject:")
    return {
        "id": (header(message, "message-id") or "").strip("<>"),
        "title": header(message, "subject"),
        "date": (date := date_of(message)),
        PUBLISHED: date,
        "sender": header(message, "from"),
        "text": body_of(message),
    }


def data_of(lines: Iterable[bytes]) -> bytes:
    data = bytearray()
    for line in lines:
        if len(data) < LARGEST_RECORD:
            data += line
    return bytes(data)


def read_message(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    yield Piece(None, lambda: message_row(data_of(raw_lines(stream))))


def lines_by_start(stream: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """Yield each line of a mailbox after the number of the line where its message starts."""
    start = 1
    for number, (line, following) in enumerate(pairwise(chain(raw_lines(stream), [b""])), start=1):
        if POSTMARK.match(line[:1000]) and HEADER.match(following):
            start = number
        else:
            yield start, ESCAPED_FROM.sub(b"", line) if line[:1] == b">" else line


def read_mailbox(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    for start, lines in groupby(lines_by_start(stream), lambda own: own[0]):
        data = data_of(line for _, line in lines)
        if data.strip():
            yield Piece(start, partial(message_row, data))
