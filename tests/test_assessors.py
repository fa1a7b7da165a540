import numpy as np
import pytest
from scipy.optimize import minimize, rosen

from suchas.etl.answers.assessors.pmi import naive_bayes
from suchas.etl.answers.assessors.simplex import lowest_point
from suchas.etl.answers.assessors.urns import Urn, equation_1, fitted_urn, two_urn_probability


@pytest.mark.parametrize(
    ("errors", "ratio", "n", "expected"),
    [(2000, 9, 10_000, 0.930337), (2000, 9, 20_000, 0.196372), (20_000, 90, 10_000, 0.998827)],
)
def test_the_papers_three_examples(errors, ratio, n, expected):
    assert equation_1(3, n, [ratio] * 2000, [1] * errors) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(("targets", "skew", "draws"), [(200, 0.8, 10_000), (20_000, 0.9, 50_000)])
def test_the_zipf_model_agrees_with_equation_1_on_every_label(targets, skew, draws):
    right, wrong = np.arange(1.0, targets + 1) ** -skew, 1 / np.arange(1.0, 1e6 + 1)
    balls = 0.9 * right / right.sum(), 0.1 * wrong / wrong.sum()
    counts = [1, 2, 3, 5, 10, 50]
    exact = [equation_1(k, draws, *balls) for k in counts]
    assert Urn(draws, targets, skew, 0.9).probability(counts) == pytest.approx(exact, abs=2e-3)


@pytest.mark.parametrize(
    "truth", [Urn(10_000, 200, 0.8, 0.9), Urn(50_000, 20_000, 0.9, 0.9), Urn(8000, 300, 0.7, 0.6)]
)
def test_fitting_recovers_known_parameters(truth):
    random = np.random.default_rng(0)
    sets = []
    for size, skew, share in (
        (truth.targets, truth.skew, truth.precision),
        (1e6, 1, 1 - truth.precision),
    ):
        weights = np.arange(1.0, size + 1) ** -skew
        sets.append(random.multinomial(round(truth.draws * share), weights / weights.sum()))
    counts = np.concatenate(sets)
    urn = fitted_urn(counts[counts > 0])
    assert urn.targets == pytest.approx(truth.targets, rel=0.3)
    assert urn.skew == pytest.approx(truth.skew, abs=0.2)
    assert urn.precision == pytest.approx(truth.precision, abs=0.06)
    assert urn.unseen() == pytest.approx((sets[0] == 0).sum(), rel=0.5, abs=2)


@pytest.mark.parametrize("counts", [[1], [1, 1], [5_000_000], [3_000_000, 900_000, *[1] * 50_000]])
def test_urns_stays_finite(counts):
    urn = fitted_urn(counts)
    chances = two_urn_probability(urn, counts, np.zeros(len(counts), int))
    assert np.isfinite(urn.unseen())
    assert ((chances >= 0) & (chances <= 1)).all()


def test_a_spread_count_is_better_and_a_higher_one_never_worse():
    left, right = np.array([[2, 0], [0, 2], [1, 1], *([k, 0] for k in (3, 5, 10, 50))]).T
    chances = two_urn_probability(Urn(50_000, 20_000, 0.9, 0.9), left, right)
    assert chances[2] > max(chances[:2])
    assert (np.diff(chances[[0, 3, 4, 5, 6]]) >= 0).all()


def test_pmi_trusts_the_discriminator_that_parts_the_seeds():
    positives = np.array([[0.05, 0.2], [0.08, 0.0], [0.06, 0.2], [0.04, 0.0]])
    negatives = np.array([[0.001, 0.2], [0.0, 0.0], [0.002, 0.2], [0.0, 0.0]])
    member, frequent_error = naive_bayes(np.array([[0.03, 0], [0.001, 0.2]]), positives, negatives)
    assert member > 0.8 > 0.2 > frequent_error


@pytest.mark.parametrize(
    "assessor", ["combined", "probability", "frequency", "noisy-or", "urns", "pmi"]
)
def test_each_assessor_ranks_the_same_rows(sample, assessor):
    for command, name in ((["instances", "city"], "instance"), (["relation", "capital"], "object")):
        rows = sample.rows(*command, "--assessor", assessor)
        scores = [float(row["score"]) for row in rows]
        assert scores == sorted(scores, reverse=True)
        assert len(set(scores)) > 1
        assert sorted(row[name] for row in rows) == sorted(sample.column(name, *command))
        if assessor == "noisy-or":
            assert scores == pytest.approx([1 - 0.1 ** int(row["frequency"]) for row in rows])


@pytest.mark.parametrize("seed", range(4))
def test_the_simplex_ends_where_scipys_does(seed):
    corners = np.random.default_rng(seed).normal(size=(4, 3))

    def cost(point):  # the ripples make it shrink
        return rosen(point) + 30 * np.sin(9 * point).sum()

    options = {"initial_simplex": corners, "xatol": 0.01, "fatol": 0.01}
    expected = minimize(cost, corners[0], method="Nelder-Mead", options=options).x
    assert lowest_point(cost, corners, 0.01) == pytest.approx(expected)
