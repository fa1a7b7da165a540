"""Where each type of variable finds its binding in a row of the index."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from suchas.etl.engine.language import Variable, Word
from suchas.etl.store.scripts import literal
from suchas.schema.codes import (
    NO_EARLIER_MEMBER,
    NO_LATER_MEMBER,
    SENTENCE,
    WORD_SHAPE,
    WordClass,
)

# right_length is a shape's top field, so one comparison tests it, with no unpacking.
LEAST_WITH_PHRASE = NO_LATER_MEMBER >> WORD_SHAPE["right_length"]
NAMES = 0.3  # about this share of phrases end in a name
WORD_CLASSES = {
    "Noun": (WordClass.COMMON_NOUN, WordClass.PROPER_NOUN),
    "Verb": (WordClass.VERB,),
    "Adjective": (WordClass.ADJECTIVE,),
    "Number": (WordClass.NUMBER,),
}


@dataclass(frozen=True)
class Binding:
    """SQL expressions for what a variable stands for."""

    text: str  # marked
    last: str  # the position of its last word
    length: str
    head_length: str  # of the name that ends it; 0 if none does


@dataclass(eq=False)
class Row:
    """One look-up in the index."""

    alias: str
    table: str
    keys: dict[str, Word] = field(default_factory=dict)  # by column
    left_tests: list[str] = field(default_factory=list)  # of the word before a posting
    conditions: list[str] = field(default_factory=list)
    share: float = 1  # of the table's rows, by a guess
    leads_to: list["Row"] = field(default_factory=list)  # those whose position follows from this
    lists: list[str] = field(default_factory=list)  # joins for its own member, then for the others
    is_followed: bool = False  # by something that adjoins the end of its list

    def of(self, column: str) -> str:
        return f"{self.alias}.{column}"


def chosen(test: str, then: str, otherwise: str) -> str:
    """if() is a macro, and slow to bind."""
    return f"case when {test} then {then} else {otherwise} end"


def follows(row: Row, word: Word) -> str:
    """A term ends at a space, and "!" is the next character. A range lets DuckDB skip blocks."""
    left = row.of("left_text")
    tests = [f"{left} between {literal(f'{own} ')} and {literal(f'{own}!')}" for own in word.terms]
    tests += [f"starts_with({left}, {literal(prefix)})" for prefix in word.prefixes]
    return tests[0] if len(tests) == 1 else f"({' or '.join(tests)})"


def left_is_in(row: Row, classes: Iterable[WordClass]) -> str:
    tests = [f"contains({row.of('left_text')}, ' {code:d} ')" for code in classes]
    return f"({' or '.join(tests)})"


def left_word(row: Row) -> str:
    left = row.of("left_text")
    return chosen(f"ends_with({left}, ' ')", f"left({left}, -3)", f"string_split({left}, ' ')[3]")


def right_is_in(row: Row, classes: Sequence[WordClass]) -> str:
    """The classes are a range, in the lowest bits of the shape.

    DuckDB would take an equality to be rare and misjudge the joins, and tests `in` after the scan.
    """
    mask = 2 ** WORD_SHAPE["right_class"] - 1
    return f"({row.of('shape')} - {classes[0]:d}) & {mask} < {len(classes)}"


def right_word(row: Row) -> str:
    return f"regexp_extract({row.of('right_text')}, '^[^ \\x1f]*')"


def word_on_left(row: Row, variable: Variable) -> Binding:
    row.left_tests.append(left_is_in(row, WORD_CLASSES[variable.type]))
    is_proper = f"{left_is_in(row, [WordClass.PROPER_NOUN])}::int"
    return Binding(left_word(row), f"{row.of('position')} - 1", "1", is_proper)


def word_on_right(row: Row, variable: Variable) -> Binding:
    row.conditions.append(right_is_in(row, WORD_CLASSES[variable.type]))
    is_proper = f"({right_is_in(row, [WordClass.PROPER_NOUN])})::int"
    return Binding(right_word(row), f"{row.of('position')} + 1", "1", is_proper)


def list_member(row: Row, own: Binding, phrase_end: str, direction: str, flag: int) -> Binding:
    """Bind the neighbour itself, and the members of its list that lie further out.

    DuckDB skips most of a table only for a join on one equality of columns, so the others are
    written as differences. Given only null keys it would read all, so -1 stands for no sentence.
    """
    itself, member = f"{row.alias}_own", f"{row.alias}_member"
    sentence = f"({row.of('position')} // {SENTENCE})::int"
    sentence = chosen(f"{row.of('shape')} < {flag}", sentence, "-1")
    row.lists += [
        f"left join list_members as {itself} on {itself}.sentence_id = {sentence}"
        f" and {itself}.position - ({phrase_end}) = 0",
        f"left join list_members as {member} on {member}.sentence_id = {sentence}"
        f" and {member}.list_end - {itself}.list_end = 0"
        f" and {member}.position {direction} {itself}.position",
    ]

    def either(column: str, its_own: str) -> str:
        return chosen(f"{member}.position != {itself}.position", f"{member}.{column}", its_own)

    return Binding(
        either("marked_text", own.text),
        either("position", own.last),
        either("length", own.length),
        either("head_length", own.head_length),
    )


def reach_of(row: Row, variable: Variable) -> str:
    """Return the length of the phrase or name after a word's posting, and ask that there be one."""
    if variable.type == "Name":
        row.conditions.append(f"{row.of('right_name_length')} > 0")
        return row.of("right_name_length")
    row.conditions.append(f"{row.of('shape')} >= {LEAST_WITH_PHRASE}")
    return row.of("right_length")


