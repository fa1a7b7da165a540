"""PDF: a file is a document, and its pages that are only pictures are a skip."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any, BinaryIO

import pypdfium2

from suchas.etl.readers.confined import confined
from suchas.etl.readers.hyphens import joined_paragraphs
from suchas.etl.readers.pdf_layout import Page, in_reading_order, main_direction, without_margins
from suchas.etl.readers.pdf_lines import lines_on
from suchas.etl.readers.pdf_paragraphs import paragraphs_of
from suchas.etl.readers.records import Piece, Row, Unreadable, refused
from suchas.etl.readers.streams import whole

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


def is_picture(page: Any) -> bool:
    """Whether a page that has no text shows something all the same."""
    kinds = [own.type for own in page.get_objects()]
    return pypdfium2.raw.FPDF_PAGEOBJ_IMAGE in kinds or len(kinds) > OUTLINED


def contents_of(data: bytes) -> Iterator[tuple[Row, list[int]]]:
    """Yield the file's one row, with the numbers of the pages that have no text layer."""
    with closing(opened(data)) as pdf:
        drawn = []
        for page in pdf:
            with closing(page):
                drawn.append(drawn_on(page))
        pages = list(map(in_reading_order, without_margins(drawn)))
        scans = []
        for number in (number for number, lines in enumerate(pages) if not lines):
            with closing(pdf[number]) as page:
                scans += [number + 1] if is_picture(page) else []
        title = pdf.get_metadata_value("Title")
    text = "\n\n".join(joined_paragraphs(list(paragraphs_of(pages))))
    # A character beyond U+FFFF may have come as two halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    yield {"title": title, "text": text}, scans


def read_pdf(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    [(row, scans)] = confined(contents_of, whole(stream), "print it to a new PDF, or split it")
    if not row["text"]:
        raise Unreadable("no text; if it is a scan, run OCR on it first")
    yield Piece(None, lambda: row)
    if scans:
        pages = "1 page has" if len(scans) == 1 else f"{len(scans):,} pages have"
        listed = ", ".join(map(str, scans[:10])) + (", ..." if scans[10:] else "")
        yield refused(scans[0], f"{pages} no text layer ({listed}); run OCR on the file first")
