"""Facts that a noun tells in a verb's place: "Kite's acquisition of Orca"."""

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.ends import Readings, both_ends
from suchas.etl.extract.parse import Parse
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
    cues = {cue: np.ones(len(rows), bool)}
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
    owners, agents = parse.first("poss").take(nouns), parse.objects_of("by").take(nouns)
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


def are_told_as_deeds(statements: Statements) -> Flags:
    """Flag the clauses that these readings put in plainer words."""
    parse, pasts, clauses = statements.parse, statements.pasts, statements.clauses
    is_done = pasts.are(clauses.verb, DOING) & parse.says(clauses.middle, NOUNS)
    is_bought = pasts.are(clauses.verb, BUYING) & parse.says(clauses.middle, HOLDINGS)
    is_bought &= parse.says(clauses.link, ["of"])
    is_rival = pasts.are(clauses.verb, ["competed"]) & parse.says(clauses.link, ["against"])
    return is_done | is_bought | is_rival


def deed_readings(statements: Statements) -> list[Readings]:
    of = statements.parse.objects_of("of")
    return [
        deeds(statements, of),
        purchases(statements, of),
        rivalries(statements),
    ]
