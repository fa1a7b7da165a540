"""Train the built-in tagger on the shards that label.py wrote, and save it in 8 bits.

python training/train.py LABELS en_core_web_lg etl/data
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
import spacy
import torch
from onnxruntime import quantization
from spacy.language import Language
from torch import nn
from torch.nn import functional

from suchas.etl.arrays import Flags, Ints, following
from suchas.etl.tagging.annotations import TAGS, Annotations
from suchas.etl.tagging.features import (
    DILATIONS,
    REACH,
    SHAPES,
    Lexicon,
    affixes_of,
    embedding_rows,
    places_of,
)
from suchas.etl.tagging.network import HEADS, WINDOW, ZERO
from suchas.etl.tagging.tokens import Tokens, tokens_of

WIDTH = 96
VECTOR_WIDTH = 192
KEPT = {
    "term": 80_000,
    "prefix1": 150,
    "prefix3": 4000,
    "suffix2": 800,
    "suffix3": 4000,
    "suffix4": 6000,
}
LOSS_WEIGHTS = (1.0, 1.0, 1.0, 0.4, 0.7, 0.3)  # in the order of Annotations
ROWS, ROW_LENGTH = 8, 512
IGNORED = 255
INPUT_RANGE = 4.0
RANDOM = np.random.default_rng(0)


class Layers(nn.Module):  # type: ignore[misc]
    """Word vectors to scores. This part becomes the ONNX file."""

    def __init__(self) -> None:
        super().__init__()
        self.convolutions = nn.ModuleList(
            nn.Conv2d(WIDTH, WIDTH, (1, 3), padding=(0, step), dilation=(1, step))
            for step in DILATIONS
        )
        # ONNX Runtime has a faster kernel for a multiple of 16 outputs. The spare ones are unused.
        self.heads = nn.Conv2d(WIDTH, -(-HEADS[-1][1] // 16) * 16, 1)

    def forward(self, vectors: torch.Tensor) -> torch.Tensor:
        state = vectors.unsqueeze(1).permute(0, 3, 1, 2)
        for convolution in self.convolutions:
            state = state + convolution(state).relu()
        return self.heads(state).squeeze(2)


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

    def forward(self, rows: torch.Tensor, space: torch.Tensor, real: torch.Tensor) -> torch.Tensor:
        distinct, inverse = rows.unique(return_inverse=True)
        learned = functional.embedding_bag(inverse.flatten(0, 1), self.table(distinct), mode="sum")
        sums = learned.unflatten(0, space.shape) + self.projection(self.vectors[rows[..., 0]])
        sums = sums + space[..., None] * self.space
        return sums.clamp(-INPUT_RANGE, INPUT_RANGE) * real[..., None]

    def folded(self) -> torch.Tensor:
        table = self.table.weight.detach().clone()
        table[: len(self.vectors)] += self.projection(self.vectors).detach()
        return table


def some_runs(starts: Flags, share: float) -> Flags:
    """Flag every token of a random share of the runs that start at these tokens."""
    chosen: Flags = (RANDOM.random(int(starts.sum())) < share)[starts.cumsum() - 1]
    return chosen


def augmented(labelled: pa.Table) -> tuple[Tokens, Annotations]:
    """Return the labelled text with some of it written as people type: any case, no full stop."""
    column = {name: labelled[name].to_numpy() for name in labelled.column_names if name != "word"}
    starts = column["sentence"] == 1
    closes = following(starts)
    is_alone = some_runs(starts, 0.12)
    paragraphs = column["opens_paragraph"] | (starts & (is_alone | np.roll(is_alone, 1)))
    is_stop = closes & (column["tag"] == TAGS.index(".")) & ~starts
    kept = ~(is_stop & is_alone & some_runs(starts, 0.3))

    encoded = labelled["word"].combine_chunks().dictionary_encode()
    words = encoded.dictionary
    forms = [words, pc.utf8_lower(words), pc.utf8_upper(words), pc.utf8_capitalize(words)]
    form = np.select([some_runs(starts, share) for share in (0.05, 0.01, 0.003)], [1, 2, 3])
    form[starts & some_runs(starts, 0.03)] = 1
    order = encoded.indices.to_numpy() + form * len(words)
    offsets = np.append(np.flatnonzero(paragraphs[kept]), kept.sum())
    has_space = (column["has_space"] | following(~kept))[kept]
    tokens = tokens_of(pa.concat_arrays(forms), order[kept], has_space, offsets)
    labels = Annotations(*(column[name][kept] for name in Annotations._fields))
    labels.role[labels.chunk == 0] = IGNORED
    labels.kind[labels.entity == 0] = IGNORED
    return tokens, labels


def lexicon_of(tokens: Tokens, teacher: Language) -> Lexicon:
    """Keep each affix's commonest values, and the terms that the teacher knows best."""
    counts = np.bincount(tokens.ids, minlength=len(tokens.vocabulary))
    known = [teacher.vocab.strings[key] for key in list(teacher.vocab.vectors.key2row)[:60_000]]
    common = pa.array([word for word in known if word.isalpha() and word.islower()])
    terms = pa.concat_arrays([tokens.terms, common])
    counts = np.append(counts, np.full(len(common), 3))
    lexicon = {}
    for name, values in affixes_of(terms).items():
        totals = (
            pa.table({"value": values, "n": counts}).group_by("value").aggregate([("n", "sum")])
        )
        ranked = totals.sort_by([("n_sum", "descending"), ("value", "ascending")])
        lexicon[name] = ranked["value"].combine_chunks()[: KEPT[name]]
    return lexicon


