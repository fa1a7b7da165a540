"""A small builder of ONNX graphs whose every value is a byte."""

from typing import Any, NamedTuple

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch.nn import functional

LARGEST_WEIGHT = 63  # 7-bit weights cannot overflow on processors without VNNI
RUNTIME = "com.microsoft"  # ONNX Runtime's own operators


class Grid(NamedTuple):
    """A byte b stands for scale * (b - zero)."""

    scale: float
    zero: int


class Value(NamedTuple):
    name: str
    grid: Grid


def padded(outputs: int) -> int:
    """ONNX Runtime has a faster kernel for a multiple of 16 outputs. The spare ones give 0."""
    return outputs + -outputs % 16


class Graph:
    """ONNX nodes on bytes, with the channels last."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def constant(self, value: object, kind: type[np.generic]) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.array(value, kind), name))
        return name

    def grid(self, grid: Grid) -> list[str]:
        return [self.constant(grid.scale, np.float32), self.constant(grid.zero, np.uint8)]

    def node(self, operator: str, inputs: list[str], **attributes: Any) -> str:
        name = f"value{len(self.nodes)}"
        domain = RUNTIME if operator in ("QLinearConv", "QLinearAdd") else ""
        self.nodes.append(helper.make_node(operator, inputs, [name], domain=domain, **attributes))
        return name

    def moved(self, operator: str, value: Value, *lists: list[int], **attributes: Any) -> Value:
        """Apply an operator that only moves bytes about, such as Reshape, Slice or Pad."""
        inputs = [value.name, *(self.constant(own, np.int64) for own in lists)]
        return Value(self.node(operator, inputs, **attributes), value.grid)

    def combined(self, operator: str, first: Value, second: Value, grid: Grid) -> Value:
        inputs = [first.name, *self.grid(first.grid), second.name, *self.grid(second.grid)]
        return Value(self.node(operator, [*inputs, *self.grid(grid)]), grid)

    def convolved(
        self, state: Value, kernel: torch.Tensor, bias: torch.Tensor, grid: Grid, step: int = 0
    ) -> Value:
        """The kernel's axes are outputs, places and inputs."""
        spare = padded(len(kernel)) - len(kernel)
        kernel = functional.pad(kernel, (0, 0, 0, 0, 0, spare))
        bias = functional.pad(bias, (0, spare), value=-255 * grid.scale)
        scales = kernel.abs().amax((1, 2)).clamp(min=0.01) / LARGEST_WEIGHT
        weights = (kernel / scales[:, None, None]).round().transpose(1, 2)[:, :, None]
        inputs = [
            *(state.name, *self.grid(state.grid)),
            self.constant(weights.numpy(), np.int8),
            self.constant(scales.numpy(), np.float32),
            self.constant(np.zeros(len(scales)), np.int8),
            *self.grid(grid),
            self.constant((bias / scales / state.grid.scale).round().numpy(), np.int32),
        ]
        layout = {"dilations": [1, max(step, 1)], "pads": [0, step, 0, step], "channels_last": 1}
        return Value(self.node("QLinearConv", inputs, **layout), grid)

    def model(
        self, inputs: list[str], outputs: dict[str, Value], indices: dict[str, int] | None = None
    ) -> onnx.ModelProto:
        """Inputs and outputs are matrices. `indices` has the number of axes of further inputs."""
        for name, value in outputs.items():
            self.nodes.append(helper.make_node("Identity", [value.name], [name]))
        sources, results = (
            [
                helper.make_tensor_value_info(name, onnx.TensorProto.UINT8, [None] * 2)
                for name in own
            ]
            for own in (inputs, list(outputs))
        )
        for name, axes in (indices or {}).items():
            sources.append(
                helper.make_tensor_value_info(name, onnx.TensorProto.INT64, [None] * axes)
            )
        graph = helper.make_graph(self.nodes, "tagger", sources, results, self.constants)
        versions = [helper.make_opsetid("", 18), helper.make_opsetid(RUNTIME, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=8)
