"""Acronyms that a document uses without defining them: "World Trade Organization", then "WTO"."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Ints, ranges, sums_of
from suchas.etl.extract.referents.documents import flags_of
from suchas.etl.extract.referents.keys import keyed, run_keys, sole
from suchas.etl.extract.referents.lexicon import PERSON
from suchas.etl.extract.referents.things import Things
from suchas.schema.codes import Reference


def bytes_of(texts: pa.Array) -> tuple[Ints, Ints]:
    """Return the texts' bytes, and where each starts and the last stops."""
    _, offsets, data = texts.buffers()
    return np.frombuffer(data or b"", np.uint8), np.frombuffer(offsets, np.int32)[: len(texts) + 1]


def lead_acronyms(things: Things) -> None:
    names, text, parse = things.names, things.text, things.names.parse
    forms = np.flatnonzero((names.form == names.places) & (names.kind != PERSON))
    shorts = forms[(names.length[forms] == 1) & (things.of_name[forms] == forms)]
    shorts = shorts[text.is_upper(names.last[shorts]) & (things.way[shorts] == 0)]
    written = parse.tokens.vocabulary.take(parse.ids.take(names.last[shorts]))
    fits = flags_of(pc.match_substring_regex(written, "^[A-Z]{3,7}$"))
    shorts, (letters, offsets) = shorts[fits], bytes_of(written.filter(fits))
    wanted = keyed(names.document[shorts], run_keys(letters[: offsets[-1]], np.diff(offsets)))

    has_acronym = np.zeros(len(text.starts), bool)
    has_acronym[names.document[shorts]] = True
    longs = forms[(names.length[forms] >= 3) & has_acronym.take(names.document[forms])]
    lengths = names.last[longs] - names.bare[longs] + 1
    words = ranges(names.bare[longs], lengths)
    is_initial = text.is_capitalised(words)
    letters, offsets = bytes_of(parse.tokens.vocabulary.take(parse.ids.take(words[is_initial])))
    counts = sums_of(is_initial, lengths)
    keys = keyed(names.document[longs], run_keys(letters.take(offsets[:-1]), counts))
    meant = sole(wanted, keys, things.of(longs))
    meant[things.is_topic(shorts)] = -1
    things.merge(shorts, meant, Reference.ABBREVIATION)
