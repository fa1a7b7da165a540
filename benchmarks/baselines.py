"""What suchas is held against: spaCy, the plain self-join, and the paper's standard engine."""

import random
import time
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import duckdb
import spacy
from duckdb import DuckDBPyConnection
from spacy.language import Language

from suchas.etl.engine.neighbours import WORD_CLASSES
from suchas.etl.readers import Document, files_in, read
from suchas.etl.store.scripts import literal, value

HERE = Path(__file__).parent
RANGES = ("", "a", "b", "e", "i", "m", "p", "t", "ti", None)
LENGTHS = {"NP": "right_length", "Name": "right_name_length", "NPList": "right_list_length"}
TAGGED_HITS = 40


class Question(NamedTuple):
    """A pattern of words and at most one variable."""

    before: tuple[str, ...]
    variable: str | None
    after: tuple[str, ...] = ()

    def __str__(self) -> str:
        variable = [f"<{self.variable}>"] if self.variable else []
        return " ".join([*self.before, *variable, *self.after])


def parser_pipeline(name: str) -> Language:
    return spacy.load(name, exclude=["ner", "lemmatizer"])


def tagging_seconds(nlp: Language, texts: list[str]) -> float:
    start = time.process_time()
    for doc in nlp.pipe(texts, batch_size=64):
        list(doc.noun_chunks)
    return time.process_time() - start


def sampled_paragraphs(corpus: Path) -> list[str]:
    """A random two in a thousand."""
    chance = random.Random(0)
    return [
        paragraph
        for file in files_in([corpus])
        for document in read(file)
        if isinstance(document, Document)
        for paragraph in document.paragraphs()
        if chance.random() < 0.002
    ]


def make_plain_index(source: Path, target: Path) -> None:
    with duckdb.connect() as connection:
        connection.execute(
            f"set enable_progress_bar = false; attach {literal(target)} as plain; "
            f"attach {literal(source)} as source (read_only); use source"
        )
        connection.execute((HERE / "plain_table.sql").read_text())
        for low, high in pairwise(RANGES):
            connection.execute((HERE / "plain_index.sql").read_text(), {"low": low, "high": high})


def self_join(question: Question, is_adjacent: bool = True) -> str:
    """Return the clauses that find the words: w0, w1 and so on, one look-up each."""
    words, split = question.before + question.after, len(question.before)
    conditions = [f"w{place}.term = {literal(word.lower())}" for place, word in enumerate(words)]
    for place in range(1, len(words)):
        last = f"w{place - 1}"
        if place != split:
            conditions.append(f"w{place}.position = {last}.position + 1")
        elif is_adjacent:
            length = f"{last}.{LENGTHS[own]}" if (own := question.variable) in LENGTHS else "1"
            conditions.append(f"w{place}.position = {last}.position + {length} + 1")
        else:
            conditions.append(f"w{place}.position // 1000 = {last}.position // 1000")
            conditions.append(f"w{place}.position > {last}.position + 1")
    tables = ", ".join(f"postings as w{place}" for place in range(len(words)))
    return f"from {tables} where {' and '.join(conditions)}"


def plain_sql(question: Question) -> str:
    if not question.variable:
        return f"select count(*) {self_join(question)}"
    side = f"w{len(question.before) - 1}.right" if question.before else "w0.left"
    text = f"{side}_name" if question.variable == "Name" else f"{side}_phrase"
    condition = f"{text} is not null"
    if classes := WORD_CLASSES.get(question.variable):
        text, condition = f"{side}_word", f"{side}_class in {[*map(int, classes)]}"
    elif question.variable == "NPList":
        text = f"unnest([{text}] || coalesce({side}_list, []))"
    return (
        f"select binding, count(*) from (select {text} as binding {self_join(question)} "
        f"and {condition}) group by 1 order by 2 desc, 1"
    )


def standard_seconds(
    question: Question, index: DuckDBPyConnection, texts: DuckDBPyConnection, nlp: Language
) -> float:
    """Find the sentences that have the words, then tag a sample of them and scale that up.

    Fetching them is not counted, since a store that is made for it would take next to no time.
    """
    start = time.perf_counter()
    index.execute(
        "create or replace temporary table hits as "
        f"select distinct w0.position // 1000 as id {self_join(question, is_adjacent=False)}"
    )
    looking_up = time.perf_counter() - start
    hits: int = value(index, "select count(*) from hits")
    sample = value(index, f"select list(id) from (from hits order by hash(id) limit {TAGGED_HITS})")
    rows = texts.execute(f"select text from sentences where sentence_id in {sample or [0]}")
    sentences = [text for (text,) in rows.fetchall()]
    return looking_up + hits * tagging_seconds(nlp, sentences) / max(len(sentences), 1)
