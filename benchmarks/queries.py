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
from itertools import count, cycle, groupby, product
from pathlib import Path
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection
from spacy.language import Language

import suchas
from benchmarks.baselines import LENGTHS, Question, plain_sql, standard_seconds
from benchmarks.interfaces import run_command, typical_seconds
from suchas.etl.engine.neighbours import WORD_CLASSES
from suchas.etl.engine.queries import query_sql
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
FEW = 500  # hits
IN_A_ROW = 6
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


class Timing(NamedTuple):
    hits: int
    first: float  # seconds, with the index's blocks still to be read
    warm: float  # the median of the later times


class Trial(NamedTuple):
    question: Question
    ours: Timing
    plain: Timing
    method: Timing  # Corpus.query, which also holds the rows for its caller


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


def wordings(question: Question) -> Iterator[str]:
    """Yield the question in ever new words, so that no cache of patterns or of SQL can help."""
    for number in count():
        yield str(question).replace("<", f"<blank_{number}:") + " " * number


def side_by_side(*calls: Callable[[], dict[str, Any]]) -> list[Timing]:
    """Take the calls in turn, a few times each, since the machine's pace drifts."""
    hits, times = [0] * len(calls), [list[float]() for _ in calls]
    while not times[0] or (len(times[0]) < 52 and sum(map(sum, times)) < 1):
        for (number, call), _ in product(enumerate(calls), range(IN_A_ROW)):
            start = time.perf_counter()
            columns = call()
            times[number].append(time.perf_counter() - start)
            hits[number] = int([*columns.values()][-1].sum())
    return [
        Timing(own, first, statistics.median(later))
        for own, (first, *later) in zip(hits, times, strict=True)
    ]


def trial(
    question: Question, ours: DuckDBPyConnection, plain: DuckDBPyConnection, corpus: suchas.Corpus
) -> Trial:
    texts = wordings(question)
    timings = side_by_side(
        lambda: ours.execute(query_sql(ours, next(texts))).fetchnumpy(),
        lambda: plain.execute(plain_sql(question)).fetchnumpy(),
        lambda: corpus.query(next(texts)).fetchnumpy(),
    )
    return Trial(question, *timings)


def is_one_look_up(question: Question) -> bool:
    sides = sorted(map(len, (question.before, question.after)))
    return sides[0] == 0 and sides[1] <= 2


def print_few_hits(trials: list[Trial]) -> None:
    print(f"\n| at most {FEW} hits, median ms | patterns | warm | first asked | `corpus.query` |")
    print("|---|--:|--:|--:|--:|")
    few = [own for own in trials if own.ours.hits <= FEW]
    pairs = [own for own in few if is_one_look_up(own.question)]
    for name, chosen in {"one or two adjacent words": pairs, "all": few}.items():
        columns = [(own.ours.warm, own.ours.first, own.method.warm) for own in chosen]
        figures = (f"{1000 * statistics.median(own):.2f}" for own in zip(*columns, strict=True))
        print(f"| {name} | {len(chosen)} | {' | '.join(figures)} |")


def print_gains(trials: list[Trial], standards: list[float]) -> None:
    gains = [own.plain.warm / own.ours.warm for own in trials]
    print(
        f"\nAgainst the plain self-join: {statistics.geometric_mean(gains):.1f} times in geometric "
        f"mean; {sum(gain < 1 for gain in gains)} of {len(gains)} slower, "
        f"{sum(gain < 1 / 1.2 for gain in gains)} by more than a fifth, at worst {min(gains):.2f}"
    )
    seconds = [own.ours.warm for own in trials]
    gains = [standard / own for own, standard in zip(seconds, standards, strict=True)]
    print(
        f"Against the standard engine: {sum(standards) / sum(seconds):,.0f} times in total time, "
        f"{statistics.mean(gains):,.0f} in the mean ratio, "
        f"{statistics.median(gains):,.0f} in the median"
    )


def time_queries(file: Path, plain_file: Path, nlp: Language, seed: int) -> None:
    """Both indexes are timed on a bare connection, from the pattern to the last row."""
    print("| pattern | hits | plain's hits | ms | plain | `corpus.query` | standard |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    trials, standards = [], []
    with (
        suchas.open(file) as corpus,
        connect(file, read_only=True) as ours,
        connect(plain_file, read_only=True) as plain,
    ):
        for question in (*NAMED, *drawn(plain, seed)):
            trials.append(own := trial(question, ours, plain, corpus))
            standards.append(standard_seconds(question, plain, ours, nlp))
            seconds = (own.ours.warm, own.plain.warm, own.method.warm, standards[-1])
            figures = " | ".join(f"{1000 * figure:,.1f}" for figure in seconds)
            print(
                f"| `{question}` | {own.ours.hits:,} | {own.plain.hits:,} | {figures} |", flush=True
            )
    print_few_hits(trials)
    print_gains(trials, standards)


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
