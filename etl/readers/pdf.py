"""PDF: a file is a document, and its pages that are only pictures are a skip."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any, BinaryIO

import pypdfium2

from suchas.etl.readers.confined import confined
from suchas.etl.readers.hyphens import with_endings
from suchas.etl.readers.pdf_layout import Page, in_reading_order, main_direction, without_margins
from suchas.etl.readers.pdf_lines import lines_on
from suchas.etl.readers.pdf_pages import page_turns
from suchas.etl.readers.pdf_paragraphs import paragraphs_of
from suchas.etl.readers.records import PAGE_TURNS, Piece, Row, digest, refused
from suchas.etl.readers.streams import FREE_RECORD, RECORD_EXPANSION, whole
from suchas.etl.readers.unreadable import Unreadable

ADVICE = "print it to a new PDF, or split it"
OUTLINED = 200  # shapes: a page with so many and no text has its letters drawn as outlines


def opened(data: bytes) -> Any:
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error):
            raise Unreadable("locked with a password; save a copy without one") from error
        raise


def drawn_on(page: Any) -> Page:
    lines = list(lines_on(page.get_textpage()))
    rotation = 90 * main_direction(lines)
    if lines and rotation != page.get_rotation():
        page.set_rotation(rotation)  # PDFium orders a line's words as they are shown
        return list(lines_on(page.get_textpage()))
    return lines


def pages_of(pdf: Any, stored: int) -> Iterator[Page]:
    characters = 0
    for page in pdf:
        with closing(page):
            lines = drawn_on(page)
        characters += sum(len(line.text) for line in lines)
        if characters > max(FREE_RECORD, RECORD_EXPANSION * stored):
            raise Unreadable(f"expands more than {RECORD_EXPANSION} times; {ADVICE}")
        yield lines


def is_picture(pdf: Any, number: int) -> bool:
    """Whether a page that has no text shows something all the same."""
    with closing(pdf[number - 1]) as page:
        kinds = [own.type for own in page.get_objects()]
    return pypdfium2.raw.FPDF_PAGEOBJ_IMAGE in kinds or len(kinds) > OUTLINED


def contents_of(data: bytes) -> Iterator[tuple[Row, list[int]]]:
    """Yield the file's one row, with the numbers of the pages that have no text layer."""
    with closing(opened(data)) as pdf:
        pages = list(map(in_reading_order, without_margins(list(pages_of(pdf, len(data))))))
        empty = (number for number, lines in enumerate(pages, start=1) if not lines)
        scans = [number for number in empty if is_picture(pdf, number)]
        title = pdf.get_metadata_value("Title")
    paged = list(paragraphs_of(pages))
    paragraphs = with_endings([lines for lines, _ in paged])
    turns = list(page_turns(paragraphs, [numbers for _, numbers in paged]))
    text = "\n\n".join(map("".join, paragraphs))
    # A character beyond U+FFFF may have come as two halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    layout = digest(str(turns))[:8]  # so that the same text on other pages counts as a change
    yield {"title": title, "text": text, "page_layout": layout, PAGE_TURNS: turns}, scans


def read_pdf(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    [(row, scans)] = confined(contents_of, whole(stream), ADVICE)
    if not row["text"]:
        raise Unreadable("no text; if it is a scan, run OCR on it first")
    yield Piece(None, lambda: row)
    if scans:
        pages = "1 page has" if len(scans) == 1 else f"{len(scans):,} pages have"
        listed = ", ".join(map(str, scans[:10])) + (", ..." if scans[10:] else "")
        yield refused(scans[0], f"{pages} no text layer ({listed}); run OCR on the file first")
