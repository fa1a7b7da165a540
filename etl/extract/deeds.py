"""Facts that a noun tells in a verb's place: "Kite's acquisition of Orca", "our headquarters"."""

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.ends import Readings, both_ends
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.predicates import BE
from suchas.etl.extract.statements import Statements
from suchas.schema.codes import Stance

# A noun with its preposition, and the relation that it tells.
DEEDS = {
    ("acquisition", "of"): "acquired",
    ("acquisitions", "of"): "acquired",
    ("annexation", "of"): "annexed",
    ("appointment", "of"): "appointed",
    ("competition", "from"): "competed with",
    ("conquest", "of"): "conquered",
    ("discovery", "of"): "discovered",
    ("invasion", "of"): "invaded",
    ("marriage", "to"): "married",
    ("merger", "with"): "merged with",
    ("partnership", "with"): "partnered with",
    ("purchase", "of"): "purchased",
    ("takeover", "of"): "took over",
    ("victory", "over"): "defeated",
}
NOUNS = {noun for noun, _ in DEEDS}
DOING = ("closed", "completed", "consummated", "encountered", "faced", "finalized", "made")
BUYING = ("acquired", "bought", "purchased")
HOLDINGS = ("%", "all", "assets", "equity", "interests", "securities", "shares", "stock")
MAIN = ("executive", "head", "main", "principal")
SEATED = ("based", "headquartered", "located", "situated")


def objects_of(parse: Parse, *terms: str) -> Ints:
    links = parse.having("prep")
    return parse.objects_after(links[parse.says(links, terms)])


def past_holdings(parse: Parse, nouns: Ints, of: Ints) -> Ints:
    """Whoever buys "all of the shares of Kite" buys Kite."""
    for _ in range(3):
        is_part = parse.says(nouns, ["%"]) & ~parse.says(parse.near(nouns, -1), ["100"])
        nouns = np.where(parse.says(nouns, HOLDINGS) & ~is_part, of.take(nouns), nouns)
    return nouns


def owners_or_selves(statements: Statements, nouns: Ints) -> Ints:
    """Whom "our brokerage unit" competes with, we do."""
    owners = statements.parse.first("poss").take(nouns)
    return np.where(statements.are_named(owners) & ~statements.are_named(nouns), owners, nouns)


def readings_of(
    statements: Statements, cue: str, anchors: Ints, relations: list[str], *columns: Ints
) -> Readings:
    """The columns are each reading's place in `relations`, its subject and its object."""
    parse = statements.parse
    rows, subjects, objects = both_ends(statements, *columns[1:])
    anchors, verbs = anchors.take(rows), parse.head.take(anchors.take(rows))
    names = pa.array(relations).take(columns[0].take(rows))
    period = statements.years.of(anchors, np.where(parse.are(anchors, "dobj"), verbs, parse.none))
    cues: dict[str, Flags] = {
        cue: np.ones(len(rows), bool),
        "named as a passive": np.full(len(rows), relations == ["headquartered in"]),
    }
    return Readings(anchors, names, subjects, objects, period, cues)


def deeds(statements: Statements, of: Ints) -> Readings:
    """The doer owns the noun, follows "by", or is said to have completed the deed."""
    parse, links = statements.parse, statements.parse.having("prep")
    links = links[parse.says(parse.head.take(links), NOUNS)]
    nouns = parse.head.take(links)
    fits = [parse.says(nouns, [noun]) & parse.says(links, [link]) for noun, link in DEEDS]
    numbers = np.select(fits, range(len(fits)), -1)
    verbs = parse.head.take(parse.leader.take(nouns))
    is_object = parse.are(parse.leader.take(nouns), "dobj")
    is_done = is_object & statements.pasts.are(verbs, DOING)
    is_doubted = is_object & (statements.verb_stance.take(verbs) != Stance.ASSERTED)
    is_doubted |= statements.is_qualified.take(nouns) | statements.is_denied.take(nouns)
    owners, agents = parse.first("poss").take(nouns), objects_of(parse, "by").take(nouns)
    subjects = owners_or_selves(statements, statements.predicates.subject.take(verbs))
    doers = np.select(
        [owners != parse.none, agents != parse.none, is_done],
        [owners, agents, subjects],
        parse.none,
    )
    objects = past_holdings(parse, parse.first("pobj").take(links), of)
    columns = (own[(numbers >= 0) & ~is_doubted] for own in (nouns, numbers, doers, objects))
    return readings_of(
        statements, "a noun tells the deed", next(columns), [*DEEDS.values()], *columns
    )


