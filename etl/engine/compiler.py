"""A pattern into SQL: one look-up for every two words, joined on their positions."""

import logging
from collections import defaultdict
from itertools import groupby, pairwise, permutations
from textwrap import indent
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from suchas.etl.engine import neighbours
from suchas.etl.engine.advice import advice_on
from suchas.etl.engine.language import (
    PHRASE_TYPES,
    Element,
    Gap,
    Pattern,
    Reading,
    Variable,
    Word,
)
from suchas.etl.engine.neighbours import WORD_CLASSES, Binding, Row, follows
from suchas.etl.engine.parsing import parse
from suchas.etl.engine.planner import (
    first_keys,
    is_found_sooner_after,
    join_order,
    joined,
    key_condition,
    left_conditions,
    share_of,
)
from suchas.etl.engine.single_words import Sentence, Spot, branches
from suchas.etl.engine.vocabulary import Vocabulary
from suchas.schema.codes import SENTENCE

log = logging.getLogger(__name__)

LONGEST_GAP = 60
ADJOINING = 0.1  # about this share of phrases touch another


class End(NamedTuple):
    """An expression for the position of an element's last word."""

    sql: str
    element: int
    row: Row

    def is_of_list(self) -> bool:
        return self.row.is_followed and self.sql != self.row.of("position")


def plus(expression: str, words: int) -> str:
    return f"{expression} {'+' if words > 0 else '-'} {abs(words)}" if words else expression


