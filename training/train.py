"""Train the built-in network on the shards that label.py wrote, and save it in 8 bits.

python -m training.train ROUGH_LABELS FINE_LABELS en_core_web_lg etl/data
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import spacy
import torch
from torch import nn

from suchas.etl.tagging.features import Lexicon
from training.examples import Batch, Labelled, augmented, batches, bulleted
from training.export import save
from training.lexicon import lexicon_of, word_vectors
from training.model import Embeddings, Layers, loss_of

ROUND = 1_000_000  # tokens
FINE_SHARES = (0.25, 0.8)  # of the first round and the last
WARM_UP = 0.01
SAMPLE = 100_000  # tokens that set the ranges of the 8-bit numbers


def labelled_in(folder: Path, is_rough: bool) -> Labelled:
    table = pq.read_table(folder)
    return Labelled(table.append_column("is_rough", pa.repeat(is_rough, len(table))))


def course_of(
    rough: Labelled, fine: Labelled, lexicon: Lexicon, rounds: int
) -> Iterator[tuple[float, Batch]]:
    """Yield batches, with ever more of the better teacher's labels, and the share done."""
    for number, share in enumerate(np.linspace(*FINE_SHARES, rounds)):
        mixed = pa.concat_tables([rough.drawn(ROUND * (1 - share)), fine.drawn(ROUND * share)])
        own = list(batches(mixed, lexicon))
        for step, batch in enumerate(own):
            yield (number + step / len(own)) / rounds, batch


class RowSteps(torch.optim.Optimizer):  # type: ignore[misc]
    """RMSProp for a sparse table, with one average for each row."""

    def __init__(self, table: torch.Tensor) -> None:
        super().__init__([table], {"lr": 0.0})
        self.table = table
        self.squares, self.counts = torch.zeros(len(table)), torch.zeros(len(table))

    def step(self) -> None:
        rows, gradient = self.table.grad._indices()[0], self.table.grad._values()
        self.counts[rows] += 1
        self.squares[rows] = 0.995 * self.squares[rows] + 0.005 * gradient.square().mean(1)
        sizes = (self.squares[rows] / (1 - 0.995 ** self.counts[rows])).sqrt() + 1e-6
        self.table.data.index_add_(
            0, rows, gradient * (-self.param_groups[0]["lr"] / sizes[:, None])
        )


def rates_of(embeddings: Embeddings, layers: Layers) -> dict[torch.optim.Optimizer, float]:
    matrices = [layer.weight for layer in layers.convolutions]
    others = [embeddings.projection.weight, embeddings.space, embeddings.roughness]
    others += [*layers.outputs.parameters(), *(layer.bias for layer in layers.convolutions)]
    return {
        torch.optim.Muon(matrices, weight_decay=0.03): 8e-3,
        torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.02, fused=True): 3e-3,
        RowSteps(embeddings.table.weight): 8e-3,
    }


def fit(embeddings: Embeddings, layers: Layers, course: Iterator[tuple[float, Batch]]) -> None:
    rates, losses = rates_of(embeddings, layers), []
    for done, batch in course:
        with torch.autocast("cpu", torch.bfloat16):
            scores = layers(embeddings(batch).bfloat16(), batch.is_token)
        loss = loss_of(scores, batch)
        loss.backward()
        nn.utils.clip_grad_norm_(layers.parameters(), 1.0)
        for optimizer, rate in rates.items():
            optimizer.param_groups[0]["lr"] = rate * min(done / WARM_UP, 1 - done)
            optimizer.step()
            optimizer.zero_grad()
        losses.append(loss.item())
        if len(losses) % 1000 == 0:
            print(f"{done:.0%}: loss {np.mean(losses[-1000:]):.4f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rough", type=Path, help="many labels, from a quick teacher")
    parser.add_argument("fine", type=Path, help="labels from the best teacher")
    parser.add_argument("vectors", help="a pipeline with word vectors")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=150, help="of a million tokens")
    arguments = parser.parse_args()
    torch.manual_seed(0)
    rough, fine = labelled_in(arguments.rough, True), labelled_in(arguments.fine, False)
    pipeline = spacy.load(arguments.vectors)
    tokens, _, _ = augmented(bulleted(pa.concat_tables([rough.table, fine.table])))
    lexicon = lexicon_of(tokens, pipeline)
    embeddings, layers = Embeddings(lexicon, word_vectors(lexicon["term"], pipeline)), Layers()
    fit(embeddings, layers, course_of(rough, fine, lexicon, arguments.rounds))
    samples = list(batches(fine.drawn(SAMPLE), lexicon))
    save(embeddings, layers, lexicon, samples, arguments.folder)


if __name__ == "__main__":
    main()
