"""Logistic regression that starts from weights which are already known."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from threadpoolctl import threadpool_limits

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


def losses(log_odds: Floats, is_right: Flags) -> Floats:
    """Return how much each verdict surprises these odds."""
    return np.logaddexp(0, np.where(is_right, -log_odds, log_odds))


def fitted(
    design: Floats | sparse.csr_array, is_right: Flags, prior: Floats, penalties: Floats
) -> Floats:
    """Return the weights that minimise the losses plus `penalties / 2 * (weights - prior) ** 2`.

    Each penalty is above 0. An infinite one keeps its weight at the prior.
    """
    from scipy import optimize, special  # slow to import, and most builds fit nothing

    spreads, start, columns = penalties**-0.5, design @ prior, design.T

    def cost(moves: Floats) -> tuple[float, Floats]:
        log_odds = start + design @ (spreads * moves)
        slopes = spreads * (columns @ (special.expit(log_odds) - is_right)) + moves
        return losses(log_odds, is_right).sum() + moves @ moves / 2, slopes

    with threadpool_limits(1):  # sums in one order, so the same weights on any number of cores
        best = optimize.minimize(cost, np.zeros(len(prior)), jac=True, method="L-BFGS-B", tol=1e-10)
    weights: Floats = prior + spreads * best.x
    return weights
