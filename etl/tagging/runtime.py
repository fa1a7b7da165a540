"""ONNX Runtime, with its telemetry off. Nothing else in the package imports it."""

import os
from pathlib import Path
from typing import Any

SWITCH = "ORT_DISABLE_TELEMETRY"


def session_of(model: Path) -> Any:
    """The variable is read once, as the runtime starts, so it need not stay set."""
    before = os.environ.get(SWITCH)
    os.environ[SWITCH] = "1"
    try:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        return onnxruntime.InferenceSession(model, options)
    finally:
        if before is None:
            os.environ.pop(SWITCH, None)
        else:
            os.environ[SWITCH] = before
