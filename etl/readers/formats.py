"""The formats: how each is recognised, which reader takes it, and what that needs installed."""

import re
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import PurePath
from pkgutil import resolve_name
from typing import NamedTuple

from suchas.etl.errors import UserError
from suchas.etl.readers.records import Reader
from suchas.etl.readers.streams import COMPRESSED_ENDINGS

# The modules that each extra installs.
EXTRAS = {
    "cluster": ("distributed",),
    "graph": ("networkx",),
    "office": ("pypdfium2",),
    "remote": ("filelock", "fsspec", "requests"),
    "web": ("trafilatura", "warcio"),
    "wiki": ("mwparserfromhell",),
}

JSON = r'((```|#|//)[^\r\n]*[\r\n]\s*){0,3}(\[\s*)?\{\s*"'  # after any comment or pasted fence
MAILBOX = r"From (\S.*\d:\d\d.*| *)[\r\n]+[\w-]+:"
# Headers from the first line on, with one that a note typed by a person would not have.
MESSAGE = (
    r"(?i)(?:[\w-]+:[^\r\n]*(?:\r\n|\r|\n)(?:[ \t][^\r\n]*(?:\r\n|\r|\n))*)*?"
    r"(?:message-id|mime-version|received|return-path|delivered-to):"
)


class Format(NamedTuple):
    function: str  # imported when first needed
    endings: Sequence[str] = ()
    opening: str | None = None  # tells a file whose ending does not
    extra: str | None = None
    is_table: bool = False  # the user chooses its columns
    is_divisible: bool = True  # several workers can share one file
    is_slow: bool = False  # worth reading on workers even on one machine

    def reader(self) -> Reader:
        reader: Reader = resolve_name(f"suchas.etl.readers.{self.function}")
        return reader


def whole_file(
    function: str, endings: Sequence[str], opening: str | None, extra: str | None
) -> Format:
    return Format(function, endings, opening, extra, is_divisible=False, is_slow=True)


FORMATS = {
    "text": Format("text:read_text", (".txt", ".text"), is_divisible=False),
    "markdown": whole_file("markdown:read_markdown", (".md", ".markdown"), None, None),
    "wikiextractor": Format(  # before JSON, which its --json output also is
        "wikiextractor:read_wikiextractor", (), r'<doc id=|\{"id": "\d+", [^{]*"url": "[^"]*curid='
    ),
    "json": Format("json_rows:read_json", (".json", ".jsonl", ".ndjson"), JSON, is_table=True),
    "csv": Format("tables:read_delimited", (".csv",), is_table=True),
    "tsv": Format("tables:read_tabbed", (".tsv", ".tab"), is_table=True),
    "excel": Format(
        "excel:read_excel", (".xlsx", ".xlsm", ".xls", ".ods"), None, None, True, False
    ),
    "parquet": Format("parquet:read_parquet", (".parquet",), r"PAR1\x15", is_table=True),
    "html": whole_file(
        "web:read_html", (".html", ".htm", ".xhtml"), r"(?i)<!doctype html|<html", "web"
    ),
    "warc": Format("warc:read_warc", (".warc",), r"WARC/\d", "web", is_slow=True),
    "wet": Format("wet:read_wet", (".wet",)),
    "mediawiki": Format(
        "mediawiki:read_mediawiki", (), r"(?s)(<[?!].*?>\s*)?<mediawiki", "wiki", is_slow=True
    ),
    "pdf": whole_file("pdf:read_pdf", (".pdf",), r"%PDF-", "office"),
    "word": whole_file("word:read_word", (".docx",), None, "office"),
    "mbox": Format("mail:read_mailbox", (".mbox", ".mbx"), MAILBOX, is_slow=True),
    "mail": whole_file("mail:read_message", (".eml",), MESSAGE, None),
}
BY_ENDING = {ending: name for name, format in FORMATS.items() for ending in format.endings}
# An archive is no format of documents: each of its members has a format of its own.
ARCHIVES = {
    ".zip": "zip",
    **dict.fromkeys((".tar", ".tgz", ".tbz", ".tbz2", ".txz", ".tzst"), "tar"),
}


def require(extra: str | None, purpose: str) -> None:
    if extra and not all(map(find_spec, EXTRAS[extra])):
        raise UserError(
            f'{purpose} needs more packages. In your clone of suchas: pip install ".[{extra}]"'
        )


def ending_of(name: str) -> str:
    path = PurePath(name.lower())
    return PurePath(path.stem).suffix if path.suffix in COMPRESSED_ENDINGS else path.suffix


def format_opening(head: bytes) -> str | None:
    """Return the format that starts so. Only ASCII counts, so the encoding does not matter."""
    text = head.decode("ascii", "ignore").replace("\0", "").lstrip()
    fitting = (name for name, own in FORMATS.items() if own.opening and re.match(own.opening, text))
    return next(fitting, None)


def format_ending(ending: str) -> str | None:
    return BY_ENDING.get(ending) or ARCHIVES.get(ending)


def format_found(ending: str, head: bytes) -> str | None:
    """The ending tells, or else the first bytes. A file with no ending is otherwise text."""
    if told := format_ending(ending):
        return told
    if head[257:262] == b"ustar":
        return "tar"
    # Many formats with endings of their own are zip files inside, and hold no documents.
    if head.startswith(b"PK\3\4") and not ending:
        return "zip"
    return format_opening(head[:1024]) or (None if ending else "text")
