"""The forms of English verbs. A verb relation is named in the simple past."""

import gzip
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

TABLE = Path(__file__).parents[1] / "data" / "verbs.tsv.gz"
PREFIX = re.compile(r"(\w+-)?(.*)", re.DOTALL)
IRREGULAR = {
    **dict.fromkeys(("am", "are", "'m", "'re", "'s"), "be"),
    **dict.fromkeys(("'ve", "'d"), "have"),
}


class Verb(NamedTuple):
    past: str
    participle: str


@cache
def verbs_by_form() -> tuple[dict[str, Verb], dict[str, Verb]]:
    """Return the verbs by their present forms and by their past ones: "found" is in both."""
    presents: dict[str, Verb] = {}
    pasts: dict[str, Verb] = {}
    for line in gzip.decompress(TABLE.read_bytes()).decode().splitlines()[1:]:
        base, present, gerund, past, participle = map(str.split, line.split("\t"))
        if past and participle:
            verb = Verb(past[0], participle[0])
            for table, forms in ((presents, base + present + gerund), (pasts, past + participle)):
                table.update({form: verb for form in forms if form not in table})
    presents |= {form: presents[base] for form, base in IRREGULAR.items()}
    return presents, pasts


def regular_past(form: str) -> str:
    stem = re.sub(
        r"(?<=..)(ing|(?<=[^aeiou])ies|(?<!s)s)$", lambda end: "y" * (end[0] == "ies"), form
    )
    return (
        stem
        if stem.endswith("ed")
        else re.sub(r"e$", "", re.sub(r"(?<=[^aeiou])y$", "i", stem)) + "ed"
    )


@lru_cache(100_000)
def verb_of(word: str, is_past: bool) -> Verb:
    """Return the verb that a lower-case word is a form of. A co-founder is a founder too."""
    prefix, form = PREFIX.findall(word.removeprefix("co-"))[0]
    tables = verbs_by_form()[:: -1 if is_past else 1]
    known = tables[0].get(form) or tables[1].get(form)
    return Verb(*(prefix + own for own in known or [regular_past(form)] * 2))


def relation_names(text: str) -> list[str]:
    """Return the names that a verb relation may have, given in any form: "is based in"."""
    words = text.lower().split()
    is_passive = len(words) > 1 and words[0] in ("is", "are", "was", "were", "be")
    first, *rest = words[is_passive:] or [""]
    if rest == ["by"]:
        rest = []
    forms = (first, *verb_of(first, is_past=True), *verb_of(first, is_past=False))
    names = [" ".join([form, *rest]) for form in dict.fromkeys(forms)]
    if first in ("a", "an"):  # "is an album by"
        return [" ".join(["was", *words[is_passive:]]), *names]
    return names