class Run:
    """The look-ups for elements that stand side by side, with no gap."""

    def __init__(self, elements: list[Element], prefix: str) -> None:
        self.elements, self.prefix = dict(enumerate(elements)), prefix
        self.rows: dict[str, Row] = {}
        self.checked: set[int] = set()
        self.bindings: dict[str, Binding] = {}
        # Elements after the same phrase lie a fixed number of words apart. For each such
        # phrase: the ends of those elements.
        self.ends: dict[int, list[End]] = defaultdict(list)
        self.singles: dict[int, Word | Variable] = {}  # what single_words.py tests or binds
        for index, element in self.elements.items():
            if isinstance(element, Word) and self.is_closing_prefix(index, element):
                self.checked.add(index)
                self.singles[index] = element
                self.posting(index - 1)
            elif not isinstance(element, Gap) and self.is_single(index, element):
                self.singles[index] = element
                self.posting_beside(index)
            elif isinstance(element, Variable):
                self.bind(index, element)
        for index in reversed(self.elements):
            if self.is_word(index) and index not in self.checked:
                is_pair = not self.is_word(index - 1) and self.is_term(index + 1)
                self.posting(index + is_pair)
        if not self.rows:
            self.posting(-1)
        for ends in self.ends.values():
            for end, other in permutations(ends, 2):
                if not other.is_of_list():  # which does not tell where the list starts
                    end.row.leads_to.append(other.row)

    def is_word(self, index: int) -> bool:
        return isinstance(self.elements.get(index), Word)

    def is_term(self, index: int) -> bool:
        """The terms of a prefix lie all over the index, so its postings are slower to find."""
        return isinstance(word := self.elements.get(index), Word) and not word.prefixes

    def is_closing_prefix(self, index: int, word: Word) -> bool:
        if index + 1 in self.elements or index in self.checked:
            return False
        previous = self.elements.get(index - 1)
        return isinstance(previous, Word) and is_found_sooner_after(word, previous)

    def is_single(self, index: int, element: Word | Variable) -> bool:
        if isinstance(element, Word):
            return bool(element.spellings or element.name)
        if element.type in WORD_CLASSES:  # with no word beside it, its sentence spares a scan
            is_apart = not (self.is_word(index - 1) or self.is_word(index + 1))
            has_word = any(map(self.is_word, self.elements))
            return is_apart and has_word and index - 1 in self.singles
        return element.type not in PHRASE_TYPES

    def is_variable(self, index: int) -> bool:
        return isinstance(self.elements.get(index), Variable)

    def phrase_before(self, index: int) -> int:
        phrases = [
            place
            for place, element in self.elements.items()
            if place <= index and isinstance(element, Variable) and element.type in PHRASE_TYPES
        ]
        return max(phrases, default=-1)

    def note_end(self, index: int, expression: str, row: Row) -> None:
        self.ends[self.phrase_before(index)].append(End(expression, index, row))

    def end(self, index: int) -> str:
        """Return the position of an element's last word; for -1, of what precedes the first."""
        known = self.ends[self.phrase_before(index)][0]
        return plus(known.sql, index - known.element)

    def check(self, row: Row, column: str, index: int) -> None:
        if isinstance(word := self.elements.get(index), Word):
            if column == "left_text":
                row.left_tests.append(follows(row, word))
            else:
                row.keys[column] = word
            row.share *= share_of(word)
            self.checked.add(index)

    def posting(self, index: int) -> Row:
        """Return the posting of an element's last word."""
        alias = f"{self.prefix}word_{index + 1}"
        if alias not in self.rows:
            row = self.rows[alias] = Row(alias, "word_postings")
            self.check(row, "term_key", index)
            if self.is_word(index) or index in self.singles:
                self.check(row, "left_text", index - 1)
            self.note_end(index, row.of("position"), row)
        return self.rows[alias]

    def posting_beside(self, index: int) -> None:
        if self.is_word(index + 1):
            self.posting(index + 1)
        elif self.is_word(index - 1):
            self.posting(index - 1)

    def spots(self, sentence: Sentence) -> list[Spot]:
        spots = []
        for index, element in self.singles.items():
            before, own, after = (self.rows.get(f"{self.prefix}word_{index + n}") for n in range(3))
            previous = word if isinstance(word := self.elements.get(index - 1), Word) else None
            anchor = self.ends[self.phrase_before(index)][0].row
            position = self.end(index)
            spots.append(Spot(element, position, anchor, before, own, after, previous, sentence))
        return spots

    def stored(self, index: int) -> Row:
        """Return the stored phrase that ends where an element does."""
        alias = f"{self.prefix}phrase_{index + 1}"
        row = self.rows[alias] = Row(alias, "phrase_postings")
        if self.is_word(index + 1):
            self.check(row, "next_key", index + 1)
            self.check(row, "second_key", index + 2)
        else:
            row.conditions.append(f"not {row.of('splits_name')}")
            self.skip_to_second(row, index)
        self.note_end(index, row.of("position"), row)
        return row

    def skip_to_second(self, row: Row, index: int) -> None:
        """In "<NP> <Adverb> said" every phrase is scanned, but few have their texts read."""
        match self.elements.get(index + 1), self.elements.get(index + 2):
            case Variable(type=kind), Word(prefixes=()) as word if kind not in PHRASE_TYPES:
                row.keys["second_key"] = word

    def opening_phrase(self, variable: Variable) -> tuple[Row, Binding]:
        row = self.stored(0)
        if len(self.elements) == 1 and variable.type != "Name":
            row.conditions.append(f"{row.of('rest')} = 0")
            variable = Variable(variable.name, "NP")  # alone, a list's members are just phrases
        binding = neighbours.stored_phrase(row, variable)
        self.note_end(-1, f"{binding.last} - {binding.length}", row)
        return row, binding

    def later_phrase(self, index: int, variable: Variable) -> tuple[Row, Binding]:
        row = self.posting(index - 1)
        if self.is_variable(index - 1):
            row.conditions.append(f"not {row.of('splits_name')}")
        if phrase := self.rows.get(f"{self.prefix}phrase_{index}"):  # implied, but these are rare
            for own, flag in ((phrase, "precedes_phrase"), (row, "ends_phrase")):
                own.conditions.append(own.of(flag))
                own.share *= ADJOINING
        if index + 1 in self.elements and variable.type != "NPList":
            stored = self.stored(index)
            return stored, neighbours.phrase_between(row, stored, variable)
        binding, end = neighbours.phrase_on_right(row, variable)
        row.is_followed = index + 1 in self.elements
        self.note_end(index, end, row)
        return row, binding

    def bind(self, index: int, variable: Variable) -> None:
        if variable.type in PHRASE_TYPES:
            row, binding = (
                self.later_phrase(index, variable) if index else self.opening_phrase(variable)
            )
        elif self.is_word(index + 1):
            row = self.posting(index + 1)
            binding = neighbours.word_on_left(row, variable)
        else:
            row = self.posting(index - 1)
            binding = neighbours.word_on_right(row, variable)
        self.bindings[variable.name] = neighbours.with_functions(row, binding, variable)

    def conditions(self, order: list[Row]) -> list[str]:
        """Each position is tied to the one that is found first."""
        rows = self.rows.values()
        conditions = [own for row in rows for own in (*left_conditions(row), *row.conditions)]
        for ends in self.ends.values():
            ends.sort(key=lambda end: order.index(end.row))
            conditions += [f"{end.sql} = {self.end(end.element)}" for end in ends[1:]]
            conditions += [  # implied, but known before the list is looked up
                neighbours.may_stop_at(end.row, self.end(end.element))
                for end in ends[1:]
                if end.is_of_list()
            ]
        return conditions


