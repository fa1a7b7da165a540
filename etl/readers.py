"""Files into documents. A record that cannot be read becomes a Skip and costs no other."""

import hashlib
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

import pyarrow as pa
from charset_normalizer import from_bytes

from suchas.etl.errors import UserError

LARGEST_RECORD = 256 * 2**20
TOO_LARGE = f"larger than {LARGEST_RECORD // 2**20} MB; split it into several documents"
CODECS = {".gz": "gzip", ".zst": "zstd", ".zstd": "zstd"}
BLANK_LINE = re.compile(r"\n\s*\n")


class Document(NamedTuple):
    source: str
    line: int | None
    document_id: str
    title: str | None
    text: str
    digest: str

    def paragraphs(self) -> list[str]:
        return BLANK_LINE.split(self.text)


class Skip(NamedTuple):
    source: str
    line: int | None
    reason: str

    def __str__(self) -> str:
        place = self.source if self.line is None else f"{self.source}:{self.line}"
        return f"{place}: skipped: {self.reason}"


Record = Document | Skip


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def storable(text: str) -> str:
    """JSON and file names can hold half of a surrogate pair, which UTF-8 cannot."""
    return text.encode("utf-8", "replace").decode()


def decoded(data: bytes) -> str | None:
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=2).best()
    return None if match is None else str(match)


def read_text(stream: BinaryIO, source: str) -> Iterator[Record]:
    data = b"".join(stream.read(2**20) for _ in range(LARGEST_RECORD // 2**20))
    if stream.read(1):
        yield Skip(source, None, TOO_LARGE)
    elif (text := decoded(data)) is None or "\0" in text:
        yield Skip(source, None, "not text in UTF-8, UTF-16 or Windows-1252")
    elif not text.strip():
        yield Skip(source, None, "no text")
    else:
        yield Document(source, None, source, None, text, digest(text))


def json_record(data: bytes, source: str, line: int) -> Record:
    try:
        record = json.loads(data)
    except json.JSONDecodeError as error:
        return Skip(source, line, f"not JSON ({error.msg}, column {error.colno})")
    except UnicodeDecodeError:
        return Skip(source, line, "not UTF-8; save the file as UTF-8")
    except (RecursionError, ValueError):
        return Skip(source, line, "JSON nested too deeply, or with too long a number")
    if not isinstance(record, dict):
        return Skip(source, line, 'not a JSON object like {"text": "..."}')
    fields = {name.strip().lower(): value for name, value in record.items()}
    if "text" not in fields:
        return Skip(source, line, storable(f'no field "text" (it has: {", ".join(record)})'))
    if not isinstance(fields["text"], str) or not fields["text"].strip():
        return Skip(source, line, 'the field "text" holds no text')
    text = storable(fields["text"])
    key, title = (
        None if fields.get(name) in (None, "") else storable(str(fields[name]))
        for name in ("id", "title")
    )
    text_digest = digest(text)
    return Document(source, line, key or text_digest, title, text, text_digest)


def read_json_lines(stream: BinaryIO, source: str) -> Iterator[Record]:
    for line, data in enumerate(iter(lambda: stream.readline(LARGEST_RECORD), b""), start=1):
        if len(data) == LARGEST_RECORD:
            while data and not data.endswith(b"\n"):
                data = stream.readline(2**20)
            yield Skip(source, line, TOO_LARGE)
        elif data.strip():
            yield json_record(data, source, line)


READERS: dict[str, Callable[[BinaryIO, str], Iterator[Record]]] = {
    **dict.fromkeys((".txt", ".text", ".md", ""), read_text),
    **dict.fromkeys((".jsonl", ".ndjson"), read_json_lines),
}


def files_in(paths: Iterable[Path]) -> list[Path]:
    """Return the files, and those under the folders, in one order however they were named."""
    files = set()
    for path in paths:
        if not path.exists():
            raise UserError(f"{path} does not exist.")
        below = (
            file
            for file in path.rglob("*")
            if file.is_file() and not any(part[0] == "." for part in file.relative_to(path).parts)
        )
        files.update(below if path.is_dir() else [path])
    return sorted({file.resolve() for file in files})


def source_of(file: Path) -> str:
    return storable(str(file))


def read(file: Path, on_bytes: Callable[[int], object] = int) -> Iterator[Record]:
    """Yield a file's records, and report how many of its stored bytes each one took."""
    source = source_of(file)
    codec = CODECS.get(file.suffix.lower())
    ending = (file.with_suffix("") if codec else file).suffix.lower()
    if ending not in READERS:
        yield Skip(source, None, f"no reader for {ending} files; use .txt or .jsonl")
        return
    try:
        with file.open("rb") as stored:
            stream = io.BufferedReader(pa.input_stream(stored, compression=codec), 2**16)
            done = 0
            for record in READERS[ending](stream, source):
                on_bytes(stored.tell() - done)
                done = stored.tell()
                yield record
    except OSError as error:
        yield Skip(source, None, f"cannot be read to its end ({error.strerror or error})")
