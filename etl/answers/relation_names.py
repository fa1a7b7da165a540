"""What a typed relation is called, whether or not the file has it."""

import re
from typing import NamedTuple

from suchas.etl.engine.inflections import listed_noun
from suchas.etl.extract.verbs import relation_names, verb_of, verbs_by_form

BE = ("is", "are", "was", "were", "be")
LINK = re.compile(
    "about|after|against|as|at|by|down|for|from|in|into|of|off|on|out|over|to|under|up|with"
)


class RelationName(NamedTuple):
    name: str
    form: str  # noun, active or passive
    other_names: list[str]  # under which the text may have it, the closest first
    is_reversed: bool = False  # "Kite acquired by Parallax"


def is_verb(words: list[str]) -> bool:
    """Alone, "acquire" and "supplies" are verbs, and "coach" and "building" are nouns."""
    presents, pasts = verbs_by_form()
    if words[1:]:
        return bool(LINK.fullmatch(words[-1])) and (words[0] in presents or words[0] in pasts)
    word = words[0].removeprefix("co-")
    return word in pasts or (word in presents and not listed_noun(word))


def relation_name(text: str) -> RelationName:
    words, names = text.lower().split(), [text, *relation_names(text)]
    is_passive = len(words) > 1 and words[0] in BE
    first, *rest = words = words[is_passive:]
    if not is_verb(words):
        is_phrase = is_passive or bool(rest and LINK.fullmatch(rest[-1]))  # "native to"
        return RelationName(names[1], "passive" if is_phrase else "noun", names)
    verb = verb_of(first, is_past=first in verbs_by_form()[1])
    if rest == ["by"]:
        return RelationName(verb.past, "active", names[1:], is_reversed=True)
    if (is_passive and not first.endswith("ing")) or first == verb.participle != verb.past:
        return RelationName(" ".join(words), "passive", names)
    return RelationName(" ".join([verb.past, *rest]), "active", names)
