"""From "the company" or "the film" to the thing that the document has called one."""

import numpy as np
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.parse import matches
from suchas.etl.extract.referents.documents import flags_of
from suchas.etl.extract.referents.keys import firsts, found, keyed, latest
from suchas.etl.extract.referents.lexicon import FIRMS, GROUP, ORGANIZATION, PERSON, TIME, WORK
from suchas.etl.extract.referents.things import Things
from suchas.etl.extract.words import listed

MOST_NOUNS = 12  # for one thing
ANY_FIRM = ("company", "firm")
NEAR, FAR = 2, 10  # sentences


def descriptions_in(things: Things) -> Ints:
    """Return the nouns that have "the" or "this" and nothing else to say which is meant."""
    names, parse = things.names, things.names.parse
    articles = parse.having("det")
    articles = articles[parse.head.take(articles) == articles + 1]
    nouns = articles[parse.says(articles, ("the", "this"))] + 1
    nouns = nouns[parse.tagged(nouns, "NN", "NNP") & ~parse.are(nouns, "attr", "appos", "compound")]
    after = parse.near(nouns, 1)
    is_restricted = parse.says(after, ("of", "that", "which", "where", "whose", "-", '"'))
    is_restricted |= parse.tagged(after, "NNP", "NN", "CD") & (parse.head.take(after) == nouns)
    is_restricted |= parse.holds(parse.having("appos", "acl")).take(nouns)
    kinds = things.text.lexicon.kind(nouns)
    is_general = (kinds == TIME) | parse.says(nouns, listed("general_nouns"))
    is_general |= (kinds == PERSON) & ~parse.says(nouns, FIRMS)
    nouns = nouns[~is_restricted & ~is_general]
    own = names.at.take(nouns)
    is_bare = (names.length == 1) & (things.of_name == names.form)
    is_bare = np.append(is_bare & ~things.is_local.take(names.form), False).take(own)
    is_bare &= things.text.lexicon.are_nouns(nouns)
    heads: Ints = nouns[np.where(own < 0, ~parse.in_name(nouns), is_bare)]
    return heads


def nouns_of(things: Things) -> tuple[Ints, Ints]:
    """Return pairs of a thing and a term that describes it."""
    names, text, parse = things.names, things.text, things.names.parse
    forms = np.flatnonzero((names.form == names.places) & (names.length > 1))
    first, last = names.first[forms], names.last[forms]
    # The noun of "University of Leeds" and "Lake Como" is not their last word.
    heads = names.head[forms]
    own = np.where(parse.says(heads + 1, ("of", "for")) & (heads < last), heads, last)
    own[parse.says(last - 1, ("the", "of", "vs", "v.")) & (own == last)] = parse.none
    own = np.where(parse.says(first, ("lake", "river", "fort", "hurricane")), first, own)
    company = text.lexicon.numbers(["company"])
    is_firm = parse.says(last, listed("designators"))
    topics = np.flatnonzero((things.topic >= 0) & flags_of(pc.not_equal(text.gloss, "")))
    described = np.concatenate(
        [things.topic[topics], things.of(things.classes.name), things.of(forms)]
    )
    terms = np.concatenate(
        [
            text.lexicon.numbers(text.gloss.take(topics).to_pylist()),
            parse.term_of(things.classes.noun),
            np.where(is_firm, company, parse.term_of(own)),
        ]
    )
    is_kept = (
        (terms >= 0) & ~np.isin(things.kinds().take(described), (PERSON, GROUP)) & (described >= 0)
    )
    described, terms = described[is_kept], terms[is_kept]
    places, broader = text.lexicon.broader(terms)
    return np.append(described, described.take(places)), np.append(terms, broader)


def described_names(things: Things, described: Ints, terms: Ints) -> tuple[Ints, Ints]:
    """Return pairs of a name and a term that describes its thing."""
    order = described.argsort(kind="stable")
    described, terms = described.take(order), terms.take(order)
    is_kept = np.arange(len(order)) - described.searchsorted(described) < MOST_NOUNS
    is_described = np.zeros(things.size, bool)
    is_described[described] = True
    places = np.flatnonzero(is_described.take(things.of_name))
    rows, pairs = matches(things.of_name.take(places), described[is_kept])
    return places.take(rows), terms[is_kept].take(pairs)


