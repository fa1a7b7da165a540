"""GUM's documents, with the thing that its annotators say each phrase refers to."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Ints, offsets_of
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.referents.documents import Documents
from suchas.etl.extract.statements import Statements
from suchas.etl.tagging.network import Network
from suchas.etl.tagging.phrases import analyse
from suchas.etl.tagging.tokens import tokenize
from suchas.etl.tagging.trees import tree_of

BRACKET = re.compile(r"\((\d+)-[^()]*(\))?|(\d+)\)")


class Document(NamedTuple):
    """Places count the characters that are not white space."""

    name: str
    title: str | None
    paragraphs: list[str]
    phrases: list[tuple[int, int, int]]  # start, stop and thing
    named: set[int]  # the things that have a proper name

    @property
    def is_set_aside(self) -> bool:
        return int(hashlib.md5(self.name.encode()).hexdigest(), 16) % 3 == 0


def gum_document(text: str) -> Document:
    paragraphs, phrases, named, size = [""], [], set(), 0
    opened: dict[int, list[tuple[int, int]]] = {}
    words: list[list[str]] = []
    for line in text.splitlines():
        if line == "# newpar":
            paragraphs.append("")
        elif line.startswith("# text = "):
            paragraphs[-1] += line.removeprefix("# text =")
        elif re.match(r"\d+\t", line):
            words.append(cells := line.split("\t"))
            start, size = size, size + len("".join(cells[1].split()))
            entities = "".join(re.findall(r"Entity=([^|]*)", cells[9]))
            for opening, ends_here, closing in BRACKET.findall(entities):
                thing = int(opening or closing)
                if opening:
                    opened.setdefault(thing, []).append((start, len(words) - 1))
                if closing or ends_here:
                    start_there, first = opened[thing].pop()
                    phrases.append((start_there, size, thing))
                    inside = {word[0] for word in words[first:]}
                    head = next(word for word in words[first:] if word[6] not in inside)
                    named |= {thing} if head[3] == "PROPN" else set()
    title = re.findall(r"# meta::title = (.*)", text)[0]
    return Document(text.split()[0], title, list(filter(None, paragraphs)), phrases, named)


def gum_documents(file: Path) -> Iterator[Document]:
    text = pa.input_stream(file, "detect").read().decode()
    return map(gum_document, text.split("# newdoc id = ")[1:])


class Parsed:
    """The documents as one batch, with the annotators' thing for any of its words."""

    def __init__(self, documents: list[Document]) -> None:
        self.annotated = documents
        tokens = tokenize([own for document in documents for own in document.paragraphs])
        counts = np.array([len(document.paragraphs) for document in documents])
        starts = tokens.paragraphs.take(offsets_of(counts)[:-1])
        self.documents = Documents(starts, pa.array([own.title for own in documents], pa.string()))
        labels = Network()(tokens)
        analysis = analyse(tokens, labels)
        self.statements = Statements(
            Parse(tokens, labels, analysis, tree_of(labels, analysis.sentences))
        )
        self.offsets = offsets_of(pc.utf8_length(tokens.vocabulary).to_numpy().take(tokens.ids))

    def number_of(self, word: int) -> int:
        return int(self.documents.starts.searchsorted(word, "right")) - 1

    def thing_at(self, first: int, last: int) -> int:
        """Return the thing of the shortest phrase that holds these words, or -1."""
        number = self.number_of(first)
        start, stop = self.offsets[[first, last + 1]] - self.offsets[self.documents.starts[number]]
        phrases = self.annotated[number].phrases
        holding = [(b - a, thing) for a, b, thing in phrases if a <= start and stop <= b]
        return min(holding, default=(0, -1))[1]

    def things_at(self, words: Ints) -> Ints:
        return np.array([self.thing_at(word, word) for word in words.tolist()], np.int64)
