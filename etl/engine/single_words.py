"""Tests of one word that its term does not settle: its spelling, its tag, or that it is there.

The postings beside a word know its class. They know its spelling if it is a noun, verb, adjective
or number, or lies in the phrase to their right. The rest is in its sentence, which is slow to read.
So a test is written twice: from postings alone, where it is null if they cannot tell, and with the
sentence, for the matches that are left in doubt.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from suchas.etl.engine import neighbours
from suchas.etl.engine.language import Variable, Word
from suchas.etl.engine.neighbours import WORD_CLASSES, Binding, Row
from suchas.etl.engine.planner import key_condition
from suchas.etl.store.scripts import literal
from suchas.schema.codes import SENTENCE, WordClass

TAGS = {
    "Noun": "NN",
    "ProperNoun": "NNP",
    "Verb": "VB",
    "Adjective": "JJ",
    "Number": "CD",
    "Adverb": "RB",
}
CLASSES = {
    **WORD_CLASSES,
    "ProperNoun": (WordClass.PROPER_NOUN,),
    "Adverb": (WordClass.OTHER,),
}

# Nine in ten of the words that the posting before them does not spell are one of these.
FUNCTION_WORDS = """, . of in and to " - on as for ) ( by with 's at from that also after or not but
    the ; when ' into – during : would between there up over out where later while under before then
    through against however until can about than / within since will because so could if""".split()  # noqa: SIM905


@dataclass
class Sentence:
    """The columns of a match's sentence. It notes which are asked for."""

    is_read: bool
    needs_tags: bool = False
    needs_text: bool = False
    shortcut: str | None = None  # a query for the `position` and `word` of most that are in doubt

    def tags(self) -> str:
        self.needs_tags = True
        return "tagged.tags" if self.is_read else "(null::varchar)"

    def text(self) -> str:
        self.needs_text = True
        return "spelled.marked_text" if self.is_read else "(null::varchar)"


