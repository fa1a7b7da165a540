"""Readings of a noun: as a label ("Lima is a city"), and as a relation ("the capital of Peru")."""

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.cues import Cues, cue_texts
from suchas.etl.extract.kinds import Kinds, Wording
from suchas.etl.extract.mentions import firsts_of, names_for, spans_of, whole_names
from suchas.etl.extract.owners import Owners, Tie, names_before, owner_spans, owners_of
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.predicates import Route
from suchas.etl.extract.statements import Statements
from suchas.etl.extract.words import listed

# How evidence names each wording: as a label, with its construction, and as a relation.
PATTERNS = {
    Wording.IS: ("X is a label", "definition", "Y is R of X"),
    Wording.BECAME: ("X became a label", "definition", "Y became R of X"),
    Wording.IS_AFTER: ("the label is X", "naming", "R of X is Y"),
    Wording.INCLUDE: ("labels include X", "naming", "R of X include Y"),
    Wording.BESIDE: ("X, a label", "apposition", "Y, R of X"),
    Wording.BESIDE_AFTER: ("the label, X", "naming", "R of X, Y"),
    Wording.LISTED: ("labels: X and Y", "naming", "R of X: Y"),
    Wording.TITLE: ("label X", "title", "R of X Y"),
}
LABEL_PATTERNS, CONSTRUCTIONS, RELATION_PATTERNS = map(
    pa.array, zip(*PATTERNS.values(), strict=True)
)
NEEDING_CONTEXT = (
    "this",
    "that",
    "these",
    "those",
    "each",
    "every",
    "another",
    "no",
    "some",
    "any",
)
TIES = {
    Tie.OF: 'the parse: "of" gives the subject',
    Tie.OTHER: "the parse: another preposition gives the subject",
    Tie.OWNED: "the parse: the subject owns the noun",
    Tie.BEFORE: "the parse: the subject stands before the noun",
    Tie.NATION: "the parse: a nationality gives the subject",
    Tie.SHARED: "the parse: the noun shares another's subject",
}
DATING = ("former", "ex", "then", "late", "onetime", "outgoing")
LEAVING = ("resigned", "retired", "served", "stepped")


def kind_cues(statements: Statements, kinds: Kinds) -> Cues:
    parse, predicates = statements.parse, statements.predicates
    instances, nouns, verbs = kinds.instances, kinds.nouns, kinds.verbs
    is_beside = np.isin(kinds.wordings, (Wording.BESIDE, Wording.BESIDE_AFTER))
    first = np.minimum(instances, nouns)
    has_list = parse.holds(parse.conjuncts)
    modifiers = parse.having("prep", "relcl", "acl")
    modifiers = modifiers[parse.flagged(instances).take(parse.head.take(modifiers))]
    modifiers = modifiers[~parse.in_name(modifiers) & ~parse.tagged(parse.near(modifiers, -1), ",")]
    is_modified = parse.holds(modifiers)
    is_plural = parse.tagged(nouns, "NNS", "NNPS")
    is_many = (
        has_list[instances] | parse.are(instances, "conj") | parse.tagged(instances, "NNS", "NNPS")
    )
    is_one_of = parse.are(nouns, "pobj") & (verbs != parse.none) & (kinds.wordings == Wording.IS)
    return {
        "the parse: the name stands beside the subject": kinds.is_indirect,
        "the parse: the subject is another verb's": (predicates.route[verbs] != Route.OWN)
        & (predicates.route[verbs] != Route.RELATIVE),
        "the parse: in a relative clause": predicates.route[verbs] == Route.RELATIVE,
        "the parse: in the main clause": parse.are(verbs, "ROOT"),
        "the parse: the instance is later in a list": parse.are(instances, "conj"),
        "the parse: the noun is later in a list": parse.are(nouns, "conj"),
        "the parse: an apposition next to a list": is_beside
        & (parse.are(first, "conj", "appos") | has_list[first]),
        "the parse: an apposition to the object of a preposition": is_beside
        & parse.are(first, "pobj"),
        "the parse: an apposition to the subject": is_beside
        & parse.are(first, "nsubj", "nsubjpass"),
        "the parse: the instance goes on": is_modified[instances] & ~parse.in_name(instances),
        "the parse: the name goes on": is_modified[instances] & parse.in_name(instances),
        'the parse: after "one of"': is_one_of,
        "the parse: one thing under a plural": is_plural & ~is_many & ~parse.are(nouns, "pobj"),
        "the parse: several things under a singular": ~is_plural & is_many & (verbs != parse.none),
        "the parse: the instance is the end of a longer name": parse.are(instances, "pobj")
        & parse.in_name(instances)
        & (parse.name[parse.head[instances]] == parse.name[instances]),
    }


