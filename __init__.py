"""Open-domain information extraction in one DuckDB file.

with suchas.open("news.duckdb") as corpus:
    corpus.run(["articles/"])
    corpus.instances("company").df()
"""

import logging
from typing import TYPE_CHECKING

from suchas.etl.errors import Error, InUseError, ResourceError, UserError

if TYPE_CHECKING:
    from suchas.api import Corpus, Limits, extract, open

__all__ = [
    "Corpus",
    "Error",
    "InUseError",
    "Limits",
    "ResourceError",
    "UserError",
    "extract",
    "open",
]

logging.getLogger(__name__).addHandler(logging.NullHandler())


def __getattr__(name: str) -> object:
    """DuckDB is loaded when the API is first used."""
    if name not in __all__:
        raise AttributeError(f"module 'suchas' has no attribute '{name}'")
    from suchas import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
