"""What the scorer sees of a reading: its words, their neighbours and the path of arcs between.

A reading has a name (the instance or object), a noun (the label, relation or verb) and, if it is
a fact, a subject. Each slot of the network's input is the sum of a few embeddings.
"""

from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, offsets_of, ranges
from suchas.etl.scoring.sentences import Grammar, Sentences
from suchas.etl.tagging.annotations import ARCS, TAGS
from suchas.etl.tagging.features import Lexicon, embedding_rows
from suchas.etl.tagging.tokens import Tokens, column_of

KINDS = ("pair", "noun", "verb")
ENDS = ("name", "noun", "subject")
TRAITS = {"traits": 12, "name_traits": 5, "noun_traits": 5, "subject_traits": 5}  # at most
GRAMMARS = 1 + len(TAGS) * len(ARCS)
DEPTH = 5  # arcs that a path climbs from each end
STEPS = np.array([-24, -12, -7, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 7, 10, 14, 20, 30, 45])
BUCKETS = STEPS.searchsorted(np.arange(STEPS[0], STEPS[-1] + 2))
MEASURES, PATHS = 16, 2048
FIXED_TRAITS = 1 + MEASURES * (len(STEPS) + 1) + PATHS  # the rows before those of named traits
TEXT_SLOTS = 3 * len(ENDS)  # the first slots, which have the ends' own texts
PRODUCTS = ((0, 3), (2, 5), (0, 6), (3, 6))  # slots whose likeness the network is given


class Features(NamedTuple):
    rows: Ints  # for each distinct word, the rows of its embeddings
    words: Ints  # for each token, its word
    grammars: Ints  # and its tag and arc, from 1, or 0 in a name's or label's own text
    token_slots: list[Ints]  # a column for each reading, of some tokens; -1 is none
    named_slots: list[tuple[Ints, Ints]]  # columns of named traits (0 is none), and each one's own
    trait_slots: list[Ints]  # a column for each reading, of the other traits
    kinds: Ints

    def all_traits(self) -> list[Ints]:
        return [table.take(own, axis=1) for table, own in self.named_slots] + self.trait_slots


def text_slots(starts: Ints, stops: Ints) -> list[Ints]:
    """Return a text's last word, its first, and its last four."""
    last_words = stops - np.arange(1, 5, dtype=np.int32)[:, None]
    last_words[last_words < starts] = -1
    return [last_words[:1], starts[None], last_words]


def spread(firsts: Ints, lasts: Ints, count: int) -> Ints:
    """Return up to so many tokens of each range, evenly apart."""
    sizes = np.maximum(lasts - firsts + 1, count)
    tokens = firsts + np.arange(count, dtype=np.int32)[:, None] * sizes // count
    return np.where(tokens <= lasts, tokens, -1)


def path_of(grammar: Grammar, ones: Ints, others: Ints) -> tuple[Ints, Ints, Ints, Ints]:
    """Return the words between two ends, a number for the arcs, and how far each end climbs."""
    chains = [np.stack([ends] * DEPTH) for ends in (ones, others)]
    for chain in chains:
        for step in range(1, DEPTH):
            chain[step] = grammar.parents.take(chain[step - 1])
    one, other = (grammar.leaders.take(chain) for chain in chains)
    none = len(grammar.leaders) - 1
    meetings = (np.where(one == none, -1, one)[:, None] == other).reshape(DEPTH**2, -1)
    meetings[-1] = True
    up, down = np.divmod(meetings.argmax(0), DEPTH)
    steps = np.arange(DEPTH)[:, None]
    number: Any = 0
    for leaders, height in ((one, up), (other, down)):
        arcs = np.where(steps < height, grammar.arcs.take(leaders) + 1, 0)
        number = (number * 7919 + (arcs * 47**steps).sum(0)) % 1_000_003
    between = np.vstack(
        [
            np.where(steps[1:4] <= up, chains[0][1:4], none),
            np.where(steps[1:3] < down, chains[1][1:3], none),
        ]
    )
    return np.where(between == none, -1, between), number % PATHS, up, down


def split_traits(claims: pa.Table, column: str) -> tuple[pa.Array, pa.Array, Ints]:
    """Return the traits of each distinct text as lists and end to end, and each row's text."""
    texts = claims[column].combine_chunks().dictionary_encode()
    lists = pc.split_pattern(texts.dictionary, "|")
    named = pc.binary_join_element_wise(column, lists.flatten(), ": ")
    return lists, named, texts.indices.to_numpy()


def trait_slot(claims: pa.Table, column: str, known: pa.Array) -> tuple[Ints, Ints]:
    lists, named, texts = split_traits(claims, column)
    numbers = pc.index_in(named, known).fill_null(-FIXED_TRAITS).to_numpy() + FIXED_TRAITS
    sizes = np.diff(lists.offsets.to_numpy())
    table = np.zeros((len(lists), max(sizes.max(), TRAITS[column])), np.int32)
    table[np.repeat(np.arange(len(lists)), sizes), ranges(np.zeros_like(sizes), sizes)] = numbers
    return table.T[: TRAITS[column]], texts


