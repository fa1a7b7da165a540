"""More things like these, from shared lists, shared classes and shared contexts."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray

from suchas.sql import script

MOST_CANDIDATES = 3000  # from each sign
RECRUITS = 8  # the best of the first round, which vote in the second


class Likes(NamedTuple):
    rows: pa.Table  # instance, score, alike (by context), lists and is_seed; best first
    label: str | None  # the class that the seeds share


def relative(votes: NDArray[np.float64]) -> NDArray[np.float64]:
    """Scale votes by the tenth best, with diminishing returns."""
    bar = np.sort(votes[votes > 0])[-10:].min(initial=np.inf)
    scaled: NDArray[np.float64] = votes / (votes + 0.5 * bar)
    return scaled


def cosines(rows: pa.Table, weights: dict[str, float]) -> NDArray[np.float64]:
    """Return each row's cosine to the seeds' centre, or NaN if either has no vector."""
    similarity = np.full(len(rows), np.nan)
    has_vector = rows["vector"].is_valid()
    names = rows["instance"].filter(has_vector).to_pylist()
    if shares := [weights.get(name, 0) for name in names]:
        vectors = pc.list_flatten(rows["vector"]).to_numpy().reshape(len(names), -1) / 127
        centre = shares @ vectors
        if centre.any():
            similarity[has_vector.to_numpy()] = vectors @ centre / np.linalg.norm(centre)
    return similarity


def scored(connection: DuckDBPyConnection, weights: dict[str, float]) -> Likes:
    total = sum(weights.values())
    parameters = {
        "seeds": list(weights),
        "weights": [weight / total for weight in weights.values()],
        "most": MOST_CANDIDATES,
    }
    rows = connection.sql(script("answers/likeness"), params=parameters).to_arrow_table()
    # A very common name is in many lists by chance.
    listed = relative(rows["list_votes"].to_numpy() / (rows["occurrences"].to_numpy() + 50) ** 0.4)
    classed = relative(rows["class_votes"].to_numpy())
    cosine = cosines(rows, weights)
    alike = np.nan_to_num(cosine, nan=0.4).clip(0, 1) ** 2
    scores = ((listed + 0.1) * (classed + 0.1) * (alike + 0.1)) ** (1 / 3) - 0.1
    columns = {"score": scores.round(6), "alike": pa.array(cosine, from_pandas=True)}
    table = pa.table({"instance": rows["instance"], "lists": rows["lists"], **columns})
    return Likes(table.sort_by([("score", "descending")]), pc.max(rows["label"]).as_py())


def likes_of(connection: DuckDBPyConnection, seeds: list[str]) -> Likes:
    is_seed = pc.field("instance").isin(pa.array(seeds, pa.string()))
    weights = {seed: 1 / len(seeds) for seed in seeds}
    likes = scored(connection, weights)
    if len(seeds) < RECRUITS:
        is_close = (pc.field("lists") > 0) | (pc.field("alike") >= 0.5)  # a class has many senses
        best = likes.rows.filter(~is_seed & is_close)["instance"][:RECRUITS]
        likes = scored(connection, weights | dict.fromkeys(best.to_pylist(), 1.5 / RECRUITS))
    flags = pc.is_in(likes.rows["instance"], pa.array(seeds, pa.string()))
    return Likes(likes.rows.append_column("is_seed", flags), likes.label)
