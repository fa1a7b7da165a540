"""The few postings that the patterns can need, and the patterns' matches among them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, ranges
from suchas.etl.build.batch.database import NEEDLESS, Batch
from suchas.etl.build.batch.words import Words, with_columns
from suchas.etl.build.matches import is_plain, matches_sql, pattern_of
from suchas.etl.engine.language import Gap, Pattern, Reading, Variable, Word
from suchas.etl.store.scripts import literal
from suchas.schema.codes import PHRASE_SHAPE, WORD_SHAPE
from suchas.sql import script

# A relation's object is read like an instance, and its noun like a label.
SLOTS = {
    "instance": "instance",
    "object": "instance",
    "label": "label",
    "relation": "label",
    "subject": "subject",
}

Run = tuple[tuple[str, ...], ...]  # words side by side, each as the terms that it may be


@cache
def runs_of(reading: Reading) -> list[Run]:
    groups = groupby(reading.elements, is_plain)
    return [tuple(w.terms for w in own if isinstance(w, Word)) for is_run, own in groups if is_run]


def is_anchored(reading: Reading) -> bool:
    """Whether all that it reads of the index is filed under its own words."""
    for is_gap, group in groupby(reading.elements, lambda element: element == Gap()):
        elements = [] if is_gap else list(group)
        plain = list(map(is_plain, elements))
        if sum(plain) + sum(isinstance(own, Variable) for own in elements) < len(elements):
            return False
        if plain == [False] or (False, False) in pairwise(plain):
            return False
    return True


class Finder:
    """Finds where runs of words stand, and notes the tokens whose postings are needed."""

    def __init__(self, words: Words, patterns: Sequence[Pattern]) -> None:
        runs = {run for own in patterns for reading in own.readings for run in runs_of(reading)}
        terms = sorted({term for run in runs for word in run for term in word})
        self.codes = {term: code for code, term in enumerate(terms, 1)}
        tokens, self.bounds = words.sentences.tokens, words.bounds
        codes = pc.index_in(tokens.terms, pa.array(terms, pa.string())).fill_null(-1).to_numpy() + 1
        self.text = codes.astype(np.min_scalar_type(len(terms))).take(tokens.ids)
        places = np.flatnonzero(self.text)
        found = self.text.take(places)
        counts = np.bincount(found, minlength=len(terms) + 1)
        self.places = np.split(places.take(found.argsort(kind="stable")), counts.cumsum())
        self.found = {run: self.find(run) for run in runs}
        self.is_needed = np.zeros(len(tokens) + 1, bool)

    def find(self, run: Run) -> tuple[Ints, Ints]:
        """Return the first token of each occurrence, and its sentence's row."""
        codes = [[self.codes[term] for term in word] for word in run]
        counts = [sum(len(self.places[code]) for code in own) for own in codes]
        rarest = counts.index(min(counts))
        starts = np.concatenate([self.places[code] for code in codes[rarest]]) - rarest
        starts = starts[(starts >= 0) & (starts + len(run) <= len(self.text))]
        for offset, own in enumerate(codes if len(starts) else ()):
            starts = starts[(self.text.take(starts + offset) == np.c_[own]).any(0)]
        return starts, self.bounds.searchsorted(starts, "right") - 1

    def is_possible(self, reading: Reading) -> bool:
        """Tell whether any sentence has all its words."""
        runs = runs_of(reading)
        if not all(len(self.found[run][0]) for run in runs):
            return False
        has_all = np.ones(len(self.bounds) - 1, bool)
        for run in runs:
            has_all &= np.bincount(self.found[run][1], minlength=len(has_all)) > 0
        if is_anchored(reading):
            for run in runs:
                starts, rows = self.found[run]
                self.is_needed[starts[has_all.take(rows)] + np.c_[: len(run)]] = True
        else:
            self.is_needed[ranges(self.bounds[:-1][has_all], np.diff(self.bounds)[has_all])] = True
        return bool(has_all.any())

    def narrowed(self, pattern: Pattern) -> Pattern:
        """Leave out the readings that cannot match, unless that changes what counts as a match."""
        fewer = replace(pattern, readings=tuple(filter(self.is_possible, pattern.readings)))
        is_same = fewer.required_variables() == pattern.required_variables()
        return fewer if is_same or not fewer.readings else pattern


def unpacked(postings: pa.Table, widths: Mapping[str, int]) -> pa.Table:
    """Return postings with the columns that the stored table computes."""
    shape = postings["shape"].to_numpy()
    columns: dict[str, Ints | Flags] = {}
    for name, bits in widths.items():
        columns[name] = (shape & 2**bits - 1).astype(bool if bits == 1 else np.int16)
        shape = shape >> bits
    return with_columns(postings, position=postings["position"].cast(pa.int64()), **columns)


def phrases(batch: Batch) -> pa.Table:
    """A phrase up to one of its nouns, with the token that it ends at."""
    postings = batch.index["phrase_postings"]
    tokens = batch.words.at(postings["position"].to_numpy())
    return with_columns(unpacked(postings, PHRASE_SHAPE), token=tokens)


def store_postings(batch: Batch, is_needed: Flags) -> None:
    postings, lasts = batch.index["word_postings"], batch.tables["phrases"]["token"].to_numpy()
    own = postings.filter(is_needed.take(batch.words.at(postings["position"].to_numpy())))
    batch.copy("word_postings", unpacked(own, WORD_SHAPE))
    is_beside = is_needed[:-1] | is_needed[1:]
    batch.copy("phrase_postings", batch.tables["phrases"].filter(is_beside.take(lasts)))
    members = batch.index["list_members"]
    positions = {name: members[name].cast(pa.int64()) for name in ("position", "list_end")}
    batch.copy("list_members", with_columns(members, **positions))


def pattern_matches(batch: Batch) -> pa.Table:
    connection = batch.connection
    rows = [own for own in batch.patterns.to_pylist() if own["construction"] != "attribute"]
    patterns = [pattern_of(connection, row["pattern"]) for row in rows]
    finder = Finder(batch.words, patterns)
    patterns = list(map(finder.narrowed, patterns))
    store_postings(batch, finder.is_needed)
    connection.execute(script("build/pattern_matches"))
    connection.execute("set disabled_optimizers = ''")
    for row, pattern in zip(rows, patterns, strict=True):
        if pattern.readings:
            spans = "".join(
                f", first_{number} as {SLOTS[name]}_first, last_{number} as {SLOTS[name]}_last"
                for number, name in enumerate(pattern.variables)
                if name in SLOTS
            )
            connection.execute(
                "insert into matched by name select ? as pattern, ? as construction, "
                f"? as fixed_label, gap_last{spans} from ({matches_sql(pattern)})",
                [row["name"], row["construction"], row.get("label")],
            )
    connection.execute(f"set disabled_optimizers = {literal(NEEDLESS)}")
    return connection.table("matched").to_arrow_table()
