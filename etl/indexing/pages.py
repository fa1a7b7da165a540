"""The pages of PDFs, from places of words to places of sentences. The macro page_of reads them."""

import json

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Ints, offsets_of
from suchas.etl.readers.records import METADATA, Document
from suchas.etl.tagging.tokens import Tokens


def metadata_with_pages(
    documents: list[Document], first_paragraphs: Ints, tokens: Tokens, sentences: pa.Table
) -> list[str | None]:
    metadata = [document.metadata for document in documents]
    if not any(document.page_turns for document in documents):
        return metadata
    word_starts = np.append(0, np.flatnonzero(tokens.has_space) + 1)
    sentence_starts = offsets_of(pc.binary_length(sentences["tags"]).to_numpy())
    for number, document in enumerate(documents):
        if document.page_turns:
            paragraphs, words, pages = np.array(document.page_turns).T
            openings = tokens.paragraphs.take(first_paragraphs[number] + paragraphs, mode="clip")
            turns = word_starts.take(word_starts.searchsorted(openings) + words, mode="clip")
            first = sentence_starts.searchsorted(tokens.paragraphs[first_paragraphs[number]])
            places = sentence_starts.searchsorted(turns) - first + 1
            starts = dict(zip(places.tolist(), pages.tolist(), strict=True))
            own = json.loads(document.metadata or "{}") | {"page_starts": list(starts.items())}
            metadata[number] = METADATA.encode(own)
    return metadata
