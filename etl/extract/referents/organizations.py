"""From an organization's shorter names to the fullest: Acme, Acme Holdings, Acme Holdings, Inc."""

from collections.abc import Iterable

import numpy as np

from suchas.etl.arrays import Ints
from suchas.etl.extract.referents.keys import found, keyed, sole
from suchas.etl.extract.referents.lexicon import GROUP, ORGANIZATION, PERSON, PLACE, UNKNOWN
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


def lead_stems(things: Things, firms: Ints) -> None:
    """Acme Holdings is Acme Holdings, Inc., wherever it stands."""
    names, parse = things.names, things.names.parse
    stems = things.text.keys(names.first[firms], stem_ends(names, firms, listed("designators")))
    join_designators(things, firms, stems)
    is_sure = ~parse.says(names.last[firms], ("sa", "se", "spa"))
    things.settled_kind[things.of(firms[is_sure])] = ORGANIZATION
    lead_to_topics(things)

    usual = things.kinds().take(things.of_name)
    shorts = np.flatnonzero((things.of_name == names.form) & (usual != PLACE) & (things.way == 0))
    owners = found(names.key[shorts], stems, things.of(firms))
    owners[(usual[shorts] == PERSON) & (things.is_topic(shorts) | (names.length[shorts] > 1))] = -1
    things.merge(things.of(shorts), owners, Reference.SHORT_NAME)


def lead_brands(things: Things, forms: Ints, firms: Ints) -> None:
    """Acme is Acme Holdings only if that came first, and no other name fits."""
    names, text, kinds = things.names, things.text, things.kinds()
    endings = listed("designators") | listed("business_words")
    bodies = forms[kinds.take(things.of(forms)) == ORGANIZATION]
    bodies = bodies[names.parse.says(names.last[bodies], endings)]
    brands = firms[~text.lexicon.are_nouns(names.first[firms])]
    longs = np.append(bodies, brands)
    ends = np.append(stem_ends(names, bodies, endings), names.first[brands])

    usual = kinds.take(things.of_name)
    is_alone = (things.of_name == names.places) & (things.way == 0)
    shorts = np.flatnonzero(is_alone & ((usual == ORGANIZATION) | (usual == UNKNOWN)))
    owners = sole(names.key[shorts], text.keys(names.first[longs], ends), things.of(longs))
    owners[(owners > shorts) | things.is_topic(shorts)] = -1
    things.merge(shorts, owners, Reference.SHORT_NAME)


def lead_teams(things: Things, forms: Ints) -> None:
    """After the Detroit Red Wings come "the Red Wings" and "the Wings"."""
    names, parse = things.names, things.names.parse
    forms = forms[parse.tagged(names.last[forms], "NNPS") & (names.kind[forms] == ORGANIZATION)]
    forms = forms[names.head[forms] == names.last[forms]]
    longer = forms[names.length[forms] > 2]
    teams, starts = np.append(forms, longer), np.append(names.last[forms], names.last[longer] - 1)
    shorts = np.flatnonzero(parse.says(names.before, ["the"]) & (names.length <= 2))
    shorts = shorts[(things.of_name[shorts] == names.form[shorts]) & (things.way[shorts] == 0)]
    keys = things.text.keys(starts, names.last[teams])
    # "The Red Wings" is a short name itself, and no rival.
    is_whole = found(names.key[teams], keys, teams) < 0
    owners = sole(names.key[shorts], keys[is_whole], things.of(teams[is_whole]))
    owners[(owners > shorts) | (names.kind[shorts] == GROUP) | things.is_topic(shorts)] = -1
    things.lead(shorts, owners, Reference.SHORT_NAME)


def lead_organizations(things: Things) -> None:
    names = things.names
    forms = np.flatnonzero((names.form == names.places) & (names.length > 1))
    firms = forms[names.parse.says(names.last[forms], listed("designators"))]
    is_firm = things.text.is_capitalised(names.last[firms]) | (names.kind[firms] == ORGANIZATION)
    lead_stems(things, firms[is_firm])
    lead_brands(things, forms, firms[is_firm])
    lead_teams(things, forms)
