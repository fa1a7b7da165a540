"""Nelder and Mead's search for a minimum. SciPy takes longer to import than a look-up may."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

MOST_ROUNDS = 500


def lowest_point(cost: Callable[[Floats], float], corners: Floats, tolerance: float) -> Floats:
    """Move the worst corner until the corners, and their costs, are within the tolerance."""
    costs = np.array([cost(corner) for corner in corners])
    for _ in range(MOST_ROUNDS):
        order = costs.argsort()
        corners, costs = corners[order], costs[order]
        if max(np.abs(corners - corners[0]).max(), costs[-1] - costs[0]) <= tolerance:
            break
        centre = corners[:-1].mean(axis=0)
        away = centre - corners[-1]
        point, value = centre + away, cost(centre + away)
        if value < costs[0]:
            if (further := cost(centre + 2 * away)) < value:
                point, value = centre + 2 * away, further
        elif value >= costs[-2]:
            bar = min(value, costs[-1])
            point = centre + away / (2 if value < costs[-1] else -2)
            if (value := cost(point)) > bar:
                corners = (corners + corners[0]) / 2
                costs = np.array([cost(corner) for corner in corners])
                continue
        corners[-1], costs[-1] = point, value
    lowest: Floats = corners[costs.argmin()]
    return lowest
