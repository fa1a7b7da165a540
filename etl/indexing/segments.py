"""The work of one worker: some documents into a segment, their sorted rows of the index."""

import tempfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import looked_up, offsets_of
from suchas.etl.build.plan import ARC_TABLES
from suchas.etl.build.readings import readings_of
from suchas.etl.extract.referents.documents import Documents
from suchas.etl.indexing.english import not_english
from suchas.etl.indexing.pages import metadata_with_pages
from suchas.etl.indexing.postings import Index, index_of
from suchas.etl.readers.records import Document
from suchas.etl.tagging.taggers import tagger_named
from suchas.etl.tagging.tokens import Tokens, tokenize

PAGE = 8192  # rows that are read back at a time
LATE_PLACE = 100  # a later part of a document counts on from here, so as not to seem its opening

Pages = Iterator[pa.RecordBatch]


class Segment(NamedTuple):
    """An index that waits on disk to be stored."""

    folder: Path
    documents: int  # that start in it; none if it is a later part of a very long one
    is_open: bool  # the next segment goes on with its document
    sentences: int
    words: int
    key_bytes: int
    last_source: str
    not_english: int  # documents
    other_words: int  # in those

    def pages(self, table: str) -> Pages:
        with pa.OSFile(str(self.folder / table)) as file:
            yield from pa.ipc.open_stream(file)


def with_later_places(sentences: pa.Table) -> pa.Table:
    places = pa.array(sentences["place"].to_numpy() + LATE_PLACE)
    return sentences.set_column(sentences.column_names.index("place"), "place", places)


def parsed(documents: list[Document], tagger: str) -> tuple[Index, Tokens]:
    """Return the rows of the documents and of their index, numbered from 0, and their tokens."""
    paragraphs = [document.paragraphs() for document in documents]
    tokens = tokenize(list(chain.from_iterable(paragraphs)))
    first_paragraphs = offsets_of(np.array(list(map(len, paragraphs))))
    bounds = tokens.paragraphs.take(first_paragraphs)
    titles = pa.array([document.title for document in documents], pa.string())
    index = index_of(tokens, tagger_named(tagger)(tokens), Documents(bounds[:-1], titles))
    if not documents[0].is_start:
        index["tagged_sentences"] = with_later_places(index["tagged_sentences"])
    numbers = index["tagged_sentences"]["document_number"].to_numpy()
    metadata = metadata_with_pages(documents, first_paragraphs, tokens, index["tagged_sentences"])
    columns = {
        **{
            name: pa.array([getattr(document, name) for document in documents], pa.string())
            for name in ("document_id", "title", "source", "digest")
        },
        "metadata": pa.array(metadata, pa.string()),
        "date": pa.array([document.date for document in documents], pa.date32()),
        "sentence_count": np.bincount(numbers, minlength=len(documents)),
        "word_count": np.diff(np.flatnonzero(tokens.has_space).searchsorted(bounds)),
        "document_number": np.arange(len(documents)),
    }
    others = pa.table({"word_count": columns["word_count"][not_english(tokens, bounds)]})
    ends = pa.table({"is_start": [documents[0].is_start], "is_end": [documents[-1].is_end]})
    return {"documents": pa.table(columns), "not_english": others, "ends": ends, **index}, tokens


def with_keys(index: Index) -> Index:
    """Return the index as it is stored, where a posting has its keys and not their places."""
    terms, texts = (index[name][0].combine_chunks() for name in ("terms", "left_texts"))
    words = index["word_postings"]
    for place, keys in enumerate((terms, texts)):  # few rows are read, so these are not spelled out
        encoded = pa.DictionaryArray.from_arrays(words[place].combine_chunks(), keys, safe=False)
        words = words.set_column(place, words.column_names[place], encoded)
    phrases = looked_up(index["phrase_postings"], {"next_key": terms, "second_key": terms})
    return index | {"word_postings": words, "phrase_postings": phrases}


def indexed(documents: list[Document], tagger: str) -> Index:
    """Return all the rows that are stored of the documents."""
    index, tokens = parsed(documents, tagger)
    index |= readings_of(with_keys(index), tokens=tokens)
    return {name: table for name, table in index.items() if name not in ARC_TABLES}


def written(index: Index, parent: Path) -> Segment:
    folder = Path(tempfile.mkdtemp(dir=parent))
    for name, table in index.items():
        with (
            pa.OSFile(str(folder / name), "wb") as file,
            pa.ipc.new_stream(file, table.schema) as stream,
        ):
            stream.write_table(table, PAGE)
    documents = index["documents"]
    words = int(documents["word_count"].to_numpy().sum())
    sentences = len(index["tagged_sentences"])
    key_bytes, source = index["left_texts"].nbytes, documents["source"][-1].as_py()
    others = index["not_english"]["word_count"].to_pylist()
    [ends] = index["ends"].to_pylist()
    started, foreign = (len(documents), len(others)) if ends["is_start"] else (0, 0)
    is_open = not ends["is_end"]
    return Segment(
        folder, started, is_open, sentences, words, key_bytes, source, foreign, sum(others)
    )


def segment_of(documents: list[Document], tagger: str, parent: Path) -> Segment:
    return written(indexed(documents, tagger), parent)
