"""The work of one worker: a batch of documents into rows of the index."""

from functools import cache
from itertools import chain

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import offsets_of
from suchas.etl.postings import Index, index_of
from suchas.etl.readers.records import Document
from suchas.etl.tagging.annotations import Tagger
from suchas.etl.tagging.network import Network
from suchas.etl.tagging.tokens import tokenize

BUILT_IN = "built-in"


@cache
def tagger_named(name: str) -> Tagger:
    if name == BUILT_IN:
        return Network()
    from suchas.etl.tagging.pipeline import Pipeline  # spaCy takes a second to import

    return Pipeline(name)


def indexed(documents: list[Document], tagger: str) -> tuple[pa.Table, Index]:
    """Return the documents' rows and their index, numbered from 0."""
    paragraphs = [document.paragraphs() for document in documents]
    tokens = tokenize(list(chain.from_iterable(paragraphs)))
    bounds = tokens.paragraphs.take(offsets_of(np.array(list(map(len, paragraphs)))))
    index = index_of(tokens, tagger_named(tagger)(tokens), bounds[:-1])
    numbers = index.tagged_sentences["document_number"].to_numpy()
    columns = {
        **{
            name: pa.array([getattr(document, name) for document in documents], pa.string())
            for name in ("document_id", "title", "source", "metadata", "digest")
        },
        "sentence_count": np.bincount(numbers, minlength=len(documents)),
        "word_count": np.diff(np.flatnonzero(tokens.has_space).searchsorted(bounds)),
        "document_number": np.arange(len(documents)),
    }
    return pa.table(columns), index
