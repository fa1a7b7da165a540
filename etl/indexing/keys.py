"""What postings are sorted by. Each distinct value is made once, and tokens get its rank."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Ints, ranked
from suchas.etl.tagging.tokens import Tokens, column_of
from suchas.schema.codes import WordClass


def terms_of(tokens: Tokens) -> tuple[pa.Table, Ints]:
    """Return the distinct terms in the order of their keys, and each token's place among them."""
    terms = pa.concat_arrays([tokens.encoded_terms.dictionary, pa.array([""])])
    keys, ranks = ranked(column_of("indexing/keys", terms))
    firsts = np.zeros(len(keys), np.int32)
    firsts[ranks] = np.arange(len(ranks))
    return pa.table({"term_key": keys, "term": terms.take(firsts)}), ranks.take(tokens.term)


def left_texts_of(tokens: Tokens, classes: Ints) -> tuple[pa.Table, Ints]:
    """Return what the words are as left neighbours, in order, and each token's place among them."""
    uses = tokens.ids * len(WordClass) + classes
    is_used = np.zeros(len(tokens.vocabulary) * len(WordClass), bool)
    is_used[uses] = True
    words, codes = np.divmod(np.flatnonzero(is_used), len(WordClass))
    terms, written = tokens.terms.take(words), tokens.vocabulary.take(words)
    is_spelled = pc.and_(pa.array(codes != WordClass.OTHER), pc.not_equal(terms, written))
    texts = pc.binary_join_element_wise(
        terms, pa.array(codes).cast(pa.string()), pc.if_else(is_spelled, written, ""), " "
    )
    texts, ranks = ranked(pa.concat_arrays([texts, pa.array([f" {WordClass.OTHER:d} "])]))
    places = np.zeros(len(is_used), np.int32)
    places[is_used] = ranks[:-1]
    return pa.table({"left_text": texts}), np.append(places.take(uses), ranks[-1])
