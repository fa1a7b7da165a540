"""The built-in tagger: a small convolutional network in 8-bit integers, run by ONNX Runtime."""

from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints
from suchas.etl.tagging.annotations import ROOT, Annotations, Codes, Shorts
from suchas.etl.tagging.choices import BLOCK, LEFT, RIGHT, best_classes, best_parse
from suchas.etl.tagging.features import AFFIXES, GAP, REACH, Lexicon, embedding_rows, places_of
from suchas.etl.tagging.phrases import marked_openings, sentence_openings
from suchas.etl.tagging.runtime import session_of
from suchas.etl.tagging.tokens import Tokens
from suchas.etl.tagging.trees import best_of_each

WEIGHTS = Path(__file__).parent.parent / "data"
STEP = 8192  # about so many tokens at a time: more are no faster
ZERO = 128  # the network's unsigned input for 0
OUTPUTS = ("classes", "bands", "dependents", "governors")


def rooted(labels: Annotations, sentence_starts: Ints, rootness: Shorts) -> Annotations:
    """Give each sentence its likeliest root, which is also the best guess at a far-off head."""
    roots = best_of_each(rootness, sentence_starts)
    far = np.flatnonzero(labels.head == 0)
    labels.head[far] = roots[sentence_starts.searchsorted(far, "right") - 1] - far
    labels.head[roots], labels.arc[roots] = 0, ROOT
    return labels


def cuts_in(paragraphs: Ints) -> list[int]:
    """Return the bounds of windows. Each is at the start of a paragraph, if one is near."""
    even = np.arange(0, paragraphs[-1], STEP)
    starts = paragraphs.take(paragraphs.searchsorted(even, "right") - 1)
    return [*np.where(even - starts < STEP // 2, starts, even).tolist(), int(paragraphs[-1])]


@cache
def lexicon_in(folder: Path) -> Lexicon:
    with np.load(folder / "tagger.npz") as stored:
        texts = {name: pa.array([stored[name].tobytes()], pa.string()) for name in AFFIXES}
    return {name: pc.split_pattern(text, "\n").flatten() for name, text in texts.items()}


class Network:
    def __init__(self, folder: Path = WEIGHTS) -> None:
        with np.load(folder / "tagger.npz") as stored:
            self.embeddings = stored["embeddings"]
            self.space = stored["space"]
        self.lexicon = lexicon_in(folder)
        self.session = session_of(folder / "tagger.onnx")

    def vectors(self, tokens: Tokens) -> Codes:
        """Return the vector of each distinct word without and with a space, then the gap's."""
        rows = embedding_rows(tokens, self.lexicon)
        vectors = np.full((2 * rows.shape[1] + 1, len(self.space)), ZERO, np.uint8)
        for start in range(0, rows.shape[1], STEP):
            block = self.embeddings.take(rows[:, start : start + STEP], axis=0)
            sums = block.sum(axis=0, dtype=np.int16) + ZERO
            pairs = vectors[2 * start : 2 * (start + len(sums))]
            pairs[0::2] = sums.clip(0, 255)
            pairs[1::2] = (sums + self.space).clip(0, 255)
        return vectors

    def window_labels(self, vectors: Codes, rows: Ints, opens: Flags) -> list[Codes | Shorts]:
        """Return the fields of Annotations for a window of tokens, and how root-like each is.

        The tokens are given as rows of `vectors`, with flags for those that open a paragraph.
        """
        places = places_of(np.flatnonzero(np.concatenate([[True], opens[1:], [True]]))) - GAP
        stream = np.full(places[-1] + 1, len(vectors) - 1)
        stream[places] = rows
        gaps = np.flatnonzero(stream == len(vectors) - 1)
        inputs = {
            "vectors": vectors.take(stream, axis=0),
            "places": places,
            "gaps": gaps[:, None],
            "blanks": np.zeros((len(gaps), vectors.shape[1]), np.uint8),
        }
        classes, bands, dependents, governors = self.session.run(OUTPUTS, inputs)
        codes = best_classes(classes)
        _, sentence, chunk, _, entity, _ = codes
        opens = opens | marked_openings(sentence, chunk, entity, rows & 1 == 1)
        return [*codes, *best_parse(bands, dependents, governors, opens)]

    def __call__(self, tokens: Tokens) -> Annotations:
        vectors = self.vectors(tokens)
        rows = np.pad(2 * tokens.ids.astype(np.int32) + tokens.has_space, (0, BLOCK))
        opens = np.zeros(len(rows), bool)
        opens[tokens.paragraphs] = True
        labels, rootness = Annotations.blank(len(tokens)), np.zeros(len(tokens), np.int16)
        fields: list[Ints] = [*labels, rootness]
        for start, stop in pairwise(cuts_in(tokens.paragraphs)):
            # Within a paragraph, a word and all its possible heads need their full context.
            first = start if opens[start] else start - LEFT - REACH - 1
            last = stop if opens[stop] else min(stop + RIGHT + REACH, len(tokens))
            window = slice(first, last + (first - last) % BLOCK)
            parts = self.window_labels(vectors, rows[window], opens[window])
            for field, part in zip(fields, parts, strict=True):
                field[start:stop] = part[start - first : stop - first]
        return rooted(labels, np.flatnonzero(sentence_openings(tokens, labels)), rootness)