def may_be_instances(statements: Statements, words: Ints) -> Flags:
    parse = statements.parse
    determiners = parse.first("det", "poss", "nummod").take(words)
    is_term = parse.tagged(words, "NN", "NNS", "FW", "VBG") & ~parse.says(
        determiners, NEEDING_CONTEXT
    )
    is_term &= ~parse.are(determiners, "poss", "nummod") & ~parse.says(parse.near(words, 1), ["of"])
    # "The road to Cork" is no instance, and "road" is not what is meant.
    is_term &= ~(parse.are(parse.near(words, 1), "prep") & (determiners != parse.none))
    return statements.are_named(words) | is_term


def table_of(
    statements: Statements, kinds: Kinds, cues: Cues, words: dict[str, Ints], **columns: pa.Array
) -> pa.Table:
    parse = statements.parse
    first, last = spans_of(parse, kinds.instances)
    is_titled = kinds.wordings == Wording.TITLE
    whole = whole_names(statements, kinds.instances, kinds.verbs)
    words |= {
        "instance_first": np.where(is_titled, parse.name_start(kinds.instances), first),
        "instance_last": whole,
        "label_last": kinds.nouns,
    }
    return pa.table(
        {
            "sentence_id": parse.sentence.take(kinds.nouns),
            **{name: parse.place_of(own) for name, own in words.items()},
            **columns,
            "is_whole_name": whole > last,
            "cues": cue_texts(kind_cues(statements, kinds) | cues),
        }
    )


def label_readings(statements: Statements, kinds: Kinds) -> pa.Table:
    parse, nouns = statements.parse, kinds.nouns
    firsts = firsts_of(parse, nouns)
    is_kept = may_be_instances(statements, kinds.instances) & (kinds.wordings != Wording.INCLUDE)
    is_kept &= ~parse.says(nouns, listed("non_classes")) | (
        nouns > firsts + parse.tagged(firsts, "DT")
    )
    # With no article, a phrase says what a person is; after a thing it is as often another name.
    is_marked = parse.has("det", "poss", "nummod").take(parse.leader.take(nouns))
    is_marked |= parse.tagged(nouns, "NNS") & parse.are(nouns, "pobj")
    is_kept &= (kinds.wordings != Wording.BESIDE) | is_marked | parse.is_person(kinds.instances)
    kinds, nothing = kinds.take(is_kept), np.full(is_kept.sum(), parse.none)
    words = {"label_first": firsts[is_kept], "subject_first": nothing, "subject_last": nothing}
    pattern, construction = (own.take(kinds.wordings) for own in (LABEL_PATTERNS, CONSTRUCTIONS))
    return table_of(statements, kinds, {}, words, pattern=pattern, construction=construction)


def is_of_topic(parse: Parse, kinds: Kinds) -> Flags:
    """Flag the ownerless nouns that may be the document's topic's: "The capital is Lima"."""
    firsts = firsts_of(parse, kinds.nouns)
    is_after = (kinds.wordings == Wording.IS_AFTER) & parse.says(firsts, ["the"])
    is_after |= (kinds.wordings == Wording.INCLUDE) & parse.tagged(kinds.nouns, "NNS")
    is_role = np.isin(kinds.wordings, (Wording.IS, Wording.BECAME)) & parse.tagged(
        kinds.nouns, "NN", "NNP"
    )
    is_definite = parse.says(firsts_of(parse, parse.leader.take(kinds.nouns)), ["the"])
    is_role &= ~parse.says(firsts, ("a", "an")) & (parse.is_person(kinds.instances) | is_definite)
    flags: Flags = (is_after | is_role) & parse.in_name(kinds.instances)
    return flags