def word_vectors(terms: pa.Array, teacher: Language) -> torch.Tensor:
    vector = teacher.vocab.get_vector
    both = [np.array([vector(term), vector(term.title())]).ravel() for term in terms.to_pylist()]
    vectors = functional.normalize(torch.tensor(np.array(both)))
    vectors -= vectors.mean(0)
    reduced = vectors @ torch.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -VECTOR_WIDTH:]
    reduced *= 0.5 / reduced.std(0).sqrt() / reduced.std().sqrt()
    return torch.cat([torch.zeros(1, VECTOR_WIDTH), reduced])


def batches(labelled: pa.Table, lexicon: Lexicon) -> Iterator[tuple[torch.Tensor, ...]]:
    """Yield one pass: embedding rows, spaces, which places hold a token, and labels."""
    tokens, labels = augmented(labelled)
    rows, codes = embedding_rows(tokens, lexicon).T.copy(), np.stack(labels, axis=1)
    places = places_of(tokens.paragraphs)
    stream = np.full(places[-1] + ROW_LENGTH, -1, np.int32)
    stream[places] = np.arange(len(tokens))
    starts = RANDOM.permutation(np.arange(0, places[-1], ROW_LENGTH - 2 * REACH))
    for first in range(0, len(starts) - ROWS, ROWS):
        index: Ints = stream[starts[first : first + ROWS, None] + np.arange(ROW_LENGTH)]
        features = rows[tokens.ids[index]]
        is_rare = features[..., 0] > 3000
        features[is_rare & (RANDOM.random(index.shape) < 0.12), 0] = 0
        targets = codes[index].astype(np.int64)
        targets[index < 0] = targets[:, :REACH] = targets[:, -REACH:] = IGNORED
        yield tuple(map(torch.tensor, (features, tokens.has_space[index], index >= 0, targets)))


