import random

import numpy as np
import pyarrow as pa
import pytest

from suchas.etl.tagging.annotations import TAGS
from suchas.etl.tagging.network import Network
from suchas.etl.tagging.phrases import LONGEST_SENTENCE, analyse
from suchas.etl.tagging.tokens import column_of, tokenize, tokenizer


@pytest.fixture(scope="module")
def network():
    return Network()


def words_of(tokens):
    return tokens.vocabulary.take(tokens.ids).to_pylist()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("St. Louis isn't the world's", "St. Louis is n't the world 's"),
        ("an F-150, e.g. (U.S.)", "an F-150 , e.g. ( U.S. )"),
        ("O'Brien's AT&T C++ well-known", "O'Brien 's AT&T C++ well - known"),
        ("$3.50 or 1,000 in 1990-95.", "$ 3.50 or 1,000 in 1990 - 95 ."),
        ("see https://a.example/b.", "see https://a.example/b ."),
        ("cafe\u0301\u00a0soft\u00adware", "café software"),
    ],
)
def test_words_split_alike_in_any_case(text, words):
    assert words_of(tokenize([text])) == words.split()
    for case in (str.lower, str.upper):
        assert words_of(tokenize([case(text)])) == case(words).split()


def test_tags_sentences_phrases_and_names(network):
    tokens = tokenize(
        ["Microsoft CEO Steve Ballmer met Dr. Lee. The old bank joined Bank of America."]
    )
    labels, words = network(tokens), words_of(tokens)
    sentences, phrases, names = (
        [" ".join(words[start:stop]) for start, stop in zip(*spans, strict=True)]
        for spans in analyse(tokens, labels)[:3]
    )
    assert sentences[1:] == ["The old bank joined Bank of America ."]
    assert [TAGS[tag] for tag in labels.tag[-8:-4]] == ["DT", "JJ", "NN", "VBD"]
    assert phrases == ["Microsoft CEO Steve Ballmer", "Dr. Lee", "The old bank", "Bank of America"]
    assert names[:3] == ["Microsoft", "CEO", "Steve Ballmer"]


def test_a_paragraphs_labels_do_not_depend_on_its_batch(network):
    paragraph = "Flies like a banana, and time flies like an arrow in the dark"
    alone = np.array(network(tokenize([paragraph])))
    for words_before in range(1990, 2030, 3):
        batch = network(tokenize(["word " * words_before, paragraph, "the end"]))
        assert (np.array(batch)[:, words_before:-2] == alone).all()


def test_an_endless_sentence_is_cut(network):
    tokens = tokenize(["and " * 5000])
    starts, stops = analyse(tokens, network(tokens)).sentences
    assert (stops - starts).max() <= LONGEST_SENTENCE
    assert (stops - starts).sum() == 5000


def test_the_shortcuts_of_ingest_split_like_the_tokenizer():
    pieces = [
        *"aZé7ß.,;:()\"“”-–—/'&\u00ad\u0301",
        "St",
        "etc",
        "word",
        "com",
        "www",
        "n't",
        "1990",
    ]
    chance = random.Random(0)
    texts = ["".join(chance.choices(pieces, k=chance.randint(1, 5))) for _ in range(20_000)]
    expected = tokenizer().execute("select split_words(unnest(?))", [texts]).fetchall()
    assert column_of("indexing/words", pa.array(texts)).to_pylist() == [own for (own,) in expected]


def test_the_file_knows_each_tag_by_its_letter(sample):
    letters = [chr(ord("A") + code) for code in range(len(TAGS))]
    rows = sample.sql("select tag_of(x), has_verb_tag(x) from unnest(?) as t (x)", letters)
    assert rows == [(tag, tag.startswith("VB")) for tag in TAGS]
