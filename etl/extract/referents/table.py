"""The steps in their order, and the rows of name_mentions."""

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Flags, Ints
from suchas.etl.extract.referents.abbreviations import (
    defined_abbreviations,
    lead_abbreviations,
    unnamed_uses,
)
from suchas.etl.extract.referents.acronyms import lead_acronyms
from suchas.etl.extract.referents.candidates import Finder
from suchas.etl.extract.referents.classes import classes_of
from suchas.etl.extract.referents.defined_terms import defined_terms, lead_defined_terms
from suchas.etl.extract.referents.descriptions import described
from suchas.etl.extract.referents.documents import Documents, Text
from suchas.etl.extract.referents.names import Names
from suchas.etl.extract.referents.organizations import lead_organizations
from suchas.etl.extract.referents.people import lead_people
from suchas.etl.extract.referents.pronouns import resolved
from suchas.etl.extract.referents.speakers import find_speakers, spoken
from suchas.etl.extract.referents.things import Things
from suchas.etl.extract.referents.titles import Titles, subjects_of
from suchas.etl.extract.referents.topics import find_topics
from suchas.etl.extract.statements import Statements
from suchas.etl.extract.words import listed
from suchas.schema.codes import Reference


def things_of(statements: Statements, text: Text) -> Things:
    titles, abbreviations = Titles(text, subjects_of(text.titles)), defined_abbreviations(text)
    names = Names(text, titles, unnamed_uses(text, abbreviations))
    things = Things(names, classes_of(statements, names))
    find_topics(statements, things, titles)
    lead_abbreviations(things, abbreviations)
    lead_people(things)
    lead_organizations(things)
    lead_acronyms(things)
    return things


def drop_roles(things: Things) -> None:
    """A bare "Company" or "Merger" means something only in its document, and is no name."""
    names, parse = things.names, things.names.parse
    is_role = parse.says(names.first, listed("defined_terms")) | things.is_local.take(names.form)
    is_role &= (names.length == 1) & (things.of_name == names.form) & (things.way == 0)
    things.of_name[is_role & ~things.is_topic(names.places)] = -1


class Referents:
    """All but the pronouns, which are ranked."""

    def __init__(self, statements: Statements, documents: Documents) -> None:
        self.statements, self.text = statements, Text(statements.parse, documents)
        things = self.things = things_of(statements, self.text)
        terms = defined_terms(things)
        lead_defined_terms(things, terms)
        self.speakers = find_speakers(things, terms)
        nouns, meant = described(things)
        drop_roles(things)
        own = things.names.at.take(nouns)
        things.lead(own[own >= 0], meant[own >= 0], Reference.DESCRIPTION)
        self.descriptions = nouns[own < 0], meant[own < 0]
        self.finder = Finder(statements, things, *self.descriptions)

    def mentions(self) -> list[Ints]:
        """Return the first and last word, the thing and the way of each, in the text's order."""
        things, names = self.things, self.things.names
        pointers = {
            Reference.SPEAKER: spoken(self.text, self.speakers),
            Reference.DESCRIPTION: self.descriptions,
            Reference.PRONOUN: resolved(self.statements, self.finder),
        }
        parts = [
            (names.reported_first(), names.end, things.of_name, things.way),
            *(
                (words, words, meant, np.full(len(words), way, np.uint8))
                for way, (words, meant) in pointers.items()
            ),
        ]
        first, last, meant, way = map(np.concatenate, zip(*parts, strict=True))
        order = last.argsort(kind="stable")
        order = order[meant.take(order) >= 0]
        return [own.take(order) for own in (first, last, meant, way)]


def name_mentions(statements: Statements, documents: Documents) -> tuple[pa.Table, Flags]:
    """Return the rows, and flags for the pronouns and descriptions among the words."""
    parse, referents = statements.parse, Referents(statements, documents)
    first, last, things, ways = referents.mentions()
    rows = {
        "sentence_id": parse.sentence.take(last),
        "document_number": referents.text.document_of(last),
        "first": parse.place_of(first),
        "last": parse.place_of(last),
        "name": referents.things.texts(things),
        "kind": referents.finder.kinds.take(things),
        "way": ways,
    }
    return pa.table(rows), parse.flagged(last[ways >= Reference.SPEAKER])
