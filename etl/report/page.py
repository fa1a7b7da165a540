"""The page: a template with its style, its scripts and as many rows as fit put inside."""

import base64
import hashlib
import logging
from functools import partial
from pathlib import Path
from string import Template

from duckdb import DuckDBPyConnection

from suchas.etl.answers.targets import check_target, draft_of
from suchas.etl.report.contents import Limits, ranked_rows
from suchas.etl.report.fitting import fullest
from suchas.etl.report.packing import blocks_of
from suchas.etl.report.tables import chosen_tables, examples, file_summary
from suchas.etl.text import FORMULA

log = logging.getLogger(__name__)

# They are joined into one module, so each comes after those whose constants it uses.
SCRIPTS = (
    *("elements", "store", "joins", "keys", "search", "questions", "csv", "place", "lists"),
    *("quotes", "claims", "entries", "plots", "graph"),
    *("overview", "method", "browse", "profile", "results", "main"),
)
LIMITS = Limits()


def asset(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def page(connection: DuckDBPyConnection, summary: dict[str, object], room: int) -> bytes:
    tables = chosen_tables(connection, room)
    summary = {**summary, "examples": examples(connection), "formula": FORMULA}
    code = "\n".join(asset(f"{name}.js") for name in SCRIPTS)
    html = Template(asset("page.html")).substitute(
        style=asset("page.css"),
        script=code,
        script_hash=base64.b64encode(hashlib.sha256(code.encode()).digest()).decode(),
        blocks="\n".join(blocks_of(tables, summary)),
    )
    return html.encode()


def write_report(connection: DuckDBPyConnection, file: Path, limits: Limits = LIMITS) -> None:
    """Write the page whole or not at all."""
    check_target(connection, file)
    rows = ranked_rows(connection, limits)
    page_of = partial(page, connection, file_summary(connection))
    html, kept = fullest(page_of, rows, limits.most_bytes)
    with draft_of(file) as draft:
        draft.write_bytes(html)
    cut = f", with the best {kept:,} of {rows:,} rows" if kept < rows else ""
    log.info(f"Wrote {file} ({len(html) / 1000:,.0f} kB{cut}). Open it in a browser.")
