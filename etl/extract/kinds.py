"""Where a sentence says what something is: in a clause, an apposition or a title."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from suchas.etl.arrays import Flags, Ints, rows_of
from suchas.etl.extract.mentions import Way, firsts_of, names_for
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.predicates import BE, Route
from suchas.etl.extract.statements import Statements
from suchas.etl.tagging.annotations import NOUN_TAGS
from suchas.schema.codes import Stance

BECOMING = ("became", "remained")
APPOINTING = (
    *("appointed", "crowned", "elected", "made", "named", "ordained", "re-elected", "reelected"),
)
ACTING = (
    *APPOINTING,
    *("acted", "inaugurated", "replaced", "resigned", "retired", "served", "succeeded", "swore"),
    *("worked", "stepped"),
)


KIN = ("child", "daughter", "son")
HONORIFICS = ("mr", "mrs", "ms", "miss", "dr", "sir", "st")


class Wording(IntEnum):
    """Its name is the pattern of the evidence."""

    IS = 0  # Lyon is a city.
    BECAME = 1  # Ruiz became mayor; she served as mayor.
    IS_AFTER = 2  # The capital is Lima.
    INCLUDE = 3  # Its rivals include Kite.
    BESIDE = 4  # Lyon, a city,
    BESIDE_AFTER = 5  # the capital, Lima,
    LISTED = 6  # three ports (Vigo, Brest and Cork)
    TITLE = 7  # Mayor Ruiz


class Kinds(NamedTuple):
    """The instance is a thing of the kind that the noun names."""

    instances: Ints
    nouns: Ints
    wordings: Ints
    verbs: Ints
    is_indirect: Flags  # the clause's subject only leads to the instance

    def take(self, rows: Ints | Flags) -> "Kinds":
        return Kinds._make(rows_of(self, rows))


def kinds_of(parse: Parse, wording: Wording | Ints, instances: Ints, nouns: Ints) -> Kinds:
    size = len(nouns)
    verbs = np.full(size, parse.none)
    return Kinds(instances, nouns, np.full(size, wording), verbs, np.zeros(size, bool))


def in_clauses(statements: Statements) -> Kinds:
    parse, pasts, clauses = statements.parse, statements.pasts, statements.clauses
    is_open = (statements.stance == Stance.ASSERTED) & ~statements.has_whole_list
    is_open &= parse.says(clauses.verb, BE) | pasts.are(
        clauses.verb, ("included", *BECOMING, *ACTING)
    )
    clauses = clauses.take(is_open & (clauses.object != parse.none))
    verbs, has_link = clauses.verb, clauses.link != parse.none
    is_passive = statements.predicates.is_passive.take(verbs)
    is_plain = ~has_link & (clauses.middle == parse.none)
    is_be = is_plain & parse.says(verbs, BE)
    is_include = is_plain & pasts.are(verbs, ("included",)) & ~is_passive
    has_role = is_plain & (pasts.are(verbs, BECOMING) | pasts.are(verbs, APPOINTING) & is_passive)
    is_as = parse.says(clauses.link, ["as"]) & pasts.are(verbs, ACTING)
    is_as &= parse.head.take(parse.leader.take(clauses.link)) == verbs
    has_role |= is_as & (
        (clauses.middle == parse.none) | pasts.are(verbs, ("succeeded", "replaced"))
    )
    is_among = (
        parse.says(verbs, BE) & parse.says(clauses.link, ["among"]) & (clauses.middle == parse.none)
    )
    # "named Ruiz chairman", "elected Ruiz as mayor"
    is_given = pasts.are(verbs, APPOINTING) & parse.are(clauses.middle, "dobj")
    is_given &= is_as | ~has_link & parse.are(clauses.object, "oprd")
    rows = np.flatnonzero(is_be | is_include | has_role | is_among | is_given)
    clauses = clauses.take(rows)
    subjects = np.where(is_given[rows], clauses.middle, clauses.subject)
    routes = statements.predicates.route.take(statements.predicates.lender.take(clauses.verb))
    names, ways = names_for(
        statements, subjects, np.isin(routes, (Route.RELATIVE, Route.PARTICIPLE))
    )

    is_named = parse.in_name(clauses.object)
    is_after = (
        is_be[rows] & is_named & ~parse.in_name(subjects) & parse.tagged(subjects, "NN", "NNS")
    )
    # "The Mayor of Lyon is Ana Ruiz"
    is_after |= (
        is_be[rows]
        & parse.is_person(clauses.object)
        & ~parse.is_person(subjects)
        & parse.tagged(subjects, "NNP")
    )
    # "The currency of Japan is the yen"
    determiners = parse.first("det", "poss")
    is_definite = parse.says(determiners[subjects], ["the"]) & parse.says(
        parse.near(subjects, 1), ["of"]
    )
    is_bare = ~parse.has("prep", "relcl", "acl", "amod", "poss")[clauses.object]
    is_definite &= (
        is_bare
        & ~statements.referred.take(subjects)
        & ~parse.says(determiners[clauses.object], ("a", "an"))
    )
    is_after |= is_include[rows] | is_be[rows] & is_definite & ~parse.in_name(subjects)
    wordings = np.select(
        [is_include[rows], is_after, (has_role | is_given)[rows]],
        [Wording.INCLUDE, Wording.IS_AFTER, Wording.BECAME],
        Wording.IS,
    )
    instances = np.where(is_after, clauses.object, names)
    nouns = np.where(is_after, subjects, clauses.object)
    return Kinds(instances, nouns, wordings, clauses.verb, (ways != Way.ITSELF) & ~is_after)


def past_owners(parse: Parse, words: Ints, heads: Ints) -> Ints:
    """In "the mayor of Lima, Ana Ruiz", parsers may take Ana Ruiz for Lima."""
    links = parse.head.take(heads)
    nouns = parse.head.take(links)
    is_owner = parse.are(heads, "pobj") & parse.says(links, ["of"]) & parse.in_name(heads)
    is_fit = parse.is_person(words) & ~parse.is_person(heads) | parse.says(
        nouns, ("capital", "seat")
    )
    return np.where(is_owner & is_fit & parse.in_name(words), nouns, heads)


def in_appositions(statements: Statements) -> Kinds:
    parse, arguments = statements.parse, statements.arguments
    words = parse.having("appos")
    heads: Ints = parse.head.take(words)
    is_apart = ~parse.in_name(words) | (parse.name.take(words) != parse.name.take(heads))
    words, heads = words[is_apart & (heads < words)], heads[is_apart & (heads < words)]
    # In "Ruiz, 54, a lawyer", each phrase may hang from the one before it.
    above = parse.head.take(heads)
    is_chained = parse.are(heads, "appos") & ~parse.in_name(heads) & parse.is_person(above)
    heads = np.where(is_chained & ~parse.in_name(words), above, heads)

    heads = past_owners(parse, words, heads)

    determiners = parse.first("det", "poss")
    is_name = parse.in_name(words)
    is_after = is_name & (~parse.in_name(heads) | parse.is_person(words) & ~parse.is_person(heads))
    starts = arguments.first(words)
    is_listed = parse.tagged(heads, "NNS") & parse.says(
        parse.near(starts, -1), (":", "(", "—", "–", "--", "-")
    )
    is_listed &= (arguments.counts.take(words) > 0) & (determiners.take(words) == parse.none)
    is_set_off = parse.tagged(parse.near(starts, -1), ",", ":", "-LRB-", "HYPH") | parse.tagged(
        parse.near(starts, -2), ","
    )
    is_title = is_after & ~parse.tagged(parse.near(starts, -1), ",", ":", "-LRB-", "HYPH")
    wordings = np.select(
        [is_listed, is_title, is_after],
        [Wording.LISTED, Wording.TITLE, Wording.BESIDE_AFTER],
        Wording.BESIDE,
    )
    lists, ranks, members = arguments.members(words)
    wordings, heads = wordings.take(lists), heads.take(lists)
    is_first = wordings == Wording.BESIDE
    # One noun takes one name: in "the capital, Lima, and Cusco" the list is another's.
    is_kept = (ranks == 0) | is_first | parse.tagged(heads, "NNS", "NNPS")
    is_kept &= ~statements.is_denied.take(members)
    is_kept &= (wordings != Wording.TITLE) | ~past_other_titles(parse, ranks, members)
    is_kept &= ~is_first | is_set_off.take(lists)
    is_kept &= ~(parse.says(members, KIN) & parse.is_of_kind(heads, "place"))
    # One name in brackets is as often a short form or a translation.
    is_gloss = parse.tagged(parse.near(starts, -1), "-LRB-").take(lists)
    is_kept &= (wordings != Wording.BESIDE_AFTER) | ~is_gloss
    found = kinds_of(
        parse, wordings, np.where(is_first, heads, members), np.where(is_first, members, heads)
    )
    # "the poet and critic Ana Ruiz": the name hangs from either noun.
    titles = found.take((wordings == Wording.TITLE) & is_kept)
    return joined([found.take(is_kept), with_neighbours(statements, titles)])


def said_of_subjects(statements: Statements) -> Kinds:
    """A phrase apart from its person: "A native of Vigo, she left", "born here, the son of Ito"."""
    parse = statements.parse
    nouns = parse.having("npadvmod", "appos", "dep", "advcl")
    nouns = nouns[parse.tagged(nouns, "NN") & parse.has("det").take(nouns) & ~parse.is_time(nouns)]
    starts, verbs = statements.arguments.first(nouns), parse.head.take(nouns)
    is_kin = parse.says(nouns, KIN) & ~parse.is_person(verbs)
    for _ in range(4):
        is_lower = is_kin & ~statements.predicates.is_verb.take(verbs)
        verbs = np.where(is_lower, parse.head.take(verbs), verbs)
    subjects = statements.predicates.subject.take(verbs)
    is_first = (parse.place_of(starts) == 1) & parse.says(starts, ("a", "an", "the"))
    is_kept = is_first | parse.says(starts - 1, [","]) & is_kin & parse.says(verbs, ["born"])
    is_kept &= parse.is_person(subjects) | parse.says(subjects, ("he", "she"))
    return kinds_of(parse, Wording.BESIDE, subjects, nouns).take(is_kept)


def past_other_titles(parse: Parse, ranks: Ints, members: Ints) -> Flags:
    """In "Senators Ito and Ruiz, and Mayor Lund", the senators end where another title stands."""
    starts = parse.name_start(members)
    has_title = (ranks > 0) & parse.tagged(starts - 1, *NOUN_TAGS) & parse.is_person(members)
    totals = has_title.cumsum()
    flags: Flags = totals > totals.take(np.arange(len(ranks)) - ranks)
    return flags


def with_neighbours(statements: Statements, titles: Kinds) -> Kinds:
    """Return the other nouns of a title that has two."""
    parse, nouns = statements.parse, titles.nouns
    before, after = parse.head.take(nouns), parse.child(parse.conjuncts).take(nouns)
    is_bare = ~parse.has("det", "poss", "appos")
    has_before = parse.are(nouns, "conj") & parse.tagged(before, "NN") & parse.tagged(nouns, "NN")
    has_before &= (nouns - before <= 3) & ~parse.has("det", "poss").take(nouns)
    has_after = (
        (after < titles.instances) & is_bare.take(after) & (parse.tag[after] == parse.tag[nouns])
    )
    others = np.where(has_after, after, before)
    return titles._replace(nouns=others).take(has_before | has_after)


def side_by_side(parse: Parse) -> Kinds:
    """A noun and the person just after it, where a parser gave both one place in the clause."""
    people = parse.having("dobj", "nsubj", "nsubjpass", "pobj")
    people = people[parse.is_person(people)]
    nouns = parse.name_start(people) - 1
    is_title = (parse.head[nouns] == parse.head[people]) & (parse.arc[nouns] == parse.arc[people])
    return kinds_of(parse, Wording.TITLE, people, nouns).take(is_title)


def in_titles(statements: Statements) -> Kinds:
    """The nearest noun that hangs from a name and stands before it."""
    parse = statements.parse
    nouns = parse.having("compound", "nmod")
    names = parse.name.take(parse.head.take(nouns))
    is_title = (names >= 0) & (names != parse.name.take(nouns)) & parse.tagged(nouns, *NOUN_TAGS)
    is_title &= (nouns < parse.head.take(nouns)) & (parse.labels.entity.take(nouns) == 0)
    nouns, names = rows_of((nouns, names), is_title)
    # In "a state Ruiz won", the noun is no title but what the verb is about.
    starts, people = firsts_of(parse, nouns), parse.head.take(nouns)
    is_relative_subject = parse.are(people, "nsubj") & parse.are(parse.head[people], "relcl")
    is_title = ~(parse.says(starts, ("a", "an")) & is_relative_subject)
    nouns, names = nouns[is_title], names[is_title]
    nouns = nouns[np.diff(names, append=-1) != 0]
    lists, ranks, members = statements.arguments.members(parse.head.take(nouns))
    is_kept = (ranks == 0) | parse.tagged(nouns, "NNS", "NNPS").take(lists)
    is_kept &= ~past_other_titles(parse, ranks, members)
    titles = kinds_of(parse, Wording.TITLE, members, nouns.take(lists)).take(is_kept)
    return joined([titles, side_by_side(parse), with_neighbours(statements, titles)])


def past_one_of(statements: Statements, kinds: Kinds) -> Kinds:
    """In "one of the ports", the noun is "ports"."""
    parse = statements.parse
    is_one = parse.says(kinds.nouns, ("one", "two", "three")) & parse.says(
        parse.near(kinds.nouns, 1), ["of"]
    )
    objects = parse.first("pobj").take(kinds.nouns + is_one)
    return kinds._replace(nouns=np.where(is_one, objects, kinds.nouns))


def past_examples(statements: Statements, kinds: Kinds) -> Kinds:
    """In "its rivals include firms such as Kite", the instance is Kite."""
    arguments = statements.arguments
    examples = arguments.example.take(kinds.instances)
    is_passed = (kinds.wordings == Wording.INCLUDE) & (examples != statements.none)
    lists, _, members = arguments.members(np.where(is_passed, examples, statements.none))
    kinds = kinds.take(lists)
    return kinds._replace(instances=np.where(is_passed.take(lists), members, kinds.instances))


def joined(parts: list[Kinds]) -> Kinds:
    return Kinds(*map(np.concatenate, zip(*parts, strict=True)))


def may_be_kinds(parse: Parse, kinds: Kinds) -> Flags:
    """A noun with a capital is an office ("Mayor"), and not another name ("Lyon, France")."""
    nouns, instances = kinds.nouns, kinds.instances
    is_person = parse.is_person(instances) | parse.says(instances, ("he", "she"))
    is_in_entity = parse.labels.entity.take(nouns, mode="clip") > 0
    is_office = is_person & ~parse.is_person(nouns) & parse.says(parse.near(nouns, 1), ["of"])
    is_proper = parse.tagged(nouns, "NNP", "NNPS") & (kinds.verbs == parse.none)
    is_noun = parse.tagged(nouns, *NOUN_TAGS) & ~parse.says(nouns, HONORIFICS)
    is_noun &= ~parse.tagged(parse.near(nouns, 1), "CD") | (
        kinds.wordings != Wording.BESIDE
    )  # population 750
    flags: Flags = is_noun & (~is_in_entity | is_office) & (~is_proper | is_person)
    return flags


def kinds_in(statements: Statements) -> Kinds:
    """Return each instance and noun once, in the order of the nouns."""
    parse = statements.parse
    finders = (in_clauses, in_appositions, said_of_subjects, in_titles)
    found = joined([find(statements) for find in finders])
    found = past_examples(statements, past_one_of(statements, found))
    are_phrases = (parse.phrase.take(found.instances) >= 0) & (parse.phrase.take(found.nouns) >= 0)
    found = found.take(are_phrases & (found.instances != found.nouns) & may_be_kinds(parse, found))
    keys = found.nouns.astype(np.int64) << 32 | found.instances
    return found.take(np.unique(keys, return_index=True)[1])
