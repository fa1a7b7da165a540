"""PDF and Word: a file is a document."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import BinaryIO

from suchas.etl.readers.records import Piece, Row, Unreadable
from suchas.etl.readers.streams import office_file, whole

BROKEN_WORD = re.compile("[\x02\ufffe]\\s*")  # PDFium's marks for a hyphen that ends a line
PAGE_NUMBER = re.compile(r"\A\s*\d{1,4}\s*\n|\n\s*\d{1,4}\s*\Z")


def pdf_row(stream: BinaryIO) -> Row:
    from pypdfium2 import PdfDocument

    with closing(PdfDocument(whole(stream))) as pdf:
        pages = [PAGE_NUMBER.sub("", page.get_textpage().get_text_range()).strip() for page in pdf]
        title = pdf.get_metadata_value("Title")
    if not any(pages):
        raise Unreadable("no text; if it is a scan, run OCR on it first")
    return {"title": title, "text": BROKEN_WORD.sub("", "\n".join(pages))}


def word_row(stream: BinaryIO) -> Row:
    from docx import Document

    document = Document(office_file(stream))
    # Runs are taken from the XML, as the library's paragraphs leave out tables and tracked edits.
    paragraphs = [
        "".join(run.text for run in paragraph.xpath("./w:r | ./*[not(self::w:moveFrom)]/w:r"))
        for paragraph in document.element.xpath("//w:p[not(ancestor::*[local-name()='Fallback'])]")
    ]
    return {"title": document.core_properties.title, "text": "\n\n".join(paragraphs)}


def read_pdf(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    yield Piece(None, lambda: pdf_row(stream))


def read_word(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    yield Piece(None, lambda: word_row(stream))
