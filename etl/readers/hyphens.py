"""Joins lines, telling a hyphen that breaks a word ("re-port") from a word's own ("COVID-19")."""

import gzip
import re
from collections import Counter
from functools import cache
from importlib.resources import files
from itertools import pairwise

SOFT_HYPHEN = "\xad"
PUNCTUATION = ".,;:!?()[]\"'“”‘’"
HEAD, TAIL = re.compile(r"(\w+)-$"), re.compile(r"\w+")
ADDRESS = re.compile(r"(?:@|://|www\.)\S*$")
ENDINGS = ("s", "es", "ies", "d", "ed", "ied", "ing", "ly", "er", "est")
# These start unlisted words more often without a hyphen than with one.
CLOSED_PREFIXES = {"be", "con", "de", "dis", "en", "ex", "for", "in", "inter", "mis", "out", "over"}
CLOSED_PREFIXES |= {"pre", "pro", "re", "sub", "super", "trans", "un", "under", "with"}
OPEN_PREFIXES = {"all", "cross", "half", "non", "quasi", "semi", "self", "well"}
SUFFIXES = {"able", "ably", "ally", "ance", "ate", "ful", "hood", "ing", "ism", "ist", "land"}
SUFFIXES |= {"less", "man", "men", "ment", "ness", "ship", "son", "ton", "ward", "wise"}


@cache
def dictionary() -> frozenset[str]:
    """Return WordNet's nouns and adjectives, and the words of those that are phrases."""
    tables = (
        files("suchas.etl") / f"data/wordnet_{kind}.tsv.gz" for kind in ("nouns", "adjectives")
    )
    text = "".join(gzip.decompress(table.read_bytes()).decode() for table in tables)
    return frozenset(re.sub(r"\t.*", "", text).lower().split())


class Spelling:
    """What a document shows of how its words are spelled."""

    def __init__(self, paragraphs: list[list[str]]) -> None:
        self.counts: Counter[str] = Counter()
        breaks: list[tuple[str, str]] = []
        for lines in paragraphs:
            # Halves of words are no evidence.
            text = re.sub(r"-\n\S+", "\0", "\n".join(lines).lower())
            self.counts.update(text.split())
            breaks += filter(None, (halves_of(*pair) for pair in pairwise(lines)))
        for word, count in list(self.counts.items()):
            if not word.isalpha():
                self.counts[word] -= count
                self.counts[word.strip(PUNCTUATION)] += count
        # Many programs never break a word, so that every hyphen is the word's own.
        broken = sum(self.is_surely_broken(head.lower(), tail.lower()) for head, tail in breaks)
        self.breaks_words = len(breaks) <= 3 + 10 * broken

    def is_word(self, word: str) -> bool:
        stems = [word.removesuffix(ending) for ending in ENDINGS if word.endswith(ending)]
        forms = (word, *(stem + end for stem in stems if len(stem) > 3 for end in ("", "e", "y")))
        return self.counts[word] > 0 or any(form in dictionary() for form in forms)

    def is_surely_broken(self, head: str, tail: str) -> bool:
        """Whether two halves make a word, and one of them is neither a word nor a prefix."""
        is_prefix = len(head) < 4 or head[-1] in "aio" or head in CLOSED_PREFIXES | OPEN_PREFIXES
        may_be_compound = self.is_word(tail) and (is_prefix or self.is_word(head))
        return self.is_word(head + tail) and not may_be_compound

    def is_listed_with_hyphen(self, head: str, tail: str) -> bool | None:
        """Return None if neither the document nor the dictionary has either spelling."""
        hyphenated, closed = f"{head}-{tail}".lower(), f"{head}{tail}".lower()
        if self.counts[hyphenated] != self.counts[closed]:
            return self.counts[hyphenated] > self.counts[closed]
        if not self.breaks_words:
            return True
        if self.is_word(closed):
            return False
        return True if self.is_word(hyphenated) else None

    def has_hyphen(self, head: str, tail: str, is_compound: bool) -> bool:
        """`is_compound` says that the word has another hyphen, as "state-of-the-art" has."""
        if not (head[-1].isalpha() and tail[0].isalpha()) or min(len(head), len(tail)) < 2:
            return True
        if (listed := self.is_listed_with_hyphen(head, tail)) is not None:
            return listed
        if is_compound and (self.is_word(head.lower()) or self.is_word(tail.lower())):
            return True
        if head[-1].isupper() != tail[0].isupper():
            return True
        if head.isupper() and 2 < len(head) < 5 and len(tail) < 5:  # initials, as in "DVD-ROM"
            return True
        head, tail = head.lower(), tail.lower()
        if head in CLOSED_PREFIXES or tail in SUFFIXES or not self.is_word(tail):
            return False
        return head in OPEN_PREFIXES or (self.is_word(head) and min(len(head), len(tail)) > 3)


def halves_of(line: str, following: str) -> tuple[str, str] | None:
    if line.endswith("-") and (head := HEAD.search(line[-40:])) and (tail := TAIL.match(following)):
        return head[1], tail[0]
    return None


def with_ending(line: str, following: str, spelling: Spelling) -> str:
    """Return the line, ready for the next to be put straight after it."""
    if halves := halves_of(line, following):
        if following.startswith(("and ", "or ")) and not spelling.is_word("".join(halves).lower()):
            return f"{line} "  # "pre- and postwar"
        head, tail = halves
        is_compound = line.endswith(f"-{head}-") or following.startswith(f"{tail}-")
        return line if spelling.has_hyphen(head, tail, is_compound) else line[:-1]
    is_attached = line.endswith((SOFT_HYPHEN, "-", "–", "—", "/")) and line[-2:-1].strip()
    is_in_address = line[-1] == "." and following[0].islower() and ADDRESS.search(line[-80:])
    return line if is_attached or is_in_address else f"{line} "


def with_endings(paragraphs: list[list[str]]) -> list[list[str]]:
    spelling = Spelling(paragraphs)
    ended = (
        [*(with_ending(*pair, spelling) for pair in pairwise(lines)), lines[-1]]
        for lines in paragraphs
    )
    return [[line.replace(SOFT_HYPHEN, "") for line in lines] for lines in ended]


def joined_paragraphs(paragraphs: list[list[str]]) -> list[str]:
    return list(map("".join, with_endings(paragraphs)))
