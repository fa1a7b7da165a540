"""The size of a file's report, the time to write it, and the time to open its screens.

python -m benchmarks.report FILE FOLDER
"""

import argparse
import shutil
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import Browser, Page, sync_playwright

import suchas
from benchmarks.costs import cost_of

DRAWN = "main[aria-busy=false]"
LARGEST = """
    select
        (select arg_max(label, size) from classes),
        (select arg_max(relation, likely_facts) from relations),
        (select arg_max(title, mentions) from entities where kind != 'term')
"""


def addresses(file: Path) -> list[str]:
    """The overview, and the largest screen of each kind."""
    with suchas.open(file) as corpus:
        [(label, relation, title)] = corpus.sql(LARGEST).fetchall()
    named = {"class": label, "relation": relation, "entity": title, "search": f"{relation} {title}"}
    return ["overview", *(f"{screen}/{quote(name, safe='')}" for screen, name in named.items())]


def seconds_until_drawn(page: Page, act: Callable[[], object]) -> float:
    start = time.perf_counter()
    act()
    page.wait_for_selector(DRAWN)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    return time.perf_counter() - start


def seconds_to_open(browser: Browser, url: str) -> float:
    """In a new tab, which has nothing cached."""
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        return seconds_until_drawn(page, lambda: page.goto(url, wait_until="commit"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a built database")
    parser.add_argument("folder", type=Path, help="where the page is written")
    parser.add_argument("--runs", type=int, default=5)
    given = parser.parse_args()
    report = given.folder.resolve() / f"{given.file.stem}.html"
    cost = cost_of("report", report, "--db", given.file)
    print(f"| | {given.file.stem} |\n|---|--:|")
    print(f"| size of the page | {report.stat().st_size / 1e6:.1f} MB |")
    print(f"| writing it | {cost.seconds:.1f} s, {cost.peak_bytes / 1e9:.1f} GB |")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for address in addresses(given.file):
            url = f"{report.as_uri()}#{address}"
            times = [seconds_to_open(browser, url) for _ in range(given.runs)]
            print(f"| opening it at `#{address}` | {statistics.median(times):.2f} s |")


if __name__ == "__main__":
    main()