@dataclass(frozen=True)
class Spot:
    """A word of a match, with those postings that the match has anyway."""

    position: str
    anchor: Row  # any posting or phrase of its sentence
    before: Row | None
    own: Row | None
    after: Row | None
    previous: Word | None  # what the pattern says of the word before
    sentence: Sentence

    def place(self) -> str:
        return f"({self.position} - {self.anchor.of('position')} // {SENTENCE} * {SENTENCE})"

    def is_there(self, is_bound: bool) -> str:
        if self.after:
            return f"not starts_with({self.after.of('left_text')}, ' ')"
        if self.own:
            return f"{self.place()} >= 1"
        if is_bound:  # its text is read anyway
            inside = f"{self.place()} >= 1 and {self.in_sentence()} != ''"
        else:
            inside = f"{self.place()} between 1 and length({self.sentence.tags()})"
        return f"({self.before.of('right_text')} != '' or {inside})" if self.before else inside

    def tag(self) -> str:
        return f"tag_of({self.sentence.tags()}[{self.place()}])"

    def in_sentence(self) -> str:
        word = f"unmarked(split_part({self.sentence.text()}, ' ', {self.place()}))"
        return f"coalesce(shortcut.word, {word})" if self.sentence.shortcut else word

    def shortcut(self, element: Word | Variable) -> str | None:
        """Return a look-up that spares most sentences, where the index has one."""
        if isinstance(element, Word) and self.after and self.after.keys:
            return (  # "who", "us" and "it" are phrases
                "select position, marked_text as word from phrase_postings "
                f"where {key_condition('next_key', self.after.keys['term_key'])} and length = 1"
            )
        if self.previous and not self.after and element == Variable(element.name, "Word"):
            terms = ", ".join(map(literal, FUNCTION_WORDS))
            other = Row("word_postings", "word_postings")
            return (
                f"select position, word from word_postings join unnest([{terms}]) as listed (word) "
                f"on term_key = key_of(word) where {neighbours.follows(other, self.previous)} "
                f"and {key_condition('term_key', Word(tuple(FUNCTION_WORDS)))}"
            )
        return None

    def is_in(self, *classes: WordClass) -> str | None:
        if self.after:
            return neighbours.left_is_in(self.after, classes)
        return neighbours.right_is_in(self.before, classes) if self.before else None

    def is_a(self, kind: str) -> str:
        if kind == "Word":
            return "true"
        stored = self.is_in(*CLASSES[kind])
        if stored and kind != "Adverb":
            return stored
        tagged = f"starts_with({self.tag()}, '{TAGS[kind]}')"
        return f"({stored} and {tagged})" if stored else tagged

    def is_other(self) -> str:
        classes = "|".join(TAGS[kind] for kind in WORD_CLASSES)
        return self.is_in(WordClass.OTHER) or f"not regexp_matches({self.tag()}, '{classes}')"

    def spelling(self) -> str:
        known = []
        if self.after:
            known.append(f"if({self.is_other()}, null, {neighbours.left_word(self.after)})")
        if self.before:
            known.append(f"nullif({neighbours.right_word(self.before)}, '')")
        return f"coalesce({', '.join([*known, self.in_sentence()])})"

    def is_spelled(self, word: Word) -> str:
        spellings = list(map(literal, word.spellings))
        test = f"{self.spelling()} in ({', '.join(spellings)})"
        if not self.before:
            return test
        text = self.before.of("right_text")  # a quick test first, as it may be of every "the"
        starts = "".join(f" or starts_with({text}, {spelling})" for spelling in spellings)
        return f"if({text} = ''{starts}, {test}, false)"

    def has_term(self, word: Word) -> str:
        if self.after:
            return neighbours.follows(self.after, word)
        if self.own:
            return key_condition(self.own.of("term_key"), word)
        other = Row("other", "word_postings")
        tests = [key_condition(other.of("term_key"), word)]
        tests += [neighbours.follows(other, self.previous)] if self.previous else []
        postings = f"word_postings as other where {' and '.join(tests)}"
        return f"{self.position} in (select other.position from {postings})"

    def is_like(self, option: Word | Variable) -> str:
        if isinstance(option, Variable):
            return " and ".join(self.kind_tests(option))
        return self.has_term(option) + (
            f" and {self.is_spelled(option)}" if option.spellings else ""
        )

    def kind_tests(self, variable: Variable) -> list[str]:
        return [self.is_a(variable.type), *([self.is_a("ProperNoun")] * variable.is_proper)]

    def tests(self, element: Word | Variable) -> list[str]:
        """A word's term is left out: a look-up has seen to that."""
        if isinstance(element, Word):
            tests = [self.is_spelled(element)] if element.spellings else []
        else:
            tests = [self.is_there(bool(element.name)), *self.kind_tests(element)]
            tests += [f"not ({self.is_like(option)})" for option in element.excluded]
        return [test for test in tests if test != "true"]

    def is_shown(self, element: Word | Variable) -> str:
        """Say whether the postings alone can bind a word: true, or else null."""
        if isinstance(element, Variable) and element.type == "Adverb":
            return "null"
        if self.after:
            return "true"
        return f"nullif({self.before.of('right_text')} != '', false)" if self.before else "null"

    def binding(self, element: Word | Variable) -> Binding:
        """A word of no class binds its term, which is all that a posting holds of it."""
        if self.after:
            text = neighbours.left_word(self.after)
        elif isinstance(element, Variable) and element.type in WORD_CLASSES:
            text = self.spelling()
        else:
            text = f"if({self.is_other()}, term_of({self.spelling()}), {self.spelling()})"
        return Binding(text, self.position, "1", "0")


class Branch(NamedTuple):
    """One way to finish a reading's query. No match is in two."""

    conditions: list[str]
    bindings: dict[str, Binding]
    joins: tuple[str, ...] = ()


Spots = list[tuple[Spot, Word | Variable]]


def branch_of(spots: Spots) -> Branch:
    tests = [test for spot, element in spots for test in spot.tests(element)]
    return Branch(tests, {own.name: spot.binding(own) for spot, own in spots if own.name})


def branches(spots_in: Callable[[Sentence], Spots], first: Row) -> list[Branch]:
    """Return the branch that postings settle, and the one that reads sentences, if they have any."""
    spots = spots_in(unread := Sentence(is_read=False))
    quick = branch_of(spots)
    if not (unread.needs_tags or unread.needs_text):
        return [quick]
    quick.conditions.extend(spot.is_shown(element) for spot, element in spots if element.name)
    (spot, element), *others = spots
    sentence = Sentence(is_read=True, shortcut=None if others else spot.shortcut(element))
    sure = branch_of(spots_in(sentence))
    sure.conditions.append(f"({' and '.join(quick.conditions)}) is null")
    joins, wanted = [], f"{first.of('position')} // {SENTENCE}"
    if sentence.needs_tags:
        joins.append(f"join tagged_sentences as tagged on tagged.sentence_id = {wanted}")
    if sentence.needs_text and sentence.shortcut:
        joins.append(
            f"left join ({sentence.shortcut}) as shortcut on shortcut.position = {spot.position}"
        )
        wanted = f"if(shortcut.word is null, {wanted}, null)"
    if sentence.needs_text:  # last, for as few matches as can be
        joins.append(f"left join tagged_sentences as spelled on spelled.sentence_id = {wanted}")
    sure = sure._replace(joins=tuple(joins))
    return [sure] if "null" in quick.conditions else [quick, sure]
