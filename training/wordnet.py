"""Make the lists of nouns, senses and adjectives from WordNet 3.0's database files.

python training/wordnet.py /usr/share/wordnet etl/data
"""

import argparse
import gzip
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

# The lexicographer files numbered from 3.
CATEGORIES = (
    *("top", "act", "animal", "artifact", "attribute", "body", "cognition", "communication"),
    *("event", "feeling", "food", "group", "location", "motive", "object", "person"),
    *("phenomenon", "plant", "possession", "process", "quantity", "relation", "shape", "state"),
    *("substance", "time"),
)
# WordNet files a few general nouns at the top, apart from their kind.
TOP_CATEGORIES = {"organism": "animal", "individual": "person", "matter": "substance"}


class Synset(NamedTuple):
    file: int
    lemmas: list[str]
    pointers: list[tuple[str, str]]

    def targets(self, symbol: str) -> list[str]:
        return [target for own, target in self.pointers if own == symbol]


def rows_of(file: Path) -> list[list[str]]:
    lines = file.read_text(encoding="latin-1").splitlines()
    return [line.partition("|")[0].split() for line in lines if not line.startswith(" ")]


def synsets_of(file: Path) -> dict[str, Synset]:
    synsets = {}
    for offset, lexicographer_file, _, count, *rest in rows_of(file):
        words = 2 * int(count, 16)
        lemmas = [re.sub(r"\(.*", "", lemma).replace("_", " ") for lemma in rest[:words:2]]
        links = rest[words + 1 : words + 1 + 4 * int(rest[words])]
        pointers = list(zip(links[::4], links[1::4], strict=True))
        synsets[offset] = Synset(int(lexicographer_file), lemmas, pointers)
    return synsets


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.nouns = synsets_of(folder / "data.noun")
        self.senses = {
            row[0].replace("_", " "): row[-int(row[2]) :] for row in rows_of(folder / "index.noun")
        }
        self.plurals = defaultdict(list)
        for plural, *singulars in rows_of(folder / "noun.exc"):
            for singular in singulars:
                self.plurals[singular].append(plural)
        self.adjectives: set[str] = set()
        self.of_places: set[str] = set()
        for synset in synsets_of(folder / "data.adj").values():
            self.adjectives.update(synset.lemmas)
            origins = [self.nouns[key] for key in synset.targets("\\") if key in self.nouns]
            if any(
                origin.targets("@i") and self.category(origin) in ("location", "object")
                for origin in origins
            ):
                self.of_places.update(lemma.lower() for lemma in synset.lemmas if lemma.istitle())
        self.lower_adjectives = {adjective.lower() for adjective in self.adjectives}
        self.ancestors = cache(self.ancestors_of)

    def category(self, synset: Synset) -> str:
        category = CATEGORIES[synset.file - 3]
        if category != "top":
            return category
        named = (TOP_CATEGORIES.get(lemma, lemma) for lemma in synset.lemmas)
        return next((name for name in named if name in CATEGORIES), category)

    def ancestors_of(self, key: str) -> frozenset[str]:
        parents = self.nouns[key].targets("@")
        return frozenset(parents).union(*map(self.ancestors, parents))

    def stays_whole(self, term: str) -> bool:
        """Whether a term of several words does not also count towards its last word."""
        first, *_, head = term.split()
        own, heads = self.senses[term], set(self.senses.get(head, ()))
        if heads.intersection(own):  # "chemical element" is "element"
            return False
        is_kind_of_head = any(heads & self.ancestors(key) for key in own)
        has_adjective = first in self.lower_adjectives and first not in self.of_places
        return not is_kind_of_head or has_adjective

    def noun_rows(self) -> Iterable[tuple[object, ...]]:
        yield "noun", "senses", "is_common", "is_proper", "stays_whole", "categories", "plurals"
        for noun, keys in sorted(self.senses.items()):
            synsets = [self.nouns[key] for key in keys]
            common = [synset for synset in synsets if noun in synset.lemmas]
            kinds = [synset for synset in synsets if not synset.targets("@i")]
            if " " in noun and not kinds and not common and self.category(synsets[0]) != "location":
                continue  # the name of a person or thing
            yield (
                noun,
                len(common),
                int(bool(common)),
                int(len(common) < len(synsets)),
                int(" " in noun and self.stays_whole(noun)),
                " ".join(dict.fromkeys(map(self.category, common or kinds))),
                " ".join(self.plurals[noun]),
            )

    def sense_rows(self) -> Iterable[tuple[object, ...]]:
        """Each noun of a sense comes with that sense's place among its own, the commonest first."""
        yield "sense", "category", "is_name", "parents", "nouns"
        numbers = {key: number for number, key in enumerate(self.nouns)}
        for key, synset in self.nouns.items():
            parents = synset.targets("@") + synset.targets("@i")
            nouns = (f"{own}:{self.senses[own.lower()].index(key) + 1}" for own in synset.lemmas)
            yield (
                numbers[key],
                self.category(synset),
                int(bool(synset.targets("@i"))),
                " ".join(str(numbers[parent]) for parent in parents),
                "|".join(nouns),
            )


def write(file: Path, rows: Iterable[tuple[object, ...]]) -> None:
    text = "".join("\t".join(map(str, row)) + "\n" for row in rows)
    file.write_bytes(gzip.compress(text.encode(), mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    wordnet = WordNet(arguments.wordnet)
    write(arguments.folder / "wordnet_nouns.tsv.gz", wordnet.noun_rows())
    write(arguments.folder / "wordnet_senses.tsv.gz", wordnet.sense_rows())
    adjectives = [("adjective",), *((adjective,) for adjective in sorted(wordnet.adjectives))]
    write(arguments.folder / "wordnet_adjectives.tsv.gz", adjectives)
    header = (arguments.wordnet / "data.noun").read_text(encoding="latin-1").splitlines()
    licence = (re.sub(r"^ +\d+ ?", "", line).rstrip() for line in header if line.startswith(" "))
    (arguments.folder / "wordnet_licence.txt").write_text("\n".join(licence) + "\n")


if __name__ == "__main__":
    main()
