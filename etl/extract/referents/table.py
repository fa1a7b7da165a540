"""The rows of name_mentions."""

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Flags
from suchas.etl.extract.referents.names import Documents, Names
from suchas.etl.extract.referents.short_names import fuller_names
from suchas.etl.extract.statements import Statements
from suchas.schema.codes import Reference


def name_mentions(statements: Statements, documents: Documents) -> tuple[pa.Table, Flags]:
    """Return the rows, and flags for the pronouns and descriptions among the words."""
    parse = statements.parse
    names = Names(parse, documents)
    things = fuller_names(names)
    distinct, places = np.unique(things, return_inverse=True)
    ways = np.where(things == names.form, Reference.FULL_NAME, Reference.SHORT_NAME)
    rows = {
        "sentence_id": parse.sentence.take(names.end),
        "document_number": names.document,
        "first": parse.place_of(names.first),
        "last": parse.place_of(names.end),
        "name": names.texts(distinct).take(places),
        "kind": names.kind.take(things),
        "way": ways.astype(np.uint8),
    }
    return pa.table(rows), np.zeros(parse.none + 1, bool)
