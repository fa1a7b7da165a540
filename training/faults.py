"""What the teacher and the student learn: whether each of a reading's three parts is sound."""

import torch
from torch.nn import functional

PARTS = {"names": "n", "label": "l", "said": "s"}  # and the judge's letter for a fault there


def targets_of(faults: list[str]) -> torch.Tensor:
    """Return for each verdict its parts, then the whole. "?" is a fault in an unknown part."""
    rows = [
        [-1 if own == "?" else letter not in own for letter in PARTS.values()] + [not own]
        for own in faults
    ]
    return torch.tensor(rows, dtype=torch.float)


def loss_of(scores: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    """The chance that a reading is right is the product of its parts' chances."""
    parts, whole = targets[:, :-1], targets[:, -1]
    each = functional.binary_cross_entropy_with_logits(scores, parts, reduction="none")
    right = functional.logsigmoid(scores).sum(1).clamp(max=-1e-6)
    together = -whole * right - (1 - whole) * (-right.expm1()).log()
    return together + 0.7 * (each * (parts >= 0)).sum(1)
