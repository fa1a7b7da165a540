import random

import numpy as np
import pyarrow as pa
import pytest
import spacy
from spacy.tokens import Doc

from suchas.etl.store.files import engine
from suchas.etl.tagging.annotations import ARCS, TAGS, Annotations
from suchas.etl.tagging.network import STEP, Network
from suchas.etl.tagging.phrases import LONGEST_SENTENCE, Spans, analyse
from suchas.etl.tagging.pipeline import annotate
from suchas.etl.tagging.tokens import column_of, tokenize
from suchas.etl.tagging.trees import tree_of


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


def arcs_of(network, text):
    tokens = tokenize([text])
    labels, words = network(tokens), words_of(tokens)
    heads, arcs = tree_of(labels, analyse(tokens, labels).sentences)
    return {f"{words[heads[n]]} {ARCS[arcs[n]]} {word}" for n, word in enumerate(words)}


def assert_is_forest(tree, sentences):
    for start, stop in zip(*sentences, strict=True):
        heads = tree.heads[start:stop] - start
        assert ((heads >= 0) & (heads < stop - start)).all()
        (root,) = np.flatnonzero(tree.arcs[start:stop] == ARCS.index("ROOT"))
        assert heads[root] == root
        for _ in range(10):
            heads = heads[heads]
        assert (heads == root).all()


@pytest.mark.parametrize(
    ("text", "arcs"),
    [
        (
            "Nora Vance, a chemist, founded Tessel Labs in 1998.",
            "founded ROOT founded, founded nsubj Vance, Vance appos chemist, founded dobj Labs",
        ),
        (
            "The mill was built on land owned by the county.",
            "built nsubjpass mill, on pobj land, land acl owned, owned agent by",
        ),
        (
            "We sell metals such as copper, tin and zinc.",
            "metals prep as, as pobj copper, copper conj tin, tin conj zinc",
        ),
        ("acme did not buy the plant", "buy nsubj acme, buy neg not, buy dobj plant"),
        (
            "Regulator Approves Merger of Two Banks",
            "Approves nsubj Regulator, Approves dobj Merger",
        ),
        ("Rain fell. Rivers rose.", "fell ROOT fell, rose ROOT rose, rose nsubj Rivers"),
    ],
)
def test_words_get_their_heads_and_arcs(network, text, arcs):
    assert set(arcs.split(", ")) <= arcs_of(network, text)


def test_a_paragraphs_labels_do_not_depend_on_its_batch(network):
    paragraph = "Flies like a banana, and time, which no one sees, flies like an arrow in the dark"
    paragraph = f"{paragraph}, but {paragraph}; {paragraph} or {paragraph}. {paragraph}"
    alone = np.array(network(tokenize([paragraph])))
    for words_before in range(STEP - 140, STEP + 80, 7):
        batch = network(tokenize(["word " * words_before, paragraph, "said the end"]))
        assert (np.array(batch)[:, words_before:-3] == alone).all()


def test_labels_do_not_depend_on_where_windows_end(network):
    words = ["the", "firm", "sold", "and", ",", "of", "Lima", "which", "was", "ships", "to", "old"]
    paragraph = " ".join(random.Random(0).choices(words, k=3 * STEP))
    alone = np.array(network(tokenize([paragraph])))
    for words_before in (1, 17, 100, 1001):
        batch = network(tokenize(["word " * words_before, paragraph]))
        assert (np.array(batch)[:, words_before:] == alone).all()


@pytest.mark.parametrize(
    "paragraphs",
    [[], [""], ["Go"], ["", ". . .", "", "a"], ["and " * 5000], ["tin, " * 5000 + "and zinc"]],
)
def test_any_text_gives_trees_over_sentences_of_bounded_length(network, paragraphs):
    tokens = tokenize(paragraphs)
    labels = network(tokens)
    sentences = analyse(tokens, labels).sentences
    lengths = sentences.stops - sentences.starts
    assert lengths.max(initial=0) <= LONGEST_SENTENCE
    assert lengths.sum() == len(tokens)
    assert_is_forest(tree_of(labels, sentences), sentences)


@pytest.mark.parametrize("reach", [1, 3, 50, 2000])
def test_any_heads_become_trees(reach):
    chance = np.random.default_rng(reach)
    offsets = np.cumsum([0, LONGEST_SENTENCE, *chance.integers(1, 40, 300)])
    sentences, labels = Spans(offsets[:-1], offsets[1:]), Annotations.blank(offsets[-1])
    labels.head[:] = chance.integers(-reach, reach + 1, offsets[-1])
    labels.arc[:] = chance.integers(0, len(ARCS), offsets[-1])
    assert_is_forest(tree_of(labels, sentences), sentences)


@pytest.mark.parametrize(
    ("head", "heads"),
    [
        ([1, 0, -1], [1, 1, 1]),
        ([0, *[-1] * 900], [0, *range(900)]),  # deep, but a tree
        ([*[1] * 900, -900], [*range(1, 901), 900]),  # one long cycle
        ([0, 1, 1, -2], [0, 2, 3, 0]),  # a cycle loses its longest arc
        ([-1, 0, 5], [1, 1, 1]),  # heads outside the sentence
        ([0, -1, 0], [0, 0, 0]),  # two roots
    ],
)
def test_a_tree_keeps_every_head_that_it_can(head, heads):
    labels = Annotations.blank(len(head))
    labels.head[:] = head
    assert tree_of(labels, Spans(np.array([0]), np.array([len(head)]))).heads.tolist() == heads


def test_a_pipelines_parse_gives_heads_and_arcs():
    doc = Doc(
        spacy.blank("en").vocab,
        ["Cities", "grow", "here"],
        pos=["NOUN", "VERB", "ADV"],
        heads=[1, 1, 1],
        deps=["nsubj", "ROOT", "obl:unknown"],
    )
    labels = Annotations.blank(len(doc))
    annotate(doc, labels)
    assert labels.head.tolist() == [1, 0, -1]
    assert [ARCS[arc] for arc in labels.arc] == ["nsubj", "ROOT", "dep"]


def test_the_shortcuts_of_ingest_split_like_the_tokenizer():
    pieces = [
        *"aZé7ß$%.,;:()\"“”-–—/'&\u00ad\u0301",
        "St",
        "etc",
        "word",
        "com",
        "www",
        "n't",
        "1990",
        "'s",
        "’s",
    ]
    chance = random.Random(0)
    texts = ["".join(chance.choices(pieces, k=chance.randint(1, 5))) for _ in range(20_000)]
    expected = engine().execute("select split_words(unnest(?))", [texts]).fetchall()
    assert column_of("indexing/words", pa.array(texts)).to_pylist() == [own for (own,) in expected]


def test_the_file_knows_each_tag_by_its_letter(sample):
    letters = [chr(ord("A") + code) for code in range(len(TAGS))]
    rows = sample.sql("select tag_of(x), has_verb_tag(x) from unnest(?) as t (x)", letters)
    assert rows == [(tag, tag.startswith("VB")) for tag in TAGS]
