"""From an organization's shorter names to the fullest: Acme, Acme Holdings, Acme Holdings, Inc."""

from collections.abc import Iterable

import numpy as np

from suchas.etl.arrays import Ints
from suchas.etl.extract.referents.keys import found, keyed, sole
from suchas.etl.extract.referents.lexicon import ORGANIZATION, PERSON, PLACE, UNKNOWN
from suchas.etl.extract.referents.names import Names
from suchas.etl.extract.referents.things import Things
from suchas.etl.extract.words import listed
from suchas.schema.codes import Reference

SAME_DESIGNATORS = (
    ("corp", "corporation"),
    ("inc", "incorporated"),
    ("ltd", "limited"),
    ("co", "company"),
)


def stem_ends(names: Names, places: Ints, endings: Iterable[str]) -> Ints:
    """Return where the names end without these words at their ends."""
    parse, first, last = names.parse, names.first.take(places), names.last.take(places)
    moving = np.arange(len(places))
    for terms in (endings, ",&") * 3:
        is_ending = parse.says(last.take(moving), terms) & (last[moving] > first[moving])
        last[moving[is_ending]] -= 1
        moving = moving[last[moving] < names.last.take(places[moving])]
    return last


def join_designators(things: Things, firms: Ints, stems: Ints) -> None:
    """Acme Corp. is Acme Corporation, but Acme LLC may be its subsidiary."""
    last = things.names.last.take(firms)
    sorts = things.names.parse.term_of(last)
    for number, terms in enumerate(SAME_DESIGNATORS):
        sorts[things.names.parse.says(last, terms)] = -1 - number
    keys, own = keyed(stems, sorts), things.of(firms)
    things.merge(own, found(keys, keys, own), Reference.SHORT_NAME)


def lead_organizations(things: Things) -> None:
    names, text, parse = things.names, things.text, things.names.parse
    designators = listed("designators")
    forms = np.flatnonzero((names.form == names.places) & (names.length > 1))
    firms = forms[parse.says(names.last[forms], designators)]
    firms = firms[text.is_capitalised(names.last[firms]) | (names.kind[firms] == ORGANIZATION)]
    stems = text.keys(names.first[firms], stem_ends(names, firms, designators))
    join_designators(things, firms, stems)
    things.settled_kind[things.of(firms[~parse.says(names.last[firms], ("sa", "se", "spa"))])] = (
        ORGANIZATION
    )

    lead_to_topics(things)
    kinds = things.kinds()
    usual = kinds.take(things.of_name)
    shorts = np.flatnonzero((things.of_name == names.form) & (usual != PLACE) & (things.way == 0))
    owners = found(names.key[shorts], stems, things.of(firms))
    owners[(usual[shorts] == PERSON) & (things.is_topic(shorts) | (names.length[shorts] > 1))] = -1
    is_alone = (owners < 0) & np.isin(usual[shorts], (ORGANIZATION, UNKNOWN))

    # Without a designator, a name must have come first and be the only one that fits.
    bodies = forms[kinds.take(things.of(forms)) == ORGANIZATION]
    bodies = bodies[parse.says(names.last[bodies], designators | listed("business_words"))]
    ends = stem_ends(names, bodies, designators | listed("business_words"))
    brands = firms[~text.lexicon.are_nouns(names.first[firms])]
    keys = np.append(text.keys(names.first[bodies], ends), text.keys(*[names.first[brands]] * 2))
    alone = shorts[is_alone]
    longer = sole(names.key[alone], keys, things.of(np.append(bodies, brands)))
    owners[is_alone] = np.where((longer < names.form[alone]) & ~things.is_topic(alone), longer, -1)
    things.merge(things.of(shorts), owners, Reference.SHORT_NAME)


def lead_to_topics(things: Things) -> None:
    """In an article on Valero Energy, "Valero" is that firm, whatever else bears the name."""
    names, parse, kinds = things.names, things.names.parse, things.kinds()
    topics = things.topic[kinds.take(things.topic) == ORGANIZATION]
    topics = topics[
        parse.says(names.last[topics], listed("designators") | listed("business_words"))
    ]
    shorts = np.flatnonzero((things.of_name == names.form) & (names.length == 1))
    shorts = shorts[(kinds.take(things.of_name[shorts]) != PLACE) & (things.way[shorts] == 0)]
    shorts = shorts[~parse.tagged(names.before[shorts], "NNP", "DT")]
    keys = things.text.keys(names.bare[topics], names.bare[topics])
    things.lead(shorts, found(names.key[shorts], keys, topics), Reference.SHORT_NAME)
