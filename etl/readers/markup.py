"""HTML into the text that a browser shows: a blank line between paragraphs, "- " before items."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise

import turbohtml
from turbohtml import Document, Element, Node, Text

from suchas.etl.readers.bullets import BULLET, GLYPHS, INNER_BULLET
from suchas.etl.readers.paragraphs import runs_on
from suchas.etl.readers.unreadable import Unreadable

# A tree takes memory by its tags, and a few packed kilobytes can hold millions of them.
LARGEST_PAGE, MOST_TAGS = 50 * 2**20, 1_000_000
TOO_LARGE = f"markup of more than {LARGEST_PAGE // 2**20} MB or {MOST_TAGS:,} tags; split it"
LONGEST_TEXT = 16_000_000
TOO_LONG = f"markup with more than {LONGEST_TEXT:,} characters of text; split it"

BLOCK_TAGS = (
    "address|article|aside|blockquote|body|button|caption|center|dd|details|dialog|dir|div|dl|dt|"
    "fieldset|figcaption|figure|footer|form|h1|h2|h3|h4|h5|h6|header|hr|html|legend|li|main|menu|"
    "nav|ol|p|pre|section|summary|table|tbody|td|tfoot|th|thead|tr|ul"
)
INLINE_TAGS = "a|abbr|b|big|br|cite|code|em|font|i|img|mark|q|s|small|span|strong|sub|sup|tt|u"
BLOCKS = frozenset(BLOCK_TAGS.split("|"))
NEVER_TEXT = (
    "script, style, template, svg, iframe, noembed, noframes, audio, video, canvas, select, "
    "datalist, textarea, rt, rp, annotation, ix\\:header"
)
# XHTML closes these in one tag. An HTML parser would take the rest of the page for their content.
SELF_CLOSED = re.compile(r"<(title|script|style|iframe|textarea|a|div|span|sup)\b([^<>]*)/>", re.I)
# One of these that is left open is copied into every later paragraph. A span is not.
FORMATTING = re.compile(
    r"<(/?)(?:[bisu]|big|code|em|font|nobr|small|str(?:ike|ong)|tt)(?=[\s>])", re.I
)
LONG_PAGE = 2**19
HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
RAISING = re.compile(r"vertical-align\s*:\s*super|position:\s*relative;\s*top:\s*-[2-9]", re.I)
KEEPING_LINES = re.compile(r"white-space\s*:\s*pre", re.IGNORECASE)
CITATION = re.compile(r"[\d\s,;–()\[\]*†‡§-]+|\[[^\[\]]{1,30}\]|\([a-z]\)|[®™]|TM|SM")
LONGEST_SUPERSCRIPT = 40
BASE_OF_POWER = re.compile(r"(?<![^\W\d])(?:[kcmµμn]?m|ft|mi|[^\W\daAI])$")
LONE_BULLET = re.compile(rf"[-–*·§o{GLYPHS}]")
LONE_NUMBER = re.compile(r"\d{1,2}[.)]|\(?(?:[a-z]|[ivx]{2,4})\)")
INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]")
# What the walk through a tree puts between words. The parser leaves no NUL in any text.
PARAGRAPH, BREAK, KEPT_LINE = "\0", "\u2028", "\u2029"
ITEM, ITEM_END = "\ufdd0", "\ufdd1"

OPENING_TAG = re.compile(rf"\s*<(?:!doctype html|\?xml|(?:{BLOCK_TAGS}|head|meta)[\s>])", re.I)
KNOWN_TAG = re.compile(rf"</?(?:{BLOCK_TAGS}|{INLINE_TAGS})(?:\s[^<>]*)?/?>", re.IGNORECASE)
ANY_TAG = re.compile(r"</?[a-zA-Z]")
# A tag in use touches the words that it marks, or ends a line. One that is mentioned stands free.
USED_TAG = re.compile(
    rf"[^\s`]</(?:{BLOCK_TAGS}|{INLINE_TAGS})>(?!`)|[\w.!?,:>]<(?:br|p) ?/?>|<br ?/?>[\w\r\n<]",
    re.IGNORECASE,
)
ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z\d]{1,30}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")


def check_size(page: str | bytes) -> None:
    tags = page.count("<") if isinstance(page, str) else page.count(b"<")
    if len(page) > LARGEST_PAGE or tags > MOST_TAGS:
        raise Unreadable(TOO_LARGE)


def tree_of(page: str) -> Document:
    check_size(page)
    if page.lstrip().startswith("<?xml"):
        page = SELF_CLOSED.sub(r"<\1\2></\1>", page)
    if len(page) > LONG_PAGE:
        page = FORMATTING.sub(r"<\1span", page)
    tree = turbohtml.parse(page, positions=False, allow_declarative_shadow_roots=False)
    tree.remove(NEVER_TEXT)
    return tree


def hidden_in(tree: Document) -> list[Element]:
    styled = [own for own in tree.select("body [style]") if HIDING.search(own.attr("style") or "")]
    return styled + tree.select('body [hidden]:not([hidden="until-found"])')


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
            if tag == "title":
                continue
            is_raised = tag == "sup" or (style and tag not in BLOCKS and RAISING.search(style))
            if is_raised and len(node.text) < LONGEST_SUPERSCRIPT:
                pieces.append(superscript_text(pieces[-1], node.text))
                continue
            if tag == "br":
                pieces.append(BREAK)
            elif tag == "li":
                pieces.append(f"{PARAGRAPH}{ITEM}{PARAGRAPH}")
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


def paragraphs_in(root: Node) -> list[str]:
    pieces = marked_pieces(root)
    if sum(map(len, pieces)) > LONGEST_TEXT:
        raise Unreadable(TOO_LONG)
    paragraphs, marker, depth = [], "", 0
    for block in INVISIBLE.sub("", "".join(pieces)).split(PARAGRAPH):
        if block == ITEM:
            marker, depth = INNER_BULLET if depth else "- ", depth + 1
        elif block == ITEM_END:
            marker, depth = "", depth - 1
        elif block and not block.isspace():
            for paragraph in broken_at_breaks(block):
                # Filings lay a list out as a table, with each bullet in a cell of its own.
                if LONE_BULLET.fullmatch(paragraph):
                    marker = marker or "- "
                elif LONE_NUMBER.fullmatch(paragraph) and marker in ("", "- "):
                    marker = f"{paragraph} "
                else:
                    paragraphs.append(paragraph if BULLET.match(paragraph) else marker + paragraph)
                    marker = ""
    return paragraphs


def text_of_html(html: str) -> str:
    """Return all the visible text of a page or a fragment."""
    tree = tree_of(html)
    for element in hidden_in(tree):
        element.extract()
    return "\n\n".join(paragraphs_in(tree))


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
