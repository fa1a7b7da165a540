"""For each pronoun, the few earlier words that it may refer to."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.referents.lexicon import FEMALE, GROUP, MALE, ORGANIZATION, PERSON, TIME
from suchas.etl.extract.referents.things import Things
from suchas.etl.extract.statements import Statements

PRONOUNS = (
    ("he", "him", "his", "himself"),
    ("she", "her", "hers", "herself"),
    ("it", "its", "itself"),
    ("they", "them", "their", "theirs", "themselves"),
)
HE, SHE, IT, THEY = range(4)
SUBJECTS = ("nsubj", "nsubjpass")
NOUN_ARCS = (*SUBJECTS, "dobj", "pobj", "poss", "conj", "dative")
NAME_REACH, NOUN_REACH = (6, 6, 3, 2), 2  # sentences


class Sort(IntEnum):
    NAME = 0  # or a description that leads to one
    TOPIC = 1
    NOUN = 2
    PRONOUN = 3
    NOTHING = 4


# A pronoun has a column for each of these. The first NAMED may hold things.
SORTS = np.repeat(list(Sort), (7, 1, 5, 1, 1))
NAMED, EARLIER = 8, 13


class Candidates(NamedTuple):
    """A row for each pronoun. A column that has no candidate has the word `none`."""

    pronouns: Ints
    family: Ints  # a place in PRONOUNS
    words: Ints
    things: Ints
    earlier: Ints  # the row of the pronoun in the column EARLIER


class Finder:
    def __init__(self, statements: Statements, things: Things, nouns: Ints, meant: Ints) -> None:
        """`meant` has the thing of each of the descriptions `nouns`."""
        self.parse, self.text, self.things = statements.parse, things.text, things
        parse, names = self.parse, things.names
        self.kinds, self.genders = things.kinds(), things.genders()
        self.thing = np.full(parse.none + 1, -1, np.int32)  # for each word
        self.thing[names.head], self.thing[nouns] = things.of_name, meant
        named = np.flatnonzero(self.thing >= 0)
        self.named = named[~parse.are(named, "compound", "amod", "punct")]
        self.has_name = parse.holds(self.named[parse.are(self.named, "appos")])
        nouns = parse.having(*NOUN_ARCS)
        is_common = parse.tagged(nouns, "NN", "NNS") & (self.thing.take(nouns) < 0)
        self.nouns = nouns[is_common & ~self.has_name.take(nouns) & (names.at.take(nouns) < 0)]
        self.lists = np.unique(parse.leader.take(parse.conjuncts))
        self.lists = self.lists[parse.tagged(self.lists, "NN", "NNP", "NNPS")]
        words = np.flatnonzero(parse.tagged(parse.words, "PRP", "PRP$"))
        words = words[(parse.name.take(words) < 0) & ~self.text.is_upper(words)]
        self.pronouns = [words[parse.says(words, own)] for own in PRONOUNS]
        self.learn_topic_genders()

    def learn_topic_genders(self) -> None:
        he, she = (
            np.bincount(self.text.document_of(own), minlength=len(self.text.starts))
            for own in self.pronouns[:IT]
        )
        topics = self.things.topic
        said = MALE * (he > 3 * she) + FEMALE * (she > 3 * he)
        is_open = (self.genders.take(topics) == 0) & (self.kinds.take(topics) == PERSON)
        self.genders[topics[is_open]] = said[is_open]

    def stand_in(self, words: Ints) -> Ints:
        """Return the word whose place in the clause each one shares: "singer" in "the singer Ana"."""
        parse = self.parse
        words = parse.leader.take(words)
        return parse.leader.take(np.where(parse.are(words, "appos"), parse.head.take(words), words))

    def fit(self, things: Ints, family: int) -> Flags:
        kinds = self.kinds.take(things)
        fits: Flags = (kinds == ORGANIZATION) | (kinds == GROUP) | (kinds == 0)
        if family == IT:
            fits = kinds != PERSON
        elif family != THEY:
            fits = (kinds == PERSON) | (kinds == 0) & ~self.things.is_term.take(things)
            fits &= self.genders.take(things) != (FEMALE if family == HE else MALE)
        return fits & (things >= 0)

    def nouns_for(self, family: int) -> Ints:
        parse, lexicon = self.parse, self.text.lexicon
        nouns = self.nouns[parse.tagged(self.nouns, "NNS" if family == THEY else "NN")]
        kinds = lexicon.kind(nouns)
        if family == THEY:
            is_fit = kinds != TIME
            return np.flatnonzero(parse.flagged(np.append(nouns[is_fit], self.lists)))
        if family == IT:
            return nouns[(kinds != TIME) & (kinds != PERSON)]
        nouns = nouns[kinds == PERSON]
        return nouns[lexicon.noun_gender(nouns) != (FEMALE if family == HE else MALE)]

    def last_before(self, words: Ints, limits: Ints, count: int) -> Ints:
        places = words.searchsorted(limits)[:, None] + np.arange(count - 1, -1, -1)
        return np.append(np.full(count, self.parse.none), words).take(places)

    def nearest(self, words: Ints, pronouns: Ints, count: int) -> Ints:
        """Return the last few of the words, and the last two subjects before those."""
        subjects = words[self.parse.are(self.stand_in(words), *SUBJECTS)]
        recent = self.last_before(words, pronouns, count)
        limits = np.where(recent[:, -1] == self.parse.none, 0, recent[:, -1])
        return np.hstack([recent, self.last_before(subjects, limits, 2)])

    def coming_subjects(self, words: Ints, pronouns: Ints) -> Ints:
        """Return Ruiz for "In her first book, Ruiz"."""
        parse = self.parse
        own = self.stand_in(words)
        words = words[parse.are(own, *SUBJECTS) & parse.are(parse.head.take(own), "ROOT")]
        coming = np.append(words, parse.none).take(words.searchsorted(pronouns))
        return np.where(parse.sentence[coming] == parse.sentence[pronouns], coming, parse.none)

    def of_family(self, family: int) -> tuple[Ints, Ints]:
        parse, pronouns = self.parse, self.pronouns[family]
        named = self.named[self.fit(self.thing.take(self.named), family)]
        documents = self.text.document_of(pronouns)
        topics = self.things.topic.take(documents)
        words = np.column_stack(
            [
                self.nearest(named, pronouns, 4),
                self.coming_subjects(named, pronouns),
                np.where(self.fit(topics, family), pronouns, parse.none),
                self.nearest(self.nouns_for(family), pronouns, 3),
                self.last_before(pronouns, pronouns, 1),
                pronouns,
            ]
        )
        reach = np.where(SORTS == Sort.NOUN, NOUN_REACH, NAME_REACH[family])
        gaps = parse.sentence.take(pronouns)[:, None] - parse.sentence.take(words)
        is_far = (gaps > reach) | (words < self.text.starts.take(documents)[:, None])
        words[is_far] = parse.none
        things = self.thing.take(words[:, :NAMED])
        things[:, -1] = np.where(words[:, NAMED - 1] == parse.none, -1, topics)
        return words, things

    def candidates(self) -> Candidates:
        words, things = map(np.vstack, zip(*map(self.of_family, range(4)), strict=True))
        family = np.repeat(np.arange(4), list(map(len, self.pronouns)))
        earlier = np.where(words[:, EARLIER] == self.parse.none, -1, np.arange(len(words)) - 1)
        return Candidates(np.concatenate(self.pronouns), family, words, things, earlier)
