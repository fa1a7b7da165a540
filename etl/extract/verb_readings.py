"""The clauses that may be facts: a relation between two names or terms, with their cues."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.cues import Cues, cue_texts
from suchas.etl.extract.mentions import Way, names_for, spans_of
from suchas.etl.extract.parse import Parse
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


LONGEST_TERM = 3


class Ends(NamedTuple):
    """One side of the readings."""

    nouns: Ints  # the clause's own subject or object
    words: Ints  # the name or term that it stands for
    ways: Ints


def stand_alone(parse: Parse, nouns: Ints) -> Flags:
    """Flag the common nouns that speak of a kind: "smoking", but not "the ban"."""
    is_tied = parse.holds(parse.having("det", "poss", "nummod", "prep", "relcl", "acl", "appos"))
    is_tied[parse.conjuncts] |= is_tied.take(parse.leader.take(parse.conjuncts))
    is_last = (parse.phrase.take(nouns) >= 0) & (
        parse.phrase.take(nouns + 1, mode="clip") != parse.phrase.take(nouns)
    )
    starts = np.append(parse.analysis.phrases.starts, 0).take(parse.phrase.take(nouns))
    is_last &= nouns - starts < LONGEST_TERM
    flags: Flags = parse.tagged(nouns, "NN", "NNS") & is_last & ~is_tied.take(nouns)
    return flags


def candidates(statements: Statements) -> tuple[Ints, Ends, Ends]:
    """Return the clauses that join two names or terms, once for each pair of them."""
    parse, clauses, predicates = statements.parse, statements.clauses, statements.predicates
    is_open = (statements.stance == Stance.ASSERTED) & ~statements.has_whole_list
    is_open &= statements.relation.is_valid().to_numpy(zero_copy_only=False)
    is_open &= (
        (clauses.middle != parse.none)
        | ~statements.pasts.are(clauses.verb, listed("empty_verbs"))
        | (statements.is_passive & ~statements.is_reversed)
    )
    rows = np.flatnonzero(is_open & ~parse.says(clauses.link, ["between"]))
    sides: list[Ends] = []
    for column in (clauses.subject, clauses.object):
        nouns, verbs = column.take(rows), clauses.verb.take(rows)
        routes = predicates.route.take(predicates.lender.take(verbs))
        is_antecedent = np.isin(routes, (Route.RELATIVE, Route.PARTICIPLE)) & (
            column is clauses.subject
        )
        words, ways = names_for(
            statements, nouns, is_antecedent | (nouns < verbs) & (column is clauses.object)
        )
        kept = np.flatnonzero((parse.name.take(words) >= 0) | stand_alone(parse, words))
        # "the firms Parallax and Kite": the name that was found may lead a list.
        is_list = (ways != Way.ITSELF) & parse.tagged(nouns, "NNS")
        lists, _, members = statements.arguments.members(np.where(is_list, words, parse.none)[kept])
        kept = kept.take(lists)
        words = np.where(is_list[kept], members, words[kept])
        rows, sides = rows.take(kept), [Ends(*(own.take(kept) for own in side)) for side in sides]
        sides.append(Ends(nouns.take(kept), words, ways.take(kept)))
    # Of a kind, only what holds in general is a fact: "smoking causes", but not "police found".
    verbs = clauses.verb.take(rows)
    auxiliaries = parse.child(parse.having("aux", "auxpass")).take(verbs)
    is_present = parse.tagged(np.minimum(verbs, auxiliaries), "VBZ", "VBP")
    is_kept = (
        (parse.name.take(sides[0].words) >= 0)
        | is_present & (predicates.route.take(verbs) <= Route.RELATIVE)
        | statements.is_reversed.take(rows) & (parse.name.take(sides[1].words) >= 0)
    )
    is_kept &= (clauses.middle.take(rows) == parse.none) | (parse.name.take(sides[1].words) >= 0)
    subjects, objects = (Ends(*(own[is_kept] for own in side)) for side in sides)
    return rows[is_kept], subjects, objects


def end_cues(parse: Parse, side: str, ends: Ends, verbs: Ints) -> Cues:
    words = ends.words
    after = parse.near(spans_of(parse, words)[1], 1)
    is_later = parse.leader.take(ends.nouns) != ends.nouns
    distances = np.abs(ends.nouns - verbs)
    return {
        f"{side} is named beside its noun": ends.ways == Way.APPOSITION,
        f"{side} is defined as its noun": ends.ways == Way.DEFINITION,
        f'{side} is named after "of"': ends.ways == Way.OF,
        f"{side} comes later in a list": is_later,
        f"{side} is in a list with no conjunction": is_later
        & ~parse.holds(parse.having("cc"))[parse.head[ends.nouns]]
        & ~parse.holds(parse.having("conj"))[ends.nouns],
        f'{side} is before or after "or"': parse.says(after, ["or"])
        | is_later & parse.says(parse.child(parse.having("cc"))[parse.head[ends.nouns]], ["or"]),
        f'{side} is before "and"': parse.says(after, ("and", "&")),
        f'{side} is before "of" or "for"': parse.says(after, ("of", "for"))
        & parse.are(after, "prep")
        & (parse.head[after] >= words - 3)
        & (parse.head[after] != verbs),
        f"{side} is before more of a phrase": parse.tagged(
            after, "NN", "NNS", "NNP", "CD", "POS", "HYPH"
        ),
        f"{side} has an article": parse.holds(parse.having("det", "poss"))[words],
        f"{side} is over 4 words from the verb": distances > 4,
        f"{side} is over 12 words from the verb": distances > 12,
    }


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
    sentences = parse.sentence.take(verbs)
    sizes = (parse.analysis.sentences.stops - parse.analysis.sentences.starts).take(sentences)
    auxiliaries = parse.child(parse.having("aux", "auxpass")).take(verbs)
    return {
        **{text: predicates.route.take(verbs) == route for route, text in ROUTES.items()},
        "the subject is two or more verbs away": predicates.lender[verbs]
        != np.where(
            predicates.lacks_subject[verbs] & predicates.is_verb[predicates.governor[verbs]],
            predicates.governor[verbs],
            verbs,
        ),
        "any verb fact": np.ones(len(rows), bool),
        "subject is after a preposition": parse.are(parse.leader[clauses.subject], "pobj"),
        "the main clause": parse.are(verbs, "ROOT"),
        "a verb and its object": ~has_link & ~is_passive,
        'a passive with "by"': is_reversed,
        "a passive with a preposition": has_link & is_passive & ~is_reversed & ~has_middle,
        "a passive with a complement": ~has_link & is_passive,
        "a noun completes the verb": has_middle & parse.tagged(clauses.middle, "NN", "NNS"),
        "that noun has a modifier": has_middle & parse.holds(parse.having("amod"))[clauses.middle],
        "the preposition belongs to that noun": has_middle & (parse.head[links] == clauses.middle),
        "an adjective is the relation": has_middle & ~parse.tagged(clauses.middle, "NN", "NNS"),
        "in the present tense": parse.tagged(np.minimum(verbs, auxiliaries), "VBZ", "VBP"),
        "the preposition comes before the verb": links < verbs,
        "the preposition is apart from the verb": has_link & ~has_middle & (links > verbs + 2),
        "the object comes before the verb": ~has_link & (clauses.object < verbs),
        "the verb has another preposition": (needed != parse.none) & (needed != links),
        "the verb has an earlier preposition": has_link
        & (parse.child(prepositions)[verbs] < links),
        "the verb has a clause too": parse.holds(parse.having("ccomp", "xcomp"))[verbs],
        "the verb has a second object": parse.holds(parse.having("oprd", "dative", "acomp"))[verbs]
        & ~parse.are(clauses.object, "oprd")
        & ~has_middle,
        "an adverb follows the verb": parse.holds(adverbs[adverbs > parse.head.take(adverbs)])[
            verbs
        ],
        "the sentence has at most 12 words": sizes <= 12,
        "the sentence has over 40 words": sizes > 40,
    }


def verb_readings(statements: Statements) -> pa.Table:
    """Each reading says "subject relation object", so a passive's two ends change places."""
    parse = statements.parse
    rows, subjects, objects = candidates(statements)
    verbs, is_reversed = statements.clauses.verb.take(rows), statements.is_reversed.take(rows)
    cues = clause_cues(statements, rows)
    cues |= end_cues(parse, "subject", subjects, verbs) | end_cues(parse, "object", objects, verbs)
    doers = spans_of(parse, np.where(is_reversed, objects.words, subjects.words))
    others = spans_of(parse, np.where(is_reversed, subjects.words, objects.words))
    names = ("subject_first", "subject_last", "object_first", "object_last")
    return pa.table(
        {
            "sentence_id": parse.sentence.take(verbs),
            **dict(zip(names, map(parse.place_of, (*doers, *others)), strict=True)),
            "relation": statements.relation.take(rows),
            "cues": cue_texts(cues),
        }
    )