class Span(NamedTuple):
    """The first and last token of one end of each reading, or the token that stands for none."""

    first: Ints
    last: Ints
    is_there: Flags


def span_of(claims: pa.Table, end: str, starts: Ints, none: int) -> Span:
    first, last = (claims[f"{end}_{edge}"].to_numpy() for edge in ("first", "last"))
    tokens = (np.where(last > 0, starts + place - 1, none) for place in (first, last))
    return Span(next(tokens), next(tokens), last > 0)


def joint_tokens(sentences: Sentences, rows: Ints, texts: pa.Array) -> Tokens:
    """Return the words of some sentences and then of the texts, each of which is a paragraph."""
    sizes = np.diff(sentences.bounds).take(rows)
    ids = sentences.tokens.ids.take(ranges(sentences.bounds.take(rows), sizes))
    is_used = np.zeros(len(sentences.tokens.vocabulary), bool)
    is_used[ids] = True
    used, split = sentences.tokens.vocabulary.filter(is_used), pc.split_pattern(texts, " ")
    words = pa.concat_arrays([used, split.flatten()]).dictionary_encode()
    new_terms = column_of("indexing/terms", words.dictionary[len(used) :])
    terms = pa.concat_arrays([sentences.tokens.terms.filter(is_used), new_terms])
    ids = np.append(offsets_of(is_used).take(ids), words.indices[len(used) :])
    bounds = offsets_of(np.append(sizes, np.diff(split.offsets.to_numpy())))
    return Tokens(words.dictionary, terms, ids, np.ones(len(ids), bool), bounds)


def features_of(
    claims: pa.Table, lexicon: Lexicon, traits: pa.Array, sentences: Sentences | None = None
) -> Features:
    """`claims` has the columns of sql/extract/claims.sql, and its sentences' if none are given."""
    ids, openings, own = np.unique(claims["sentence_id"], return_index=True, return_inverse=True)
    sentences = sentences or Sentences.of(claims.take(openings))
    rows = sentences.table["sentence_id"].to_numpy().searchsorted(ids)
    grammar = Grammar.of(*(sentences.table[name].take(rows) for name in ("tags", "heads", "arcs")))
    texts = pa.concat_arrays([claims[end].fill_null("").combine_chunks() for end in ENDS])
    encoded = texts.dictionary_encode()
    tokens = joint_tokens(sentences, rows, encoded.dictionary)
    bounds, none = tokens.paragraphs, len(grammar.tags) - 1
    start, stop = bounds.take(own), bounds.take(own + 1)
    name, noun, subject = spans = [span_of(claims, end, start, none) for end in ENDS]

    slots: list[Ints] = []
    measures: list[Ints] = [stop - start]
    for numbers in encoded.indices.to_numpy().reshape(len(ENDS), -1) + len(rows):
        slots += text_slots(bounds.take(numbers), bounds.take(numbers + 1))
        measures.append(bounds.take(numbers + 1) - bounds.take(numbers))
    for first, last, is_there in spans:
        for near in (first - 2, first - 1, last, last + 1, last + 2, grammar.parents.take(last)):
            slots.append(np.where(is_there & (near >= start) & (near < stop), near, -1)[None])
        measures.append(np.where(is_there, last - first + 1, 0))
    paths = []
    for first, last, is_there in (name, subject):
        between, number, up, down = path_of(grammar, last, noun.last)
        gap = np.where(last < noun.last, last - noun.first, first - noun.last)
        slots.append(between)
        paths.append(np.where(is_there & noun.is_there, FIXED_TRAITS - 1 - number, 0))
        measures += [np.where(is_there & noun.is_there, amount, 0) for amount in (gap, up, down)]
    left, right = np.minimum(name.last, noun.last), np.maximum(name.first, noun.first)
    slots.append(spread(left + 1, np.where(noun.is_there, right - 1, left), 6))
    slots.append(spread(noun.first, np.where(noun.is_there, noun.last - 1, -1), 4))
    slots.append(spread(start, stop - 1, 8))
    kinds = pc.index_in(claims["kind"], pa.array(KINDS)).to_numpy()
    measures += [name.first - start, stop - name.last, kinds]

    buckets = BUCKETS.take(np.stack(measures) - STEPS[0], mode="clip")
    buckets += 1 + (len(STEPS) + 1) * np.arange(MEASURES)[:, None]
    named = [trait_slot(claims, column, traits) for column in TRAITS]
    trait_slots = [buckets, np.stack(paths)]
    grammars = np.zeros(len(tokens), np.int32)
    grammars[:none] = (1 + grammar.tags * len(ARCS) + grammar.arcs)[:none]
    return Features(
        embedding_rows(tokens, lexicon), tokens.ids, grammars, slots, named, trait_slots, kinds
    )
