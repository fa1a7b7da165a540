"""A pattern's text into its readings: the plain sequences that its options stand for."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise, product
from math import prod
from typing import NoReturn

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from suchas.etl.errors import UserError

LONGEST_PATTERN = 1000
MOST_ITEMS = 30
MOST_READINGS = 64
DEEPEST = 10
PHRASE_TYPES = ("NP", "NPList", "Name")
TYPES = {
    "nounphrase": "NP",
    **{name.lower(): name for name in (*PHRASE_TYPES, "Noun", "Verb", "Adjective", "Number")},
}
RESERVED_NAMES = ("frequency", "sentence", "sentence_id", "document_id", "source")


@dataclass(frozen=True)
class Word:
    """Any one of these terms."""

    terms: tuple[str, ...]


@dataclass(frozen=True)
class Variable:
    name: str
    type: str
    is_head: bool = False
    is_proper: bool = False


@dataclass(frozen=True)
class Gap:
    pass


START = Word(("",))
FUNCTIONS = {"head(": "is_head", "propernoun(": "is_proper"}
Element = Word | Variable | Gap
Elements = tuple[Element, ...]


@dataclass(frozen=True)
class Reading:
    elements: Elements
    anchor: int  # the element that starts the pattern's first item that is not optional

    def names(self) -> list[str]:
        return [element.name for element in self.elements if isinstance(element, Variable)]


@dataclass(frozen=True)
class Pattern:
    readings: tuple[Reading, ...]  # the longest first
    variables: tuple[str, ...]  # in the order written

    def phrase_variables(self) -> set[str]:
        return {
            element.name
            for reading in self.readings
            for element in reading.elements
            if isinstance(element, Variable) and element.type in PHRASE_TYPES
        }

    def required_variables(self) -> list[str]:
        return [
            name
            for name in self.variables
            if all(name in reading.names() for reading in self.readings)
        ]


@cache
def parser() -> Lark:
    return Lark.open("pattern.lark", __file__, parser="lalr", start="sequence")


class Expander:
    """Turns each node of the tree into the sequences of elements that it may stand for."""

    def __init__(self, text: str, terms_of: Callable[[str], list[str]]) -> None:
        self.text, self.terms_of = text, terms_of
        self.places: dict[str, int] = {}
        self.unnamed: Counter[str] = Counter()

    def fail(self, problem: str, place: int | None = 0) -> NoReturn:
        shown = re.sub(r"\s", " ", self.text)
        raise UserError(f"Bad pattern: {problem}\n  {shown}\n  {' ' * (place or 0)}^")

    def tree(self) -> Tree[Token]:
        try:
            return parser().parse(self.text)
        except UnexpectedCharacters as error:
            self.fail(f'"{error.char}" cannot stand here.', error.pos_in_stream)
        except UnexpectedToken as error:
            at_end = error.token.type == "$END"
            expected = error.accepts
            closers = {"MORETHAN": '">"', "RBRACE": '"}"', "RPAR": '")"', "NAME": "a type"}
            wanted = next((closers[name] for name in closers if name in expected), "a word")
            if at_end:
                self.fail(f"{wanted} is missing at the end.", len(self.text))
            self.fail(
                f'expected {wanted}, not "{error.token}". To match ( ) {{ }} < > or |, '
                "put a backslash before it.",
                error.token.start_pos,
            )

    def expand(self, node: Tree[Token] | Token, depth: int = 0) -> list[Elements]:
        assert isinstance(node, Tree)
        first = next(node.scan_values(lambda value: isinstance(value, Token)))
        if depth > 2 * DEEPEST:
            self.fail(f"brackets nest at most {DEEPEST} deep.", first.start_pos)
        parts = [self.expand(part, depth + 1) for part in node.children if isinstance(part, Tree)]
        match node.data:
            case "word":
                terms = self.terms_of(re.sub(r"\\(.)", r"\1", first))
                return [tuple(Word((term,)) for term in terms)]
            case "gap":
                return [(Gap(),)]
            case "variable":
                return [(self.variable(*node.scan_values(lambda value: value is not None)),)]
            case "call":
                return [(self.call(first, parts[0][0][0]),)]
            case "sequence":
                return [sum(choice, ()) for choice in self.choices(parts)]
            case "optional":
                return [*merged(parts), ()]
        if len(parts) == 1:
            self.fail(
                r"brackets hold alternatives, as in (and|or). \( matches one.", first.start_pos
            )
        return merged(parts)

    def choices(self, parts: list[list[Elements]]) -> list[tuple[Elements, ...]]:
        if prod(map(len, parts)) > MOST_READINGS:
            self.fail(f"its options make more than {MOST_READINGS} readings. Split it up.")
        return list(product(*parts))

    def variable(self, *tokens: Token) -> Element:
        *names, written_type = tokens
        if written_type.lower() == "start" and not names:
            return START
        if written_type.lower() not in TYPES:
            known = ", ".join(dict.fromkeys(TYPES.values()))
            self.fail(f'no type "{written_type}" (there are: {known}).', written_type.start_pos)
        name = tokens[0].lower()
        if name in RESERVED_NAMES:
            self.fail(f'"{name}" is a column of the output. Use another name.', tokens[0].start_pos)
        if not names:
            self.unnamed[name] += 1
            name += f"_{self.unnamed[name]}" if self.unnamed[name] > 1 else ""
        self.places[name] = tokens[0].start_pos or 0
        return Variable(name, TYPES[written_type.lower()])

    def call(self, function: Token, argument: Element) -> Variable:
        if function.lower() not in FUNCTIONS or not isinstance(argument, Variable):
            self.fail("the functions are Head and ProperNoun, of a variable.", function.start_pos)
        return replace(argument, **{FUNCTIONS[function.lower()]: True})  # type: ignore[arg-type]

    def check(self, reading: Reading) -> None:
        elements = reading.elements
        if not elements or elements == (START,):
            self.fail("it needs a word or a variable that is not optional.")
        if len(elements) > MOST_ITEMS:
            self.fail(f"it has more than {MOST_ITEMS} words and variables.")
        if START in elements[1:]:
            self.fail("<Start> must come first.", self.text.lower().rfind("start"))
        if (Gap(), Gap()) in pairwise((Gap(), *elements, Gap())):
            self.fail('"..." must stand between two other things.', self.text.rfind("..."))
        for name, count in Counter(reading.names()).items():
            if count > 1:
                self.fail(f'two variables are named "{name}".', self.places[name])


def merged(options: list[list[Elements]]) -> list[Elements]:
    """Return the options, with those of one word as one look-up."""
    terms: list[str] = []
    others = []
    for option in (option for part in options for option in part):
        match option:
            case (Word(own),) if option != (START,):
                terms += own
            case _:
                others.append(option)
    return [(Word(tuple(dict.fromkeys(terms))),), *others] if terms else others


def parse(text: str, terms_of: Callable[[str], list[str]]) -> Pattern:
    if len(text) > LONGEST_PATTERN:
        raise UserError(f"Bad pattern: it is longer than {LONGEST_PATTERN} characters.")
    expander = Expander(text, terms_of)
    items = [expander.expand(item) for item in expander.tree().children]
    anchor = next((index for index, options in enumerate(items) if () not in options), 0)
    readings = [
        Reading(sum(choice, ()), sum(map(len, choice[:anchor])))
        for choice in expander.choices(items)
    ]
    for reading in readings:
        expander.check(reading)
    readings.sort(key=lambda reading: -len(reading.elements))
    pattern = Pattern(tuple(readings), tuple(expander.places))
    for element in (element for reading in readings for element in reading.elements):
        match element:
            case Variable(name, "NPList") if name not in pattern.required_variables():
                expander.fail("a list cannot be optional.", expander.places[name])
    return pattern
