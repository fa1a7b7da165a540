"""Facts from a noun's preposition: "Vigo is a port in Spain", "Kind of Blue, an album by Davis"."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import joined_texts
from suchas.etl.extract.ends import Readings, both_ends
from suchas.etl.extract.kinds import Kinds, Wording
from suchas.etl.extract.parse import matches
from suchas.etl.extract.statements import Statements
from suchas.etl.extract.words import listed

LINKS = ("by", "from", "in", "near", "on", "with")


def link_readings(statements: Statements, kinds: Kinds) -> Readings:
    """A place or firm in or near a place is "located" there. Other relations keep their noun."""
    parse = statements.parse
    is_one = parse.tagged(kinds.nouns, "NN") & ~parse.says(kinds.nouns, listed("non_classes"))
    is_one &= ~statements.is_qualified.take(kinds.nouns) & (kinds.wordings != Wording.INCLUDE)
    kinds = kinds.take(is_one & statements.are_named(kinds.instances))
    links = statements.arguments.prepositions
    links = links[parse.says(links, LINKS) & ~parse.in_name(links)]
    links = links[parse.head.take(links).argsort(kind="stable")]
    # In 'the song "Alone" by Heart', the preposition hangs from the name.
    owners = np.where(kinds.wordings == Wording.TITLE, kinds.instances, parse.none)
    rows, found = matches(np.concatenate([kinds.nouns, owners]), parse.head.take(links))
    kinds, links = kinds.take(rows % max(len(owners), 1)), links.take(found)
    is_kept = (kinds.wordings != Wording.TITLE) | parse.says(links, ["by"])
    kinds, links = kinds.take(is_kept), links[is_kept]

    rows, subjects, objects = both_ends(statements, kinds.instances, parse.first("pobj")[links])
    kinds, links = kinds.take(rows), links.take(rows)
    nouns, is_beside = kinds.nouns, kinds.verbs == parse.none
    is_located = parse.says(links, ("in", "near")) & parse.is_of_kind(objects.words, "place")
    is_firm = parse.is_of_kind(subjects.words, "organization")
    is_place = parse.is_of_kind(subjects.words, "place") | parse.says(nouns, listed("of_nouns"))
    is_located &= is_place | is_firm
    words = (
        (pa.array(["was a", "was an"]), parse.spelled(nouns, "^[aeio]") * 1),
        *((parse.terms, parse.term_of(own)) for own in (nouns, links)),
    )
    located = joined_texts([(pa.array(["located"]), 0 * links), words[-1]], " ")
    cues = {
        "a noun and its preposition": np.ones(len(rows), bool),
        "a place in or near another": is_located,
        "named as a passive": is_located,
        "that noun is beside its name": is_beside,
        'that noun is after "the"': parse.says(parse.first("det")[nouns], ["the"]),
        "that noun is later in a list": parse.are(nouns, "conj"),
        "that noun has an earlier preposition": parse.first("prep")[parse.head[links]] < links,
        "that noun is after a noun": parse.has("compound")[nouns],
        'that noun is after "became" or "as"': kinds.wordings == Wording.BECAME,
        "that noun is said of a person": parse.is_person(subjects.words),
        "in the present tense": parse.tagged(kinds.verbs, "VBZ", "VBP"),
    }
    relations = pc.if_else(is_located, located, joined_texts(list(words), " "))
    return Readings(nouns, relations, subjects, objects, statements.years.of(nouns), cues)
