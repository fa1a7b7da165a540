"""The share of sentences that come back whole from PDFs, and the reader's speed.

    python -m benchmarks.pdf DOCUMENTS.jsonl [--folder KEPT] [--layouts NAME...]

Real text is set in each layout, with running heads and page numbers. A sentence is whole if it is
read letter for letter, with nothing joined to either end. Layouts whose program is not installed
(pdflatex, typst, chromium, soffice) are passed over.
"""

import argparse
import re
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

import psutil

from benchmarks.typesetters import TYPESETTERS, Article, Layout
from suchas.etl.readers import Document, read

SPACED, INDENTED = 'fo:margin-bottom="0.2cm"', 'fo:text-indent="0.5cm"'
LAYOUTS = {
    "fpdf-1": Layout("fpdf", 1, is_justified=False),
    "fpdf-2": Layout("fpdf", 2),
    "rows-2": Layout("fpdf_by_rows", 2),
    "latex-1-notes": Layout("pdflatex", 1, has_notes=True),
    "latex-2": Layout("pdflatex", 2),
    "latex-2-notes": Layout("pdflatex", 2, has_notes=True),
    "chromium-2": Layout("chromium", 2),
    "office-1": Layout("libreoffice", 1, is_justified=False, preamble=SPACED),
    "office-2-notes": Layout("libreoffice", 2, has_notes=True, preamble=INDENTED),
    "rows-3": Layout("fpdf_by_rows", 3),
    "latex-3": Layout("pdflatex", 3),
    "latex-2-turned": Layout("pdflatex", 2, preamble=r"\usepackage{times}\pdfpageattr{/Rotate 90}"),
    "latex-1-double": Layout("pdflatex", 1, has_notes=True, preamble=r"\linespread{1.7}"),
    "typst-1": Layout("typst", 1, is_justified=False),
    "typst-2-notes": Layout("typst", 2, has_notes=True),
    "chromium-3": Layout("chromium", 3, False, preamble="body { font: 9pt/1.5 sans-serif }"),
    "office-3": Layout("libreoffice", 3, preamble=SPACED),
}
SETTABLE = re.compile(r"[ -;=?-\[\]a-z\xc0-\xff]+")  # what every program's fonts have
SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z])")


def article_of(path: Path, words: int) -> Article:
    blocks: list[tuple[str, str]] = []
    for document in (own for own in read(path) if isinstance(own, Document)):
        for text in filter(SETTABLE.fullmatch, document.paragraphs()[:30]):
            if len(text) > 150 and text.endswith(".") and "--" not in text:
                blocks.append(("paragraph" if len(blocks) % 5 else "noted", " ".join(text.split())))
                words -= len(text.split())
            elif len(text) < 40 and text[-1].isalpha() and blocks and blocks[-1][0] != "heading":
                blocks.append(("heading", text))
        if words <= 0:
            break
    return Article("A survey of many things", blocks[0][1], blocks)


def sentences_of(paragraphs: Iterable[str]) -> set[str]:
    plain = (" ".join(text.replace("’", "'").split()) for text in paragraphs)
    return {own for text in plain for own in SENTENCE_END.split(text) if len(own.split()) > 3}


def typeset(article: Article, layout: Layout, path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        TYPESETTERS[layout.program](article, layout, Path(folder))
        shutil.move(Path(folder) / "a.pdf", path)


def processor_seconds() -> float:
    """Return the time used so far, here and in the parser's process."""
    processes = [psutil.Process(), *psutil.Process().children()]
    return sum(sum(own.cpu_times()[:4]) for own in processes)


def seconds_for(path: Path) -> float:
    start = processor_seconds()
    list(read(path))
    return max(processor_seconds() - start, 0.01)


def table_row(article: Article, path: Path) -> str:
    wanted = sentences_of(text for kind, text in article.blocks if kind != "heading")
    [document] = (own for own in read(path) if isinstance(own, Document))
    speed = len(document.text.split()) / min(seconds_for(path) for _ in range(3))
    share = len(wanted & sentences_of(document.paragraphs())) / len(wanted)
    return f"| {path.stem} | {len(wanted):,} | {share:.1%} | {round(speed, -3):,.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("documents", type=Path)
    parser.add_argument("--words", type=int, default=20_000, help="how much text to set")
    parser.add_argument("--layouts", nargs="+", choices=LAYOUTS, default=list(LAYOUTS))
    parser.add_argument("--folder", type=Path, help="keeps the PDFs, to be used again")
    arguments = parser.parse_args()
    article = article_of(arguments.documents, arguments.words)
    print("| layout | sentences | whole | words a second |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.folder or Path(scratch)
        folder.mkdir(exist_ok=True)
        for name in arguments.layouts:
            path = folder / f"{name}.pdf"
            try:
                if not path.exists():
                    typeset(article, LAYOUTS[name], path)
            except FileNotFoundError as error:
                print(f"| {name} | | needs {error.filename} | |")
            else:
                print(table_row(article, path), flush=True)


if __name__ == "__main__":
    main()
