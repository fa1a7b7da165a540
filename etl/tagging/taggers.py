"""A tagger by its name."""

from functools import cache, partial

from suchas.etl.tagging.annotations import Tagger
from suchas.etl.tagging.hiding import tagged_in_part
from suchas.etl.tagging.network import Network

BUILT_IN = "built-in"


@cache
def tagger_named(name: str) -> Tagger:
    if name == BUILT_IN:
        return partial(tagged_in_part, Network())
    from suchas.etl.tagging.pipeline import Pipeline  # spaCy takes a second to import

    return partial(tagged_in_part, Pipeline(name))
