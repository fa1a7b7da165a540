"""A pattern's text into its readings."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, pairwise, product
from math import prod
from typing import NoReturn

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from suchas.etl.engine.language import (
    PHRASE_TYPES,
    RESERVED_NAMES,
    START,
    WORD_TYPES,
    Element,
    Elements,
    Gap,
    Pattern,
    Reading,
    Variable,
    Word,
)
from suchas.etl.engine.vocabulary import Vocabulary
from suchas.etl.errors import UserError

LONGEST_PATTERN = 1000
MOST_ITEMS = 30
MOST_READINGS = 64
DEEPEST = 10
TYPES = {"nounphrase": "NP", **{name.lower(): name for name in (*PHRASE_TYPES, *WORD_TYPES)}}
FUNCTIONS = {"head(": "is_head", "propernoun(": "is_proper"}
FORMS = {"Lemma": "buy", "Prefix": "compan", "Case": "WHO", "Class": "company", "Not": "the"}
Node = Tree[Token] | Token


@cache
def parser() -> Lark:
    return Lark.open("pattern.lark", __file__, parser="lalr", start="sequence")


class Expander:
    """Turns each node of the tree into the sequences of elements that it may stand for."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text, self.vocabulary = text, vocabulary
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
            if error.token == "|" and not re.search("[({<]", self.text[: error.token.start_pos]):
                self.fail(
                    r"alternatives go in brackets, as in (and|or). \| matches a bar.",
                    error.token.start_pos,
                )
            self.fail(
                f'expected {wanted}, not "{error.token}". To match ( ) {{ }} < > or |, '
                "put a backslash before it.",
                error.token.start_pos,
            )

    def expand(self, node: Node, depth: int = 0) -> list[Elements]:
        assert isinstance(node, Tree)
        first = first_token(node)
        if depth > 2 * DEEPEST:
            self.fail(f"brackets nest at most {DEEPEST} deep.", first.start_pos)
        if node.data == "form":
            return self.form(node, depth)
        if node.data == "bound_form":
            name, form = node.children
            assert isinstance(form, Tree) and not isinstance(name, Tree)
            return self.form(form, depth, name or first.update(value=first[:-1]))
        parts = [self.expand(part, depth + 1) for part in node.children if isinstance(part, Tree)]
        match node.data:
            case "word":
                return [self.plain(unescaped(first))]
            case "gap":
                return [(Gap(),)]
            case "variable":
                return [(self.variable(*node.scan_values(lambda value: value is not None)),)]
            case "call":
                return [(self.call(first, parts[0][0][0]),)]
            case "sequence":
                return self.sequences(parts)
            case "optional":
                return [*merged(parts), ()]
        if len(parts) == 1:
            before = re.findall(r"\w* ?$", self.text[: first.start_pos])[0]
            self.check_capitals(before, (first.start_pos or 0) - len(before))
            self.fail(
                r"brackets hold alternatives, as in (and|or). \( matches one.", first.start_pos
            )
        return merged(parts)

    def plain(self, text: str) -> Elements:
        return tuple(Word((term,)) for term in self.vocabulary.terms(text))

    def sequences(self, parts: list[list[Elements]]) -> list[Elements]:
        return [sum(choice, ()) for choice in self.choices(parts)]

    def choices(self, parts: list[list[Elements]]) -> list[tuple[Elements, ...]]:
        if prod(map(len, parts)) > MOST_READINGS:
            self.fail(f"its options make more than {MOST_READINGS} readings. Split it up.")
        return list(product(*parts))

    def column(self, name: str, place: int | None, is_given: bool) -> str:
        """Return a variable's name. Those that the user did not give are numbered."""
        if not is_given:
            self.unnamed[name] += 1
            name += f"_{self.unnamed[name]}" if self.unnamed[name] > 1 else ""
        if name in RESERVED_NAMES:
            self.fail(f'"{name}" is a column of the output. Use another name.', place)
        self.places[name] = place or 0
        return name

    def variable(self, *tokens: Token) -> Element:
        *names, written_type = tokens
        if written_type.lower() == "start" and not names:
            return START
        if written_type.lower() not in TYPES:
            known = ", ".join(dict.fromkeys(TYPES.values()))
            self.fail(
                f'no type "{written_type}" (there are: {known}). '
                f"A member of a class is written Class({written_type.lower()}).",
                written_type.start_pos,
            )
        name = self.column(tokens[0].lower(), tokens[0].start_pos, is_given=bool(names))
        return Variable(name, TYPES[written_type.lower()])

    def call(self, function: Token, argument: Element) -> Variable:
        self.check_capitals(function[:-1], function.start_pos)
        if function.lower() not in FUNCTIONS or not isinstance(argument, Variable):
            self.fail(
                "the functions are Head and ProperNoun, of a variable; Lemma, Prefix, Case and "
                "Class, of words; and Not.",
                function.start_pos,
            )
        return replace(argument, **{FUNCTIONS[function.lower()]: True})  # type: ignore[arg-type]

    def check_capitals(self, word: str, place: int | None) -> None:
        """Any other case is a plain word, as in "not(a|the)"."""
        if (form := word.capitalize() if word.isalpha() else word.strip()) in FORMS:
            self.fail(f"write {form}(…), with just that capital and no space.", place)

    def form(self, node: Tree[Token], depth: int, name: Token | None = None) -> list[Elements]:
        """Expand Lemma(…) and its like. With a name, what it matches is bound."""
        function, options = first_token(node), node.children[1:]
        kind, place = function[:-1], function.start_pos
        is_given = name is not None and name.type == "NAME"
        found: list[Elements]
        if kind == "Not":
            found = [(Variable("", "Word", excluded=self.excluded(options, depth)),)]
        elif kind == "Class":
            labels = [" ".join(self.words(option, function)) for option in options]
            found = [(Variable("", "NP", labels=self.vocabulary.labels(labels)),)]
            if not is_given:
                column = re.sub(r"\W+", "_", labels[0].lower()).strip("_")
                is_free = column and column not in RESERVED_NAMES
                name = function.update(value=column if is_free else "member")
        else:
            found = merged([self.variants(option, function) for option in options])
            if all(len(own) == 1 for own in found):  # spellings too are one look-up
                found = [(either([word for (word,) in found if isinstance(word, Word)]),)]
        if name is None:
            return found
        element, *others = chain(*found)
        if others or isinstance(element, Gap):
            self.fail(f"a variable can stand for one word, but this {kind}(…) has several.", place)
        return [(replace(element, name=self.column(name.lower(), name.start_pos, is_given)),)]

    def words(self, option: Node, function: Token) -> list[str]:
        assert isinstance(option, Tree)
        for item in option.children:
            if isinstance(item, Tree) and item.data != "word":
                example = f"{function}{FORMS[function[:-1]]})"
                self.fail(f"{function}…) takes plain words, as in {example}.", function.start_pos)
        words = [unescaped(first_token(item)) for item in option.children]
        if not all(map(self.vocabulary.terms, words)):
            self.fail(f"{function}…) needs a word that can be seen.", function.start_pos)
        return words

    def variants(self, option: Node, function: Token) -> list[Elements]:
        expand = {"Lemma(": self.inflected, "Prefix(": self.continued, "Case(": self.spelled}
        return self.sequences([expand[function](word) for word in self.words(option, function)])

    def inflected(self, text: str) -> list[Elements]:
        forms = self.vocabulary.forms(self.vocabulary.terms(text)[-1])
        return [(*self.plain(text)[:-1], Word(forms))]

    def continued(self, text: str) -> list[Elements]:
        """The text "F-" is two words of "F-type", and the start of the one word "F-150"."""
        terms = self.vocabulary.terms(text)
        apart = (*self.plain(text)[:-1], Word(prefixes=(terms[-1],)))
        return [apart, (Word(prefixes=("".join(terms),)),)] if len(terms) > 1 else [apart]

    def spelled(self, text: str) -> list[Elements]:
        words = zip(self.vocabulary.terms(text), self.vocabulary.spellings(text), strict=True)
        return [tuple(Word((term,), spellings=spellings) for term, spellings in words)]

    def excluded(self, options: Sequence[Node], depth: int) -> tuple[Word | Variable, ...]:
        inner = Expander(self.text, self.vocabulary)  # its variables are no columns
        found: list[Word | Variable] = []
        for option in merged([inner.expand(option, depth + 1) for option in options]):
            match option:
                case (Word() as word,) if word != START:
                    found.append(word)
                case (Variable(type=kind, excluded=()) as variable,) if kind in WORD_TYPES:
                    found.append(variable)
                case _:
                    self.fail(
                        "Not(…) takes single words, with | between them, as in Not(a|the|<Verb>).",
                        first_token(options[0]).start_pos,
                    )
        return tuple(found)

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


