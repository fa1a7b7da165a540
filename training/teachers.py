"""spaCy's pipelines, set up to label much text on one core."""

from types import SimpleNamespace
from typing import Any

import torch
from thinc.api import NumpyOps, set_current_ops
from threadpoolctl import threadpool_limits
from torch import nn

from suchas.etl.tagging.pipeline import Pipeline

SPANS_AT_ONCE = 8


class QuickEncoder(nn.Module):  # type: ignore[misc]
    """A transformer in 16 bits, run on spans of like length so that little is padding."""

    def __init__(self, encoder: nn.Module) -> None:
        super().__init__()
        self.encoder = encoder.bfloat16().eval()

    def forward(self, pieces: torch.Tensor) -> SimpleNamespace:
        lengths = (pieces != self.encoder.padding_idx).sum(1)
        states = torch.zeros(*pieces.shape, self.encoder.layers[0].mha.model_dim)
        for rows in lengths.argsort().split(SPANS_AT_ONCE):
            longest = lengths[rows].max()
            output = self.encoder(pieces[rows, :longest])
            states[rows, :longest] = output.all_outputs[-1].float()
        return SimpleNamespace(all_outputs=[states])


def teacher_named(name: str) -> Pipeline:
    set_current_ops(NumpyOps(use_blis=False))
    teacher = Pipeline(name, batch_size=256)
    threadpool_limits(1)
    if teacher.nlp.has_pipe("transformer"):
        transformer: Any = teacher.nlp.get_pipe("transformer")
        for node in transformer.model.walk():
            for shim in node.shims:
                shim._model = QuickEncoder(shim._model.curated_encoder)
    return teacher