def phrase_on_right(row: Row, variable: Variable) -> tuple[Binding, str]:
    """Return the binding that starts after a word's posting, and the position where it stops."""
    length = reach_of(row, variable)
    last = f"{row.of('position')} + {length}"
    if variable.type == "Name":
        return Binding(f"first_words({row.of('right_text')}, {length})", last, length, length), last
    phrase = Binding(row.of("right_text"), last, length, row.of("right_head_length"))
    if variable.type == "NP":
        return phrase, last
    member = list_member(row, phrase, last, ">=", NO_LATER_MEMBER)
    return member, f"coalesce({row.alias}_own.list_end, {last})"


def may_stop_at(row: Row, position: str) -> str:
    """Test where the list after a posting ends, as far as the posting alone can tell."""
    last = f"{row.of('position')} + {row.of('right_length')}"
    return f"({row.of('shape')} < {NO_LATER_MEMBER} or {last} = {position})"


def phrase_between(posting: Row, row: Row, variable: Variable) -> Binding:
    """Bind the part of one phrase that lies after a posting, up to where a stored row ends."""
    start, last = posting.of("position"), row.of("position")
    length = f"({last} - {start})"
    reach = reach_of(posting, variable)
    posting.leads_to.append(row)
    row.leads_to.append(posting)
    row.conditions += [
        f"{last} + {row.of('rest')} = {start} + {posting.of('right_length')}",
        f"{length} between 1 and {reach}",
    ]
    if variable.is_proper:  # implied, but known before the join
        row.conditions.append(f"{row.of('head_length')} > 0")
    text = f"last_words({row.of('marked_text')}, {length})"
    if posting.share < row.share:  # both have the text, which is the dearest column to read
        text = f"rtrim(first_words({posting.of('right_text')}, {length}), e'\\x1f')"
    return Binding(text, last, length, f"least({row.of('head_length')}, {length})")


def stored_phrase(row: Row, variable: Variable) -> Binding:
    text, last, head_length = map(row.of, ("marked_text", "position", "head_length"))
    if variable.type == "Name":
        row.conditions.append(f"{head_length} > 0")
        return Binding(f"last_words({text}, {head_length})", last, head_length, head_length)
    phrase = Binding(text, last, row.of("length"), head_length)
    if variable.type == "NP":
        return phrase
    return list_member(row, phrase, f"{last} + {row.of('rest')}", "<=", NO_EARLIER_MEMBER)


def class_member(row: Row, phrase: Binding, labels: tuple[str, ...]) -> Binding:
    """Bind the longest name of a member that the phrase ends in."""
    alias, wanted = f"{row.alias}_class", ", ".join(map(literal, labels))
    row.lists.append(f"cross join class_names([{wanted}]) as {alias}")
    name = f"closing_member({phrase.text}, {phrase.head_length}, {alias}.names)"
    row.conditions += [f"{alias}.ending = ending_of({phrase.text})", f"{name} is not null"]
    length = f"greatest({phrase.head_length}, len(split_words({name})))"
    return replace(phrase, text=name, length=length)


def with_functions(row: Row, binding: Binding, variable: Variable) -> Binding:
    if variable.is_proper:
        row.conditions.append(f"{binding.head_length} > 0")
        row.share *= NAMES
    if variable.labels is not None:
        member = class_member(row, binding, variable.labels)
        binding = binding if variable.is_head else member
    if not variable.is_head:
        return binding
    length = f"greatest({binding.head_length}, 1)"
    return replace(binding, text=f"last_words({binding.text}, {length})", length=length)
