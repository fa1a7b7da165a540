"""A list under "cities such as:" into the one sentence that it is, so that patterns can see it."""

import re

GLYPHS = "•●○◦▪■□‣➢✓\uf0a7\uf0b7"  # the last two are Word's, from its symbol fonts
BULLET = re.compile(
    rf"[-–*+·]\s+|[{GLYPHS}]\s*|(?:\d{{1,2}}[.)]|\((?:\d{{1,2}}|[a-z]|[ivx]{{2,4}})\)|[a-z][.)])\s+"
)
FIRST_MARKS = frozenset(f"-–*+·{GLYPHS} \t1(a")  # how a list's first item can start
INNER_BULLET = "◦ "  # what readers put before an item of a list within a list
LEAD = re.compile(
    r"(?:\b(?:such as|including|includes?|limited to):?|\bfollowing\b[^.:]*:|"
    r"\b(?:included|like|e\.g\.|for example|for instance|namely|notably|especially|among them|"
    r"are|were|as follows),?:)$",
    re.IGNORECASE,
)
LEAD_ENDS = (":", " as", "including", "include", "includes", " to")  # a quicker test first
LONGEST_LEAD, LONGEST_ITEM = 80, 300  # characters
MOST_WORDS = 10  # of a phrase, without its brackets
ASIDE = re.compile(r"\([^()]*\)")
SEPARATOR = re.compile(r"(?:[,;]? (?P<conjunction>and/or|and|or)|[,;])$")
ABBREVIATION = re.compile(r"\b(?:Inc|Ltd|Corp|Co|Jr|Sr|St|Mt|Dr|Bros|[A-Za-z])\.")
PREPOSITIONS = "of|in|on|at|to|for|from|by|with|under|over|about|against|between|as|and|or"
# What shows an item to be a sentence, or a name with a description.
CLAUSE = re.compile(
    r"[:!?]|\.\s|\s[-–—]\s|^(?:We|You|They|He|She|It|I|There) |"
    r" (?:is|are|was|were|has|have|had|will|would|can|cannot|could|may|must|should|does|do|did|"
    r"rose|fell|grew|won|lost|made|took|went|came|became|began|said|sold|bought)\b|"
    r" [a-z]{2,}[^e\W]ed(?:$| \d| [a-z]+ly\b)|"
    rf"\b(?!(?:{PREPOSITIONS}) )\w+ (?:the|an?|its|our|their|your) [a-z]"  # a verb and its object
)


def kind_of(paragraph: str) -> str | None:
    """Return what the items of one list share: their indent, and their bullet or its shape."""
    item = paragraph.lstrip()
    if not (bullet := BULLET.match(item)):
        return None
    shape = re.sub(r"[a-z]+", "a", re.sub(r"\d+", "1", bullet[0].strip()))
    return paragraph[: -len(item)] + shape


def words_of(item: str) -> str:
    return BULLET.sub("", item.strip(), count=1)


def is_phrase(item: str, is_last: bool) -> bool:
    if not 0 < len(item) <= LONGEST_ITEM:
        return False
    words = ASIDE.sub("", ABBREVIATION.sub("", SEPARATOR.sub("", item))).strip()
    if len(words.split()) > MOST_WORDS or CLAUSE.search(words):
        return False
    # A full stop may close the whole list, or follow each name.
    return is_last or not words.endswith(".") or not any(map(str.islower, words.split()[1:]))


def sentence_of(lead: str, items: list[str]) -> str:
    names = [
        name if ABBREVIATION.search(name[-5:]) else name.removesuffix(".")
        for name in (SEPARATOR.sub("", item) for item in items)
    ]
    separator = SEPARATOR.search(items[-2])
    conjunction = (separator and separator["conjunction"]) or "and"
    lead = re.sub(r"(?<=\blike):$", "", lead)  # which takes no colon within a sentence
    return f"{lead} {', '.join(names[:-1])} {conjunction} {names[-1].removesuffix('.')}."


def phrases_at(paragraphs: list[str], start: int) -> tuple[list[str], list[str]]:
    """Return a list's items as far as they are phrases, and the items of lists within those."""
    kind, items, inner = kind_of(paragraphs[start]), list[str](), list[str]()
    for place in range(start, len(paragraphs)):
        paragraph, own = paragraphs[place], kind_of(paragraphs[place])
        if own and own != kind and own.startswith((" ", "\t", INNER_BULLET[0])):
            inner.append(paragraph)
            continue
        is_last = place + 1 == len(paragraphs) or not kind_of(paragraphs[place + 1])
        if own != kind or not is_phrase(words_of(paragraph), is_last):
            break
        items.append(words_of(paragraph))
    return items, inner


def with_lists_joined(paragraphs: list[str]) -> list[str]:
    joined, done = list[str](), 0
    for start, paragraph in enumerate(paragraphs):
        if paragraph[:1] not in FIRST_MARKS or start <= done:
            continue
        lead = paragraphs[start - 1].rstrip()
        if lead.endswith(LEAD_ENDS) and kind_of(paragraph) and LEAD.search(lead[-LONGEST_LEAD:]):
            items, inner = phrases_at(paragraphs, start)
            if len(items) > 1:
                joined += [*paragraphs[done : start - 1], sentence_of(lead, items), *inner]
                done = start + len(items) + len(inner)
    return joined + paragraphs[done:]
