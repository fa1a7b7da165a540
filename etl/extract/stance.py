"""Whether the text asserts a clause. A clause's own words may doubt it, or those above it."""

import numpy as np

from suchas.etl.arrays import Flags, Ints, chosen, first_fit, rows_of
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.predicates import Predicates
from suchas.etl.extract.words import Pasts, listed
from suchas.schema.codes import Stance

NOTHING = ("no", "nobody", "none", "nothing", "neither", "nor")
SELDOM = ("almost", "nearly", "hardly", "neither", "nor")
HEARSAY = (
    *("allegedly", "apparently", "ostensibly", "purportedly", "reportedly", "reputedly"),
    *("supposedly", "according"),
)
DOUBT = ("likely", "maybe", "perhaps", "possibly", "potentially", "presumably", "probably")
CONDITIONS = ("if", "unless", "whether", "lest", "provided", "assuming")
DEEPEST = 8  # clauses within clauses


def denies(parse: Parse) -> Flags:
    """Flag the nouns, verbs and prepositions that a "no" or "not" is about."""
    nots = parse.having("neg")
    nots = nots[~parse.says(parse.near(nots, 1), ("only", "just", "until"))]
    marks = parse.having("det", "preconj")
    nouns = parse.having("nsubj", "nsubjpass", "dobj", "attr")
    others = parse.conjuncts
    is_excepted = parse.says(parse.near(others, -1), ("not", "nor", "than")) | parse.says(
        parse.near(others, -2), ["not"]
    )
    is_denied = parse.holds(np.concatenate([nots, marks[parse.says(marks, NOTHING)]]))
    is_denied[nouns[parse.says(nouns, NOTHING)]] = True
    is_denied[others[is_excepted]] = True
    return is_denied


def own_stances(predicates: Predicates, pasts: Pasts, is_denied: Flags) -> Ints:
    parse, verbs = predicates.parse, predicates.verbs
    above, heads = predicates.governor.take(verbs), parse.head.take(verbs)
    adverbs, marks = parse.having("advmod", "prep"), parse.having("mark")
    adverbs = adverbs[parse.says(adverbs, (*SELDOM, *HEARSAY, *DOUBT))]
    auxiliaries, adverbials = parse.having("aux"), parse.having("advcl")

    def has(words: Ints, terms: tuple[str, ...]) -> Flags:
        return parse.holds(words[parse.says(words, terms)])

    is_infinitive = predicates.is_infinitive.take(verbs)
    is_controlled = parse.are(verbs, "xcomp") | (parse.are(verbs, "ccomp") & is_infinitive)
    is_gerund = parse.are(verbs, "pcomp")
    is_done = pasts.are(above, listed("implicative_verbs")) | parse.says(heads, ["able"])
    is_done &= is_controlled & ~(pasts.are(above, ("went",)) & parse.tagged(above, "VBG"))
    is_done |= is_infinitive & parse.says(verbs, ["become"]) & parse.are(verbs, "advcl")
    is_said = pasts.are(above, listed("saying_verbs"))

    is_negated = is_denied[verbs] | has(adverbs, SELDOM)[verbs]
    is_negated |= is_denied[predicates.subject[verbs]] & ~predicates.lacks_subject[verbs]
    is_negated |= (is_controlled | is_gerund) & pasts.are(above, listed("refusing_verbs"))
    is_negated |= parse.says(heads, ("without", "unable", "from")) & (is_gerund | is_controlled)
    is_negated |= is_gerund & parse.says(parse.near(heads, -1), ("instead", "rather"))

    # Two clauses with only a comma or semicolon between them are parsed as one inside the other.
    is_quoted = parse.are(verbs, "ccomp") & ((verbs > above) | is_said)
    is_quoted &= ~pasts.are(above, listed("factive_verbs")) & ~is_done
    is_quoted |= parse.are(verbs, "acl") & parse.holds(marks)[verbs]  # the claim that
    is_reported = is_quoted | has(adverbs, HEARSAY)[verbs] | (is_said & (is_controlled | is_gerund))
    asides = parse.having("parataxis")
    is_reported |= parse.holds(asides[pasts.are(asides, listed("saying_verbs"))])[verbs]

    is_condition = has(marks, CONDITIONS)
    is_possible = is_condition[verbs] | parse.holds(adverbials[is_condition[adverbials]])[verbs]
    is_possible |= parse.holds(auxiliaries[parse.tagged(auxiliaries, "MD")])[verbs]
    is_possible |= has(adverbs, DOUBT)[verbs] | ((is_infinitive | is_controlled) & ~is_done)
    is_possible |= (
        parse.tagged(verbs, "VB")
        & ~predicates.has_auxiliary[verbs]
        & ~is_done
        & ~(predicates.shares_helpers[verbs] | parse.are(verbs, "ccomp"))
    )
    is_possible |= is_gerund & parse.says(heads, ("about", "of", "on", "to", "toward", "towards"))

    ends = parse.analysis.sentences.stops - 1
    questions = np.concatenate([ends, ends - parse.tagged(ends, "''", "-RRB-")])
    is_asked = parse.in_sentence_with(verbs, questions[parse.says(questions, ["?"])])
    is_asked &= ~parse.are(verbs, "relcl", "acl")
    is_asked |= is_condition[verbs] & parse.are(verbs, "ccomp", "pcomp")
    return first_fit(
        [is_asked, is_negated, is_reported, is_possible],
        [Stance.ASKED, Stance.NEGATED, Stance.REPORTED, Stance.POSSIBLE],
    )


def stances(predicates: Predicates, pasts: Pasts, is_denied: Flags) -> Ints:
    """Return a Stance for every word. Relative clauses are taken for granted, so pass none on."""
    parse, verbs = predicates.parse, predicates.verbs
    stance = np.zeros(parse.none + 1, np.uint8)
    own = stance[verbs] = own_stances(predicates, pasts, is_denied)
    above = predicates.governor.take(verbs)
    is_conjunct = parse.are(verbs, "conj")
    is_inside = parse.are(verbs, "xcomp") | (parse.are(verbs, "ccomp") & (verbs > above))
    is_bound = is_inside | predicates.shares_helpers[verbs]
    is_bound |= is_conjunct & parse.are(parse.leader[verbs], "xcomp", "pcomp")
    # What is only said stays so to the end of its clause. A "not" does not reach so far.
    is_near = is_conjunct | parse.are(verbs, "advcl", "pcomp")
    is_conditional = is_conjunct & parse.has("mark")[parse.leader[verbs]]
    is_heir = (is_bound | is_near) & (own != Stance.NEGATED) & predicates.is_verb[above]
    heirs, above, own, is_bound = rows_of((verbs, above, own, is_bound | is_conditional), is_heir)
    is_doubted = parse.are(heirs, "ccomp")  # "does not know that" denies nothing
    for _ in range(DEEPEST):
        given = stance.take(above)
        is_passed = (given != Stance.ASSERTED) & (is_bound | (given == Stance.REPORTED))
        is_passed &= (own == Stance.ASSERTED) | (given == Stance.NEGATED) & ~is_doubted
        stance[heirs] = chosen(
            is_passed, np.where(is_doubted, np.uint8(Stance.REPORTED), given), own
        )
    return stance