def first_token(node: Node) -> Token:
    if isinstance(node, Token):
        return node
    token: Token = next(node.scan_values(lambda value: isinstance(value, Token)))
    return token


def unescaped(word: str) -> str:
    return re.sub(r"\\(.)", r"\1", word)


def either(words: list[Word]) -> Word:
    fields = zip(*((word.terms, word.prefixes, word.spellings) for word in words), strict=True)
    terms, prefixes, spellings = (tuple(dict.fromkeys(chain(*own))) for own in fields)
    return Word(terms, prefixes, spellings)


def merged(options: list[list[Elements]]) -> list[Elements]:
    """Return the options, with those of one word as one look-up."""
    words: list[Word] = []
    others = []
    for option in (option for part in options for option in part):
        match option:
            case (Word(spellings=(), name="") as word,) if word != START:
                words.append(word)
            case _:
                others.append(option)
    return [(either(words),), *others] if words else others


def parse(text: str, vocabulary: Vocabulary) -> Pattern:
    if len(text) > LONGEST_PATTERN:
        raise UserError(f"Bad pattern: it is longer than {LONGEST_PATTERN} characters.")
    expander = Expander(text, vocabulary)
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
    for variable in pattern.all_variables():
        if variable.type == "NPList" and variable.name not in pattern.required_variables():
            expander.fail("a list cannot be optional.", expander.places[variable.name])
    return pattern
