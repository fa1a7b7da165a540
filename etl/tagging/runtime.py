"""ONNX Runtime, with its telemetry off. Nothing else in the package imports it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

SWITCH = "ORT_DISABLE_TELEMETRY"
SWITCHING = Lock()  # or one thread could put the variable back while another relies on it


@contextmanager
def telemetry_off() -> Iterator[None]:
    """The variable is read once, as the runtime starts, so it need not stay set."""
    with SWITCHING:
        before = os.environ.get(SWITCH)
        os.environ[SWITCH] = "1"
        try:
            yield
        finally:
            if before is None:
                os.environ.pop(SWITCH, None)
            else:
                os.environ[SWITCH] = before


def session_of(model: Path) -> Any:
    with telemetry_off():
        import onnxruntime

        onnxruntime.disable_telemetry_events()  # in case the caller has started it already
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for each size of input
        return onnxruntime.InferenceSession(model, options)
