"""From "the company" or "the film" to the thing that the document has called one."""

import numpy as np
import pyarrow.compute as pc

from suchas.etl.arrays import Ints
from suchas.etl.extract.parse import matches
from suchas.etl.extract.referents.keys import firsts, found, keyed, latest
from suchas.etl.extract.referents.lexicon import FIRMS, GROUP, ORGANIZATION, PERSON, TIME, places_in
from suchas.etl.extract.referents.things import Things
from suchas.etl.extract.words import listed

MOST_NOUNS = 12  # for one thing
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
    is_bare = np.append((names.length == 1) & (things.of_name == names.form), False).take(own)
    is_bare &= things.text.lexicon.are_nouns(nouns)
    heads: Ints = nouns[np.where(own < 0, parse.name.take(nouns) < 0, is_bare)]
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
    company = parse.term_numbers.get("company", -1)
    is_firm = parse.says(last, listed("designators"))
    topics = np.flatnonzero(things.topic >= 0)
    glosses = pc.extract_regex(text.titles.take(topics), r"[ (](?P<noun>\p{Ll}+)\)$")
    described = np.concatenate(
        [things.topic[topics], things.of(things.classes.name), things.of(forms)]
    )
    terms = np.concatenate(
        [
            places_in(pc.struct_field(glosses, "noun").fill_null(""), parse.terms),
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


def described(things: Things) -> tuple[Ints, Ints]:
    """Return the head noun of each description that leads to a thing, and that thing."""
    names, text, parse = things.names, things.text, things.names.parse
    nouns = descriptions_in(things)
    documents = text.document_of(nouns)
    keys = keyed(documents, parse.term_of(nouns))
    owners, terms = nouns_of(things)
    homes = np.append(names.document, text.numbers).take(owners)
    pairs = keyed(owners, terms)
    is_kept = (found(keyed(homes, terms), keys, nouns) >= 0) & (
        firsts(pairs) == np.arange(len(pairs))
    )
    places, own_terms = described_names(things, owners[is_kept], terms[is_kept])

    # Any organization that acts may be "the company".
    kinds = things.kinds()
    is_acting = parse.are(names.head, "nsubj", "nsubjpass", "poss")
    actors = np.flatnonzero(is_acting & (kinds.take(things.of_name) == ORGANIZATION))
    actors = actors[~text.lexicon.are_nouns(names.head[actors])]
    for noun in ("company", "firm"):
        places = np.append(places, actors)
        own_terms = np.append(own_terms, np.full(len(actors), parse.term_numbers.get(noun, -1)))

    topic = things.topic.take(documents)
    is_topical = found(keyed(topic, parse.term_of(nouns)), pairs, owners) >= 0
    is_topical |= parse.says(nouns, ("company", "firm")) & (kinds.take(topic) == ORGANIZATION)
    own_keys = keyed(names.document.take(places), own_terms)
    last, other = latest(keys, nouns, own_keys, names.end.take(places), things.of(places))
    last, other = (np.append(places, -1).take(own) for own in (last, other))
    sentences, is_subject = np.append(names.sentence, -FAR - 1), np.append(is_acting, False)
    gap, other_gap = (parse.sentence.take(nouns) - sentences.take(own) for own in (last, other))

    # Of two that are about as near, the one that acts is meant.
    is_rivalled = (other >= 0) & (other_gap <= gap + 1)
    nearest = np.where(is_rivalled & ~is_subject.take(last), other, last)
    is_clear = ~is_rivalled | (is_subject.take(last) != is_subject.take(other))
    is_clear |= is_subject.take(last) & (other_gap > gap)
    is_clear &= gap <= np.where(other < 0, FAR, NEAR)
    is_challenged = (things.of(last) != topic) & (gap <= 1) & is_subject.take(last)
    chosen = np.where(
        is_topical, np.where(is_challenged, -1, topic), np.where(is_clear, things.of(nearest), -1)
    )

    stranger = strangers_before(things, nouns, keys)
    is_crossed = (stranger >= 0) & np.where(
        is_topical,
        parse.sentence.take(nouns) - parse.sentence.take(stranger) <= 1,
        stranger > np.append(names.end, 0).take(last),
    )
    is_led = (chosen >= 0) & ~is_crossed
    return nouns[is_led], chosen[is_led]
