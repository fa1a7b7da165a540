"""What each document is about: the thing that its first sentence defines, or its title names."""

import numpy as np
import pyarrow.compute as pc

from suchas.etl.arrays import Ints
from suchas.etl.extract.predicates import BE
from suchas.etl.extract.referents.documents import Titles, flags_of
from suchas.etl.extract.referents.lexicon import PERSON, PLACE
from suchas.etl.extract.referents.people import surnames_of
from suchas.etl.extract.referents.things import Things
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


def find_topics(statements: Statements, things: Things, titles: Titles) -> None:
    names, text, parse = things.names, things.text, statements.parse
    opening, titled = defined_first(statements, things), things.named(titles.key)
    things.topic = np.where(titled >= 0, titled, things.of(opening))

    numbers = np.flatnonzero((opening >= 0) & (titles.length > 0))
    opening, titled = opening.take(numbers), titled.take(numbers)
    defined, kinds = things.of(opening), things.kinds()
    is_person = kinds.take(defined) == PERSON
    starts_alike = parse.term_of(names.first[opening]) == titles.first_term[numbers]
    is_surname = parse.term_of(surnames_of(names, opening)) == titles.last_term[numbers]

    # "William Henry Gates III" opens the article "Bill Gates", and goes by that name.
    own = titles.names.take(numbers)
    initials = (pc.utf8_slice_codeunits(texts, 0, 1) for texts in (own, names.texts(opening)))
    is_given = flags_of(pc.equal(*initials)) | text.lexicon.are_given(own) | (titled >= 0)
    is_given |= names.is_nickname.take(names.start[opening] - 1)
    is_renamed = is_person & (is_surname & is_given | starts_alike & (titled >= 0))
    is_renamed &= flags_of(pc.match_substring_regex(own, LIKE_A_PERSON))
    is_renamed &= names.key[opening] != titles.key[numbers]
    things.renamed.append((defined[is_renamed], own.filter(is_renamed)))

    # "Sony Group Corporation" opens the article "Sony".
    is_shortened = (starts_alike | is_surname) & (titles.length[numbers] < names.length[opening])
    is_same = is_renamed | is_shortened & (kinds.take(titled) != PLACE)
    things.merge(titled[is_same], defined[is_same], Reference.SHORT_NAME)
