"""Pattern queries drawn from the corpus, beside the plain self-join and the standard engine.

Run alone, it times the whole command for Lemma(…), <Word> and their like, beside plain words:

    python -m benchmarks.queries FILE
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, groupby, product
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection
from spacy.language import Language

import suchas
from benchmarks.baselines import LENGTHS, Question, plain_sql, standard_seconds
from benchmarks.interfaces import run_command, typical_seconds
from suchas.etl.engine.neighbours import WORD_CLASSES
from suchas.etl.store.files import connect

NAMED = (
    Question(("cities", "such", "as"), "NP"),
    Question(("capital", "of"), "NP"),
    Question(("such", "as"), "NP"),
    Question(("the", "capital", "of"), "NP"),
    Question((), "NP", ("is", "a")),
    Question(("president", "Bush"), "Verb"),
    Question(("one", "of", "the", "cities"), None),
)
SIDES = ("left", "right", "between")
COMMON, RARE = 1e-4, 1e-5  # a word's share of the text
SENTENCES = 5000
# <Noun> is there to compare with. The neighbours run from a rare word to the commonest.
FORMS = (
    "<Noun>",
    "Lemma(buy)",
    "Lemma(be)",
    "Prefix(compan)",
    "Prefix(c)",
    "Case(WHO)",
    "Case(The)",
    "Not(of|the)",
    "<Word>",
    "<Adverb>",
    "Class(country)",
)
NEIGHBOURS = ("okapi", "acquired", "said", "between", "was", "the")

Word = dict[str, Any]


def sampled_sentences(plain: DuckDBPyConnection, seed: int) -> list[list[Word]]:
    words, last = plain.execute("select count(*), max(position) // 1000 from postings").fetchall()[
        0
    ]
    chosen = random.Random(seed).sample(range(1, last + 1), min(SENTENCES, last))
    rows = plain.sql(
        f"""select *, uses / {words} as share from postings
        inner join (select term, count(*) as uses from postings group by term) using (term)
        where position // 1000 in (select unnest({chosen})) order by position"""
    )
    table = rows.to_arrow_table().to_pylist()
    return [list(own) for _, own in groupby(table, lambda word: word["position"] // 1000)]


def fits(word: Word, side: str, variable: str) -> bool:
    if variable in WORD_CLASSES:
        return word[f"{side}_class"] in WORD_CLASSES[variable]
    return bool(word[f"{side}_{ {'NP': 'phrase', 'Name': 'name', 'NPList': 'list'}[variable] }"])


def places(
    sentence: list[Word], variable: str, side: str, size: int
) -> Iterator[tuple[list[Word], list[Word]]]:
    """Yield the words before and after each thing that the variable stands for."""
    for place, word in enumerate(sentence):
        if side == "left" and fits(word, "left", variable):
            yield [], sentence[place : place + size]
        if side != "left" and fits(word, "right", variable):
            later = size // 2 if side == "between" else 0
            resume = place + 1 + (word[LENGTHS[variable]] if variable in LENGTHS else 1)
            yield sentence[: place + 1][later - size :], sentence[resume : resume + later]


def drawn(plain: DuckDBPyConnection, seed: int) -> Iterator[Question]:
    """Yield for each type and side a question of common words, and one that has a rare word."""
    sentences, chance = sampled_sentences(plain, seed), random.Random(seed)
    sizes = cycle([1, 2, 3, 4, 5, 6, 2, 1])
    for is_rare, variable, side in product((False, True), (*LENGTHS, *WORD_CLASSES), SIDES):
        size = max(next(sizes), 2 if side == "between" else 1)
        options = []
        for sentence in sentences:
            for before, after in places(sentence, variable, side, size):
                words = before + after
                if len(words) == size and all(word["term"].isalpha() for word in words):
                    rarest = min(word["share"] for word in words)
                    if rarest < RARE if is_rare else rarest > COMMON:
                        terms = (tuple(word["term"] for word in own) for own in (before, after))
                        options.append(Question(next(terms), variable, next(terms)))
        if options:
            yield chance.choice(options)


def side_by_side(
    corpus: suchas.Corpus, plain: DuckDBPyConnection, question: Question
) -> tuple[list[float], list[int]]:
    """Return each one's median seconds, from the pattern to the last row, and its hits."""
    calls: tuple[Callable[[], dict[str, Any]], ...] = (
        lambda: corpus.query(str(question), lazy=True).fetchnumpy(),
        lambda: plain.execute(plain_sql(question)).fetchnumpy(),
    )
    hits = [int([*call().values()][-1].sum()) for call in calls]
    times: list[list[float]] = [[], []]
    while len(times[0]) < 5 or (len(times[0]) < 51 and sum(map(sum, times)) < 0.5):
        for call, own in zip(calls, times, strict=True):
            start = time.perf_counter()
            call()
            own.append(time.perf_counter() - start)
    return list(map(statistics.median, times)), hits


def time_queries(file: Path, plain_file: Path, nlp: Language, seed: int) -> None:
    print("| pattern | hits | plain's hits | ms | plain | standard |\n|---|--:|--:|--:|--:|--:|")
    rows = []
    with (
        suchas.open(file) as corpus,
        connect(file, read_only=True) as ours,
        connect(plain_file, read_only=True) as plain,
    ):
        for question in (*NAMED, *drawn(plain, seed)):
            (own, other), hits = side_by_side(corpus, plain, question)
            standard = standard_seconds(question, plain, ours, nlp)
            rows.append((own, other, standard))
            figures = (f"{1000 * seconds:,.1f}" for seconds in rows[-1])
            print(
                f"| `{question}` | {hits[0]:,} | {hits[1]:,} | {' | '.join(figures)} |", flush=True
            )
    gains = [other / own for own, other, _ in rows]
    print(
        f"\nAgainst the plain self-join: {statistics.geometric_mean(gains):.1f} times in geometric "
        f"mean; {sum(gain < 1 for gain in gains)} of {len(gains)} slower, at worst {min(gains):.2f}"
    )
    gains = [standard / own for own, _, standard in rows]
    own, _, standard = map(sum, zip(*rows, strict=True))
    print(
        f"Against the standard engine: {standard / own:,.0f} times in total time, "
        f"{statistics.mean(gains):,.0f} in the mean ratio, "
        f"{statistics.median(gains):,.0f} in the median"
    )


def command_seconds(file: Path, pattern: str) -> float:
    return typical_seconds(partial(run_command, f"query '{pattern}' --limit 20", Path(), file))


def time_forms(file: Path) -> None:
    with suchas.open(file) as corpus:
        uses = [f"`{word}` ({corpus.query(word).fetchall()[0][0]:,})" for word in NEIGHBOURS]
    print(f"One rare word: {command_seconds(file, NEIGHBOURS[0]):.2f} s\n")
    print(f"| seconds, where X is | {' | '.join(uses)} |\n|---|{'--:|' * len(uses)}")
    for form, shape in product(FORMS, ("{} X", "X {}")):
        patterns = (shape.replace("X", word).format(form) for word in NEIGHBOURS)
        figures = (f"{command_seconds(file, pattern):.2f}" for pattern in patterns)
        shown = shape.format(form).replace("|", r"\|")
        print(f"| `{shown}` | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a database that has been built")
    time_forms(parser.parse_args().file)