def reading_sql(pattern: Pattern, reading: Reading, with_positions: bool = True) -> str:
    groups = groupby(reading.elements, lambda element: element == Gap())
    parts = [list(elements) for is_gap, elements in groups if not is_gap]
    runs = [Run(part, f"{chr(ord('a') + number)}_") for number, part in enumerate(parts)]
    order = join_order([row for run in runs for row in run.rows.values()])
    conditions = [
        key_condition(row.of(name), word) for row in order[1:] for name, word in row.keys.items()
    ]
    conditions += [condition for run in runs for condition in run.conditions(order)]
    conditions += [
        f"{row.of('position')} // {SENTENCE} = {order[0].of('position')} // {SENTENCE}"
        for place, row in enumerate(order)
        if place and not any(row in earlier.leads_to for earlier in order[:place])
    ]
    bounds = [(run.end(-1), run.end(len(run.elements) - 1)) for run in runs]
    for (_, stop), (resume, _) in pairwise(bounds):
        conditions.append(f"({resume}) - ({stop}) between 0 and {LONGEST_GAP}")
    starts = [run.end(index - 1) for run in runs for index in (*run.elements, len(run.elements))]
    positions = [
        f"{bounds[0][0]} + 1 as first",
        f"{bounds[-1][1]} as last",
        f"{bounds[-1][0]} as gap_last",
        f"{starts[reading.anchor]} as anchor",
        f"{pattern.readings.index(reading)} as reading",
    ]
    bindings = {name: binding for run in runs for name, binding in run.bindings.items()}
    queries = []
    for branch in branches(lambda own: [s for run in runs for s in run.spots(own)], order[0]):
        texts, spans = bound_columns(pattern, bindings | branch.bindings)
        columns = texts + positions + spans if with_positions else texts or ["true as is_match"]
        listed, keys = first_keys(order[0], bool(branch.joins) or any(row.lists for row in order))
        clauses = {
            "select": ",\n".join(columns),
            "from": "\n".join([joined(order, listed), *branch.joins]),
            "where": "\nand ".join(keys + conditions + branch.conditions),
        }
        queries.append("\n".join(f"{own}\n{indent(body, '    ')}" for own, body in clauses.items()))
    return "\nunion all\n".join(queries)


def bound_columns(pattern: Pattern, bindings: dict[str, Binding]) -> tuple[list[str], list[str]]:
    """Return the columns for the variables' texts, and those for their positions."""
    texts, spans = [], []
    for number, name in enumerate(pattern.variables):
        text, first, last = "null::varchar", "null::bigint", "null::bigint"
        if binding := bindings.get(name):
            text, last = binding.text, binding.last
            first = f"{last} - {binding.length} + 1"
        texts.append(f"{text} as text_{number}")
        spans += [f"{first} as first_{number}", f"{last} as last_{number}"]
    return texts, spans


def matches_sql(pattern: Pattern, with_positions: bool = True) -> str:
    """Return a query with a row for each match.

    It has the positions `first`, `last` and `gap_last` (where the last gap ends) and, for the
    variable numbered i from 0, `text_i` (marked), `first_i` and `last_i`. Positions take time to
    plan, so they may be left out where they are not asked for.
    """
    opening, *others = pattern.readings[0].elements
    opens_with_list = isinstance(opening, Variable) and opening.type == "NPList"
    if len(pattern.readings) == 1 and Gap() not in others and not opens_with_list:
        return reading_sql(pattern, pattern.readings[0], with_positions)  # none is matched twice
    sql = "\nunion all\n".join(reading_sql(pattern, reading) for reading in pattern.readings)
    starts = "".join(f", first_{number}" for number in range(len(pattern.variables)))
    ends = [f"last_{pattern.variables.index(name)}" for name in pattern.required_variables()]
    return (
        f"select * from (\n{indent(sql, '    ')}\n)\n"
        f"qualify row_number() over (partition by {', '.join(ends or ['anchor'])} "
        f"order by reading, last - first, first{starts}) = 1"
    )


def pattern_of(connection: DuckDBPyConnection, text: str) -> Pattern:
    """Parse what a user has typed, and tell them of any likely slip."""
    pattern = parse(text, Vocabulary(connection))
    for advice in advice_on(text):
        log.warning(advice)
    return pattern
