"""Habits from other search tools, which a pattern takes as plain text. A backslash says so."""

import re
from collections.abc import Iterator

from suchas.etl.engine.parsing import FORMS

START, END, LETTER = r"(?<![^\s({|])", r"(?![^\s)}|])", r"[^\W\d_]"
OPERAND = r"\w*[a-z]\w*"  # so that a sentence in capitals has no operators
# A slip, in which a backslash before the group `mark` ends it, and how to write what was meant.
SLIPS = {
    rf"{START}(?P<stem>{LETTER}{{2,}})(?P<mark>\.?[*%]){END}": (
        r"For any word that starts so, write Prefix(\g<stem>)."
    ),
    rf"{START}(\.|{LETTER}*)(?P<mark>\*){LETTER}{{2,}}\*?{END}": (
        "Only the end of a word can be left open, as in Prefix(compan). Or list words: (one|two)."
    ),
    rf"{START}{LETTER}+(?P<mark>\?{LETTER}+|\[{LETTER}+\]{LETTER}*){END}": (
        "For several spellings, list them: (color|colour)."
    ),
    rf"(?:(?<={LETTER} )|(?<=[>)}}] ))(?P<mark>\*|_|\[\]|\.\*)(?= {LETTER}| [<({{]|$)": (
        "For any one word, write <Word>. For a gap of any words, write three full stops."
    ),
    rf"{START}(?P<mark>[\"“]|['‘](?=[^'’]* ))(?P<words>\w([^\"“”]*[^\s\\\"“”])?)[\"”'’]{END}": (
        r"Words side by side are a phrase already, so write: \g<words>"
    ),
    rf"\b\w+(?P<mark> ?… ?|\.\.\. ?| \.\.\.)\w+{END}": (
        "For a gap, write three full stops with a space on each side."
    ),
    rf"\b(?P<one>{OPERAND}) (?P<mark>OR) (?P<two>\w+)": (
        r"For either word, write (\g<one>|\g<two>)."
    ),
    rf"\b(?P<one>{OPERAND}) (?P<mark>AND|NEAR(/\d+)?) (?P<two>\w+)": (
        r"For both in one sentence, write (\g<one> ... \g<two>|\g<two> ... \g<one>)."
    ),
    rf"{START}(?P<mark>\[)(?i:lemma|word|tag|pos) ?!?=[^\]]*\]": (
        "Write a word as it is, Lemma(buy) for its forms, or <Noun> for a part of speech."
    ),
    rf"{START}(?!{'|'.join(FORMS)})(?P<mark>(?i:{'|'.join(FORMS)}))\([^()]*\)": (
        "For the function, write one capital: Lemma, Prefix, Case, Class or Not."
    ),
}


def advice_on(pattern: str) -> Iterator[str]:
    for slip, remedy in SLIPS.items():
        if found := re.search(slip, pattern):
            before = pattern[found.start() : found.start("mark")]
            meant = before + re.sub(r"\S", r"\\\g<0>", found[0][len(before) :], count=1)
            yield (
                f"{found[0]} is searched for as it is written. {found.expand(remedy)}\n"
                f"If you do mean that text, {meant} finds it without this note."
            )
