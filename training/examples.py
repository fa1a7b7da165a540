"""Labelled passages into batches, with some of the text written as people type it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import torch

from suchas.etl.arrays import Flags, Ints, following, offsets_of, previous, ranges
from suchas.etl.tagging.annotations import ARCS, BEGINS, INSIDE, OUTSIDE, TAGS, Annotations
from suchas.etl.tagging.choices import LEFT, RIGHT
from suchas.etl.tagging.features import Lexicon, embedding_rows, places_of
from suchas.etl.tagging.tokens import Tokens, tokens_of

BATCH_LENGTH = 4096
IGNORED = 255
COMMON_TERMS = 3000
BULLETS = ("•", "-", "*", "–", "·", "●", "▪")
BULLET_LABELS = {
    "has_space": True,
    "tag": TAGS.index("NFP"),
    "chunk": OUTSIDE,
    "entity": OUTSIDE,
    "arc": ARCS.index("punct"),
}
RANDOM = np.random.default_rng(0)


class Batch(NamedTuple):
    rows: torch.Tensor  # of the embeddings, for each place and feature
    has_space: torch.Tensor
    is_rough: torch.Tensor  # labelled by the lesser teacher
    is_token: torch.Tensor
    sentences: torch.Tensor  # a number for each sentence
    targets: torch.Tensor  # a row for each field of Annotations; a head is a place in the band


class Labelled:
    """One teacher's shards."""

    def __init__(self, table: pa.Table) -> None:
        self.table = table.combine_chunks()
        openings = np.flatnonzero(table["opens_paragraph"].to_numpy())
        self.offsets = np.append(openings, len(table))
        self.unseen = np.empty(0, np.intp)

    def drawn(self, size: float) -> pa.Table:
        """Return passages of about this many tokens, none again before all have had a turn."""
        passages = len(self.offsets) - 1
        count = round(size / len(self.table) * passages)
        while len(self.unseen) < count:
            self.unseen = np.append(self.unseen, RANDOM.permutation(passages))
        chosen, self.unseen = np.split(self.unseen, [count])
        return self.table.take(ranges(self.offsets[chosen], np.diff(self.offsets)[chosen]))


def some_runs(starts: Flags, share: float) -> Flags:
    """Flag every token of a random share of the runs that start at these tokens."""
    chosen: Flags = (RANDOM.random(int(starts.sum())) < share)[starts.cumsum() - 1]
    return chosen


def without(labels: Annotations, is_dropped: Flags) -> Annotations:
    """Return the labels of the other tokens. No dropped token may be another's head."""
    kept = np.flatnonzero(~is_dropped)
    new_places = (~is_dropped).cumsum() - 1
    rest = Annotations._make(field[kept] for field in labels)
    rest.head[:] = new_places[kept + rest.head] - new_places[kept]
    rest.sentence[:] = np.diff(labels.sentence.cumsum(dtype=np.int32)[kept], prepend=0) > 0
    for old, new in ((labels.chunk, rest.chunk), (labels.entity, rest.entity)):
        new[previous(is_dropped & (old == BEGINS))[kept] & (new == INSIDE)] = BEGINS
    return rest


def bulleted(labelled: pa.Table) -> pa.Table:
    """Put a bullet, as punctuation of the first root, before some passages."""
    opens = labelled["opens_paragraph"].to_numpy()
    counts = 1 + (opens & some_runs(opens, 0.015))
    offsets, order = offsets_of(counts), np.arange(len(opens)).repeat(counts)
    column = {
        name: labelled[name].to_numpy()[order] for name in labelled.column_names if name != "word"
    }
    column["head"][:] = offsets[order + column["head"] + 1] - 1 - np.arange(len(order))
    bullets = offsets[:-1][counts == 2]
    roots = np.flatnonzero(column["head"] == 0)
    column["head"][bullets] = roots[roots.searchsorted(bullets)] - bullets
    column["sentence"][bullets + 1] = column["opens_paragraph"][bullets + 1] = False
    for name, value in BULLET_LABELS.items():
        column[name][bullets] = value
    order[bullets] = len(opens) + RANDOM.integers(len(BULLETS), size=len(bullets))
    words = pa.concat_arrays([labelled["word"].combine_chunks(), pa.array(BULLETS)])
    return pa.table({"word": words.take(order), **column})


