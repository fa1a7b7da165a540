"""Word: a file is a document, of the words that show once its tracked changes are accepted."""

import io
import posixpath
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import BinaryIO
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from suchas.etl.readers.confined import confined
from suchas.etl.readers.markup import superscript_text
from suchas.etl.readers.records import Piece, Row
from suchas.etl.readers.streams import FILE_EXPANSION, office_file
from suchas.etl.readers.unreadable import Unreadable

FREELY_UNPACKED = 2**24
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
# Fallback repeats a text box for older programs, and rt is a word's pronunciation.
UNSEEN = {"del", "moveFrom", "Fallback", "rt", "pPr", "rPr"}
CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
OFF = ("0", "false", "off")
PROPERTIES = ("numPr/numId", "vertAlign", "position", "vanish", "outlineLvl")

Format = dict[str, str]  # some of PROPERTIES, with their values


def elements_in(archive: ZipFile, part: str, depth: int) -> Iterator[Element]:
    """Yield a part's elements at that depth, one in memory at a time, without namespaces."""
    member = archive.getinfo(part)
    if member.file_size > max(FREELY_UNPACKED, FILE_EXPANSION * member.compress_size):
        raise Unreadable(f"expands more than {FILE_EXPANSION} times; save it as text")
    ancestors: list[Element] = []
    with archive.open(member) as file:
        for event, element in iterparse(file, ("start", "end")):
            if event == "start":
                element.tag = element.tag.rpartition("}")[2]
                ancestors.append(element)
                continue
            ancestors.pop()
            if len(ancestors) == depth:
                yield element
                ancestors[-1].remove(element)


def attribute(element: Element | None, name: str = "val") -> str:
    values = () if element is None else element.items()
    return next((value for key, value in values if key.rpartition("}")[2] == name), "")


def related_parts(archive: ZipFile, part: str) -> dict[str, str]:
    """Return the parts that one refers to, by kind. The package itself is the part ""."""
    folder, name = posixpath.split(part)
    listing, present = posixpath.join(folder, "_rels", f"{name}.rels"), set(archive.namelist())
    links = elements_in(archive, listing, 1) if listing in present else ()
    targets = {
        posixpath.basename(link.get("Type", "")): posixpath.join(folder, link.get("Target", ""))
        for link in links
    }
    paths = {kind: posixpath.normpath(path).lstrip("/") for kind, path in targets.items()}
    return {kind: path for kind, path in paths.items() if path in present}


def own_format(properties: Element | None) -> Format:
    if properties is None:
        return {}
    found = {name: properties.find(name) for name in PROPERTIES}
    return {name: attribute(own) for name, own in found.items() if own is not None}


def styles_in(archive: ZipFile, part: str | None) -> dict[str, Format]:
    own, bases = {}, {}
    for style in elements_in(archive, part, 1) if part else ():
        if name := attribute(style, "styleId"):
            own[name] = own_format(style.find("pPr")) | own_format(style.find("rPr"))
            bases[name] = attribute(style.find("basedOn"))
    for _ in range(10):  # styles are based on others a few deep, or in a circle
        own = {name: own.get(bases[name], {}) | format for name, format in own.items()}
    return own


def format_of(element: Element, styles: dict[str, Format]) -> Format:
    """Return the format of a paragraph (p) or a run (r)."""
    properties = element.find(f"{element.tag}Pr")
    if properties is None:
        return {}
    style = attribute(properties.find(f"{element.tag}Style"))
    return styles.get(style, {}) | own_format(properties)


def shown(element: Element, tag: str) -> Iterator[Element]:
    """Yield the outermost elements of that kind, whatever wraps them. Text boxes come after."""
    for child in element:
        if child.tag == tag:
            yield child
        elif child.tag not in UNSEEN and (child.tag != "tr" or child.find("trPr/del") is None):
            yield from shown(child, tag)


def run_text(run: Element) -> str:
    return "".join(
        "".join(map(run_text, shown(child, "r")))
        if child.tag == "ruby"
        else (child.text or "" if child.tag == "t" else CHARACTERS.get(child.tag, ""))
        for child in run
    )


def is_raised(format: Format) -> bool:
    height = format.get("position", "")  # in half points; a small one only aligns a symbol
    return format.get("vertAlign") == "superscript" or (height.isdecimal() and int(height) > 4)


def paragraph_text(paragraph: Element, styles: dict[str, Format]) -> str:
    runs = ((run, format_of(run, styles)) for run in shown(paragraph, "r"))
    visible = (own for own in runs if own[1].get("vanish", "off") in OFF)
    text = ""
    for is_above, group in groupby(visible, lambda own: is_raised(own[1])):
        words = "".join(run_text(run) for run, _ in group)
        text += superscript_text(text[-10:], words) if is_above else words
    format = format_of(paragraph, styles)
    is_heading = format.get("outlineLvl", "9") != "9"
    if format.get("numPr/numId", "0") != "0" and not is_heading and text.strip():
        return "- " + " ".join(text.split())
    return text.strip()


def texts_in(element: Element, styles: dict[str, Format]) -> Iterator[str]:
    wrapper = Element("body")
    wrapper.append(element)
    for paragraph in shown(wrapper, "p"):
        yield paragraph_text(paragraph, styles)
        for box in shown(paragraph, "txbxContent"):
            yield from texts_in(box, styles)


def rows_in(data: bytes) -> Iterator[Row]:
    with ZipFile(io.BytesIO(data)) as archive:
        package = related_parts(archive, "")
        main = package.get("officeDocument", "word/document.xml")
        parts = related_parts(archive, main)
        styles = styles_in(archive, parts.get("styles"))
        prose = [main, *filter(None, map(parts.get, ("footnotes", "endnotes")))]
        blocks = (block for part in prose for block in elements_in(archive, part, 2))
        text = "\n\n".join(text for block in blocks for text in texts_in(block, styles) if text)
        about = package.get("core-properties")
        properties = elements_in(archive, about, 1) if about else ()
        title = {own.tag: own.text for own in properties}.get("title")
    yield {"title": title, "text": text}


def word_row(stream: BinaryIO) -> Row:
    data = office_file(stream).read()
    if data.startswith(COMPOUND_FILE):
        raise Unreadable("locked with a password, or an old .doc; save it as a plain .docx")
    [row] = confined(rows_in, data, "save it as text")
    return row


def read_word(stream: BinaryIO, _: Sequence[str]) -> Iterator[Piece]:
    yield Piece(None, lambda: word_row(stream))