def strangers_before(things: Things, nouns: Ints, keys: Ints) -> Ints:
    """Return the latest "a company" that is no name's class, or -1."""
    parse = things.names.parse
    articles = parse.having("det")
    others = parse.head.take(articles[parse.says(articles, ("a", "an", "another"))])
    others = others[~parse.flagged(things.classes.noun).take(others) & ~parse.are(others, "attr")]
    own = keyed(things.text.document_of(others), parse.term_of(others))
    is_wanted = found(own, keys, nouns) >= 0
    others = others[is_wanted]
    last, _ = latest(keys, nouns, own[is_wanted], others, others)
    return np.append(others, -1).take(last)


class Describer:
    """Arrays with an item for each description."""

    def __init__(self, things: Things) -> None:
        self.things, self.names, self.parse = things, things.names, things.names.parse
        self.nouns, self.kinds = descriptions_in(things), things.kinds()
        self.sentence = self.parse.sentence.take(self.nouns)
        documents = things.text.document_of(self.nouns)
        self.key = keyed(documents, self.parse.term_of(self.nouns))
        self.topic = things.topic.take(documents)
        self.owners, self.terms = nouns_of(things)
        self.is_acting = self.parse.are(self.names.head, "nsubj", "nsubjpass", "poss")

    def fits_topic(self) -> Flags:
        """Where the document has no noun for its topic, the topic's kind may do."""
        parse, nouns, kinds = self.parse, self.nouns, self.kinds.take(self.topic)
        pairs = keyed(self.owners, self.terms)
        fits: Flags = found(keyed(self.topic, parse.term_of(nouns)), pairs, self.owners) >= 0
        fits |= parse.says(nouns, ANY_FIRM) & (kinds == ORGANIZATION)
        works = listed("work_nouns")
        classed = self.owners[np.isin(self.terms, self.things.text.lexicon.numbers(works))]
        fits |= parse.says(nouns, works) & (kinds == WORK) & ~np.isin(self.topic, classed)
        return fits

    def fitting_names(self) -> tuple[Ints, Ints]:
        """Return pairs of a name and the key of a description that fits it."""
        things, names, lexicon = self.things, self.names, self.things.text.lexicon
        homes = np.append(names.document, things.text.numbers).take(self.owners)
        is_kept = found(keyed(homes, self.terms), self.key, self.nouns) >= 0
        is_kept &= firsts(keyed(self.owners, self.terms)) == np.arange(len(homes))
        places, terms = described_names(things, self.owners[is_kept], self.terms[is_kept])
        # An organization with a coined name may be "the company", where it acts.
        is_firm = self.is_acting & (self.kinds.take(things.of_name) == ORGANIZATION)
        firms = np.flatnonzero(is_firm & ~lexicon.are_nouns(names.head))
        places = np.append(places, np.tile(firms, len(ANY_FIRM)))
        terms = np.append(terms, np.repeat(lexicon.numbers(ANY_FIRM), len(firms)))
        return places, keyed(names.document.take(places), terms)

    def meant(self) -> Ints:
        things, names = self.things, self.names
        places, keys = self.fitting_names()
        rows = latest(self.key, self.nouns, keys, names.end.take(places), things.of(places))
        last, other = (np.append(places, -1).take(own) for own in rows)
        sentences, acts = np.append(names.sentence, -FAR - 2), np.append(self.is_acting, False)
        gap, other_gap = (self.sentence - sentences.take(own) for own in (last, other))
        stranger = strangers_before(things, self.nouns, self.key)

        # Of two that are about as near, the one that acts is meant.
        is_rivalled = (other >= 0) & (other_gap <= gap + 1)
        nearest = np.where(is_rivalled & ~acts[last], other, last)
        is_clear = ~is_rivalled | (acts[last] != acts[other]) | acts[last] & (other_gap > gap)
        is_clear &= gap <= np.where(other < 0, FAR, NEAR)
        is_clear &= stranger < np.append(names.end, 0).take(last)

        # The topic needs no mention nearby, but gives way to what has just acted or come in.
        is_challenged = (things.of(last) != self.topic) & (gap <= 1) & acts[last]
        is_challenged |= (stranger >= 0) & (self.sentence - self.parse.sentence[stranger] <= 1)
        topic = np.where(is_challenged, -1, self.topic)
        return np.where(self.fits_topic(), topic, np.where(is_clear, things.of(nearest), -1))


def described(things: Things) -> tuple[Ints, Ints]:
    """Return the head noun of each description that leads to a thing, and that thing."""
    describer = Describer(things)
    meant = describer.meant()
    return describer.nouns[meant >= 0], meant[meant >= 0]