def loss_of(scores: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    scores, targets = scores.transpose(0, 1).flatten(1).float(), targets.flatten(0, 1).T
    total = 1e-4 * scores.square().mean()  # small scores lose less to 8 bits
    for (first, last), target, weight in zip(HEADS, targets, LOSS_WEIGHTS, strict=True):
        head = scores[None, first:last].contiguous()
        total += weight * functional.cross_entropy(head, target[None], ignore_index=IGNORED)
    return total


def fit(
    embeddings: Embeddings, layers: Layers, labelled: pa.Table, lexicon: Lexicon, epochs: int
) -> None:
    dense = [*layers.parameters(), embeddings.projection.weight, embeddings.space]
    rates = {
        torch.optim.AdamW(dense, betas=(0.9, 0.98), weight_decay=0.05, fused=True): 3e-3,
        torch.optim.SparseAdam([embeddings.table.weight]): 4e-3,
    }
    steps = sum(1 for _ in batches(labelled, lexicon))
    for epoch in range(epochs):
        losses = []
        for step, (*inputs, targets) in enumerate(batches(labelled, lexicon), epoch * steps):
            pace = max(0.0, min((step + 1) / 200, 1, 1.5 * (1 - step / (epochs * steps))))
            with torch.autocast("cpu", torch.bfloat16):
                scores = layers(embeddings(*inputs).bfloat16())
            loss = loss_of(scores, targets)
            loss.backward()
            nn.utils.clip_grad_norm_(dense, 1.0)
            for optimizer, rate in rates.items():
                optimizer.param_groups[0]["lr"] = rate * pace
                optimizer.step()
                optimizer.zero_grad()
            losses.append(loss.item())
        print(f"epoch {epoch + 1}: loss {np.mean(losses):.4f}", flush=True)


class Samples(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, windows: torch.Tensor) -> None:
        self.inputs = ({"vectors": window[None].numpy()} for window in windows)

    def get_next(self) -> object:
        return next(self.inputs, None)


def save(
    embeddings: Embeddings, layers: Layers, lexicon: Lexicon, windows: torch.Tensor, folder: Path
) -> None:
    scale = INPUT_RANGE / (ZERO - 1)
    arrays = {
        name: (weights / scale).round().clamp(-127, 127).to(torch.int8).numpy()
        for name, weights in (("embeddings", embeddings.folded()), ("space", embeddings.space.data))
    }
    for name, values in lexicon.items():
        arrays[name] = np.frombuffer("\n".join(values.to_pylist()).encode(), np.uint8)
    np.savez_compressed(folder / "tagger.npz", **arrays)

    with tempfile.TemporaryDirectory() as scratch:
        exact, rounded = f"{scratch}/exact.onnx", f"{scratch}/rounded.onnx"
        torch.onnx.export(layers.eval(), (windows[:1],), exact, input_names=["vectors"])
        input_scale = {"scale": np.array(scale, np.float32), "zero_point": np.array(ZERO, np.uint8)}
        quantization.quantize_static(
            exact,
            rounded,
            Samples(windows),
            quant_format=quantization.QuantFormat.QOperator,
            activation_type=quantization.QuantType.QUInt8,
            per_channel=True,
            reduce_range=True,  # 7-bit weights cannot overflow on processors without VNNI
            calibrate_method=quantization.CalibrationMethod.Percentile,
            extra_options={"TensorQuantOverrides": {"permute": [input_scale]}},
        )
        # Take in and give out 8 bits, and drop the exporter's notes.
        model = onnx.load(rounded)
        graph = model.graph
        for node in graph.node:
            if node.op_type in ("QuantizeLinear", "DequantizeLinear"):
                node.op_type = "Identity"
                del node.input[1:]
        for port in (*graph.input, *graph.output):
            port.type.tensor_type.elem_type = onnx.TensorProto.UINT8
        for part in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
            del part.metadata_props[:]
        del graph.value_info[:]
        onnx.save(model, folder / "tagger.onnx")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path)
    parser.add_argument("teacher", help="a pipeline with word vectors")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--epochs", type=int, default=8)
    arguments = parser.parse_args()
    torch.manual_seed(0)
    labelled = pq.read_table(arguments.labels)
    teacher = spacy.load(arguments.teacher)
    lexicon = lexicon_of(augmented(labelled)[0], teacher)
    embeddings, layers = Embeddings(lexicon, word_vectors(lexicon["term"], teacher)), Layers()
    fit(embeddings, layers, labelled, lexicon, arguments.epochs)
    with torch.no_grad():
        samples = zip(range(32), batches(labelled, lexicon), strict=False)
        windows = torch.cat([embeddings(*batch[:-1]) for _, batch in samples])
    save(embeddings, layers, lexicon, windows.reshape(-1, WINDOW, WIDTH), arguments.folder)


if __name__ == "__main__":
    main()
