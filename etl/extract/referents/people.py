"""From a person's shorter names to the fullest: Hugh Marlowe, Mr. Marlowe and Hugh."""

import numpy as np

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.referents.keys import found, keyed, latest, sole
from suchas.etl.extract.referents.lexicon import ORGANIZATION, PERSON, PLACE, UNKNOWN
from suchas.etl.extract.referents.names import Names
from suchas.etl.extract.referents.things import Things
from suchas.etl.extract.words import listed
from suchas.schema.codes import Reference

LONGEST = 7  # words of a person's name
FORGOTTEN = 8  # sentences, by which one bearer of a name must be nearer than another
NEAR = 2  # sentences


def surnames_of(names: Names, places: Ints) -> Ints:
    """Return each name's last word before any "Jr." or numeral."""
    parse, first, last = names.parse, names.first.take(places), names.last.take(places)
    last -= parse.says(last, listed("name_suffixes")) & (last > first)
    last -= parse.says(last, [","]) & (last > first)
    return last


def join_middle_names(things: Things, people: Ints) -> None:
    """Hugh Marlowe is Hugh T. Marlowe, unless the document also has a Hugh B. Marlowe."""
    names, parse = things.names, things.names.parse
    first, last = names.first[people], names.last[people]
    keys = keyed(names.document[people], parse.term_of(first), parse.term_of(last))
    is_long = (names.length[people] > 2) & ~parse.says(last, listed("name_suffixes"))
    is_long &= ~parse.says(first + 1, ("of", "the", "-"))
    is_short = (names.length[people] == 2) & ~things.is_topic(people)
    longer = sole(keys[is_short], keys[is_long], things.of(people[is_long]))
    things.merge(things.of(people[is_short]), longer, Reference.SHORT_NAME)


class People:
    def __init__(self, things: Things) -> None:
        self.things, self.names = things, things.names
        self.parse, self.lexicon = self.names.parse, things.text.lexicon
        self.kinds, self.genders = things.kinds(), things.genders()
        self.is_kin = self.relatives()

    def relatives(self) -> Flags:
        """Flag the things that come in as someone's wife, son or the like."""
        names, parse, classes = self.names, self.parse, self.things.classes
        before = np.where(parse.says(names.before, [","]), names.before - 1, names.before)
        places = np.concatenate([names.places, classes.name])
        words = np.concatenate([before, classes.noun])
        is_kin = np.zeros(self.things.size, bool)
        is_kin[self.things.of(places[parse.says(words, listed("kin_words"))])] = True
        is_kin[self.things.topic] = False
        return is_kin

    def may_be_people(self, places: Ints) -> Flags:
        """Flag the names that their own words do not show to be a place or a firm."""
        names, parse = self.names, self.parse
        before, head = names.before.take(places), names.head.take(places)
        is_located = parse.says(before, ("in", "near", "at")) & parse.are(head, "pobj")
        settled = self.things.settled_kind.take(names.form.take(places))
        flags: Flags = ~is_located & ~parse.says(before, ("the", "a", "an"))
        return flags & ((settled == UNKNOWN) | (settled == PERSON))

    def bearers(self, shorts: Ints, people: Ints, keys: Ints) -> Ints:
        """Return the latest person who bears each short name, if no other is about as near."""
        names, things = self.names, self.things.of(people)
        last, other = latest(names.key[shorts], shorts, keys, people, things)
        sentences = np.append(names.sentence.take(people), -FORGOTTEN)
        is_clear = sentences.take(last) - sentences.take(other) >= FORGOTTEN
        return np.where(is_clear, np.append(things, -1).take(last), -1)

    def by_surname(self, shorts: Ints, people: Ints, keys: Ints) -> Ints:
        names, things, parse = self.names, self.things, self.parse
        own, wanted = things.of(people), names.key[shorts]
        is_kin, is_topic = self.is_kin.take(own), things.is_topic(people)
        has_title = parse.tagged(names.before[shorts], "NNP")
        gender = self.lexicon.noun_gender(names.before[shorts]) * has_title

        chosen = self.bearers(shorts, people[~is_kin], keys[~is_kin])
        # A surname that came with a title before any full name is someone else's.
        first_bearer = found(wanted, keys, people)
        is_taken = np.zeros(len(names.places), bool)
        is_taken[names.form[shorts[has_title & (shorts < first_bearer)]]] = True
        is_taken = is_taken.take(names.form[shorts])
        only = np.where(first_bearer < names.form[shorts], sole(wanted, keys, own), -1)
        chosen = np.where(chosen >= 0, chosen * ~is_taken - is_taken, np.where(has_title, -1, only))
        topic = found(wanted, keys[is_topic], own[is_topic])
        chosen = np.where(topic >= 0, topic, chosen)

        known = self.genders.take(chosen)
        is_unfit = (gender > 0) & ((chosen < 0) | (known > 0) & (known != gender))
        fitting = sole(keyed(wanted, gender), keyed(keys, self.genders.take(own)), own)
        return np.where(is_unfit, fitting, chosen)

    def lead_short_names(self) -> None:
        names, things, parse, text = self.names, self.things, self.parse, self.things.text
        is_person = self.kinds.take(things.of_name) == PERSON
        people = np.flatnonzero(is_person & (names.length > 1) & (names.length <= LONGEST))
        first, last = names.first[people], surnames_of(names, people)
        # A surname may have several words: van Gogh, Lloyd George, Day-Lewis, van der Berg.
        bearers, keys = [], []
        for extra in range(3):
            fits = (last - extra > first) & ~parse.says(last - extra - 1, ("-", "of", "the"))
            fits |= (last - extra > first) & parse.says(last - extra - 2, ("al", "el"))
            bearers.append(people[fits])
            keys.append(text.keys(last[fits] - extra, last[fits]))
        owners, surnames = np.concatenate(bearers), np.concatenate(keys)
        given = text.keys(first, first)

        shorts = np.flatnonzero((things.of_name == names.form) & (names.length <= 3))
        shorts = shorts[
            found(names.key[shorts], np.append(surnames, given), np.append(owners, people)) >= 0
        ]
        shorts = shorts[self.may_be_people(shorts)]
        chosen = self.by_surname(shorts, owners, surnames)
        is_tagged = names.kind[shorts] == PERSON
        is_given = is_tagged & (found(names.key[shorts], surnames, owners) < 0)
        chosen[is_given] = self.bearers(shorts[is_given], people, given)

        # The tagger often takes a surname for a place or a firm, but seldom most of the time.
        is_topic = chosen == things.topic.take(names.document[shorts])
        usual = self.kinds.take(names.form[shorts])
        is_acting = parse.are(names.head[shorts], "nsubj", "poss")
        is_likely = np.where(
            np.isin(usual, (PERSON, UNKNOWN)),
            (names.kind[shorts] != PLACE) | is_acting,
            is_tagged | is_topic & (is_acting | (usual == ORGANIZATION)),
        )
        is_recent = names.sentence[shorts] - names.sentence.take(chosen, mode="clip") <= NEAR
        is_likely &= ~things.is_topic(shorts) | (usual == PERSON) | is_tagged & is_recent
        things.lead(shorts[is_likely], chosen[is_likely], Reference.SHORT_NAME)


def lead_people(things: Things) -> None:
    names = things.names
    people = np.flatnonzero((names.kind == PERSON) & (names.length > 1))
    join_middle_names(things, people)
    People(things).lead_short_names()
