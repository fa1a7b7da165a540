"""The scorer in PyTorch, and its way into the two files that the product loads."""

from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import onnx
import pyarrow as pa
import torch
from torch import nn
from torch.nn import functional

from suchas.etl.scoring.features import GRAMMARS, KINDS, PRODUCTS, Features
from suchas.etl.scoring.network import PARTS, PRODUCT_SHIFT
from suchas.etl.tagging.features import SHAPE_TESTS, SHAPES
from suchas.etl.tagging.network import ZERO
from training.export import grid_of
from training.graph import Graph, Grid, Value

WIDTH, HIDDEN = 64, (256, 128)
UNIT = 2**PRODUCT_SHIFT
LIMIT = 127 / UNIT
OWN_TERMS = 3000  # the commonest terms learn a vector of their own
DROPOUT = 0.1
# A capitalised word is often shown as an unknown one, or a score would hang on whose name it is.
NAME_DROPOUT = 0.4
TITLE_CASE = 2 ** (len(SHAPE_TESTS) - SHAPE_TESTS.index("title"))


class Batch(NamedTuple):
    rows: torch.Tensor
    words: torch.Tensor  # for each reading, the words of all its token slots; -1 is none
    grammars: torch.Tensor
    traits: torch.Tensor
    kinds: torch.Tensor

    @classmethod
    def of(cls, features: Features) -> Self:
        tokens = np.vstack(features.token_slots).T
        words, grammars = (
            np.append(own, -1).astype(np.int32).take(tokens)
            for own in (features.words, features.grammars)
        )
        arrays = (
            features.rows.T,
            words,
            grammars,
            np.vstack(features.all_traits()).T,
            features.kinds,
        )
        return cls._make(torch.tensor(np.ascontiguousarray(own)).int() for own in arrays)

    def part(self, places: torch.Tensor) -> "Batch":
        return Batch(self.rows, *(own[places].long() for own in self[1:]))


def offsets_of(sizes: list[int], count: int) -> torch.Tensor:
    """Return where each slot of each of so many readings starts."""
    starts = torch.tensor([0, *sizes]).cumsum(0)
    return (starts[:-1] + starts[-1] * torch.arange(count)[:, None]).flatten()


class Student(nn.Module):  # type: ignore[misc]
    def __init__(self, features: Features, known: torch.Tensor, terms: int, traits: int) -> None:
        """`known` has what other models know of each row of the tagger's embeddings."""
        super().__init__()
        self.token_sizes = [len(own) for own in features.token_slots]
        self.trait_sizes = [len(own) for own in features.all_traits()]
        self.known = known
        self.projection = nn.Linear(known.shape[1], WIDTH, bias=False)
        has_own = (torch.arange(len(known)) <= OWN_TERMS) | (torch.arange(len(known)) > terms)
        self.own_row = has_own.cumsum(0) * has_own
        self.own = nn.Embedding(int(has_own.sum()) + 1, WIDTH, padding_idx=0)
        self.grammars = nn.Embedding(GRAMMARS, WIDTH)
        self.traits = nn.Embedding(traits, WIDTH, padding_idx=0)
        for table in (self.own, self.grammars, self.traits):
            nn.init.zeros_(table.weight)
        # A pair of a tag and an arc starts from what is learned of each alone.
        self.tags, self.arcs = nn.Embedding(50, WIDTH), nn.Embedding(45, WIDTH)
        for table in (self.tags, self.arcs):
            nn.init.normal_(table.weight, std=0.15)
        slots = len(self.token_sizes) + len(self.trait_sizes) + len(PRODUCTS)
        sizes = (slots * WIDTH, *HIDDEN, len(KINDS) * len(PARTS))
        self.layers = nn.ModuleList(map(nn.Linear, sizes, sizes[1:]))

    def grammar_table(self) -> torch.Tensor:
        codes = torch.arange(GRAMMARS) - 1 + self.arcs.num_embeddings
        tags, arcs = codes // self.arcs.num_embeddings, codes % self.arcs.num_embeddings
        return self.grammars.weight + self.tags(tags) + self.arcs(arcs)

    def inputs(self, batch: Batch) -> torch.Tensor:
        words, places = batch.words.unique(return_inverse=True)
        rows = batch.rows[words].long()
        if self.training:
            is_title = (rows[:, -1] - len(self.known) + SHAPES) & TITLE_CASE > 0
            rows[is_title & (torch.rand(len(rows)) < NAME_DROPOUT), 0] = 0
        vectors = self.projection(functional.embedding_bag(rows, self.known, mode="sum"))
        vectors = vectors + functional.embedding_bag(
            self.own_row[rows], self.own.weight, mode="sum", padding_idx=0
        )
        is_there = (batch.words >= 0).flatten().float()
        offsets = offsets_of(self.token_sizes, len(places))
        of_words, of_grammar = (
            functional.embedding_bag(
                own.flatten(), table, offsets, mode="sum", per_sample_weights=is_there
            )
            for own, table in ((places, vectors), (batch.grammars.clamp(0), self.grammar_table()))
        )
        traits = functional.embedding_bag(
            batch.traits.flatten(),
            self.traits.weight,
            offsets_of(self.trait_sizes, len(places)),
            mode="sum",
            padding_idx=0,
        )
        parts = [own.view(len(places), -1, WIDTH) for own in (of_words + of_grammar, traits)]
        sums = torch.cat(parts, dim=1).clamp(-LIMIT, LIMIT)
        one, other = (sums[:, list(own)] for own in zip(*PRODUCTS, strict=True))
        return torch.cat([sums, (one * other).clamp(-LIMIT, LIMIT)], dim=1)

    def states(self, batch: Batch) -> list[torch.Tensor]:
        inputs = self.inputs(batch)
        states = [functional.dropout1d(inputs, DROPOUT, self.training).flatten(1)]
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training):
            for layer in self.layers[:-1]:
                states.append(functional.dropout(layer(states[-1]).relu(), DROPOUT, self.training))
        return [*states, self.layers[-1](states[-1].float())]

    def forward(self, batch: Batch) -> torch.Tensor:
        scores = self.states(batch)[-1].unflatten(1, (len(KINDS), -1))
        return scores[torch.arange(len(scores)), batch.kinds]


def save(student: Student, trait_names: pa.Array, sample: Batch, folder: Path) -> None:
    """The sample's values set the range of each layer's bytes."""
    with torch.no_grad():
        tables = {
            "words": student.projection(student.known) + student.own(student.own_row),
            "grammars": student.grammar_table(),
            "traits": student.traits.weight,
        }
        arrays = {
            name: (UNIT * own).round().clamp(-127, 127).to(torch.int8).numpy()
            for name, own in tables.items()
        }
        states = student.eval().states(sample)
        graph = Graph()
        shape = [1, 1, -1, states[0].shape[1]]
        state = graph.moved("Reshape", Value("inputs", Grid(1 / UNIT, ZERO)), shape)
        grids = [*map(grid_of, states[1:-1]), Grid(0.1, ZERO)]
        for layer, grid in zip(student.layers, grids, strict=True):
            state = graph.convolved(state, layer.weight[:, None], layer.bias, grid)
        model = graph.model(["inputs"], {"scores": graph.moved("Reshape", state, [-1, 16])})
    arrays["trait_names"] = np.frombuffer("\n".join(trait_names.to_pylist()).encode(), np.uint8)
    np.savez_compressed(folder / "scorer.npz", **arrays)
    onnx.save(model, folder / "scorer.onnx")
