"""MediaWiki's markup into the prose that it shows."""

import re
from collections.abc import Sequence

import mwparserfromhell
from mwparserfromhell.nodes import ExternalLink, Heading, Node, Tag, Template, Wikilink

from suchas.etl.readers.bullets import INNER_BULLET
from suchas.etl.readers.markup import BLOCKS, BREAK, broken_at_breaks, superscript_text
from suchas.etl.readers.unreadable import Unreadable
from suchas.etl.readers.wiki_templates import template_text

HIDDEN_TAGS = {"ref", "references", "table", "gallery", "math", "timeline", "imagemap", "score"}
HIDDEN_TAGS |= {"source", "syntaxhighlight", "chem", "graph", "templatestyles", "includeonly"}
LANGUAGE = re.compile(r"(?!doi$|hdl$|rfc$|voy$|mw$)[a-z]{2,3}(?:-[a-z]+)*|simple")
# A comment on a line of its own takes the line with it, and so ends no paragraph.
COMMENT = re.compile(r"(?s)\n *(?><!--.*?(?:-->|\Z)) *(?=\n)|<!--.*?(?:-->|\Z)")
SWITCH = re.compile(r"__[A-Z]+__")
QUOTES = re.compile(r"('{2,})")
ITEM = "\ufdd0"  # stands for a "*", "#", ":" or ";" that starts a line
MARKS = {"*": ITEM, "#": ITEM, ":": "\ufdd1", ";": "\ufdd1"}
LINE_MARKS = re.compile("[\ufdd0\ufdd1]+")
EMPTY_BRACKETS = re.compile(r" ?\([ ,;]*\)|(?<=\()[ ,;]+|(?<![ ,;])[ ,;]+(?=\))")
# The parser keeps an object for each mark, and reads to the page's end for each one left open.
MOST_MARKS, MOST_UNCLOSED = 300_000, 1000
OPENING = re.compile(r"\{\{|\[\[|<(?!br|hr|li|t[dhr]\b)[a-z]", re.IGNORECASE)


def check_marks(markup: str) -> None:
    if sum(map(markup.count, "*#:;|<[{")) > MOST_MARKS:
        raise Unreadable(f"more than {MOST_MARKS:,} marks of wiki markup")
    closed = sum(map(markup.count, ("}}", "]]", "</", "/>")))
    if len(OPENING.findall(markup)) - closed > MOST_UNCLOSED:
        raise Unreadable(f"more than {MOST_UNCLOSED:,} links, templates or tags are left open")


def without_quotes(line: str) -> str:
    """Drop bold and italics, which derail the parser, but keep the apostrophes next to them."""
    parts = QUOTES.split(line)
    is_italic = is_bold = False
    has_italics = "''" in parts
    last_bold = max((at for at in range(1, len(parts), 2) if len(parts[at]) > 2), default=None)
    for place in range(1, len(parts), 2):
        size, before, after = len(parts[place]), parts[place - 1], parts[place + 1]
        marks = 3 if size == 4 else min(size, 5)
        if marks == 3 and not is_bold and before[-1:].strip():
            is_possessive = is_italic and re.match(r"s\b", after)
            if is_possessive or (place == last_bold and has_italics):  # no bold to close it
                marks = 2
        is_italic ^= marks != 3
        is_bold ^= marks != 2
        parts[place] = "&#39;" * (size - marks)
    return "".join(parts)


class Prose:
    def __init__(self, namespaces: frozenset[str]) -> None:
        self.namespaces = namespaces  # links to these place a picture or file the page

    def of(self, nodes: Sequence[Node]) -> str:
        pieces = [""]
        for node in nodes:
            text = self.of_node(node)
            is_raised = isinstance(node, Tag) and str(node.tag).lower() == "sup"
            pieces.append(superscript_text(pieces[-1], text) if is_raised else text)
        return "".join(pieces)

    def of_node(self, node: Node) -> str:
        if isinstance(node, Wikilink):
            return self.of_link(node)
        if isinstance(node, Tag):
            return self.of_tag(node)
        if isinstance(node, Heading):
            return f"\n\n{self.of(node.title.nodes)}\n\n"
        if isinstance(node, ExternalLink) and node.title:
            return self.of(node.title.nodes)
        if isinstance(node, Template):
            values = {str(own.name).strip(): own.value.nodes for own in node.params}
            return template_text(str(node.name), values, self.of)
        return str(node.__strip__(normalize=True) or "")

    def of_link(self, link: Wikilink) -> str:
        prefix, colon, _ = str(link.title).partition(":")
        prefix = prefix.strip()
        is_translation = not link.text and LANGUAGE.fullmatch(prefix)
        if colon and (prefix.lower() in self.namespaces or is_translation):
            return ""
        return self.of(link.text.nodes) if link.text else self.of(link.title.nodes).lstrip(": ")

    def of_tag(self, tag: Tag) -> str:
        name = str(tag.tag).lower()
        if tag.wiki_markup in MARKS:
            return MARKS[tag.wiki_markup]
        if name == "br":
            return BREAK
        text = "" if name in HIDDEN_TAGS else self.of(tag.contents.nodes)
        if name == "poem":
            return text.replace("\n", BREAK)
        if name == "li":
            return f"\n{ITEM}{text}\n"
        return f"\n\n{text}\n\n" if name in BLOCKS else text


def blocks_of(prose: str) -> list[tuple[str, str]]:
    """Return each paragraph after its bullet. One line break ends only a list's item."""
    blocks: list[tuple[str, list[str]]] = []
    is_open = False
    for line in prose.split("\n"):
        if marks := LINE_MARKS.match(line):
            bullet = (
                "" if marks[0][-1] != ITEM else "- " if marks[0].count(ITEM) == 1 else INNER_BULLET
            )
            blocks.append((bullet, [line[marks.end() :]]))
        elif is_open:
            blocks[-1][1].append(line)
        else:
            blocks.append(("", [line]))
        is_open = not marks and bool(line.strip())
    return [(bullet, LINE_MARKS.sub(2 * BREAK, " ".join(lines))) for bullet, lines in blocks]


def text_of_wikitext(markup: str, namespaces: frozenset[str]) -> str:
    check_marks(markup)
    lines = SWITCH.sub("", COMMENT.sub("", markup)).split("\n")
    plain = "\n".join(without_quotes(line) if "''" in line else line for line in lines)
    prose = Prose(namespaces).of(mwparserfromhell.parse(plain, skip_style_tags=True).nodes)
    return "\n\n".join(
        paragraph if place else bullet + paragraph
        for bullet, block in blocks_of(EMPTY_BRACKETS.sub("", prose))
        for place, paragraph in enumerate(broken_at_breaks(block))
    )
