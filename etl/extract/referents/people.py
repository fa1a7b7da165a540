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
        is_ruled_out = self.things.is_no_person.take(names.form.take(places)) | is_located
        flags: Flags = ~is_ruled_out & ~parse.says(before, ("the", "a", "an", '"'))
        return flags & self.things.text.is_capitalised(names.last.take(places))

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

    def by_given_name(self, shorts: Ints, people: Ints, keys: Ints) -> Ints:
        """A given name is weak, so "his son Pablo" is someone new."""
        names, things, parse = self.names, self.things, self.parse
        wanted, is_topic = names.key[shorts], things.is_topic(people)
        topic = found(wanted, keys[is_topic], things.of(people[is_topic]))
        last, _ = latest(wanted, shorts, keys, people, people)
        is_near = names.sentence[shorts] - np.append(names.sentence[people], 0)[last] <= NEAR
        chosen = np.where((topic >= 0) & ~is_near, topic, self.bearers(shorts, people, keys))
        is_new = parse.tagged(names.before[shorts], "NN") | parse.are(names.head[shorts], "appos")
        is_new |= self.lexicon.are_titles(names.first[shorts])
        return np.where(is_new | parse.are(names.head[shorts], "compound"), -1, chosen)

    def surnames(self, people: Ints) -> tuple[Ints, Ints]:
        """Return pairs of a name and a surname's key: van Gogh, Day-Lewis, van der Berg."""
        parse, first, last = self.parse, self.names.first[people], surnames_of(self.names, people)
        bearers, keys = [], []
        for extra in range(3):
            is_whole = ~parse.says(last - extra - 1, ("-", "of", "the"))
            fits = (last - extra > first) & (is_whole | parse.says(last - extra - 2, ("al", "el")))
            bearers.append(people[fits])
            keys.append(self.things.text.keys(last[fits] - extra, last[fits]))
        return np.concatenate(bearers), np.concatenate(keys)

    def are_likely(self, shorts: Ints, chosen: Ints) -> Flags:
        """The tagger often takes a surname for a place or a firm, but seldom most of the time."""
        names, things, parse = self.names, self.things, self.parse
        topics = things.topic.take(names.document[shorts])
        usual, is_tagged = self.kinds.take(names.form[shorts]), names.kind[shorts] == PERSON
        is_acting = parse.are(names.head[shorts], "nsubj", "poss")
        is_likely = np.where(
            (usual == PERSON) | (usual == UNKNOWN),
            (names.kind[shorts] != PLACE) | is_acting,
            is_tagged | (chosen == topics) & (is_acting | (usual == ORGANIZATION)),
        )
        # An article on Emerson Electric, or on the town of Fairlie, also names the founder.
        ends = (np.append(own, parse.none).take(topics) for own in (names.bare, names.last))
        is_namesake = (
            parse.term_of(np.array(list(ends))) == parse.term_of(names.first[shorts])
        ).any(axis=0)
        is_namesake &= self.kinds.take(topics) != PERSON
        is_recent = names.sentence[shorts] - names.sentence.take(chosen) <= NEAR
        flags: Flags = is_likely & (~is_namesake | is_tagged & is_recent)
        return flags

    def lead_short_names(self) -> None:
        names, things, parse, text = self.names, self.things, self.parse, self.things.text
        is_person = self.kinds.take(things.of_name) == PERSON
        people = np.flatnonzero(is_person & (names.length > 1) & (names.length <= LONGEST))
        is_pair = parse.says(names.last[people] - 1, ("and", "&"))
        people = people[~is_pair & ~parse.says(names.first[people] + 1, ("and", "&", "/"))]
        owners, surnames = self.surnames(people)
        given = text.keys(names.first[people], names.first[people])

        shorts = np.flatnonzero((things.of_name == names.form) & (names.length <= 3))
        shorts = shorts[self.may_be_people(shorts)]
        is_surname = found(names.key[shorts], surnames, owners) >= 0
        firsts = shorts[~is_surname & (names.kind[shorts] == PERSON) & (names.length[shorts] == 1)]
        shorts = shorts[is_surname]
        chosen = (
            self.by_surname(shorts, owners, surnames),
            self.by_given_name(firsts, people, given),
        )
        shorts, meant = np.append(shorts, firsts), np.concatenate(chosen)
        is_likely = self.are_likely(shorts, meant)
        things.lead(shorts[is_likely], meant[is_likely], Reference.SHORT_NAME)


def lead_people(things: Things) -> None:
    names = things.names
    people = np.flatnonzero((names.kind == PERSON) & (names.length > 1))
    join_middle_names(things, people)
    People(things).lead_short_names()
