"""The verbs that head clauses: each one's subject, voice, helping words and objects.

A verb that has no subject of its own gets one from the word that it hangs from.
"""

from enum import IntEnum

import numpy as np

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.parse import VERB_TAGS, Parse, ends_of
from suchas.schema.codes import VERB_BIT

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass")
COMPLEMENTS = ("dobj", "attr", "acomp", "oprd")
CLAUSES = (
    *("ROOT", "acl", "advcl", "ccomp", "conj", "csubj", "csubjpass", "dep", "parataxis", "pcomp"),
    *("relcl", "xcomp"),
)
RELATIVES = ("that", "which", "who", "whom")
BE = ("is", "are", "was", "were", "be", "been", "being", "am", "'m", "'re", "'s")


class Route(IntEnum):
    """How a verb came by its subject."""

    OWN = 0
    CONJUNCT = 1  # Ruiz left and founded Parallax.
    RELATIVE = 2  # Ruiz, who founded Parallax
    PARTICIPLE = 3  # a firm founded by Ruiz
    CONTROL = 4  # Ruiz went on to found Parallax.
    ADVERBIAL = 5  # After founding Parallax, Ruiz left.


class Predicates:
    """Arrays named in the singular have an item for every word."""

    def __init__(self, parse: Parse) -> None:
        self.parse = parse
        self.subject = parse.child(parse.having(*SUBJECTS))
        self.complement = parse.child(parse.having(*COMPLEMENTS))
        self.has_auxiliary = parse.has("aux", "auxpass")
        auxiliaries = parse.having("aux")
        self.is_infinitive = parse.holds(auxiliaries[parse.tagged(auxiliaries, "TO")])
        verbs = parse.having(*CLAUSES)
        self.verbs = verbs[parse.tagged(verbs, *VERB_TAGS) & ~parse.in_name(verbs)]
        self.is_verb = parse.flagged(self.verbs)
        self.governor = self.governors()
        self.route = np.zeros(parse.none + 1, np.uint8)
        self.lacks_subject = self.subject == parse.none
        self.referent = self.referents()
        self.share_objects()
        self.fill_gaps()
        self.lend_subjects()
        self.is_passive = self.passives()
        self.helpers = self.helping_words()

    def governors(self) -> Ints:
        """The word that a verb hangs from, past a preposition or an adjective: "able to"."""
        parse, governor = self.parse, self.parse.head.copy()
        for _ in range(2):  # "instead of"
            above = governor.take(self.verbs)
            is_passed = parse.are(above, "prep", "acomp", "oprd", "advmod") & ~self.is_verb[above]
            governor[self.verbs[is_passed]] = parse.head.take(above[is_passed])
        return governor

    def referents(self) -> Ints:
        """For a relative pronoun the noun that it stands for, and for other words themselves."""
        parse, referent = self.parse, self.parse.selves()
        words = parse.having("nsubj", "nsubjpass", "dobj", "pobj", "dative")
        words = words[parse.tagged(words, "WDT", "WP")]
        words = words[parse.says(words, RELATIVES)]
        verbs: Ints = parse.head.take(words)
        is_fronted = ~self.is_verb.take(verbs)
        verbs[is_fronted] = parse.head.take(verbs[is_fronted])
        verbs = parse.leader.take(verbs)
        nouns = parse.head.take(verbs)
        is_known = parse.are(verbs, "relcl") & ~self.is_verb.take(nouns)
        referent[words] = np.where(is_known, nouns, parse.none)
        return referent

    def share_objects(self) -> None:
        """In "designs and builds ships", the object hangs from the last verb."""
        parse = self.parse
        later = self.verbs[parse.are(self.verbs, "conj") & self.lacks_subject[self.verbs]]
        first = parse.head.take(later)
        for _ in range(3):
            is_shared = (later - first <= 3) & (parse.tag[later] == parse.tag[first])
            is_shared &= parse.tagged(parse.near(first, 1), ",", "CC") & (
                self.complement[first] == parse.none
            )
            is_shared &= parse.are(self.complement[later], "dobj") & (
                self.complement[later] > later
            )
            self.complement[first[is_shared]] = self.complement[later[is_shared]]

    def fill_gaps(self) -> None:
        """In "the firm Ruiz founded", the object is the noun before the clause."""
        parse = self.parse
        verbs = parse.having("relcl")
        nouns, subjects = parse.head.take(verbs), self.subject.take(verbs)
        is_gapped = self.is_verb[verbs] & parse.are(subjects, "nsubj") & ~parse.says(verbs, BE)
        is_gapped &= self.complement[verbs] == parse.none
        is_gapped &= ~parse.has("ccomp", "xcomp")[verbs]
        is_gapped &= parse.phrase[nouns + 1] == parse.phrase[subjects]
        is_gapped &= (self.referent[subjects] == subjects) & ~parse.tagged(
            parse.near(nouns, 1), "WP$"
        )
        self.complement[verbs[is_gapped]] = nouns[is_gapped]

    def lend_subjects(self) -> None:
        parse = self.parse
        own = self.verbs[~self.lacks_subject.take(self.verbs)]
        self.route[own[self.referent[self.subject[own]] != self.subject[own]]] = Route.RELATIVE
        self.subject[own] = self.referent.take(self.subject.take(own))

        is_existential = parse.has("expl")  # "there is"
        verbs = self.verbs[(self.lacks_subject & ~is_existential).take(self.verbs)]
        above = self.governor.take(verbs)
        is_under_verb = self.is_verb.take(above) & (above != verbs)
        is_participle = parse.are(verbs, "acl", "relcl") & parse.tagged(verbs, "VBN", "VBG", "VBD")
        is_participle &= ~is_under_verb & ~self.is_infinitive[verbs]
        self.subject[verbs[is_participle]] = above[is_participle]
        self.route[verbs[is_participle]] = Route.PARTICIPLE

        is_controlled = parse.are(verbs, "xcomp") & is_under_verb
        is_told = is_controlled & parse.are(self.complement[above], "dobj")
        is_told &= self.complement[above] < verbs
        self.subject[verbs[is_told]] = self.referent[self.complement[above[is_told]]]
        self.route[verbs[is_controlled]] = Route.CONTROL
        self.is_chained = parse.flagged(verbs[is_controlled & ~is_told])

        is_conjunct = parse.are(verbs, "conj") & is_under_verb
        is_adverbial = parse.are(verbs, "advcl", "pcomp") & is_under_verb
        self.route[verbs[is_conjunct]] = Route.CONJUNCT
        self.route[verbs[is_adverbial]] = Route.ADVERBIAL
        is_lent = is_conjunct | is_adverbial | (is_controlled & ~is_told)
        links = parse.selves()
        links[verbs[is_lent]] = above[is_lent]
        self.lender = parse.selves()  # the verb that has the subject first
        self.lender[verbs[is_lent]] = ends_of(links, verbs[is_lent])
        self.subject[verbs[is_lent]] = self.subject.take(self.lender.take(verbs[is_lent]))

        # "was born in Rome and raised in Paris": the second verb has the first one's helpers.
        is_bare = is_conjunct & ~self.has_auxiliary[verbs] & self.has_auxiliary[parse.leader[verbs]]
        is_bare &= parse.tag[verbs] == parse.tag[parse.leader[verbs]]
        is_bare |= is_conjunct & parse.tagged(verbs, "VB") & ~self.has_auxiliary[verbs]
        self.shares_helpers = parse.flagged(verbs[is_bare])

    def passives(self) -> Flags:
        parse, verbs = self.parse, self.verbs
        is_marked = parse.has("auxpass", "nsubjpass", "csubjpass", "agent")
        is_bare = (
            parse.tagged(verbs, "VBN") & ~self.has_auxiliary[verbs] & self.lacks_subject[verbs]
        )
        is_bare &= ~parse.are(self.complement[verbs], "dobj")
        is_passive = is_marked[verbs] | np.where(
            self.shares_helpers[verbs], is_marked[parse.leader[verbs]] & is_bare, is_bare
        )
        return parse.flagged(verbs[is_passive | parse.says(verbs, ["born"])])

    def helping_words(self) -> Ints:
        """The words of each predicate, as bits: the verb is VERB_BIT, earlier words are higher."""
        parse, verbs = self.parse, self.verbs
        bits = np.zeros(parse.none + 1, np.int32)
        words = parse.having("aux", "auxpass", "neg", "prt")
        heads = parse.head.take(words)
        places = VERB_BIT + heads - words
        is_near = (places >= 0) & (places < 31)
        np.add.at(bits, heads[is_near], 1 << places[is_near])
        bits[verbs] |= np.where(parse.is_prefixed.take(verbs), 0b111, 1) << VERB_BIT

        chained = verbs[self.is_chained.take(verbs)]
        between = parse.head.take(chained)  # the verb above, or its adjective
        bare = verbs[self.shares_helpers.take(verbs)]
        leaders = parse.leader.take(bare)

        def moved(own: Ints, distances: Ints) -> Ints:
            shifted: Ints = own.astype(np.int64) << distances.clip(0, 31)
            return np.where((distances > 0) & (shifted < 2**31), shifted, 0)

        bits[chained] |= moved(np.full(len(chained), 1 << VERB_BIT), chained - between)
        for _ in range(3):  # "is said to have tried to leave"
            above = self.governor.take(chained)
            bits[chained] |= moved(bits.take(above), chained - above)
        before_the_verb = bits.take(leaders) >> (VERB_BIT + 1) << (VERB_BIT + 1)
        bits[bare] |= moved(before_the_verb, bare - leaders)
        return bits