def recased(words: pa.Array, labels: Annotations, is_title: Flags) -> tuple[pa.Array, Ints]:
    """Return the distinct words in every case, and the form that each token takes."""
    starts = labels.sentence == 1
    encoded = words.dictionary_encode()
    plain = encoded.dictionary
    titled = pc.if_else(pc.utf8_is_lower(plain), pc.utf8_capitalize(plain), plain)
    forms = [plain, pc.utf8_lower(plain), pc.utf8_upper(plain), titled]
    is_small = labels.tagged("DT", "IN", "TO", "CC") & some_runs(starts, 0.7)
    cases = [some_runs(starts, 0.05), some_runs(starts, 0.01), is_title & (starts | ~is_small)]
    form = np.select(cases, [1, 2, 3])
    form[starts & some_runs(starts, 0.03)] = 1
    return pa.concat_arrays(forms), encoded.indices.to_numpy() + form * len(plain)


def augmented(labelled: pa.Table) -> tuple[Tokens, Annotations, Flags]:
    """Set some sentences apart, as items of a list or as headlines, and change some in case."""
    column = {name: labelled[name].to_numpy() for name in labelled.column_names if name != "word"}
    labels = Annotations._make(column[name] for name in Annotations._fields)
    starts = labels.sentence == 1
    numbers = starts.cumsum() - 1
    is_alone = some_runs(starts, 0.12)
    is_headline = is_alone & (np.bincount(numbers)[numbers] < 22) & some_runs(starts, 0.4)
    opens = column["opens_paragraph"] | (starts & (is_alone | previous(is_alone)))

    words = labelled["word"].combine_chunks()
    is_stop = following(starts) & pc.equal(words, ".").to_numpy(zero_copy_only=False)
    is_article = pc.is_in(words, pa.array(["a", "an", "the", "A", "An", "The"]))
    is_filler = is_article.to_numpy(zero_copy_only=False) | (labels.arc == ARCS.index("auxpass"))
    is_dropped = is_stop & (is_headline | (is_alone & some_runs(starts, 0.3)))
    is_dropped |= is_filler & is_headline & some_runs(starts, 0.7)
    is_dropped[np.arange(len(starts)) + labels.head] = False

    kept = ~is_dropped
    is_title = is_headline & some_runs(starts, 0.4) | some_runs(starts, 0.002)
    rest = without(labels, is_dropped)
    paragraphs = offsets_of(np.bincount(opens.cumsum()[kept] - 1))
    has_space = (column["has_space"] | following(is_dropped & is_stop))[kept]
    tokens = tokens_of(*recased(words.filter(kept), rest, is_title[kept]), has_space, paragraphs)
    return tokens, rest, column["is_rough"][kept]


def targets_of(labels: Annotations) -> Ints:
    """A word whose head is beyond the band is taught to choose itself, as a root does."""
    is_near = (labels.head >= -LEFT) & (labels.head < RIGHT)
    return np.stack(
        labels._replace(
            role=np.where(labels.chunk > 0, labels.role, IGNORED),
            kind=np.where(labels.entity > 0, labels.kind, IGNORED),
            head=np.where(is_near, labels.head, 0) + LEFT,
        )
    )


def shuffled(labelled: pa.Table) -> pa.Table:
    return Labelled(labelled).drawn(len(labelled))


def batches(labelled: pa.Table, lexicon: Lexicon) -> Iterator[Batch]:
    tokens, labels, is_rough = augmented(bulleted(shuffled(labelled)))
    rows, codes = embedding_rows(tokens, lexicon).T.copy(), targets_of(labels)
    sentences = labels.sentence.cumsum(dtype=np.int32)
    places = places_of(tokens.paragraphs)
    stream = np.full(places[-1] + 1, -1, np.int32)
    stream[places] = np.arange(len(tokens))
    for start in range(0, len(stream) - BATCH_LENGTH, BATCH_LENGTH):
        index = stream[start : start + BATCH_LENGTH]
        features = rows[tokens.ids[index]]
        features[(features[:, 0] > COMMON_TERMS) & (RANDOM.random(BATCH_LENGTH) < 0.15), 0] = 0
        targets = codes[:, index].astype(np.int64)
        heads = np.arange(BATCH_LENGTH) + labels.head[index]
        targets[-2:, (heads < 0) | (heads >= BATCH_LENGTH)] = IGNORED
        targets[:, index < 0] = IGNORED
        numbers = np.where(index < 0, 0, sentences[index])
        flags = (tokens.has_space[index], is_rough[index], index >= 0)
        yield Batch._make(map(torch.from_numpy, (features, *flags, numbers, targets)))
