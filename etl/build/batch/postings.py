"""The few postings that the patterns can need, and the patterns' matches among them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import compress, groupby, pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, are_among, offsets_of, ranges, rows_of, sorted_order
from suchas.etl.build.batch.database import Batch
from suchas.etl.build.batch.words import ByPosition, Words, with_columns
from suchas.etl.build.matches import is_plain, matches_sql, pattern_of
from suchas.etl.engine.language import Gap, Pattern, Reading, Variable, Word
from suchas.etl.store.scripts import literal
from suchas.schema.codes import PHRASE_SHAPE, SENTENCE, WORD_SHAPE
from suchas.sql import script

# A relation's object is read like an instance, and its noun like a label.
SLOTS = {
    "instance": "instance",
    "object": "instance",
    "label": "label",
    "relation": "label",
    "subject": "subject",
}
NOWHERE = np.zeros(0, np.int64)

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
    """Finds where runs of words stand."""

    def __init__(self, words: Words, patterns: Sequence[Pattern]) -> None:
        runs = {run for own in patterns for reading in own.readings for run in runs_of(reading)}
        tokens, self.words = words.sentences.tokens, words
        self.terms, self.numbers = tokens.term, tokens.term_numbers
        named = pa.array({term for run in runs for word in run for term in word}, pa.string())
        wanted = np.flatnonzero(tokens.spread(pc.is_in(tokens.terms, named)))
        terms = self.terms.take(wanted)
        self.tokens = wanted.take(sorted_order(terms, np.zeros_like(terms)))
        self.bounds = offsets_of(np.bincount(terms, minlength=len(self.numbers)))
        self.found = {run: self.find(run) for run in runs}

    def find(self, run: Run) -> tuple[Ints, Ints]:
        """Return the position of each occurrence, and its sentence's row."""
        terms = [[self.numbers[own] for own in word if own in self.numbers] for word in run]
        if not all(terms):
            return NOWHERE, NOWHERE
        places = [[self.tokens[self.bounds[n] : self.bounds[n + 1]] for n in own] for own in terms]
        rarest = min(range(len(run)), key=lambda offset: sum(map(len, places[offset])))
        starts = np.concatenate(places[rarest]) - rarest
        for offset, own in enumerate(terms):
            starts = starts.compress(are_among(self.terms.take(starts + offset, mode="clip"), own))
        rows = self.words.bounds.searchsorted(starts, "right") - 1
        is_whole = (starts >= 0) & (starts + len(run) <= self.words.bounds.take(rows + 1))
        starts, rows = rows_of((starts, rows), is_whole)
        return starts - self.words.shifts.take(rows), rows

    def needs(self, reading: Reading) -> Ints:
        """Return the positions whose postings it needs: none, if no sentence has all its words."""
        runs = runs_of(reading)
        if not all(len(self.found[run][0]) for run in runs):
            return NOWHERE
        sizes = np.diff(self.words.bounds)
        has_all = np.ones(len(sizes), bool)
        for run in runs:
            has_all &= np.bincount(self.found[run][1], minlength=len(sizes)) > 0
        if not is_anchored(reading):
            counts = sizes[has_all] + 1
            tokens = ranges(self.words.bounds[:-1][has_all] - 1, counts)
            return tokens - self.words.shifts[has_all].repeat(counts)
        positions = []
        for run in runs:
            starts, rows = self.found[run]
            positions += [starts.compress(has_all.take(rows)) + step for step in range(len(run))]
        return np.concatenate(positions)


def narrowed(pattern: Pattern, needs: Sequence[Ints]) -> Pattern:
    """Leave out the readings that cannot match, unless that changes what counts as one match."""
    fewer = replace(pattern, readings=tuple(compress(pattern.readings, map(len, needs))))
    return fewer if fewer.required_variables() == pattern.required_variables() else pattern


def unpacked(postings: pa.Table, widths: Mapping[str, int]) -> pa.Table:
    """Return postings with the columns that the stored table computes."""
    shape = postings["shape"].to_numpy()
    columns: dict[str, Ints | Flags] = {}
    for name, bits in widths.items():
        columns[name] = (shape & 2**bits - 1).astype(bool if bits == 1 else np.int16)
        shape = shape >> bits
    plain = [own.with_type(getattr(own.type, "value_type", own.type)) for own in postings.schema]
    postings = postings.cast(pa.schema(plain))  # DuckDB would read a dictionary whole in each scan
    return with_columns(postings, position=postings["position"].cast(pa.int64()), **columns)


def phrases(batch: Batch) -> pa.Table:
    """A noun phrase up to one of its nouns."""
    batch.phrases = ByPosition(batch.words, unpacked(batch.index["phrase_postings"], PHRASE_SHAPE))
    return batch.phrases.table


def label_phrases(batch: Batch) -> pa.Table:
    """A phrase that ends where a candidate's label does, with its last word."""
    ends = batch.connection.sql("select label_last from candidates").to_arrow_table()[0]
    found = batch.phrases.among(ends.drop_null().to_numpy())
    return with_columns(
        found, word=batch.words.lowered(batch.words.at(np.asarray(found["position"])))
    )


def listed_phrases(batch: Batch) -> pa.Table:
    members = batch.index["list_members"]
    positions = {name: members[name].cast(pa.int64()) for name in ("position", "list_end")}
    return with_columns(members, **positions)


def insertion(pattern: Pattern, row: Mapping[str, str | None]) -> str:
    names = {"pattern": "name", "construction": "construction", "fixed_label": "label"}
    columns = [f"{literal(row[own])} as {name}" for name, own in names.items() if row.get(own)]
    columns += [
        f"{end}_{number} as {SLOTS[name]}_{end}"
        for number, name in enumerate(pattern.variables)
        for end in ("first", "last")
        if name in SLOTS
    ]
    select = f"select gap_last, {', '.join(columns)} from ({matches_sql(pattern)})"
    return f"insert into pattern_matches by name {select}"


def pattern_matches(batch: Batch) -> None:
    """Each pattern runs on an index of its own, with only what lies beside its words."""
    connection, words = batch.connection, batch.words
    rows = [own for own in batch.patterns.to_pylist() if own["construction"] != "attribute"]
    patterns = [pattern_of(connection, row["pattern"]) for row in rows]
    finder = Finder(words, patterns)
    of_words = ByPosition(words, batch.index["word_postings"])
    members = batch.tables["listed_phrases"]
    listing = members["position"].to_numpy() // SENTENCE
    connection.execute(script("build/pattern_matches"))
    for row, pattern in zip(rows, patterns, strict=True):
        needs = list(map(finder.needs, pattern.readings))
        if len(needed := np.concatenate(needs)):
            is_near = np.bincount(needed // SENTENCE, minlength=len(words.shifts)) > 0
            batch.add("word_postings", unpacked(of_words.among(needed), WORD_SHAPE))
            before = needed.compress(needed % SENTENCE > 0) - 1
            batch.add("phrase_postings", batch.phrases.among(np.append(needed, before)))
            batch.add("list_members", members.filter(is_near.take(listing)))
            connection.execute(batch.parsed(insertion(narrowed(pattern, needs), row)))
