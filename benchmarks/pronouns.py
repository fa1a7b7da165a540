"""Pronouns and descriptions against GUM's coreference, in the documents set aside and the rest.

    python -m benchmarks.pronouns gum.conllu.zst [--errors]

A mention is right if its annotated thing is that of most of the written names that have its
`name`. A pronoun that we resolve is wrong if it refers to no name at all. Errors are shown only
for the documents that the ranker was fitted on.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from benchmarks.coreference import Parsed, gum_documents
from suchas.etl.extract.referents.candidates import PRONOUNS
from suchas.etl.extract.referents.table import name_mentions
from suchas.schema.codes import Reference

FAMILIES = {"he, she": PRONOUNS[0] + PRONOUNS[1], "it": PRONOUNS[2], "they": PRONOUNS[3]}


def verdicts(parsed: Parsed) -> dict[int, tuple[Reference, str, bool]]:
    """Return by its last word the way and name of each mention, and whether it is right."""
    starts = parsed.statements.parse.analysis.sentences.starts
    rows = name_mentions(parsed.statements, parsed.documents)[0].to_pylist()
    votes: dict[tuple[int, str], Counter[int]] = defaultdict(Counter)
    for row in rows:
        first, last = (starts[row["sentence_id"]] + row[end] - 1 for end in ("first", "last"))
        row |= {"word": last, "thing": parsed.thing_at(first, last)}
        if row["way"] <= Reference.ABBREVIATION:
            weight = 1 if row["way"] else 1000
            votes[row["document_number"], row["name"]][row["thing"]] += weight
    usual = {key: own.most_common(1)[0][0] for key, own in votes.items()}
    return {
        row["word"]: (
            Reference(row["way"]),
            row["name"],
            usual.get((row["document_number"], row["name"])) == row["thing"] >= 0,
        )
        for row in rows
    }


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / max(whole, 1):.0%})"


def report(parsed: Parsed, shows_errors: bool) -> None:
    parse, judged = parsed.statements.parse, verdicts(parsed)
    for family, terms in {"all pronouns": sum(PRONOUNS, ()), **FAMILIES}.items():
        words = np.flatnonzero(parse.says(parse.selves(), terms)).tolist()
        named = [
            word
            for word in words
            if parsed.thing_at(word, word) in parsed.annotated[parsed.number_of(word)].named
        ]
        found = [judged[word][2] for word in words if word in judged]
        resolved = sum(word in judged for word in named)
        print(f"  {family}: right {share(sum(found), len(found))}", end="; ")
        print(f"of those that refer to a name, resolved {share(resolved, len(named))}")
    for way in (Reference.SHORT_NAME, Reference.ABBREVIATION, Reference.DESCRIPTION):
        found = [is_right for own, _, is_right in judged.values() if own == way]
        print(f"  {way.name.lower().replace('_', ' ')}s: right {share(sum(found), len(found))}")
    texts = parse.tokens.vocabulary.take(parse.tokens.ids).to_pylist()
    for word, (way, name, is_right) in judged.items():
        if shows_errors and way and not is_right:
            before, after = texts[max(word - 30, 0) : word + 1], texts[word + 1 : word + 6]
            print(way.name, *before, f"[{name}]", *after)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gum", type=Path)
    parser.add_argument("--errors", action="store_true")
    arguments = parser.parse_args()
    documents = list(gum_documents(arguments.gum))
    for part, is_aside in (("fitted on", False), ("set aside", True)):
        chosen = [own for own in documents if own.is_set_aside == is_aside]
        print(f"{len(chosen)} documents {part}")
        report(Parsed(chosen), arguments.errors and not is_aside)


if __name__ == "__main__":
    main()
