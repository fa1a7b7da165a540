"""What parsed sentences say, as the rows that are stored: places of words, and no text."""

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Flags, Ints, joined_texts, offsets_of
from suchas.etl.extract.arguments import Arguments
from suchas.etl.extract.clauses import Clauses, appositions, joined, of_verbs, shared_out
from suchas.etl.extract.mending import mend
from suchas.etl.extract.parse import Parse, ends_of
from suchas.etl.extract.predicates import BE, Predicates
from suchas.etl.extract.stance import denies, stances
from suchas.etl.extract.words import Pasts, listed
from suchas.etl.extract.years import Years
from suchas.schema.codes import Stance

UNSETTLED = {"anticipated", "expected", "failed", "pending", "possible", "potential"}
ARTICLES = pa.array([None, "a", "an", "the"])


class Statements:
    """Arrays with an item for each clause."""

    def __init__(self, parse: Parse) -> None:
        mend(parse)
        self.parse, self.none = parse, parse.none
        self.predicates, self.arguments = Predicates(parse), Arguments(parse)
        self.pasts = Pasts(parse, self.predicates.verbs)
        found = joined([of_verbs(self.predicates, self.arguments), appositions(parse)])
        places = np.where(found.verb == parse.none, found.subject, found.verb)
        found = found.take(places.argsort(kind="stable"))
        self.clauses, self.has_whole_list = shared_out(found, self.arguments)
        self.is_passive = self.predicates.is_passive.take(self.clauses.verb)
        self.is_reversed = self.is_passive & parse.are(
            parse.leader.take(self.clauses.link), "agent"
        )
        self.is_denied = denies(parse)
        self.verb_stance = stances(self.predicates, self.pasts, self.is_denied)
        self.stance = self.stances(self.clauses)
        self.relation = self.relations(self.clauses)
        self.years = Years(parse)
        modifiers = parse.having("amod")
        is_qualifier = parse.says(modifiers, listed("privatives") | UNSETTLED)
        self.is_qualified = parse.holds(modifiers[is_qualifier])  # for every word: a planned port
        # For each word, whether it heads a pronoun or description that was led to a name.
        self.referred: Flags = np.zeros(parse.none + 1, bool)

    def are_named(self, words: Ints) -> Flags:
        """Flag the names, and the pronouns and descriptions that are known to stand for one."""
        flags: Flags = self.parse.in_name(words) | self.referred.take(words)
        return flags

    def stances(self, clauses: Clauses) -> Ints:
        is_denied, stance = self.is_denied, self.verb_stance.take(clauses.verb)
        is_negated = is_denied[clauses.object] & ~self.predicates.is_verb[clauses.object]
        is_negated |= is_denied[clauses.link] | is_denied[clauses.middle]
        is_negated |= is_denied[self.parse.leader[clauses.object]] & self.parse.says(
            self.parse.near(clauses.object, -1), ("or", "nor")
        )
        return np.where(is_negated & (stance != Stance.ASKED), np.uint8(Stance.NEGATED), stance)

    def completes(self, clauses: Clauses) -> Flags:
        """Flag the middles that make one relation with their verb: "took control of"."""
        parse, middles = self.parse, clauses.middle
        determiners = parse.first("det").take(middles)
        is_noun = parse.tagged(middles, "NN", "NNS") & parse.are(middles, "dobj")
        owners = parse.first("poss").take(middles)
        is_noun &= (determiners == self.none) | parse.says(determiners, ("a", "an", "the"))
        is_noun &= (owners == self.none) | parse.tagged(owners, "PRP$")  # made her debut with
        is_noun &= ~parse.has("nummod", "conj").take(middles)
        is_noun &= ~(parse.says(middles, listed("of_nouns")) & parse.says(clauses.link, ["of"]))
        is_adjective = parse.tagged(middles, "JJ", "VBN") & parse.says(clauses.verb, BE)
        is_plain = ~parse.analysis.is_hyphenated.take(middles, mode="clip") & (
            ~parse.in_name(middles)
        )
        is_adjective &= parse.head.take(parse.leader.take(clauses.link)) == middles
        flags: Flags = (
            (is_noun & ~self.predicates.is_passive.take(clauses.verb) | is_adjective)
            & is_plain
            & (parse.leader[clauses.link] == middles + 1)
        )
        return flags

    def relations(self, clauses: Clauses) -> pa.Array:
        """Return "acquired", "born in" or "took control of". Other middles leave no name."""
        parse, verbs = self.parse, clauses.verb
        rows = np.flatnonzero((clauses.middle != self.none) & ~self.is_reversed)
        rows = rows.compress(self.completes(clauses.take(rows)))
        middles = np.full(len(verbs), self.none, np.int32)
        nouns = middles[rows] = clauses.middle.take(rows)
        is_named = (middles == clauses.middle) & (verbs != self.none)
        forms = 2 * self.pasts.number.take(verbs) + (self.is_passive & ~self.is_reversed)
        forms[rows] *= ~parse.tagged(nouns, "JJ", "VBN")
        articles = np.zeros(len(verbs), np.uint8)
        articles[rows] = parse.has("det").take(nouns) * (1 + parse.spelled(nouns, "^[aeio]"))
        articles[rows[parse.says(parse.first("det").take(nouns), ["the"])]] = 3

        rows = np.flatnonzero(is_named)
        links = np.where(self.is_reversed, self.none, clauses.link).take(rows)
        words = (
            parse.first("prt").take(verbs.take(rows)),
            middles.take(rows),
            self.first_halves(links),
            links,
        )
        particle, *rest = ((parse.terms, parse.term_of(own)) for own in words)
        verb, article = (self.pasts.forms, forms.take(rows)), (ARTICLES, articles.take(rows))
        names = joined_texts([verb, particle, article, *rest], " ")
        return names.take(pa.array(offsets_of(is_named)[:-1], mask=~is_named))

    def first_halves(self, links: Ints) -> Ints:
        """Return the "out" of each "out of"."""
        parse = self.parse
        is_double = parse.are(parse.near(links, -1), "prep") & (parse.head.take(links) == links - 1)
        return np.where(is_double, links - 1, self.none)

    def span(self, heads: Ints, modifiers: Ints | None) -> tuple[Ints, Ints]:
        first, last = self.arguments.first(heads), self.arguments.last(heads, modifiers)
        is_clause = self.arguments.are_clauses(heads)
        first[is_clause], last[is_clause] = self.arguments.clause_of(heads[is_clause])
        return first, last

    def table(self) -> pa.Table:
        parse, arguments, clauses = self.parse, self.arguments, self.clauses
        subject_first, subject_last = self.span(clauses.subject, arguments.last_preposition)
        lists = clauses.subject[self.has_whole_list]
        subject_last[self.has_whole_list] = ends_of(arguments.inner, lists)
        object_first, object_last = self.span(clauses.object, arguments.last_of)
        # Where the preposition hangs from the middle, the middle stops before it.
        middle_first, middle_last = self.span(clauses.middle, arguments.last_of)
        is_inside = (clauses.link > clauses.middle) & (clauses.link <= middle_last)
        middle_last[is_inside] = parse.leader.take(clauses.link[is_inside]) - 1
        words = {
            "subject_first": subject_first,
            "subject_last": subject_last,
            "verb": clauses.verb,
            "middle_first": middle_first,
            "middle_last": middle_last,
            "link_first": np.minimum(self.first_halves(clauses.link), clauses.link),
            "link_last": clauses.link,
            "object_first": object_first,
            "object_last": object_last,
        }
        return pa.table(
            {
                "sentence_id": parse.sentence.take(clauses.subject),
                **{name: parse.place_of(own) for name, own in words.items()},
                "verb_words": self.predicates.helpers.take(clauses.verb),
                "relation": self.relation,
                "is_reversed": self.is_reversed,
                "stance": self.stance,
            }
        )
