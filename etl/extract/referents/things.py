"""The things that a batch's names stand for. Each step leads more names to the same thing.

A thing is the place of its fullest name. After those comes one for each document's title, and
last a place for no thing, so that -1 can be looked up.
"""

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Flags, Ints, distinct
from suchas.etl.extract.referents.classes import Classes
from suchas.etl.extract.referents.keys import found
from suchas.etl.extract.referents.lexicon import (
    FEMALE,
    FIRMS,
    GROUP,
    MALE,
    ORGANIZATION,
    PERSON,
    PLACE,
    TIME,
    UNKNOWN,
    WORK,
)
from suchas.etl.extract.referents.names import Names
from suchas.etl.extract.words import listed
from suchas.schema.codes import Reference


class Things:
    def __init__(self, names: Names, classes: Classes) -> None:
        self.names, self.classes, self.text = names, classes, names.text
        self.size = len(names.places) + len(self.text.starts) + 1
        self.of_name = names.form.copy()
        is_part = (names.bare < names.start) | (names.last > names.end)
        self.way = np.where(is_part, np.uint8(Reference.SHORT_NAME), np.uint8(Reference.FULL_NAME))
        self.topic = np.full(len(self.text.starts), -1)  # for each document
        self.is_defined = np.zeros(len(self.topic), bool)  # its first sentence says what that is
        self.renamed: list[tuple[Ints, pa.Array]] = []
        self.settled_kind = np.zeros(self.size, np.uint8)
        self.is_term = np.zeros(self.size, bool)  # a common noun that has an abbreviation
        self.is_local = np.zeros(self.size, bool)  # "the Merger", which names nothing elsewhere
        self.is_no_person = np.zeros(self.size, bool)
        self.settle_kinds()

    def of(self, places: Ints) -> Ints:
        """Return the things of names, and -1 for -1."""
        return np.append(self.of_name, -1).take(places)

    def lead(self, places: Ints, things: Ints, way: Reference) -> None:
        """Give each of these names a thing, where that is not -1."""
        places, things = places[things >= 0], things[things >= 0]
        self.way[places[self.of_name.take(places) != things]] = way
        self.of_name[places] = things

    def merge(self, sources: Ints, targets: Ints, way: Reference) -> None:
        """Lead all the names of each source to its target, where neither is -1."""
        is_pair = (sources >= 0) & (targets >= 0)
        moves = np.full(self.size, -1)
        moves[sources[is_pair][::-1]] = targets[is_pair][::-1]
        self.topic = np.where(moves.take(self.topic) >= 0, moves.take(self.topic), self.topic)
        self.lead(self.names.places, moves.take(self.of_name), way)

    def rename(self, things: Ints, texts: pa.Array, way: Reference) -> None:
        """Give things names that are not written as names."""
        self.renamed.append((things, texts))
        is_renamed = np.zeros(self.size, bool)
        is_renamed[things] = True
        self.way[is_renamed.take(self.of_name)] = way

    def named(self, keys: Ints) -> Ints:
        return found(keys, self.names.key, self.of_name)

    def is_topic(self, places: Ints) -> Flags:
        flags: Flags = self.of_name.take(places) == self.topic.take(self.names.document[places])
        return flags

    def kinds(self) -> Ints:
        """Return for each thing the kind that most of its names were given."""
        names = self.names
        kinds = np.zeros(self.size, np.uint8)
        kinds[: len(names.kind)] = names.kind
        # Only a thing whose names disagree needs a count.
        others = np.flatnonzero(names.kind != kinds.take(self.of_name))
        mixed = distinct(self.of_name.take(others))
        rows = np.full(self.size, -1)
        rows[mixed] = np.arange(len(mixed))
        voters = np.flatnonzero((rows.take(self.of_name) >= 0) & (names.kind != UNKNOWN))
        cells = rows.take(self.of_name.take(voters)) * (TIME + 1) + names.kind.take(voters)
        weights = 1 + 0.5 * (self.of_name.take(voters) == names.form.take(voters))
        votes = np.bincount(cells, weights, len(mixed) * (TIME + 1))
        kinds[mixed] = votes.reshape(-1, TIME + 1).argmax(axis=1)
        kinds[-1] = UNKNOWN
        return np.where(self.settled_kind > 0, self.settled_kind, kinds * ~self.is_term)

    def settle_kinds(self) -> None:
        """What a document calls a thing overrules the tagger, where both cannot be right."""
        names, lexicon, parse = self.names, self.text.lexicon, self.names.parse
        name, noun, is_definition = self.classes
        tagged, said = names.kind.take(name), lexicon.kind(noun)
        is_person = (lexicon.given_gender(names.first[name]) > 0) & ~parse.says(noun, FIRMS)
        is_person |= parse.says(parse.near(names.end[name], 2), ["born"])
        is_other = (said == ORGANIZATION) | (said == PLACE) & ~parse.says(noun, ["star"])
        is_other |= ~lexicon.may_be_person.take(parse.term_of(noun))
        is_other &= is_definition
        self.is_no_person[names.form.take(name[is_other & lexicon.are_nouns(noun)])] = True
        is_unsure = (names.length[name] == 1) | parse.says(noun, listed("of_nouns"))
        is_unsure |= (said == ORGANIZATION) & (lexicon.given_gender(names.first[name]) == 0)
        is_other &= (tagged == UNKNOWN) | (tagged == PERSON) & is_unsure
        is_other |= parse.says(noun, listed("work_nouns")) & is_definition
        said[parse.says(noun, listed("work_nouns"))] = WORK
        is_settled = np.where(said == PERSON, is_person, is_other) & (said <= GROUP)
        rows = np.flatnonzero(is_settled)[::-1]  # so that the first has the last word
        self.settled_kind[names.form.take(name[rows])] = said[rows]

    def genders(self) -> Ints:
        """Return for each thing what its titles and nouns say, or else its given name."""
        names, lexicon = self.names, self.text.lexicon
        places = np.concatenate([names.places, self.classes.name])
        said = lexicon.noun_gender(np.concatenate([names.before, self.classes.noun]))
        things = self.of_name.take(places)
        male, female = (
            np.bincount(things[said == own] % self.size, minlength=self.size)
            for own in (MALE, FEMALE)
        )
        genders = np.zeros(self.size, np.uint8)
        is_surname = (names.length == 1) & names.parse.tagged(names.before, "NNP")
        genders[: len(names.first)] = lexicon.given_gender(names.first) * ~is_surname
        genders[male > female], genders[female > male], genders[-1] = MALE, FEMALE, UNKNOWN
        return genders

    def texts(self, things: Ints) -> pa.Array:
        """Return the things' names. A heading's capitals give way to any other spelling."""
        names = self.names
        spelling = names.places.copy()
        plain = np.flatnonzero(
            ~self.text.is_upper(names.first) & self.text.is_upper(names.first.take(names.form))
        )[::-1]
        spelling[names.form.take(plain)] = plain
        is_used = np.zeros(self.size, bool)
        is_used[things] = True
        used = np.flatnonzero(is_used[: len(spelling)])
        parts = [(used, names.texts(spelling.take(used))), *self.renamed]
        rows = np.zeros(self.size, np.int32)
        owners = np.concatenate([own for own, _ in parts])
        rows[owners] = np.arange(len(owners))
        return pa.concat_arrays([texts for _, texts in parts]).take(rows.take(things))
