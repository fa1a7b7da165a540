"""The built-in tagger: a small convolutional network in 8-bit integers, run by ONNX Runtime."""

from functools import cache
from pathlib import Path

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Flags, Ints, previous
from suchas.etl.tagging.annotations import ROOT, Annotations, Codes, Shorts
from suchas.etl.tagging.choices import LEFT, RIGHT, best_classes, best_parse
from suchas.etl.tagging.features import AFFIXES, GAP, REACH, Lexicon, embedding_rows, places_of
from suchas.etl.tagging.phrases import marked_openings, sentence_openings
from suchas.etl.tagging.runtime import session_of
from suchas.etl.tagging.tokens import Tokens
from suchas.etl.tagging.trees import best_of_each

WEIGHTS = Path(__file__).parent.parent / "data"
WINDOW = 8192  # tokens at a time: more are no faster
# Only the middle of a window is kept, where a word and all its possible heads have full context.
MARGIN = LEFT + REACH + 1
STEP = WINDOW - MARGIN - RIGHT - REACH
ZERO = 128  # the network's unsigned input for 0
OUTPUTS = ("classes", "bands", "dependents", "governors")


def rooted(labels: Annotations, sentence_starts: Ints, rootness: Shorts) -> Annotations:
    """Give each sentence its likeliest root, which is also the best guess at a far-off head."""
    roots = best_of_each(rootness, sentence_starts)
    far = np.flatnonzero(labels.head == 0)
    labels.head[far] = roots[sentence_starts.searchsorted(far, "right") - 1] - far
    labels.head[roots], labels.arc[roots] = 0, ROOT
    return labels


@cache
def lexicon_in(folder: Path) -> Lexicon:
    with np.load(folder / "tagger.npz") as stored:
        return {name: pa.array(stored[name].tobytes().decode().split("\n")) for name in AFFIXES}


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
        for start in range(0, rows.shape[1], WINDOW):
            block = self.embeddings.take(rows[:, start : start + WINDOW], axis=0)
            sums = block.sum(axis=0, dtype=np.int16) + ZERO
            pairs = vectors[2 * start : 2 * (start + len(sums))]
            pairs[0::2] = sums.clip(0, 255)
            pairs[1::2] = (sums + self.space).clip(0, 255)
        return vectors

    def window_labels(self, vectors: Codes, window: Ints) -> tuple[Annotations, Shorts]:
        """Label the middle of a window of places in vectors, and say how root-like each is."""
        is_token: Flags = window != len(vectors) - 1
        mask = (is_token * np.uint8(255)).repeat(vectors.shape[1]).reshape(WINDOW, -1)
        inputs = {"vectors": vectors.take(window, axis=0), "mask": mask}
        classes, bands, dependents, governors = self.session.run(OUTPUTS, inputs)
        codes = best_classes(classes)
        labels = Annotations._make([*codes, *Annotations.blank(WINDOW)[len(codes) :]])
        opens = marked_openings(labels, window & 1 == 1) | ~is_token | ~previous(is_token)
        labels.head[:], labels.arc[:], rootness = best_parse(bands, dependents, governors, opens)
        return labels.between(MARGIN, MARGIN + STEP), rootness[MARGIN : MARGIN + STEP]

    def __call__(self, tokens: Tokens) -> Annotations:
        vectors = self.vectors(tokens)
        places = places_of(tokens.paragraphs)
        length = len(tokens) + GAP * len(tokens.paragraphs)
        stream = np.full(length + WINDOW, len(vectors) - 1, np.int32)
        stream[MARGIN + places] = 2 * tokens.ids + tokens.has_space
        windows = (stream[start : start + WINDOW] for start in range(0, length, STEP))
        parts, rootness = zip(*(self.window_labels(vectors, own) for own in windows), strict=True)
        fields = zip(*parts, strict=True)
        labels = Annotations._make(np.concatenate(field).take(places) for field in fields)
        starts = np.flatnonzero(sentence_openings(tokens, labels))
        return rooted(labels, starts, np.concatenate(rootness).take(places))
