"""Tests of one word that its term does not settle: its spelling, its tag, or that it is there.

The postings beside a word know its class. They know its spelling if it is a noun, verb, adjective
or number, or lies in the phrase to their right. The rest is in its sentence, which is slow to read.
So a query has two branches: the matches that postings settle, and those that they leave in doubt.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from suchas.etl.engine import neighbours
from suchas.etl.engine.language import Variable, Word
from suchas.etl.engine.neighbours import WORD_CLASSES, Binding, Row
from suchas.etl.engine.planner import key_condition, term_condition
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
CLASSES = {**WORD_CLASSES, "ProperNoun": (WordClass.PROPER_NOUN,), "Adverb": (WordClass.OTHER,)}
# Most of the words that the posting before them does not spell. The list changes speed alone.
FUNCTION_WORDS = Word(
    tuple(
        """, . of in and to " - on as for ) ( by with 's at from that also after or not but the ;
        when ' into – during : would between there up over out where later while under before then
        through against however until can about than / within since will because so could
        if""".split()  # noqa: SIM905
    )
)
ALWAYS = "true"


@dataclass
class Sentence:
    """The columns of a match's sentence. It notes which are asked for, and in what cases."""

    is_read: bool
    shortcut: str | None = None  # a query for the `position` and `word` of most that are in doubt
    columns: set[str] = field(default_factory=set)
    doubts: list[str] = field(default_factory=list)

    def column(self, name: str, doubt: str) -> str:
        self.columns.add(name)
        self.doubts.append(doubt)
        return name


@dataclass(frozen=True)
class Spot:
    """A word of a match, with those postings that the match has anyway."""

    element: Word | Variable
    position: str
    anchor: Row  # any posting or phrase of its sentence
    before: Row | None
    own: Row | None
    after: Row | None
    previous: Word | None  # what the pattern says of the word before
    sentence: Sentence

    def settled(self, doubt: str, known: str, read: str) -> str:
        """Choose between what the postings say and what the sentence does."""
        if not self.sentence.is_read:
            return known
        return read if doubt == ALWAYS else f"if({doubt}, {read}, {known})"

    def place(self) -> str:
        return f"({self.position} - {self.anchor.of('position')} // {SENTENCE} * {SENTENCE})"

    def tag(self, doubt: str = ALWAYS) -> str:
        return f"tag_of({self.sentence.column('tagged.tags', doubt)}[{self.place()}])"

    def in_sentence(self, doubt: str) -> str:
        text = self.sentence.column("spelled.marked_text", doubt)
        word = f"unmarked(split_part({text}, ' ', {self.place()}))"
        return f"coalesce(shortcut.word, {word})" if self.sentence.shortcut else word

    def is_unspelled(self) -> str:
        """Test whether the posting before the word lacks it, as it does at the sentence's end."""
        return f"{self.before.of('right_text')} = ''" if self.before else ALWAYS

    def is_there(self) -> str:
        if self.after:
            return f"not starts_with({self.after.of('left_text')}, ' ')"
        if self.own:
            return f"{self.place()} >= 1"
        doubt = self.is_unspelled()
        if self.element.name:  # its text is read anyway
            reaches = f"{self.in_sentence(doubt)} != ''"
        else:
            reaches = f"{self.place()} <= length({self.sentence.column('tagged.tags', doubt)})"
        return self.settled(doubt, "true", f"{self.place()} >= 1 and {reaches}")

    def is_in(self, *classes: WordClass) -> str | None:
        if self.after:
            return neighbours.left_is_in(self.after, classes)
        return neighbours.right_is_in(self.before, classes) if self.before else None

    def is_a(self, kind: str) -> str:
        if kind == "Word":
            return "true"
        stored = self.is_in(*CLASSES[kind])
        if not stored:
            return f"starts_with({self.tag()}, '{TAGS[kind]}')"
        if kind != "Adverb":
            return stored
        tagged = f"{stored} and starts_with({self.tag(stored)}, '{TAGS[kind]}')"
        return tagged if self.sentence.is_read else "false"

    def has_no_class(self) -> str:
        classes = "|".join(TAGS[kind] for kind in WORD_CLASSES)
        return self.is_in(WordClass.OTHER) or f"not regexp_matches({self.tag()}, '{classes}')"

    def spelling(self) -> str:
        if self.before:
            doubt, known = self.is_unspelled(), neighbours.right_word(self.before)
        elif self.after:
            doubt, known = self.has_no_class(), neighbours.left_word(self.after)
        else:
            doubt, known = ALWAYS, "null"
        return self.settled(doubt, known, self.in_sentence(doubt))

    def is_spelled(self, word: Word) -> str:
        spellings = list(map(literal, word.spellings))
        test = f"{self.spelling()} in ({', '.join(spellings)})"
        if not self.before or self.sentence.is_read:
            return test
        # A quick test first, as it may be made of every "the".
        starts = (f"starts_with({self.before.of('right_text')}, {own})" for own in spellings)
        return f"({' or '.join(starts)}) and {test}"

    def has_term(self, word: Word) -> str:
        if self.after:
            return neighbours.follows(self.after, word)
        if self.own:
            return key_condition(self.own.of("term_key"), word)
        return f"{self.position} in (select position from word_postings where {self.finds(word)})"

    def finds(self, word: Word) -> str:
        """Return the condition on `word_postings` for a word in this place of the pattern."""
        table = Row("word_postings", "word_postings")
        follows = f" and {neighbours.follows(table, self.previous)}" if self.previous else ""
        return key_condition(table.of("term_key"), word, looks_rare=True) + follows

    def tests(self, element: Word | Variable) -> list[str]:
        """A word's term is left out."""
        if isinstance(element, Word):
            return [self.is_spelled(element)] if element.spellings else []
        tests = [self.is_a(element.type), *([self.is_a("ProperNoun")] if element.is_proper else [])]
        for option in element.excluded:
            term = [self.has_term(option)] if isinstance(option, Word) else []
            tests.append(f"not ({' and '.join(term + self.tests(option))})")
        return tests

    def conditions(self) -> list[str]:
        tests = self.tests(self.element)
        if isinstance(self.element, Variable):
            tests.insert(0, self.is_there())
        elif self.element.prefixes and self.before and not (self.own or self.after):
            tests.append(term_condition(f"term_of({self.spelling()})", self.element))
        return [test for test in tests if test != "true"]

    def binding(self) -> Binding:
        """A word of no class binds its term, which is all that the posting after it holds."""
        if self.after:
            text = neighbours.left_word(self.after)
        elif isinstance(self.element, Variable) and self.element.type in WORD_CLASSES:
            text = self.spelling()
        else:
            text = f"if({self.has_no_class()}, term_of({self.spelling()}), {self.spelling()})"
        return Binding(text, self.position, "1", "0")

    def shortcut(self) -> str | None:
        """Return a look-up that spares most sentences, where the index has one."""
        if isinstance(self.element, Word) and self.after and self.after.keys and not self.before:
            is_next = key_condition("next_key", self.after.keys["term_key"], looks_rare=True)
            return (  # "who", "us" and "it" are phrases
                "select position, marked_text as word from phrase_postings "
                f"where {is_next} and length = 1"
            )
        is_prefix = isinstance(self.element, Word) and self.element.prefixes and not self.own
        if self.previous and (is_prefix or self.element == Variable(self.element.name, "Word")):
            terms = ", ".join(map(literal, FUNCTION_WORDS.terms))
            return (
                f"select position, word from word_postings join unnest([{terms}]) as listed (word) "
                f"on term_key = key_of(word) where {self.finds(FUNCTION_WORDS)}"
            )
        return None


