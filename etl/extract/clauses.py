"""Every clause as a subject, a predicate and an object, with lists shared out."""

from typing import NamedTuple

import numpy as np

from suchas.etl.arrays import Flags, Ints, rows_of
from suchas.etl.extract.arguments import Arguments
from suchas.etl.extract.parse import Parse, matches
from suchas.etl.extract.predicates import BE, Predicates
from suchas.etl.tagging.annotations import NOUN_TAGS

# "For example" and "as a result" tie sentences together, and say nothing of the subject.
ASIDES = (
    *("addition", "all", "consequence", "contrast", "course", "example", "fact", "general"),
    *("instance", "order", "part", "particular", "relation", "result", "return", "total", "turn"),
)
MOST_FOR_A_WORD = 4  # clauses; a sentence that would give more keeps its lists of subjects whole


class Clauses(NamedTuple):
    """Words, one of each for a clause: "Ruiz | took | control | of | Parallax"."""

    subject: Ints
    verb: Ints  # none for an apposition
    middle: Ints  # a noun or adjective that is part of the predicate
    link: Ints  # the preposition before the object
    object: Ints

    def take(self, rows: Ints | Flags) -> "Clauses":
        return Clauses._make(rows_of(self, rows))


def joined(parts: list[Clauses]) -> Clauses:
    return Clauses(*map(np.concatenate, zip(*parts, strict=True)))


class Phrases(NamedTuple):
    """Prepositional phrases, in the order of the words that they hang from."""

    owners: Ints
    links: Ints
    objects: Ints


def phrases_of(predicates: Predicates) -> Phrases:
    parse = predicates.parse
    objects = parse.having("pobj", "pcomp")
    objects = objects[~parse.tagged(objects, "IN")]
    links = parse.head.take(objects)
    first = parse.leader.take(links)
    owners = parse.head.take(first)
    is_double = parse.are(owners, "prep") & (owners == first - 1)  # "out of"
    owners[is_double] = parse.head.take(owners[is_double])
    is_kept = ~parse.in_name(links) & (predicates.referent.take(objects) != parse.none)
    is_kept &= parse.are(first, "prep", "agent", "dative") | is_double
    rows = np.flatnonzero(parse.says(objects, ASIDES))
    is_kept[rows] &= ~(
        parse.says(links[rows], ("in", "for", "of", "as", "by"))
        & (objects[rows] - links[rows] <= 1 + parse.says(objects[rows], ["result"]))
        & ~parse.says(parse.near(objects[rows], 1), ["of"])
    )
    is_kept &= ~parse.says(parse.near(links, -1), ("according", "due"))
    rows = np.flatnonzero(is_kept)
    parts = [(rows, owners.take(rows))]
    rows = np.flatnonzero(is_kept & (first == owners + 1) & parse.are(owners, "conj"))
    verbs = owners.take(rows)
    for _ in range(2):  # "written, produced and directed by"
        earlier = parse.head.take(verbs)
        is_shared = parse.are(verbs, "conj") & parse.tagged(earlier, "VBN") & (verbs - earlier <= 3)
        is_shared &= parse.tagged(parse.near(earlier, 1), ",", "CC") & parse.tagged(verbs, "VBN")
        rows, verbs = rows[is_shared], earlier[is_shared]
        parts.append((rows, verbs))
    rows, owners = map(np.concatenate, zip(*parts, strict=True))
    order = owners.argsort(kind="stable")
    return Phrases(owners.take(order), links[rows[order]], objects[rows[order]])


