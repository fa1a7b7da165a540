"""What a pattern is made of. Its readings are the plain sequences that its options stand for."""

from dataclasses import dataclass

PHRASE_TYPES = ("NP", "NPList", "Name")
WORD_TYPES = ("Noun", "Verb", "Adjective", "Number", "Adverb", "Word")
RESERVED_NAMES = ("frequency", "sentence", "sentence_id", "document_id", "source")


@dataclass(frozen=True)
class Word:
    """Any one of these terms, or any term that has one of these prefixes."""

    terms: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    spellings: tuple[str, ...] = ()  # if there are any, it must be written as one of them
    name: str = ""  # if it is bound, as a variable is


@dataclass(frozen=True)
class Variable:
    name: str  # empty for Not(…), which binds nothing
    type: str
    is_head: bool = False
    is_proper: bool = False
    excluded: tuple["Word | Variable", ...] = ()
    labels: tuple[str, ...] | None = None  # it is a member of one of these classes


@dataclass(frozen=True)
class Gap:
    pass


START = Word(("",))
Element = Word | Variable | Gap
Elements = tuple[Element, ...]


@dataclass(frozen=True)
class Reading:
    elements: Elements
    anchor: int  # the element that starts the pattern's first item that is not optional

    def names(self) -> list[str]:
        return [own.name for own in self.elements if not isinstance(own, Gap) and own.name]


@dataclass(frozen=True)
class Pattern:
    readings: tuple[Reading, ...]  # the longest first
    variables: tuple[str, ...]  # in the order written

    def all_variables(self) -> list[Variable]:
        elements = (element for reading in self.readings for element in reading.elements)
        return [element for element in elements if isinstance(element, Variable)]

    def phrase_variables(self) -> set[str]:
        return {own.name for own in self.all_variables() if own.type in PHRASE_TYPES}

    def required_variables(self) -> list[str]:
        return [
            name
            for name in self.variables
            if all(name in reading.names() for reading in self.readings)
        ]
