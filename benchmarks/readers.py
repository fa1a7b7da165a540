"""Each reader's words per second of processor time, on one core and without tagging.

    python -m benchmarks.readers DOCUMENTS.jsonl [SAMPLE...]

The first documents are written in each format that can be written. The samples, files or folders,
are read as they are: give real HTML, WARC, WET, MediaWiki and WikiExtractor files.
"""

import argparse
import csv
import json
import tempfile
from collections import defaultdict
from itertools import islice
from pathlib import Path

import docx
import openpyxl
import pyarrow as pa
import pyarrow.parquet
from fpdf import FPDF

from benchmarks.pdf import processor_seconds
from suchas.etl.readers import Document, read
from suchas.etl.readers.files import File, gathered
from suchas.etl.readers.parts import records_of
from suchas.etl.readers.records import Fields

LARGEST_CELL = 32_767  # Excel's


def write_tables(documents: list[Document], folder: Path) -> None:
    rows = [{"id": own.document_id, "text": own.text[:LARGEST_CELL]} for own in documents]
    cells = [list(rows[0]), *(list(row.values()) for row in rows)]
    (folder / "a.jsonl").write_text("\n".join(map(json.dumps, rows)), "utf-8")
    for ending, delimiter in (("csv", ","), ("tsv", "\t")):
        with (folder / f"a.{ending}").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=delimiter).writerows(cells)
    pyarrow.parquet.write_table(pa.Table.from_pylist(rows), folder / "a.parquet")
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in cells:
        sheet.append(row)
    book.save(folder / "a.xlsx")


def write_prose(documents: list[Document], folder: Path) -> None:
    paragraphs = [paragraph for own in documents for paragraph in own.paragraphs()][:1000]
    text = "\n\n".join(paragraphs)
    for name in ("a.txt", "a.md"):
        (folder / name).write_text(text, "utf-8")
    word, pdf = docx.Document(), FPDF()
    pdf.add_page()
    pdf.set_font("helvetica", size=10)
    for paragraph in paragraphs:
        word.add_paragraph(paragraph)
        pdf.multi_cell(0, 5, paragraph.encode("latin-1", "replace").decode("latin-1"), new_x="LEFT")
    word.save(str(folder / "a.docx"))
    pdf.output(str(folder / "a.pdf"))


def texts_of(files: list[File]) -> list[str]:
    records = (record for file in files for _, record in records_of(file, Fields()))
    return [own.text for own in records if isinstance(own, Document)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("documents", type=Path)
    parser.add_argument("samples", nargs="*")
    parser.add_argument("--count", type=int, default=1000, help="how many documents to write")
    arguments = parser.parse_args()
    found = (own for own in read(arguments.documents) if isinstance(own, Document))
    documents = list(islice(found, arguments.count))
    with tempfile.TemporaryDirectory() as folder:
        write_tables(documents, Path(folder))
        write_prose(documents, Path(folder))
        with gathered([folder, *arguments.samples]) as files:
            groups = defaultdict(list)
            for file in files:
                groups[file.format or "none"].append(file)
            print("| reader | words | words a second |\n|---|--:|--:|")
            for name, group in sorted(groups.items()):
                words = sum(len(text.split()) for text in texts_of(group))  # and warms the imports
                start, rounds = processor_seconds(), 0
                while (seconds := processor_seconds() - start) < 0.5:
                    texts_of(group)
                    rounds += 1
                print(f"| `{name}` | {words:,} | {round(words * rounds / seconds, -3):,.0f} |")


if __name__ == "__main__":
    main()
