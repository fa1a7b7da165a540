"""From a surname, or a company's short name, to the fullest name of its document."""

import numpy as np

from suchas.etl.arrays import Ints
from suchas.etl.extract.referents.keys import sole
from suchas.etl.extract.referents.names import ORGANIZATION, PERSON, PLACE, Names
from suchas.etl.extract.words import listed


def fuller_names(names: Names) -> Ints:
    """Return for each name the place of the name that it stands for."""
    parse = names.parse
    people = np.flatnonzero((names.kind == PERSON) & (names.length > 1))
    surnames = names.keys(names.last[people], names.last[people])
    bearers = sole(names.key, surnames, names.form[people])
    is_surname = (bearers >= 0) & (bearers < names.form) & (names.kind != PLACE)

    is_firm = parse.says(names.last, listed("designators")) & (names.length > 1)
    firms = np.flatnonzero(is_firm & (names.kind == ORGANIZATION))
    last = names.last[firms] - 1
    last -= parse.says(last, [","]) & (last > names.first[firms])
    owners = sole(names.key, names.keys(names.first[firms], last), names.form[firms])
    is_short = (owners >= 0) & (names.kind != PLACE)
    return np.select([is_surname, is_short], [bearers, owners], names.form)
