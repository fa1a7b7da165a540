"""For each pronoun, the few earlier words that it may refer to."""

from enum import IntEnum
from itertools import chain
from typing import NamedTuple

import numpy as np

from suchas.etl.arrays import Flags, Ints, chosen
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.predicates import BE
from suchas.etl.extract.referents.lexicon import FEMALE, MALE, ORGANIZATION, PERSON, TIME
from suchas.etl.extract.referents.things import Things
from suchas.etl.extract.statements import Statements

PRONOUNS = (
    ("he", "him", "his", "himself"),
    ("she", "her", "hers", "herself"),
    ("it", "its", "itself"),
    ("they", "them", "their", "theirs", "themselves"),
)
HE, SHE, IT, THEY = range(4)
TEAMS = ("band", "club", "duo", "group", "quartet", "side", "team", "trio")
SUBJECTS = ("nsubj", "nsubjpass")
NOUN_ARCS = (*SUBJECTS, "dobj", "pobj", "poss", "conj", "dative")
NAME_REACH, NOUN_REACH = (6, 6, 3, 2), 2  # sentences


class Sort(IntEnum):
    NAME = 0  # or a description that leads to one
    TOPIC = 1
    PRONOUN = 2
    NOUN = 3
    NOTHING = 4


# A pronoun has a column for each of these. The first NAMED may hold things.
SORTS = np.repeat(list(Sort), (7, 1, 1, 5, 1))
NAMED = EARLIER = 8


class Candidates(NamedTuple):
    """A row for each pronoun. A column that has no candidate has the word `none`."""

    pronouns: Ints
    family: Ints  # a place in PRONOUNS
    words: Ints
    things: Ints
    follows: Flags  # the column EARLIER has the pronoun of the row before


def are_empty(parse: Parse, words: Ints) -> Flags:
    """Flag an "it" that means nothing: "it is said that", "it is hard to", "it seems"."""
    word = parse.near(words, 1)
    is_empty = parse.says(word, ("seems", "seemed", "takes", "took"))
    is_empty &= ~parse.says(parse.near(word, 1), ("its", "place", "over", "part", "a", "the"))
    is_empty |= parse.says(word, ["comes"]) & parse.says(parse.near(word, 1), ["to"])
    for _ in range(3):
        is_helper = parse.says(word, (*BE, "has", "had")) | parse.tagged(word, "MD", "RB")
        word = np.where(is_helper, parse.near(word, 1), word)
    after = parse.near(word, 1)
    is_judgement = parse.tagged(word, "JJ", "JJR") | parse.says(word, ["time"])
    is_empty |= is_judgement & parse.says(after, ("that", "to", "whether", "how"))
    is_empty |= parse.tagged(word, "VBN", "VBD") & parse.says(after, ["that"]) & (word > words + 1)
    flags: Flags = is_empty & parse.says(words, ["it"])
    return flags


