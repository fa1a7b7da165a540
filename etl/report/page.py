"""The page: a template with its style, scripts and rows put inside."""

import base64
import gzip
import hashlib
import json
import logging
from pathlib import Path
from string import Template

from duckdb import DuckDBPyConnection

from suchas.etl.answers.targets import check_target, draft_of
from suchas.etl.report.contents import Limits, Row, contents

log = logging.getLogger(__name__)

SCRIPTS = ("elements.js", "plots.js", "data.js", "views.js", "main.js")
LIMITS = Limits()


def asset(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def packed(data: object) -> str:
    """Return gzipped JSON in Base64, where no text of the corpus can be taken for markup."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()


def page(data: dict[str, list[Row]]) -> str:
    """The sentences are most of the bytes, so they are packed apart, to be unpacked last."""
    code = "\n".join(map(asset, SCRIPTS))
    return Template(asset("page.html")).substitute(
        style=asset("page.css"),
        script=code,
        script_hash=base64.b64encode(hashlib.sha256(code.encode()).digest()).decode(),
        data=packed({part: rows for part, rows in data.items() if part != "sentences"}),
        sentences=packed(data["sentences"]),
    )


def write_report(connection: DuckDBPyConnection, file: Path, limits: Limits = LIMITS) -> None:
    """Write the page whole or not at all."""
    check_target(connection, file)
    html = page(contents(connection, limits)).encode()
    with draft_of(file) as draft:
        draft.write_bytes(html)
    log.info(f"Wrote {file} ({len(html) / 1000:,.0f} kB). Open it in a browser.")
