"""The built-in tagger's accuracy: tags against a treebank, phrases against its teacher.

python -m benchmarks.tagger CORPUS en_ewt-ud-test.conllu en_core_web_lg
"""

import argparse
import random
from pathlib import Path

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import offsets_of
from suchas.etl.readers import Document, files_in, read
from suchas.etl.tagging.annotations import TAGS, Codes, Tagger
from suchas.etl.tagging.network import Network
from suchas.etl.tagging.phrases import marked_spans
from suchas.etl.tagging.pipeline import Pipeline
from suchas.etl.tagging.tokens import tokenize, tokens_of
from training.label import is_held_out


def tag_accuracy(tagger: Tagger, treebank: Path) -> float:
    blocks = treebank.read_text(encoding="utf-8").strip().split("\n\n")
    sentences = [
        [row for line in block.split("\n") if (row := line.split("\t"))[0].isdigit()]
        for block in blocks
    ]
    rows = [row for sentence in sentences for row in sentence]
    tokens = tokens_of(
        pa.array(row[1] for row in rows),
        np.arange(len(rows)),
        np.array(["SpaceAfter=No" not in row[9] for row in rows]),
        offsets_of(np.array([len(sentence) for sentence in sentences])),
    )
    tags = tagger(tokens).tag
    return sum(TAGS[tag] == row[4] for tag, row in zip(tags, rows, strict=True)) / len(rows)


def held_out_paragraphs(corpus: Path, count: int) -> list[str]:
    paragraphs = [
        paragraph
        for file in files_in([corpus])
        for document in read(file)
        if isinstance(document, Document) and is_held_out(document)
        for paragraph in document.paragraphs()
    ]
    return random.Random(0).sample(paragraphs, min(count, len(paragraphs)))


def span_f1(ours: Codes, theirs: Codes) -> float:
    found, wanted = (set(zip(*marked_spans(codes), strict=True)) for codes in (ours, theirs))
    return 2 * len(found & wanted) / (len(found) + len(wanted))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("teacher")
    arguments = parser.parse_args()
    network, teacher = Network(), Pipeline(arguments.teacher)
    for name, tagger in (("built-in", network), ("teacher", teacher)):
        print(f"treebank tags, {name}: {tag_accuracy(tagger, arguments.treebank):.2%}")
    tokens = tokenize(held_out_paragraphs(arguments.corpus, 1500))
    ours, theirs = network(tokens), teacher(tokens)
    print(f"against the teacher, on {len(tokens):,} held-out tokens:")
    print(f"  tags: {np.mean(ours.tag == theirs.tag):.2%}")
    print(f"  noun phrases, F1: {span_f1(ours.chunk, theirs.chunk):.2%}")
    print(f"  entities, F1: {span_f1(ours.entity, theirs.entity):.2%}")
    shared = (ours.sentence & theirs.sentence).sum()
    print(
        f"  sentence starts, F1: {2 * shared / (ours.sentence.sum() + theirs.sentence.sum()):.2%}"
    )


if __name__ == "__main__":
    main()
