"""What is known of a word beforehand: the kind of thing that a noun means, and a name's gender."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import count
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from suchas.etl.arrays import Flags, Ints, places_in
from suchas.etl.extract.parse import Parse, matches
from suchas.etl.extract.words import FOLDER, listed
from suchas.etl.tagging.annotations import KINDS

DATA = FOLDER.parent
GIVEN_NAMES = DATA / "given_names.tsv.gz"
UNKNOWN = 0
PERSON, ORGANIZATION, PLACE, WORK, THING, GROUP, TIME = range(1, KINDS.index("time") + 2)
MALE, FEMALE = 1, 2
# WordNet has these as people first.
FIRMS = ("carrier", "developer", "insurer", "maker", "manufacturer", "publisher", "retailer")
KIND_OF_CATEGORY = {  # WordNet's
    "person": PERSON,
    "group": ORGANIZATION,
    "location": PLACE,
    "object": PLACE,
    "communication": WORK,
    "artifact": THING,
    "time": TIME,
}


@cache
def table_in(file: Path, *columns: str) -> pa.Table:
    return csv.read_csv(
        file,
        csv.ReadOptions(use_threads=False),
        csv.ParseOptions(delimiter="\t", quote_char=False),
        csv.ConvertOptions(include_columns=columns),
    ).combine_chunks()


@cache
def nouns() -> tuple[pa.Array, Ints, Flags]:
    """Return WordNet's nouns, the kind of each one's first sense, and if any sense is a person."""
    table = table_in(DATA / "wordnet_nouns.tsv.gz", "noun", "categories")
    is_word = pc.invert(pc.match_substring(table["noun"], " "))
    table = table.filter(pc.and_(is_word, pc.not_equal(table["categories"], "")))
    encoded = table["categories"].combine_chunks().dictionary_encode()
    senses = [own.split() for own in encoded.dictionary.to_pylist()]
    kinds = np.array([*(KIND_OF_CATEGORY.get(own[0], UNKNOWN) for own in senses), 0], np.uint8)
    may_be_person = np.array([*("person" in own for own in senses), False])
    places = np.append(encoded.indices.to_numpy(), -1)
    return table["noun"].combine_chunks(), kinds.take(places), may_be_person.take(places)


class Lexicon:
    """Arrays with an item for each of a batch's terms."""

    def __init__(self, parse: Parse) -> None:
        self.parse = parse
        self.spare_numbers: dict[str, int] = defaultdict(count(len(parse.terms)).__next__)
        known, kinds, may_be_person = nouns()
        places = places_in(parse.terms, known)
        self.kinds, self.may_be_person = kinds.take(places), may_be_person.take(places)
        self.is_noun = places >= 0
        given = table_in(GIVEN_NAMES, "name", "gender")
        genders = np.append(MALE + pc.equal(given["gender"], "female").to_numpy(), UNKNOWN)
        self.genders = genders.astype(np.uint8).take(places_in(parse.terms, given["name"]))
        terms = np.arange(len(parse.terms))
        is_male, is_female = (
            parse.tokens.are_terms(terms, listed(own)) for own in ("male_nouns", "female_nouns")
        )
        self.noun_genders = (MALE * is_male + FEMALE * is_female).astype(np.uint8)

    def kind(self, words: Ints) -> Ints:
        return self.kinds.take(self.parse.term_of(words))

    def are_nouns(self, words: Ints) -> Flags:
        return self.is_noun.take(self.parse.term_of(words))

    def given_gender(self, words: Ints) -> Ints:
        return self.genders.take(self.parse.term_of(words))

    def are_titles(self, words: Ints) -> Flags:
        flags: Flags = (self.noun_gender(words) > 0) | self.parse.says(words, listed("honorifics"))
        return flags

    def are_given(self, names: pa.Array) -> Flags:
        """Flag the texts that start with a given name."""
        words = pc.utf8_lower(pc.list_element(pc.split_pattern(names, " "), 0))
        return places_in(words, table_in(GIVEN_NAMES, "name", "gender")["name"]) >= 0

    def noun_gender(self, words: Ints) -> Ints:
        return self.noun_genders.take(self.parse.term_of(words))

    def numbers(self, nouns: Iterable[str]) -> Ints:
        """Return nouns as terms. One that the batch lacks gets a number past its terms."""
        known, spare = self.parse.term_numbers, self.spare_numbers
        return np.array([known[own] if own in known else spare[own] for own in nouns], np.int64)

    def broader(self, terms: Ints) -> tuple[Ints, Ints]:
        """Return pairs of a place in `terms` and a term that covers it: "company" for "firm"."""
        rows = table_in(DATA / "broader_nouns.tsv", "noun", "narrower").to_pylist()
        pairs = [(own, row["noun"]) for row in rows for own in row["narrower"].split()]
        narrower, broader = map(self.numbers, zip(*pairs, strict=True))
        order = narrower.argsort(kind="stable")
        places, found = matches(terms, narrower.take(order))
        return places, broader.take(order).take(found)
