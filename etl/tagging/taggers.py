"""A tagger by its name."""

from functools import cache, partial

from suchas.etl.tagging.annotations import Tagger
from suchas.etl.tagging.network import Network
from suchas.etl.tagging.prefixes import tagged_past_prefixes

BUILT_IN = "built-in"


@cache
def tagger_named(name: str) -> Tagger:
    if name == BUILT_IN:
        return partial(tagged_past_prefixes, Network())
    from suchas.etl.tagging.pipeline import Pipeline  # spaCy takes a second to import

    return partial(tagged_past_prefixes, Pipeline(name))