class Branch(NamedTuple):
    """One way to finish a reading's query. No match is in two."""

    conditions: list[str]
    bindings: dict[str, Binding]
    joins: list[str]


def branch_of(spots: list[Spot]) -> Branch:
    bindings = {spot.element.name: spot.binding() for spot in spots if spot.element.name}
    return Branch([own for spot in spots for own in spot.conditions()], bindings, [])


def sentence_joins(sentence: Sentence, sentence_id: str, position: str) -> list[str]:
    """The text is dearest, so it comes last, for as few matches as can be."""
    joins = []
    if "tagged.tags" in sentence.columns:
        joins.append(f"join tagged_sentences as tagged on tagged.sentence_id = {sentence_id}")
    if "spelled.marked_text" not in sentence.columns:
        return joins
    if sentence.shortcut:
        joins.append(f"left join ({sentence.shortcut}) shortcut on shortcut.position = {position}")
        # Given only null keys, DuckDB would read every sentence.
        sentence_id = f"if(shortcut.word is null, {sentence_id}, 0)"
    return [*joins, f"left join tagged_sentences as spelled on spelled.sentence_id = {sentence_id}"]


def branches(spots_in: Callable[[Sentence], list[Spot]], first: Row) -> list[Branch]:
    """Return the branch that postings settle and the one that reads sentences, or one of them."""
    spots = spots_in(unread := Sentence(is_read=False))
    quick = branch_of(spots)
    if not unread.doubts:
        return [quick]
    sentence = Sentence(is_read=True, shortcut=spots[0].shortcut() if len(spots) == 1 else None)
    sure = branch_of(spots_in(sentence))
    sentence_id = f"{first.of('position')} // {SENTENCE}"
    sure.joins.extend(sentence_joins(sentence, sentence_id, spots[0].position))
    if ALWAYS in unread.doubts or "false" in quick.conditions:
        return [sure]
    doubt = f"({' or '.join(dict.fromkeys(unread.doubts))})"
    quick.conditions.append(f"not {doubt}")
    sure.conditions.append(doubt)
    return [quick, sure]
