"""Which words and affixes get an embedding, and what is known of the words beforehand."""

import numpy as np
import pyarrow as pa
import torch
from spacy.language import Language
from torch.nn import functional

from suchas.etl.tagging.features import Lexicon, affixes_of
from suchas.etl.tagging.tokens import Tokens

VECTOR_WIDTH = 192
KEPT = {
    "term": 80_000,
    "prefix1": 150,
    "prefix3": 4000,
    "suffix2": 800,
    "suffix3": 4000,
    "suffix4": 6000,
}


def lexicon_of(tokens: Tokens, teacher: Language) -> Lexicon:
    """Keep each affix's commonest values, and the terms that the teacher knows best."""
    counts = np.bincount(tokens.ids, minlength=len(tokens.vocabulary))
    known = [teacher.vocab.strings[key] for key in list(teacher.vocab.vectors.key2row)[:60_000]]
    common = pa.array([word for word in known if word.isalpha() and word.islower()])
    terms = pa.concat_arrays([tokens.terms, common])
    counts = np.append(counts, np.full(len(common), 3))
    lexicon = {}
    for name, values in affixes_of(terms).items():
        totals = (
            pa.table({"value": values, "n": counts}).group_by("value").aggregate([("n", "sum")])
        )
        ranked = totals.sort_by([("n_sum", "descending"), ("value", "ascending")])
        lexicon[name] = ranked["value"].combine_chunks()[: KEPT[name]]
    return lexicon


def word_vectors(terms: pa.Array, teacher: Language) -> torch.Tensor:
    vector = teacher.vocab.get_vector
    both = [np.array([vector(term), vector(term.title())]).ravel() for term in terms.to_pylist()]
    vectors = functional.normalize(torch.tensor(np.array(both)))
    vectors -= vectors.mean(0)
    reduced = vectors @ torch.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -VECTOR_WIDTH:]
    reduced *= 0.5 / reduced.std(0).sqrt() / reduced.std().sqrt()
    return torch.cat([torch.zeros(1, VECTOR_WIDTH), reduced])
