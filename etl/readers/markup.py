"""HTML into the text that a browser shows: a blank line between paragraphs, "- " before items."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise

import turbohtml
from turbohtml import Document, Element, Node, Text

from suchas.etl.readers.paragraphs import BULLET, runs_on
from suchas.etl.readers.records import Unreadable

# A tree takes memory by its tags, and a few packed kilobytes can hold millions of them.
LARGEST_PAGE, MOST_TAGS = 64 * 2**20, 1_500_000
TOO_LARGE = f"markup of more than {LARGEST_PAGE // 2**20} MB or {MOST_TAGS:,} tags; split it"

BLOCK_TAGS = (
    "address|article|aside|blockquote|body|button|caption|center|dd|details|dialog|dir|div|dl|dt|"
    "fieldset|figcaption|figure|footer|form|h1|h2|h3|h4|h5|h6|header|hr|html|legend|li|main|menu|"
    "nav|ol|p|pre|section|summary|table|tbody|td|tfoot|th|thead|tr|ul"
)
INLINE_TAGS = "a|abbr|b|big|br|cite|code|em|font|i|img|mark|q|s|small|span|strong|sub|sup|tt|u"
BLOCKS = frozenset(BLOCK_TAGS.split("|"))
UNSEEN = (
    "head, title, script, style, template, svg, iframe, noembed, noframes, audio, video, canvas, "
    "select, datalist, textarea, rt, rp, annotation, ix\\:header, "
    '[hidden]:not([hidden="until-found"])'
)
HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
RAISING = re.compile(r"vertical-align\s*:\s*super", re.IGNORECASE)
KEEPING_LINES = re.compile(r"white-space\s*:\s*pre", re.IGNORECASE)
CITATION = re.compile(r"[\d\s,;–()\[\]*†‡§-]+|\[[^\[\]]{1,30}\]|\([a-z]\)|[®™]|TM|SM")
BASE_OF_POWER = re.compile(r"(?<![^\W\d])(?:[kcmµμn]?m|ft|mi|[^\W\daAI])$")
LONE_MARKER = re.compile(r"[-–—*·•●○◦▪■□‣➢✓§o\uf0a7\uf0b7]")
INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]")
# What the walk through a tree puts between words. The parser leaves no NUL in any text.
PARAGRAPH, BREAK, KEPT_LINE, ITEM_END = "\0", "\u2028", "\u2029", "\ufdd0"

OPENING_TAG = re.compile(rf"\s*<(?:!doctype html|\?xml|(?:{BLOCK_TAGS}|head|meta)[\s>])", re.I)
KNOWN_TAG = re.compile(rf"</?(?:{BLOCK_TAGS}|{INLINE_TAGS})(?:\s[^<>]*)?/?>", re.IGNORECASE)
ANY_TAG = re.compile(r"</?[a-zA-Z]")
# A tag in use touches the words that it marks, or ends a line. One that is mentioned stands free.
USED_TAG = re.compile(
    rf"[^\s`]</(?:{BLOCK_TAGS}|{INLINE_TAGS})>(?!`)|[\w.!?,:>]<(?:br|p) ?/?>|<br ?/?>[\w\r\n<]",
    re.IGNORECASE,
)
ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z\d]{1,30}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")


def tree_of(page: str) -> Document:
    if len(page) > LARGEST_PAGE or page.count("<") > MOST_TAGS:
        raise Unreadable(TOO_LARGE)
    return turbohtml.parse(page, positions=False, allow_declarative_shadow_roots=False)


def superscript_text(before: str, raised: str) -> str:
    """Return what a superscript adds to the words before it. A citation adds nothing."""
    mark = raised.strip()
    if re.fullmatch(r"[-–\u2212]?\d{1,2}", mark):
        if re.search(r"(?<![\w.,-])10$", before[-3:]):
            return f"^{raised}"
        if BASE_OF_POWER.search(before[-3:]):
            return raised
    if not CITATION.fullmatch(mark):
        return raised
    return " " if raised != mark else ""


def marked_pieces(root: Node) -> list[str]:
    """Return the text in order, with marks between blocks. Pages nest too deep for recursion."""
    unseen = set(root.select(UNSEEN))
    pieces = [""]
    waiting: list[tuple[Node | str, bool]] = [(root, False)]
    while waiting:
        node, keeps_lines = waiting.pop()
        if isinstance(node, str):
            pieces.append(node)
        elif isinstance(node, Text):
            pieces.append(node.data.replace("\n", KEPT_LINE) if keeps_lines else node.data)
        elif isinstance(node, Element):
            tag, style = node.tag, node.attr("style") or ""
            if node in unseen or (style and tag != "body" and HIDING.search(style)):
                continue
            if (tag == "sup" or (style and RAISING.search(style))) and len(node.text) < 40:
                pieces.append(superscript_text(pieces[-1], node.text))
                continue
            if tag == "br":
                pieces.append(BREAK)
            elif tag == "li":
                pieces.append(f"{PARAGRAPH}-{PARAGRAPH}")
                waiting.append((f"{PARAGRAPH}{ITEM_END}{PARAGRAPH}", False))
            elif tag in BLOCKS:
                pieces.append(PARAGRAPH)
                waiting.append((PARAGRAPH, False))
            keeps_lines = keeps_lines or tag == "pre" or bool(KEEPING_LINES.search(style))
            waiting += [(child, keeps_lines) for child in reversed(node.children)]
        elif isinstance(node, Document):
            waiting += [(child, False) for child in reversed(node.children)]
    return pieces


def tidy(line: str) -> str:
    return "\n".join(" ".join(own.split()) for own in line.split(KEPT_LINE)).strip()


def broken_at_breaks(block: str) -> Iterator[str]:
    """A <br> ends a paragraph, unless the sentence plainly goes on."""
    lines = [tidy(line) for line in block.split(BREAK)]
    start = 0
    for end, (line, following) in enumerate(pairwise([*lines, ""]), start=1):
        if not (line and following and runs_on(line, following)) or BULLET.match(following):
            if line:
                yield " ".join(lines[start:end])
            start = end


def text_of_tree(root: Node) -> str:
    paragraphs, marker = [], ""
    for block in INVISIBLE.sub("", "".join(marked_pieces(root))).split(PARAGRAPH):
        for paragraph in broken_at_breaks(block) if block and not block.isspace() else ():
            # Filings lay a list out as a table, with each bullet in a cell of its own.
            if LONE_MARKER.fullmatch(paragraph):
                marker = "- "
            elif paragraph == ITEM_END:
                marker = ""
            else:
                paragraphs.append(paragraph if BULLET.match(paragraph) else marker + paragraph)
                marker = ""
    return "\n\n".join(paragraphs)


def text_of_html(html: str) -> str:
    """Return all the visible text of a page or a fragment."""
    return text_of_tree(tree_of(html))


def unescaped(text: str) -> str:
    """Undo HTML's escapes. A bare ampersand shows that the text was never escaped."""
    if "&" not in text or "&" in ENTITY.sub("", text):
        return text
    return html.unescape(text)


def text_of_cell(text: str) -> str:
    """Return a table's text cell, rendered if it is HTML and otherwise as it is."""
    if "<" not in text:
        return unescaped(text)
    if OPENING_TAG.match(text) and (text.rstrip().endswith(">") or USED_TAG.search(text)):
        return text_of_html(text)
    # Text that has other things in angle brackets only quotes HTML.
    if USED_TAG.search(text) and len(ANY_TAG.findall(text)) == len(KNOWN_TAG.findall(text)):
        return text_of_html(f"<pre>{text}")  # its own lines and paragraphs still count
    return text
