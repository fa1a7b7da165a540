"""What each document is about: the thing that its first sentence defines, or its title names."""

import numpy as np
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.predicates import BE
from suchas.etl.extract.referents.documents import flags_of
from suchas.etl.extract.referents.keys import found
from suchas.etl.extract.referents.lexicon import PERSON, PLACE, WORK
from suchas.etl.extract.referents.people import surnames_of
from suchas.etl.extract.referents.things import Things
from suchas.etl.extract.referents.titles import Titles
from suchas.etl.extract.statements import Statements
from suchas.schema.codes import Reference

LIKE_A_PERSON = r"^\p{Lu}\S*( (\p{Lu}\S*|\p{Ll}{2,3})){0,2} \p{Lu}\S*$"


def defined_first(statements: Statements, things: Things) -> Ints:
    """Return for each document the name that its first sentence says "is a ...", or -1."""
    parse, names, text = statements.parse, things.names, things.text
    roots = np.append(parse.having("ROOT"), parse.none).take(parse.sentence.take(text.starts))
    subjects = names.at.take(statements.predicates.subject.take(roots))
    is_defining = parse.says(roots, BE) & parse.are(statements.predicates.complement[roots], "attr")
    # Dates and glosses in brackets mislead the parser, but the name still comes first.
    openers = names.at.take(text.starts)
    is_glossed = parse.says(parse.near(np.append(names.end, parse.none).take(openers), 1), ["("])
    subjects = np.where(is_glossed, openers, subjects)
    return np.where(is_defining & (text.starts < text.stops), subjects, -1)


def opening_people(things: Things, titles: Titles) -> Ints:
    """Return the "Carol II" of "Carol II (1893-1953) reigned", if the title starts alike, or -1."""
    names, parse, text = things.names, things.names.parse, things.text
    openers = names.at.take(text.starts)
    numbers = np.flatnonzero((openers >= 0) & (text.starts < text.stops) & (titles.size > 0))
    own = openers.take(numbers)
    fits = parse.term_of(names.first[own]) == titles.outer_terms(numbers)[0]
    fits &= (names.kind[own] == PERSON) & parse.says(parse.near(names.end[own], 1), "(,")
    return found(text.numbers, numbers[fits], own[fits])


def have_titles(things: Things, titles: Titles, openings: Ints, titled: Ints) -> Flags:
    """Flag the opening names that are a longer form of their titles."""
    names, text, parse = things.names, things.text, things.names.parse
    numbers, kinds = names.document.take(openings), things.kinds()
    first_terms, last_terms = titles.outer_terms(numbers)
    starts_alike = parse.term_of(names.bare[openings]) == first_terms
    ends_alike = parse.term_of(surnames_of(names, openings)) == last_terms

    # "William Henry Gates III" is Bill Gates, but "Ana Ruiz" is not "Remembering Ana Ruiz".
    own = titles.names.take(numbers)
    initials = (pc.utf8_slice_codeunits(texts, 0, 1) for texts in (own, names.texts(openings)))
    is_given = flags_of(pc.equal(*initials)) | text.lexicon.are_given(own) | (titled >= 0)
    is_given |= names.is_nickname.take(names.start[openings] - 1)
    is_person = kinds.take(things.of(openings)) == PERSON
    is_person &= ends_alike & is_given | starts_alike & (titled >= 0)
    is_person &= flags_of(pc.match_substring_regex(own, LIKE_A_PERSON))

    # "Sony Group Corporation" is Sony.
    sizes = (
        text.letters_before[names.last[openings] + 1] - text.letters_before[names.bare[openings]]
    )
    is_shortened = (starts_alike | ends_alike) & (titles.size[numbers] < sizes) & (titled >= 0)
    is_shortened &= (kinds.take(titled) != PLACE) & (kinds.take(things.of(openings)) != WORK)
    flags: Flags = (is_person | is_shortened) & (things.of(openings) != titled)
    return flags


def find_topics(statements: Statements, things: Things, titles: Titles) -> None:
    """A topic goes by its title, which is what other documents call it."""
    names = things.names
    forms = np.flatnonzero(names.form == names.places)
    forms = forms[titles.are_spelled(names.bare[forms], names.last[forms])]
    titled = found(things.text.numbers, names.document[forms], forms)
    openings = defined_first(statements, things)
    things.is_defined = (openings >= 0) | (names.at.take(things.text.starts) == titled) & (
        titled >= 0
    )
    openings = np.where(openings >= 0, openings, opening_people(things, titles))
    things.topic = np.where(titled >= 0, titled, things.of(openings))

    numbers = np.flatnonzero((openings >= 0) & (titles.size > 0))
    numbers = numbers[have_titles(things, titles, openings[numbers], titled[numbers])]
    defined = things.of(openings[numbers])
    things.rename(defined, titles.names.take(numbers), Reference.SHORT_NAME)
    things.merge(titled[numbers], defined, Reference.SHORT_NAME)
    is_title = np.zeros(things.size, bool)
    is_title[titled[numbers]] = True
    things.way[is_title.take(names.form) & (names.first >= names.start)] = Reference.FULL_NAME