def relation_readings(statements: Statements, kinds: Kinds) -> pa.Table:
    parse, arguments = statements.parse, statements.arguments
    kinds = kinds.take(may_be_instances(statements, kinds.instances))
    found = owners_of(arguments, kinds.nouns)
    names, _ = names_for(statements, found.words, False)
    lists, ranks, words = arguments.members(names)
    kinds, ties = kinds.take(lists), found.ties.take(lists)

    is_named = statements.are_named(words) | (ties == Tie.NATION)
    is_kept = parse.in_name(kinds.instances) & may_be_instances(statements, words)
    is_kept |= is_named
    is_kept &= (parse.phrase.take(words) >= 0) & ((ranks == 0) | is_named & (ties == Tie.OF))
    is_kept &= (ties != Tie.NATION) | (words < kinds.nouns)  # or a name beside it took its place
    is_kept |= (ties == Tie.NONE) & is_of_topic(parse, kinds)
    # A "Deputy Port Authority Director" is no director of it, where a former one was.
    firsts, is_before = firsts_of(parse, kinds.nouns), np.isin(ties, (Tie.BEFORE, Tie.NATION))
    leads = [firsts, np.maximum(parse.name_start(words) - 1, firsts)]
    for lead in leads:
        is_kept &= ~(is_before & parse.says(lead, listed("privatives") - set(DATING)))
    is_dated = is_before & (parse.says(leads[0], DATING) | parse.says(leads[1], DATING))
    links, before = arguments.prepositions, names_before(parse, kinds.nouns)
    before = np.where(ties == Tie.NATION, words, before)
    period = statements.years.of(kinds.verbs, kinds.nouns, np.where(is_named, words, parse.none))
    is_past = parse.tagged(kinds.verbs, "VBD") & (kinds.wordings != Wording.BECAME)
    is_over = is_past | period.is_closed | statements.pasts.are(kinds.verbs, LEAVING)
    is_present = parse.tagged(
        np.minimum(kinds.verbs, parse.first("aux")[kinds.verbs]), "VBZ", "VBP"
    )
    is_undated = ~parse.in_sentence_with(kinds.nouns, statements.years.words)
    has_complement = parse.holds(links[parse.says(links, ("for", "of", "to"))]).take(kinds.nouns)
    is_owned = (before != parse.none) | parse.has("poss").take(kinds.nouns)
    cues = {
        **{cue: ties == tie for tie, cue in TIES.items()},
        "the parse: the noun has two owners": has_complement & is_owned,
        "the parse: the subject is later in a list": ranks > 0,
        "the parse: the subject leads a list": (ranks == 0) & (arguments.counts.take(words) > 0),
        "the parse: the subject goes on": parse.holds(links[~parse.in_name(links)]).take(words),
        'the parse: "former" stands before the subject': is_dated,
        "the parse: in the past tense": parse.tagged(kinds.verbs, "VBD"),
        "the parse: it is over": is_over & ~is_present,
        "the parse: it holds now": is_present | (kinds.verbs == parse.none) & is_undated,
    }
    label_firsts = np.where(before != parse.none, before + 1, firsts)[is_kept]
    kinds, owners = kinds.take(is_kept), Owners(words[is_kept], ties[is_kept])
    first, last = owner_spans(parse, owners, kinds.nouns)
    return table_of(
        statements,
        kinds,
        {cue: own[is_kept] for cue, own in cues.items()},
        {"label_first": label_firsts, "subject_first": first, "subject_last": last},
        pattern=RELATION_PATTERNS.take(kinds.wordings),
        construction=pa.array(["relation", "relation of topic"]).take(
            (owners.ties == Tie.NONE) * 1
        ),
        **{name: years.filter(is_kept) for name, years in period.columns().items()},
    )


def noun_readings(statements: Statements, kinds: Kinds) -> pa.Table:
    both = [label_readings(statements, kinds), relation_readings(statements, kinds)]
    return pa.concat_tables(both, promote_options="default").sort_by("sentence_id")