def of_verbs(predicates: Predicates, arguments: Arguments) -> Clauses:
    """Return the clauses, each with only the first member of any list."""
    parse, none = predicates.parse, predicates.parse.none
    verbs = predicates.verbs[predicates.subject.take(predicates.verbs) != none]
    complements = predicates.referent.take(predicates.complement.take(verbs))
    phrases = phrases_of(predicates)
    parts = []

    def add(verb: Ints, object: Ints, middle: Ints | None = None, link: Ints | None = None) -> None:
        nothing = np.full(len(verb), none, np.int32)
        middle, link = (nothing if own is None else own for own in (middle, link))
        parts.append(Clauses(predicates.subject.take(verb), verb, middle, link, object))

    def add_phrases(verb: Ints, middle: Ints, owners: Ints) -> None:
        rows, found = matches(owners, phrases.owners)
        objects = predicates.referent.take(phrases.objects.take(found))
        add(verb.take(rows), objects, middle.take(rows), phrases.links.take(found))

    has_complement = complements != none
    is_governing = parse.holds(np.flatnonzero(predicates.is_chained))  # "able" of "able to go"
    is_told = has_complement & ~is_governing.take(complements)
    add(*rows_of((verbs, complements), is_told))
    add_phrases(verbs, complements, verbs)
    is_after = has_complement & (complements > verbs)
    lists, _, members = arguments.members(complements.compress(is_after))
    add_phrases(verbs.compress(is_after).take(lists), members, members)

    roles = parse.first("oprd").take(verbs)  # "named Ruiz chairman"
    has_role = (roles != none) & (roles != complements)
    add(verbs[has_role], roles[has_role], complements[has_role])

    said = parse.first("ccomp").take(verbs)
    is_saying = (said != none) & ((said > verbs) | ~has_complement & ~parse.says(verbs, BE))
    add(verbs[is_saying], said[is_saying], complements[is_saying])

    is_alone = ~has_complement & ~is_saying & ~is_governing.take(verbs) & ~parse.says(verbs, BE)
    is_alone &= ~(parse.has("prep", "agent", "xcomp") | parse.flagged(phrases.owners)).take(verbs)
    is_alone &= ~parse.are(verbs, "parataxis") & (
        predicates.has_auxiliary[verbs] | parse.tagged(verbs, "VBD", "VBP", "VBZ")
    )
    is_alone &= ~predicates.lacks_subject.take(verbs) | parse.are(verbs, "conj", "xcomp")
    add(verbs[is_alone], np.full(is_alone.sum(), none, np.int32))
    return joined(parts)


def appositions(parse: Parse) -> Clauses:
    """Return each name with the phrase beside it that says what it is."""
    words = parse.having("appos")
    heads = parse.head.take(words)
    is_name = parse.in_name(heads)
    names, nouns = np.where(is_name, heads, words), np.where(is_name, words, heads)
    is_kept = parse.in_name(names) & ~parse.in_name(nouns)
    is_kept &= parse.tagged(nouns, *NOUN_TAGS) & parse.has("det", "poss", "prep")[nouns]
    is_kept &= parse.phrase.take(words) != parse.phrase.take(heads)
    nothing = np.full(is_kept.sum(), parse.none, np.int32)
    return Clauses(names[is_kept], nothing, nothing, nothing, nouns[is_kept])


def shared_out(clauses: Clauses, arguments: Arguments) -> tuple[Clauses, Flags]:
    """Return a clause for each subject and object, and flag those whose subject is a whole list."""
    parse = arguments.parse
    is_clause = arguments.are_clauses(clauses.object)
    subjects = arguments.counts.take(clauses.subject) + 1
    objects = np.where(is_clause, 0, arguments.counts.take(clauses.object)) + 1
    is_paired = (subjects == objects) & (subjects > 1)
    is_paired &= parse.in_sentence_with(
        clauses.subject, np.flatnonzero(parse.tokens.are("respectively"))
    )
    sentences = parse.sentence.take(clauses.subject)
    sizes = parse.analysis.sentences.stops - parse.analysis.sentences.starts
    totals = np.bincount(sentences, subjects * objects.astype(np.int32), len(sizes))
    stays_whole = (totals > MOST_FOR_A_WORD * sizes).take(sentences) & (subjects > 1) & ~is_paired

    rows, object_ranks, words = arguments.members(np.where(is_clause, parse.none, clauses.object))
    shared = clauses.take(rows)
    shared = shared._replace(object=np.where(is_clause.take(rows), shared.object, words))
    stays_whole = stays_whole.take(rows)
    again, ranks, words = arguments.members(np.where(stays_whole, parse.none, shared.subject))
    shared, stays_whole = shared.take(again), stays_whole.take(again)
    shared = shared._replace(subject=np.where(stays_whole, shared.subject, words))
    is_kept = ~is_paired.take(rows).take(again) | (ranks == object_ranks.take(again))
    is_kept &= shared.subject != shared.object
    # In "A, made by X, and B", only A is.
    is_kept &= (shared.subject < shared.verb) | (
        clauses.subject.take(rows).take(again) > shared.verb
    )
    return shared.take(is_kept), stays_whole[is_kept]
