"""The built-in network's accuracy: tags against a treebank, and the rest against its teacher.

    python -m benchmarks.tagger en_ewt-ud-test.conllu en_core_web_trf en_core_web_sm GENRE...

Each genre is a file or folder, of which only the documents that training holds out are read.
"""

import argparse
import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Flags, offsets_of
from suchas.etl.tagging.annotations import ARCS, TAGS, Annotations, Codes, Tagger
from suchas.etl.tagging.network import Network
from suchas.etl.tagging.phrases import analyse, marked_spans
from suchas.etl.tagging.pipeline import Pipeline
from suchas.etl.tagging.tokens import Tokens, tokenize, tokens_of
from suchas.etl.tagging.trees import tree_of
from training.passages import documents_in, is_held_out
from training.teachers import teacher_named

ARC_GROUPS = {
    "subject, object": ("nsubj", "nsubjpass", "dobj"),
    "conj": ("conj",),
    "appos": ("appos",),
    "prep": ("prep", "agent"),
}


class Sample(NamedTuple):
    name: str
    tokens: Tokens
    wanted: Annotations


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


def drawn(texts: list[str], words: int) -> list[str]:
    shuffled = random.Random(0).sample(texts, len(texts))
    totals = np.cumsum([len(text.split()) for text in shuffled])
    return shuffled[: totals.searchsorted(words) + 1]


def lowered(tokens: Tokens) -> Tokens:
    words = pa.array([word.lower() for word in tokens.vocabulary.to_pylist()])
    return tokens_of(words, tokens.ids, tokens.has_space, tokens.paragraphs)


def samples_of(genres: list[Path], teacher: Tagger, words: int) -> Iterator[Sample]:
    """Yield each genre, the first again in lower case, and the titles of them all."""
    titles = []
    for genre in genres:
        documents = list(filter(is_held_out, documents_in(genre)))
        titles += [own.title for own in documents if own.title and own.title.count(" ") >= 5]
        tokens = tokenize(drawn([text for own in documents for text in own.paragraphs()], words))
        wanted = teacher(tokens)
        yield Sample(genre.name, tokens, wanted)
        if genre == genres[0]:
            yield Sample(f"{genre.name}, lower case", lowered(tokens), wanted)
    if titles:
        tokens = tokenize(drawn(titles, words // 2))
        yield Sample("titles", tokens, teacher(tokens))


def f1(is_found: Flags, is_wanted: Flags, is_right: Flags) -> float:
    return float(2 * (is_found & is_right).sum() / max(1, is_found.sum() + is_wanted.sum()))


def span_f1(ours: Codes, theirs: Codes) -> float:
    found, wanted = (set(zip(*marked_spans(codes), strict=True)) for codes in (ours, theirs))
    return 2 * len(found & wanted) / max(1, len(found) + len(wanted))


def scores_of(tagger: Tagger, sample: Sample) -> dict[str, float]:
    """Score the trees that extraction would get. As is usual, punctuation's heads do not count."""
    _, tokens, wanted = sample
    labels = tagger(tokens)
    heads, arcs = tree_of(labels, analyse(tokens, labels).sentences)
    has_head = heads == np.arange(len(tokens)) + wanted.head
    has_both = has_head & (arcs == wanted.arc)
    is_word = wanted.arc != ARCS.index("punct")
    scores = {"heads": has_head[is_word].mean(), "heads and labels": has_both[is_word].mean()}
    for name, group in ARC_GROUPS.items():
        is_member = np.isin(ARCS, group)
        scores[name] = f1(is_member[arcs], is_member[wanted.arc], has_both)
    return scores | {
        "tags": np.mean(labels.tag == wanted.tag),
        "noun phrases": span_f1(labels.chunk, wanted.chunk),
        "entities": span_f1(labels.entity, wanted.entity),
        "sentences": f1(labels.sentence == 1, wanted.sentence == 1, wanted.sentence == 1),
    }


def microseconds(tagger: Tagger, genre: Path) -> float:
    """Return the least processor time for a token in three runs over a batch of usual size."""
    tokens = tokenize(
        drawn([text for own in documents_in(genre) for text in own.paragraphs()], 500_000)
    )
    times = []
    for _ in range(3):
        start = time.process_time()
        tagger(tokens)
        times.append(time.process_time() - start)
    return min(times) / len(tokens) * 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("teacher")
    parser.add_argument("baseline")
    parser.add_argument("genres", type=Path, nargs="+")
    parser.add_argument("--words", type=int, default=20_000, help="of each genre")
    arguments = parser.parse_args()
    teacher = teacher_named(arguments.teacher)
    network, baseline = Network(), Pipeline(arguments.baseline)
    print(f"built-in: {microseconds(network, arguments.genres[0]):.2f} µs a token")
    for name, tagger in (("built-in", network), ("baseline", baseline)):
        print(f"treebank tags, {name}: {tag_accuracy(tagger, arguments.treebank):.2%}")
    print("Agreement with the teacher, in percent: built-in / baseline")
    for number, sample in enumerate(samples_of(arguments.genres, teacher, arguments.words)):
        ours, theirs = scores_of(network, sample), scores_of(baseline, sample)
        if number == 0:
            print("| text | tokens |", " | ".join(ours), "|")
        cells = (f"{100 * ours[name]:.1f} / {100 * theirs[name]:.1f}" for name in ours)
        print(f"| {sample.name} | {len(sample.tokens):,} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
