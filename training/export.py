"""A trained network into the two files of 8-bit numbers that the product loads."""

from pathlib import Path

import numpy as np
import onnx
import torch

from suchas.etl.tagging.choices import BAND, BLOCK, LEFT, RIGHT
from suchas.etl.tagging.features import DILATIONS, Lexicon
from suchas.etl.tagging.network import ZERO
from training.examples import Batch
from training.graph import Graph, Grid, Value, padded
from training.model import (
    INPUT_RANGE,
    OUTPUTS,
    WIDTH,
    Embeddings,
    Layers,
    band_products,
    convolved,
    is_in_sentence,
)

INPUT_SCALE = INPUT_RANGE / (ZERO - 1)
IMAGE = [1, 1, -1, WIDTH]  # the shape that a convolution takes
CLIPPED = 2e-5  # the share of values, at each end, that 8 bits need not reach


def grid_of(values: torch.Tensor) -> Grid:
    low, high = np.quantile(values.numpy(), [CLIPPED, 1 - CLIPPED]).tolist()
    scale = (max(high, 0) - min(low, 0)) / 255
    return Grid(scale, round(-min(low, 0) / scale))


def last_state(
    graph: Graph, layers: Layers, vectors: torch.Tensor, is_token: torch.Tensor
) -> Value:
    """Return the state of the tokens alone. Until then, the gaps between them are kept blank."""
    states = layers.states(vectors, is_token)
    state = Value("vectors", Grid(INPUT_SCALE, ZERO))
    for depth, (layer, step) in enumerate(zip(layers.convolutions, DILATIONS, strict=True)):
        # A grid that starts at 0 does the work of the ReLU.
        grid = grid_of(convolved(states[depth], layer, step).relu()[is_token])
        image = graph.moved("Reshape", state, IMAGE)
        image = graph.convolved(image, layer.weight.view(WIDTH, 3, WIDTH), layer.bias, grid, step)
        update = graph.moved("Reshape", image, [-1, WIDTH])
        if depth + 1 < len(DILATIONS):
            update = Value(graph.node("ScatterND", [update.name, "gaps", "blanks"]), grid)
        state = graph.combined("QLinearAdd", state, update, grid_of(states[depth + 1][is_token]))
    return graph.moved(
        "Reshape", Value(graph.node("Gather", [state.name, "places"]), state.grid), IMAGE
    )


def products_in(graph: Graph, queries: Value, keys: Value, grid: Grid) -> Value:
    """The steps of model.band_products, with a spare block of keys so that no slice ends at 0."""
    shifts, width = BAND // BLOCK + 1, OUTPUTS["keys"]
    keys = graph.moved("Pad", keys, [LEFT, 0, RIGHT + BLOCK, 0])
    keys = graph.moved("Reshape", keys, [-1, BLOCK, width])
    shifted = [
        graph.moved("Slice", keys, [shift], [shift - shifts]).name for shift in range(shifts)
    ]
    nearby = Value(graph.node("Concat", shifted, axis=1), keys.grid)
    nearby = graph.moved("Transpose", nearby, perm=[0, 2, 1])
    queries = graph.moved("Reshape", queries, [-1, BLOCK, width])
    products = graph.combined("QLinearMatMul", queries, nearby, grid)
    products = graph.moved("Reshape", products, [0, -1])
    products = graph.moved("Pad", products, [0, 0, 0, BLOCK])
    products = graph.moved("Reshape", products, [-1, BLOCK + BAND + 1])
    return graph.moved("Slice", products, [0], [BAND], [1])


def model_of(layers: Layers, vectors: torch.Tensor, sentences: torch.Tensor) -> onnx.ModelProto:
    """Return the layers in 8 bits, with ranges that suit these inputs."""
    graph, is_token = Graph(), sentences > 0
    state = last_state(graph, layers, vectors, is_token)
    scores = layers(vectors, is_token)
    grids = {name: grid_of(own[is_token]) for name, own in scores.items()}
    ends = torch.cat([scores["dependents"][is_token], scores["governors"][is_token]])
    grids["dependents"] = grids["governors"] = grid_of(ends)  # their bytes are added as they are

    values = {}
    weights, biases = (own.split(list(OUTPUTS.values())) for own in layers.output_weights())
    for name, weight, bias in zip(OUTPUTS, weights, biases, strict=True):
        image = graph.convolved(state, weight[:, None], bias, grids[name])
        values[name] = graph.moved("Reshape", image, [-1, padded(len(bias))])

    # Only the heads that may win need be told apart.
    products = band_products(scores["queries"], scores["keys"])
    totals = (products + scores["distances"]).where(is_in_sentence(sentences), -torch.inf)
    best = totals[is_token].topk(2).values
    product = products_in(graph, values["queries"], values["keys"], grid_of(products[is_token]))
    bands = graph.combined(
        "QLinearAdd", product, values["distances"], grid_of(best[best.isfinite()])
    )
    outputs = {
        "classes": graph.moved("Transpose", values["classes"]),
        "bands": graph.moved("Transpose", bands),
        "dependents": values["dependents"],
        "governors": values["governors"],
    }
    return graph.model(["vectors", "blanks"], outputs, {"places": 1, "gaps": 2})


def save(
    embeddings: Embeddings, layers: Layers, lexicon: Lexicon, samples: list[Batch], folder: Path
) -> None:
    with torch.no_grad():
        arrays = {
            name: (weights / INPUT_SCALE).round().clamp(-127, 127).to(torch.int8).numpy()
            for name, weights in (("embeddings", embeddings.folded()), ("space", embeddings.space))
        }
        vectors = torch.cat([embeddings(batch) for batch in samples])
        model = model_of(layers, vectors, torch.cat([batch.sentences for batch in samples]))
    for name, values in lexicon.items():
        arrays[name] = np.frombuffer("\n".join(values.to_pylist()).encode(), np.uint8)
    np.savez_compressed(folder / "tagger.npz", **arrays)
    onnx.save(model, folder / "tagger.onnx")