def purchases(statements: Statements, of: Ints) -> Readings:
    parse, clauses = statements.parse, statements.clauses
    is_kept = statements.pasts.are(clauses.verb, BUYING) & parse.says(clauses.object, HOLDINGS)
    is_kept &= (clauses.link == parse.none) & (statements.stance == Stance.ASSERTED)
    clauses = clauses.take(is_kept & ~statements.is_passive)
    objects = past_holdings(parse, clauses.object, of)
    cue, columns = "its shares or assets are bought", (0 * objects, clauses.subject, objects)
    return readings_of(statements, cue, clauses.verb, ["acquired"], *columns)


def rivalries(statements: Statements) -> Readings:
    """The plain "Kite competes with Parallax" is a clause like any other."""
    parse, clauses = statements.parse, statements.clauses
    clauses = clauses.take(
        statements.pasts.are(clauses.verb, ["competed"]) & (statements.stance == Stance.ASSERTED)
    )
    subjects = owners_or_selves(statements, clauses.subject)
    is_kept = parse.says(clauses.link, ["with"]) & (subjects != clauses.subject)
    is_kept |= parse.says(clauses.link, ["against"])
    columns = (own[is_kept] for own in (0 * subjects, subjects, clauses.object))
    cue = "a rivalry in other words"
    return readings_of(statements, cue, clauses.verb[is_kept], ["competed with"], *columns)


def seats(statements: Statements) -> Readings:
    """Of an address, the town is the first place after the street."""
    parse, owners = statements.parse, statements.parse.first("poss")
    nouns, modifiers = np.flatnonzero(owners != parse.none), parse.having("amod", "compound")
    is_main = parse.holds(modifiers[parse.says(modifiers, MAIN)]).take(nouns)
    is_lesser = parse.says(modifiers, ("european", "international", "regional", "division"))
    is_seat = parse.says(nouns, ["headquarters"]) | is_main & parse.says(
        nouns, ("office", "offices")
    )
    is_seat &= ~parse.holds(modifiers[is_lesser])[nouns] & ~statements.is_qualified[nouns]
    nouns = nouns[is_seat]
    verbs = parse.head.take(nouns)
    is_told = parse.says(verbs, BE) | statements.pasts.are(verbs, SEATED)
    is_told &= parse.are(nouns, "nsubj", "nsubjpass")
    is_told &= statements.verb_stance.take(verbs) == Stance.ASSERTED
    sites = objects_of(parse, "in", "at").take(np.where(is_told, verbs, nouns))

    places = parse.name_ends[:-1]
    places = np.append(places[parse.is_of_kind(places, "place")], parse.none)
    is_street = parse.says(sites, ("avenue", "boulevard", "drive", "road", "street", "way"))
    towns = places.take(places.searchsorted(sites + is_street), mode="clip")
    is_kept = (towns - sites < 12) & (parse.sentence.take(towns) == parse.sentence.take(nouns))
    columns = (own[is_kept] for own in (0 * nouns, owners.take(nouns), towns))
    cue = "the place of its headquarters"
    return readings_of(statements, cue, nouns[is_kept], ["headquartered in"], *columns)


def are_told_as_deeds(statements: Statements) -> Flags:
    """Flag the clauses that these readings put in plainer words."""
    parse, pasts, clauses = statements.parse, statements.pasts, statements.clauses
    is_done = pasts.are(clauses.verb, DOING) & parse.says(clauses.middle, NOUNS)
    is_bought = pasts.are(clauses.verb, BUYING) & parse.says(clauses.middle, HOLDINGS)
    is_bought &= parse.says(clauses.link, ["of"])
    is_rival = pasts.are(clauses.verb, ["competed"]) & parse.says(clauses.link, ["against"])
    return is_done | is_bought | is_rival


def deed_readings(statements: Statements) -> list[Readings]:
    of = objects_of(statements.parse, "of")
    return [
        deeds(statements, of),
        purchases(statements, of),
        rivalries(statements),
        seats(statements),
    ]
