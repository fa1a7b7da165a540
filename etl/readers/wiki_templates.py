"""Most of Wikipedia's templates are boxes and notes. These stand for words of the sentence."""

import re
from collections.abc import Callable, Mapping
from itertools import takewhile
from typing import TypeVar

Value = TypeVar("Value")

# What each shows, with its unnamed values by number. A missing value shows nothing.
FORMS = {
    "{1}": "nowrap|nobr|small|smaller|big|em|strong|sc|smallcaps|small caps|abbr|tooltip|flag|"
    "flagcountry|flagu|ill|interlanguage link|interlanguage link multi|vanchor|visible anchor|"
    "linktext|math|mvar|var|code|mono|not a typo|proper name|typo|script/arabic|tq|keypress|vr",
    "{1}{2}": "sic",
    "{2}": "lang|rtl-lang|script|color",
    "{1} {2}": "sortname",
    "{1}{2}{3}{4}{5}{6}{7}{8}": "chem|chem2",
    "c. {1}": "circa|c.",
    "US${1}": "us$|usd",
    "£{1}": "gbp",
    "€{1}": "eur|€",
    "⟨{1}⟩": "angbr|angle bracket",
    "\n\n{1}\n\n": "quote|blockquote|cquote|quotation|bquote",
    "–": "ndash|en dash|--",
    "—": "mdash|em dash|emdash",
    " – ": "snd|spnd|sndash|spaced ndash|spaced en dash|dash",
    " ": "nbsp|sp|space|spaces|thinsp",
    " · ": "·|dot|middot",
    "'": "'|`|&#39;",
    "'s": "'s",
    '"': "' \"|\" '",
    "=": "=",
}
FORM_OF = {name: form for form, names in FORMS.items() for name in names.split("|")}
PLACE = re.compile(r"\{(\d)\}")
SHIPS = {
    "hms",
    "uss",
    "ss",
    "rms",
    "mv",
    "ms",
    "sms",
    "hmas",
    "hmcs",
    "hmnzs",
    "ins",
    "usns",
    "uscgc",
}
LISTS = {"columns-list", "collist", "div col", "plainlist", "flatlist"}
RANGES = {"-": "–", "–": "–", "to(-)": " to ", "and(-)": " and ", "x": " × ", "+/-": " ± "}
RANGES |= {word: f" {word} " for word in ("to", "and", "or", "by", "×", "±")}
NUMBER = re.compile(r"[-+\u2212]?[\d.,/+e–-]+")
MONTHS = "January February March April May June July August September October November December"


def measure_of(values: list[str]) -> str:
    """{{convert|5|to|10|km|mi}} is "5 to 10 km", and {{convert|6|ft|2|in|m}} is "6 ft 2 in"."""
    pairs = zip(values[::2], values[1::2], strict=False)
    measured = takewhile(lambda pair: NUMBER.fullmatch(pair[0]), pairs)
    return "".join(number + RANGES.get(word, f" {word} ") for number, word in measured).strip()


def date_of(values: list[str]) -> str:
    year, month, day = [*values, "", "", ""][:3]
    if month.isdecimal() and 1 <= int(month[:3]) <= 12:
        month = MONTHS.split()[int(month[:3]) - 1]
    return " ".join(filter(None, (day, month, year)))


def template_text(name: str, values: Mapping[str, Value], shown: Callable[[Value], str]) -> str:
    """Only the values that are shown are rendered, as an infobox can be half of an article."""

    def value(key: str) -> str:
        return shown(values[key]).strip() if key in values else ""

    def unnamed() -> list[str]:
        return [value(key) for key in values if key.isdecimal()]

    name = name.strip().replace("_", " ")
    kind = name.lower()
    if kind in FORM_OF:
        first = value("lt") or value("text") or value("quote") or value("1")
        return PLACE.sub(lambda at: first if at[1] == "1" else value(at[1]), FORM_OF[kind])
    if kind in ("convert", "cvt"):
        return measure_of(unnamed())
    if kind in SHIPS:
        return f"{name.upper()} {value('1')}"
    if kind == "ship":
        return f"{value('1')} {value('2')}".strip()
    if kind in ("sclass", "sclass-", "sclass2", "sclass2-"):
        return f"{value('1')}-class {value('2')}"
    if kind.startswith("nihongo"):
        return value("1") or value("3") or value("2")
    if kind in ("transl", "transliteration"):
        return value("3") or value("2")
    if kind in ("frac", "sfrac", "fraction"):
        parts = unnamed()
        return " ".join([*parts[:-2], "/".join(parts[-2:] if parts[1:] else ["1", *parts])])
    if kind == "val":
        power = f"×10^{value('e')}" if "e" in values else ""
        return f"{value('1')}{power} {value('u') or value('ul')}".strip()
    if kind == "as of":
        return value("alt") or f"{'as' if value('lc') else 'As'} of {date_of(unnamed())}"
    if kind in ("birth date", "death date", "start date", "end date", "birth date and age"):
        return date_of(unnamed())
    if kind.startswith("formatnum:"):
        return name.partition(":")[2] if "{" not in name else ""
    if kind in LISTS:
        return "".join(f"\n{own}\n" for own in unnamed()[-1:] if "\n" in own)
    return ""