class Finder:
    def __init__(self, statements: Statements, things: Things, nouns: Ints, meant: Ints) -> None:
        """`meant` has the thing of each of the descriptions `nouns`."""
        self.parse, self.text, self.things = statements.parse, things.text, things
        parse, names = self.parse, things.names
        self.kinds, self.genders = things.kinds(), things.genders()
        self.thing = np.full(parse.none + 1, -1, np.int32)  # for each word
        self.thing[names.head], self.thing[nouns] = things.of_name, meant
        named = np.flatnonzero(self.thing >= 0)
        self.named = named.compress(~parse.are(named, "compound", "amod", "punct"))
        has_name = parse.holds(self.named[parse.are(self.named, "appos")])
        nouns = parse.having(*NOUN_ARCS)
        nouns = nouns.compress(parse.tagged(nouns, "NN", "NNS") & ~has_name.take(nouns))
        nouns = nouns.compress((self.thing.take(nouns) < 0) & (names.at.take(nouns) < 0))
        is_plural, kinds = parse.tagged(nouns, "NNS"), self.text.lexicon.kind(nouns)
        self.people = nouns.compress(~is_plural & (kinds == PERSON))
        self.objects: Ints = nouns.compress(~is_plural & (kinds != PERSON) & (kinds != TIME))
        self.groups = nouns.compress(is_plural & (kinds != TIME))
        self.is_subject = parse.flagged(parse.having(*SUBJECTS))
        shared = parse.having("conj", "appos")
        self.is_subject[shared] = self.is_subject.take(self.stand_in(shared))
        words = self.text.saying(*chain(*PRONOUNS))
        words = words[~parse.in_name(words) & ~self.text.is_upper(words)]
        self.pronouns = [words[parse.says(words, own)] for own in PRONOUNS]
        self.pronouns[IT] = self.pronouns[IT][~are_empty(parse, self.pronouns[IT])]
        self.is_plural = self.plurals()
        self.learn_topic_genders()

    def plurals(self) -> Flags:
        """Flag the things that may be "they": the Rolling Stones, a band."""
        things, names, classes = self.things, self.things.names, self.things.classes
        is_plural = np.zeros(things.size, bool)
        is_plural[things.of_name[self.parse.tagged(names.head, "NNPS")]] = True
        is_plural[things.of(classes.name[self.parse.says(classes.noun, TEAMS)])] = True
        flags: Flags = is_plural & (self.kinds == ORGANIZATION)
        return flags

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
        """Return the word whose role each one shares: "singer" in "the singer Ana"."""
        parse = self.parse
        words = parse.leader.take(words)
        return parse.leader.take(chosen(parse.are(words, "appos"), parse.head.take(words), words))

    def fit(self, things: Ints, family: int) -> Flags:
        kinds = self.kinds.take(things)
        fits = self.is_plural.take(things)
        if family == IT:
            fits = (kinds != PERSON) & (kinds != TIME)
        elif family != THEY:
            fits = (kinds == PERSON) | (kinds == 0) & ~self.things.is_term.take(things)
            fits &= self.genders.take(things) != (FEMALE if family == HE else MALE)
        return fits & (things >= 0)

    def nouns_for(self, family: int) -> Ints:
        parse = self.parse
        if family == IT:
            return self.objects
        if family == THEY:
            lists = parse.leader.take(parse.conjuncts)
            lists = lists[parse.tagged(lists, "NN", "NNP", "NNPS")]
            return np.flatnonzero(parse.flagged(np.append(self.groups, lists)))
        genders = self.text.lexicon.noun_gender(self.people)
        return np.compress(genders != (FEMALE if family == HE else MALE), self.people)

    def last_before(self, words: Ints, limits: Ints, count: int) -> Ints:
        places = words.searchsorted(limits)[:, None] + np.arange(count - 1, -1, -1)
        return np.append(np.full(count, self.parse.none), words).take(places)

    def nearest(self, words: Ints, pronouns: Ints, count: int) -> Ints:
        """Return the last few of the words, and the last two subjects before those."""
        subjects = words.compress(self.is_subject.take(words))
        recent = self.last_before(words, pronouns, count)
        limits = np.where(recent[:, -1] == self.parse.none, 0, recent[:, -1])
        return np.hstack([recent, self.last_before(subjects, limits, 2)])

    def coming_subjects(self, words: Ints, pronouns: Ints) -> Ints:
        """Return Ruiz for "In her first book, Ruiz"."""
        parse = self.parse
        words = words.compress(self.is_subject.take(words))
        words = words[parse.are(parse.head.take(self.stand_in(words)), "ROOT")]
        coming = np.append(words, parse.none).take(words.searchsorted(pronouns))
        return np.where(parse.sentence[coming] == parse.sentence[pronouns], coming, parse.none)

    def within(self, words: Ints, pronouns: Ints, reach: int) -> Ints:
        """Leave out the words that are too many sentences back, or in an earlier document."""
        parse, text = self.parse, self.text
        sentences = (parse.sentence.take(pronouns) - reach).clip(min=0)
        limits = np.maximum(
            parse.analysis.sentences.starts.take(sentences),
            text.starts.take(text.document_of(pronouns)),
        )
        return chosen(words >= limits[:, None], words, parse.none)

    def of_family(self, family: int) -> tuple[Ints, Ints, Ints]:
        """Return the pronouns that may lead to a thing, and their candidates' words and things."""
        parse, pronouns = self.parse, self.pronouns[family]
        named = self.named.compress(self.fit(self.thing.take(self.named), family))
        topics = self.things.topic.take(self.text.document_of(pronouns))
        topics[~self.fit(topics, family)] = -1
        columns = [
            *self.nearest(named, pronouns, 4).T,
            self.coming_subjects(named, pronouns),
            np.where(topics >= 0, pronouns, parse.none),
            self.last_before(pronouns, pronouns, 1),
        ]
        words = self.within(np.column_stack(columns), pronouns, NAME_REACH[family])
        places = np.arange(len(words))
        last_named = np.maximum.accumulate(
            np.where((words[:, :NAMED] != parse.none).any(axis=1), places, -1)
        )
        is_kept = last_named >= np.maximum.accumulate(places * (words[:, EARLIER] == parse.none))
        words[1:, EARLIER][~is_kept[:-1]] = parse.none
        words, pronouns = words[is_kept], pronouns[is_kept]
        nouns = self.within(self.nearest(self.nouns_for(family), pronouns, 3), pronouns, NOUN_REACH)
        things = np.column_stack([self.thing.take(words[:, : NAMED - 1]), topics[is_kept]])
        return pronouns, np.column_stack([words, nouns, pronouns]), things

    def candidates(self) -> Candidates:
        parts = list(map(self.of_family, range(len(PRONOUNS))))
        pronouns, words, things = map(np.concatenate, zip(*parts, strict=True))
        family = np.repeat(np.arange(len(parts)), [len(part[0]) for part in parts])
        return Candidates(pronouns, family, words, things, words[:, EARLIER] != self.parse.none)
