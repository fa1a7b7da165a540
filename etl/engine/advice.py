"""Habits from other search tools, which a pattern takes as plain text. A backslash says so."""

import re
from collections.abc import Iterator

from suchas.etl.engine.parsing import FORMS

# Each is a slip, with its mark in a group of that name, and how to write what was probably meant.
START, END = r"(?<![^\s({|])", r"(?![^\s)}|])"
SLIPS = (
    (
        rf"{START}(?P<stem>[^\W\d]{{2,}})\.?(?P<mark>[*%]){END}",
        r"For any word that starts so, write Prefix(\g<stem>).",
    ),
    (
        rf"{START}(\.?|[^\W\d]+)(?P<mark>\*)[^\W\d]{{2,}}\*?{END}",
        "Only the end of a word can be left open, with Prefix(…). Or list the words: (one|other).",
    ),
    (
        rf"{START}[^\W\d]+(?P<mark>[?\[])[^\W\d]+(\][^\W\d]*)?{END}",
        "For several spellings, list them: (color|colour).",
    ),
    (
        r"(?<=[^\W\d] |[>)}] )(?P<mark>\*|_|\[(?=\])|\.(?=\*))[\]*]?(?= [^\W\d]| [<({]|$)",
        "For any one word, write <Word>; for any words, ...",
    ),
    (
        rf"{START}(?P<mark>[\"“'‘])(?P<words>\w([^\"“”]*[^\s\\\"“”])?)[\"”'’]{END}",
        r"Words side by side are a phrase already: write \g<words>",
    ),
    (
        r"(?<=\w)(?P<mark>…|\.(?=\.\.))\.*(?=\s*[\w<])|(?<=\s)…(?=\s)",
        "For a gap, write three full stops with a space on each side.",
    ),
    (
        r"(?P<one>\w*[a-z]\w*) (?P<mark>O)R (?P<other>\w+)",
        r"For either word, write (\g<one>|\g<other>).",
    ),
    (
        r"(?P<one>\w*[a-z]\w*) (?P<mark>A(?=ND)|N(?=EAR))[A-Z]+(/\d+)? (?P<other>\w+)",
        r"For both in a sentence, write (\g<one> ... \g<other>|\g<other> ... \g<one>).",
    ),
    (
        rf"{START}(?P<mark>\[)(?i:lemma|word|tag|pos) ?!?=[^\]]*\]",
        "Write a word as it is, Lemma(buy) for its forms, or <Noun> for a part of speech.",
    ),
    (
        rf"{START}(?!{'|'.join(FORMS)})(?=(?i:{'|'.join(FORMS)})\()(?P<mark>\w)\w+\([^()]*\)",
        "The functions have one capital: Lemma, Prefix, Case, Class and Not.",
    ),
)


def advice_on(pattern: str) -> Iterator[str]:
    for slip, remedy in SLIPS:
        if found := re.search(slip, pattern):
            place = max(found.start("mark"), found.start()) - found.start()
            meant = f"{found[0][:place]}\\{found[0][place:]}"
            yield (
                f"{found[0]} is searched for as it is written. {found.expand(remedy)}\n"
                f"If you do mean that text, {meant} finds it without this note."
            )
