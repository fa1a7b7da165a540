"""The clauses that may be facts: a relation between two names or terms, with their cues."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Ints
from suchas.etl.extract.cues import Cues
from suchas.etl.extract.deeds import are_told_as_deeds, deed_readings
from suchas.etl.extract.ends import Ends, Readings, ends_for
from suchas.etl.extract.kinds import Kinds, Wording
from suchas.etl.extract.links import link_readings
from suchas.etl.extract.places import place_readings
from suchas.etl.extract.predicates import Route
from suchas.etl.extract.statements import Statements
from suchas.etl.extract.words import listed
from suchas.schema.codes import Stance

ROUTES = {
    Route.CONJUNCT: "the verb follows another, and has its subject",
    Route.RELATIVE: "in a relative clause",
    Route.PARTICIPLE: "the verb is a participle after its noun",
    Route.CONTROL: "the verb completes another",
    Route.ADVERBIAL: "the verb is in an aside, and has the main subject",
}
# After an object, these are often needed: "accused X of", "turned X into".
NEEDED_LINKS = ("against", "as", "for", "from", "into", "of", "on", "to", "with")
SIDES = (("subject", "object"), ("object", "subject"))
ONCE = ("formerly", "previously", "once", "originally", "initially")


def candidates(statements: Statements, kinds: Kinds) -> tuple[Ints, Ends, Ends]:
    """Return the clauses that join two names or terms, once for each pair of them."""
    parse, clauses, predicates = statements.parse, statements.clauses, statements.predicates
    is_open = (statements.stance == Stance.ASSERTED) & ~statements.has_whole_list
    is_open &= statements.relation.is_valid().to_numpy(zero_copy_only=False)
    is_open &= (
        (clauses.middle != parse.none)
        | ~statements.pasts.are(clauses.verb, listed("empty_verbs"))
        | (statements.is_passive & ~statements.is_reversed)
    )
    # "Became Mayor of Lima" is a noun relation, and "completed the purchase of" a purchase.
    is_open &= ~parse.flagged(kinds.nouns[kinds.wordings == Wording.BECAME]).take(clauses.object)
    is_open &= ~are_told_as_deeds(statements)
    rows = np.flatnonzero(is_open & ~parse.says(clauses.link, ["between"]))
    sides: list[Ends] = []
    for column in (clauses.subject, clauses.object):
        nouns, verbs = column.take(rows), clauses.verb.take(rows)
        routes = predicates.route.take(predicates.lender.take(verbs))
        is_antecedent = np.isin(routes, (Route.RELATIVE, Route.PARTICIPLE)) & (
            column is clauses.subject
        )
        is_antecedent |= (nouns < verbs) & (column is clauses.object)
        kept, ends = ends_for(statements, nouns, is_antecedent, terms=True)
        rows, sides = rows.take(kept), [*(side.take(kept) for side in sides), ends]
    # Of a kind, only what holds in general is a fact: "smoking causes", but not "police found".
    verbs = clauses.verb.take(rows)
    auxiliaries = parse.first("aux", "auxpass").take(verbs)
    is_present = parse.tagged(np.minimum(verbs, auxiliaries), "VBZ", "VBP")
    has_subject, has_object = (statements.are_named(side.words) for side in sides)
    is_kept = (
        has_subject
        | is_present & (predicates.route.take(verbs) <= Route.RELATIVE)
        | statements.is_reversed.take(rows) & has_object
    )
    is_kept &= (clauses.middle.take(rows) == parse.none) | has_object
    # A guess at one end and a term at the other leave too little that is sure.
    is_kept &= has_subject & has_object | ~np.logical_or(
        *(statements.referred.take(side.words) for side in sides)
    )
    return rows[is_kept], sides[0].take(is_kept), sides[1].take(is_kept)


def clause_cues(statements: Statements, rows: Ints) -> Cues:
    parse, predicates = statements.parse, statements.predicates
    clauses = statements.clauses.take(rows)
    verbs, links = clauses.verb, parse.leader.take(clauses.link)
    has_link, is_reversed = links != parse.none, statements.is_reversed.take(rows)
    is_passive, has_middle = statements.is_passive.take(rows), clauses.middle != parse.none
    prepositions = parse.having("prep", "dative")
    prepositions = prepositions[prepositions > parse.head.take(prepositions)]
    needed = parse.child(prepositions[parse.says(prepositions, NEEDED_LINKS)]).take(verbs)
    adverbs = parse.having("advmod")
    auxiliaries = parse.first("aux", "auxpass").take(verbs)
    return {
        **{text: predicates.route.take(verbs) == route for route, text in ROUTES.items()},
        "the subject is two or more verbs away": predicates.lender[verbs]
        != np.where(
            predicates.lacks_subject[verbs] & predicates.is_verb[predicates.governor[verbs]],
            predicates.governor[verbs],
            verbs,
        ),
        "subject is after a preposition": parse.are(parse.leader[clauses.subject], "pobj"),
        "the main clause": parse.are(verbs, "ROOT"),
        "a verb and its object": ~has_link & ~is_passive,
        'a passive with "by"': is_reversed,
        "a passive with a preposition": has_link & is_passive & ~is_reversed & ~has_middle,
        "a passive with a complement": ~has_link & is_passive,
        "a noun completes the verb": has_middle & parse.tagged(clauses.middle, "NN", "NNS"),
        "that noun has a modifier": has_middle & parse.has("amod")[clauses.middle],
        "that noun is after a noun": has_middle & parse.has("compound")[clauses.middle],
        "that noun has an owner": has_middle & parse.has("poss")[clauses.middle],
        'that noun has "the"': parse.says(parse.first("det")[clauses.middle], ["the"]),
        "the preposition belongs to that noun": has_middle & (parse.head[links] == clauses.middle),
        "an adjective is the relation": has_middle & ~parse.tagged(clauses.middle, "NN", "NNS"),
        "in the present tense": parse.tagged(np.minimum(verbs, auxiliaries), "VBZ", "VBP"),
        "the preposition comes before the verb": links < verbs,
        "the preposition is apart from the verb": has_link & ~has_middle & (links > verbs + 2),
        "the object comes before the verb": ~has_link & (clauses.object < verbs),
        "the verb has another preposition": (needed != parse.none) & (needed != links),
        "the verb has an earlier preposition": has_link
        & (parse.child(prepositions)[verbs] < links),
        "the verb has a clause too": parse.has("ccomp", "xcomp")[verbs],
        "the verb has a second object": parse.has("oprd", "dative", "acomp")[verbs]
        & ~parse.are(clauses.object, "oprd")
        & ~has_middle,
        "an adverb follows the verb": parse.holds(adverbs[adverbs > parse.head.take(adverbs)])[
            verbs
        ],
    }


def clause_readings(statements: Statements, kinds: Kinds) -> Readings:
    parse = statements.parse
    rows, subjects, objects = candidates(statements, kinds)
    verbs, is_reversed = statements.clauses.verb.take(rows), statements.is_reversed.take(rows)
    # In "joined Kite in 1998", the year may hang from the object.
    after = np.where(objects.nouns > verbs, objects.nouns, parse.none)
    period = statements.years.of(verbs, np.where(parse.has("prep")[after], after, parse.none))
    adverbs = parse.having("advmod")
    is_over = period.is_closed | parse.holds(adverbs[parse.says(adverbs, ONCE)]).take(verbs)
    cues = clause_cues(statements, rows) | {"it is over": is_over}
    relations = statements.relation.take(rows)
    return Readings(verbs, relations, subjects, objects, period, cues, is_reversed)


def mirrored(table: pa.Table) -> pa.Table:
    """Whoever Kite competes with competes with Kite."""
    rivals = table.filter(pc.equal(table["relation"], "competed with"))
    swaps = {f"{one}_{end}": f"{other}_{end}" for one, other in SIDES for end in ("first", "last")}
    return rivals.rename_columns(swaps).select(table.column_names)


def verb_readings(statements: Statements, kinds: Kinds) -> pa.Table:
    found = [clause_readings(statements, kinds), link_readings(statements, kinds)]
    found += deed_readings(statements) + place_readings(statements)
    table = pa.concat_tables(own.table(statements.parse) for own in found)
    return pa.concat_tables([table, mirrored(table)]).sort_by("sentence_id")
