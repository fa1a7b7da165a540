"""The built-in network in PyTorch, and its loss."""

import torch
from torch import nn
from torch.nn import functional

from suchas.etl.tagging.annotations import ARCS, SIZES
from suchas.etl.tagging.choices import BAND, BLOCK, LEFT, RIGHT
from suchas.etl.tagging.features import DILATIONS, SHAPES, Lexicon
from training.examples import IGNORED, Batch
from training.lexicon import VECTOR_WIDTH

WIDTH = 80
INPUT_RANGE = 4.0
OUTPUTS = {
    "classes": sum(SIZES),
    "queries": 32,  # what the word seeks in a head
    "keys": 32,  # what it offers as a head
    "distances": BAND,  # where it expects its head
    "dependents": len(ARCS),  # the arcs that it could hang by
    "governors": len(ARCS),  # the arcs that could hang from it
}
LOSS_WEIGHTS = (1.0, 0.7, 0.7, 0.3, 0.6, 0.2, 1.0, 0.7)  # in the order of Annotations


class Embeddings(nn.Module):  # type: ignore[misc]
    """A term also gets a projection of the teacher's word vector, which helps the rare ones."""

    def __init__(self, lexicon: Lexicon, vectors: torch.Tensor) -> None:
        super().__init__()
        rows = sum(len(values) + 1 for values in lexicon.values()) + SHAPES
        self.table = nn.Embedding(rows, WIDTH, sparse=True)
        nn.init.normal_(self.table.weight, std=0.05)
        nn.init.zeros_(self.table.weight[: len(vectors)])
        self.vectors = vectors
        self.projection = nn.Linear(VECTOR_WIDTH, WIDTH, bias=False)
        self.space = nn.Parameter(torch.zeros(WIDTH))
        # Told whose labels it is to give, the network need not blend the two teachers' habits.
        self.roughness = nn.Parameter(torch.zeros(WIDTH))

    def forward(self, batch: Batch) -> torch.Tensor:
        distinct, inverse = batch.rows.unique(return_inverse=True)
        sums = functional.embedding_bag(inverse, self.table(distinct), mode="sum")
        sums = sums + self.projection(self.vectors[batch.rows[:, 0]])
        flags = torch.stack([batch.has_space, batch.is_rough], dim=1).float()
        sums = sums + flags @ torch.stack([self.space, self.roughness])
        return sums.clamp(-INPUT_RANGE, INPUT_RANGE) * batch.is_token[:, None]

    def folded(self) -> torch.Tensor:
        table = self.table.weight.detach().clone()
        table[: len(self.vectors)] += self.projection(self.vectors).detach()
        return table


def convolved(state: torch.Tensor, layer: nn.Linear, step: int) -> torch.Tensor:
    """Apply the layer to each place and its neighbours, in the layout that is fastest on a CPU."""
    image = state[None, None].permute(0, 3, 1, 2)
    kernel = layer.weight.view(WIDTH, 1, 3, WIDTH).permute(0, 3, 1, 2)
    result = functional.conv2d(image, kernel, layer.bias, padding=(0, step), dilation=(1, step))
    return result.permute(0, 2, 3, 1).reshape(state.shape)


def distance_spread() -> torch.Tensor:
    """Return a matrix that spreads a few scores, denser near the word, over the whole band."""
    distances = torch.arange(-LEFT, RIGHT)
    knots = distances.sign() * torch.minimum(distances.abs(), 4 * (1 + distances.abs()).log() - 2)
    knots = torch.where(distances.abs() <= 5, distances, knots)
    centres = torch.arange(knots.min().floor(), knots.max().ceil() + 1)
    return (1 - (knots[:, None] - centres).abs()).relu()


class Layers(nn.Module):  # type: ignore[misc]
    """Word vectors to scores. This part becomes the ONNX file."""

    def __init__(self) -> None:
        super().__init__()
        self.convolutions = nn.ModuleList(nn.Linear(3 * WIDTH, WIDTH) for _ in DILATIONS)
        self.spread = distance_spread()
        sizes = OUTPUTS | {"distances": self.spread.shape[1]}
        self.outputs = nn.ModuleDict(
            {f"to_{name}": nn.Linear(WIDTH, size) for name, size in sizes.items()}
        )

    def output_weights(self) -> tuple[torch.Tensor, torch.Tensor]:
        """Return the weights and biases of all OUTPUTS, end to end."""
        parts = {
            name: torch.cat([layer.weight, layer.bias[:, None]], dim=1)
            for name, layer in zip(OUTPUTS, self.outputs.values(), strict=True)
        }
        parts["distances"] = self.spread @ parts["distances"]
        parts["queries"] = parts["queries"] / 4  # or the products would swamp the distances
        weights = torch.cat(list(parts.values()))
        return weights[:, :-1], weights[:, -1]

    def states(self, vectors: torch.Tensor, is_token: torch.Tensor) -> list[torch.Tensor]:
        states, mask = [vectors], is_token[:, None].to(vectors).repeat(1, WIDTH)
        for layer, step in zip(self.convolutions, DILATIONS, strict=True):
            states.append(states[-1].addcmul(convolved(states[-1], layer, step).relu(), mask))
        return states

    def forward(self, vectors: torch.Tensor, is_token: torch.Tensor) -> dict[str, torch.Tensor]:
        scores = functional.linear(self.states(vectors, is_token)[-1], *self.output_weights())
        return dict(zip(OUTPUTS, scores.split(list(OUTPUTS.values()), dim=1), strict=True))


def band_products(queries: torch.Tensor, keys: torch.Tensor) -> torch.Tensor:
    """Multiply each query with the keys of its band, by one product of matrices for each block."""
    blocks = len(queries) // BLOCK
    keys = functional.pad(keys, (0, 0, LEFT, RIGHT)).unflatten(0, (-1, BLOCK))
    nearby = torch.cat([keys[shift : shift + blocks] for shift in range(BAND // BLOCK + 1)], dim=1)
    products = queries.unflatten(0, (-1, BLOCK)) @ nearby.transpose(1, 2)
    # In rows that are one longer, each word's band starts in the first column.
    skewed = functional.pad(products.flatten(1), (0, BLOCK)).unflatten(1, (BLOCK, -1))
    return skewed[..., :BAND].flatten(0, 1)


def is_in_sentence(sentences: torch.Tensor) -> torch.Tensor:
    around = functional.pad(sentences, (LEFT, RIGHT - 1)).unfold(0, BAND, 1)
    return around == sentences[:, None]


def loss_of(scores: dict[str, torch.Tensor], batch: Batch) -> torch.Tensor:
    bands = band_products(scores["queries"], scores["keys"]) + scores["distances"]
    heads = torch.arange(len(bands)) + batch.targets[-2] - LEFT
    arcs = scores["dependents"] + scores["governors"].index_select(
        0, heads.clamp(0, len(heads) - 1)
    )
    classes = scores["classes"].float().T.contiguous()
    losses = [
        functional.cross_entropy(field[None], target[None], ignore_index=IGNORED)
        for field, target in zip(classes.split(SIZES), batch.targets, strict=False)
    ]
    allowed = bands.float() - 100 * ~is_in_sentence(batch.sentences)
    for field, target in zip((allowed, arcs.float()), batch.targets[-2:], strict=True):
        losses.append(functional.cross_entropy(field, target, ignore_index=IGNORED))
    # Small scores lose less to 8 bits.
    size = classes.square().mean() + bands.square().mean() + arcs.square().mean()
    return torch.stack(losses) @ torch.tensor(LOSS_WEIGHTS) + 1e-4 * size
