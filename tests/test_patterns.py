"""The pattern compiler, held against a plain scan of the tagged sentences."""

import json
import random
import re
from collections import Counter
from itertools import chain, pairwise, product
from typing import NamedTuple

import duckdb
import pytest

from suchas.etl.answers.demo import SAMPLE
from suchas.etl.engine.queries import query_sql
from suchas.etl.errors import UserError
from suchas.etl.tagging.annotations import TAGS
from suchas.etl.tagging.lists import coordinated
from suchas.etl.tagging.network import Network
from suchas.etl.tagging.phrases import analyse
from suchas.etl.tagging.tokens import tokenize

WORD_TYPES = {"Noun": "NN", "Verb": "VB", "Adjective": "JJ", "Number": "CD"}
LINKING = {"IN", "TO", "CC", "POS", ",", ".", ":", "''", "HYPH", "-LRB-", "-RRB-", "SYM"}
GAP = "..."


class Variable(NamedTuple):
    type: str
    head: bool = False
    proper: bool = False

    def __str__(self):
        text = f"Head(<{self.type}>)" if self.head else f"<{self.type}>"
        return f"ProperNoun({text})" if self.proper else text


class Scan:
    """Walks each sentence from left to right. Spans are ranges of tokens."""

    def __init__(self, paragraphs):
        tokens = tokenize(paragraphs)
        labels = Network()(tokens)
        analysis = analyse(tokens, labels)
        self.words = tokens.vocabulary.take(tokens.ids).to_pylist()
        self.terms = tokens.terms.take(tokens.ids).to_pylist()
        self.spaces = tokens.has_space
        self.tags = [TAGS[tag] for tag in labels.tag]
        self.glued = [*analysis.is_hyphenated, False]
        self.sentences, phrases, names = (
            [range(*span) for span in zip(*spans, strict=True)] for spans in analysis[:3]
        )
        self.phrase = {token: span for span in phrases for token in span}
        self.name = {token: span for span in names for token in span}
        members, offsets = coordinated(tokens, labels, analysis)
        lists = [[phrases[index] for index in members[a:b]] for a, b in pairwise(offsets)]
        self.list = {member: own for own in lists for member in own}

    def splits_name(self, token):
        return token in self.name and token != self.name[token].start

    def may_start(self, token):
        opens = token == self.phrase[token].start or (
            token in self.name and not self.splits_name(token)
        )
        return opens or not (self.tags[token] in LINKING or self.glued[token])

    def may_stop(self, token):
        ends = token == self.phrase[token][-1] or (
            token in self.name and token == self.name[token][-1]
        )
        return ends or (self.tags[token].startswith("NN") and not self.glued[token + 1])

    def bindings(self, variable, start, before, after):
        """Yield each span that the variable may bind from here, and where the pattern goes on."""
        if variable.type in WORD_TYPES:
            if self.tags[start].startswith(WORD_TYPES[variable.type]):
                yield range(start, start + 1), start + 1
            return
        whole = (self.name if variable.type == "Name" else self.phrase).get(start)
        if not whole or not self.may_start(start) or (before is None and start != whole.start):
            return
        if isinstance(before, Variable) and self.splits_name(start):
            return
        members = self.list.get(whole, [whole]) if variable.type == "NPList" else [whole]
        if before is not None and variable.type == "NPList":
            for member in members[members.index(whole) :]:
                yield range(max(start, member.start), member.stop), members[-1].stop
            return
        if after is None:
            yield range(start, whole.stop), whole.stop
            return
        for member in members[members.index(whole) :]:
            for last in member:
                is_cut = isinstance(after, Variable) and self.splits_name(last + 1)
                if last >= start and self.may_stop(last) and not is_cut:
                    yield range(start, min(last + 1, whole.stop)), last + 1

    def closing_name(self, variable, span):
        if variable.type in WORD_TYPES:
            return span if self.tags[span[0]].startswith("NNP") else None
        name = self.name.get(span[-1])
        return name and range(max(name.start, span.start), span.stop)

    def matches(self, elements, index, start, stop):
        """Yield the spans of the variables from elements[index] on."""
        if index == len(elements):
            yield ()
            return
        if start >= stop:
            return
        element = elements[index]
        before, after = (
            elements[place] if 0 <= place < len(elements) and elements[place] != GAP else None
            for place in (index - 1, index + 1)
        )
        if element == GAP:
            for resume in range(start, min(start + 61, stop)):
                yield from self.matches(elements, index + 1, resume, stop)
        elif not isinstance(element, Variable):
            if self.terms[start] in element:
                yield from self.matches(elements, index + 1, start + 1, stop)
        else:
            for span, resume in self.bindings(element, start, before, after):
                name = self.closing_name(element, span)
                if name or not element.proper:
                    bound = (name or span[-1:]) if element.head else span
                    for rest in self.matches(elements, index + 1, resume, stop):
                        yield bound, *rest

    def text(self, span):
        return "".join(self.words[token] + " " * int(self.spaces[token]) for token in span).strip()

    def counts(self, items):
        """An item is an element, or a list of one that is optional."""
        options = [[item, []] if isinstance(item, list) else [[item]] for item in items]
        readings = sorted(
            ([*chain(*choice)] for choice in product(*options)), key=len, reverse=True
        )
        is_ambiguous = len(readings) > 1 or GAP in items or "NPList" in str(items[0])
        found = {}
        for elements in readings:
            for sentence in self.sentences:
                for start in reversed(sentence):
                    for spans in self.matches(elements, 0, start, sentence.stop):
                        ends = tuple(span[-1] for span in spans)
                        found.setdefault(ends if is_ambiguous else (start, *ends), spans)
        return Counter(tuple(map(self.text, spans)) for spans in found.values())

    def random_items(self, chance):
        """Draw a pattern from a sentence, so that it is likely to match."""
        sentence = chance.choice(self.sentences)
        token, items = chance.choice(sentence), []
        while token < sentence.stop and len(items) < chance.randint(2, 6):
            kinds = [name for name, tag in WORD_TYPES.items() if self.tags[token].startswith(tag)]
            kinds += ["NP", "NP", "NPList"] * (token in self.phrase) + ["Name"] * (
                token in self.name
            )
            if kinds and chance.random() < 0.5:
                kind = chance.choice(kinds)
                items.append(Variable(kind, chance.random() < 0.2, chance.random() < 0.1))
                span = {"Name": self.name, "NP": self.phrase, "NPList": self.phrase}.get(kind)
                token = span[token].stop if span else token + 1
            else:
                others = chance.choices(self.terms, k=chance.choice([0, 0, 2]))
                items.append(frozenset([self.terms[token], *others]))
                token += 1
        if len(items) > 1 and any(isinstance(item, Variable) for item in items):
            extra = chance.choice([None, None, GAP, [frozenset([","])], [frozenset(["the"])]])
            if extra:
                items.insert(chance.randrange(1, len(items)), extra)
        return items


def written(item):
    if isinstance(item, list):
        return "{" + written(item[0]) + "}"
    if not isinstance(item, frozenset):
        return str(item)
    terms = [re.sub(r"([(){}<>|\\])", r"\\\1", term.upper()) for term in sorted(item)]
    return terms[0] if len(terms) == 1 else f"({'|'.join(terms)})"


@pytest.fixture(scope="module")
def scan():
    texts = [json.loads(line)["text"] for line in SAMPLE.read_text(encoding="utf-8").splitlines()]
    return Scan([paragraph for text in texts for paragraph in text.split("\n\n")])


@pytest.fixture(scope="module")
def connection(sample):
    with duckdb.connect(sample.db, read_only=True) as opened:
        yield opened


def answer(connection, pattern):
    rows = connection.execute(query_sql(connection, pattern)).fetchall()
    return {tuple(bindings): count for *bindings, count in rows if count}


@pytest.mark.parametrize("seed", range(4))
def test_the_compiler_agrees_with_a_scan(scan, connection, seed):
    chance, matched = random.Random(seed), 0
    for _ in range(80):
        items = scan.random_items(chance)
        pattern, expected = " ".join(map(written, items)), scan.counts(items)
        assert answer(connection, pattern) == expected, pattern
        matched += bool(expected)
    assert matched > 50


def test_phrase_agrees_with_a_scan(scan, connection):
    chance = random.Random(0)
    for _ in range(30):
        sentence = chance.choice(scan.sentences)
        span = sentence[chance.randrange(len(sentence)) :][: chance.randint(1, 6)]
        expected = scan.counts([frozenset([scan.terms[token]]) for token in span])[()]
        found = connection.execute("select count(*) from phrase(?)", [scan.text(span).lower()])
        assert found.fetchall() == [(expected,)], scan.text(span)


@pytest.fixture(scope="module")
def typed(new_suchas):
    suchas = new_suchas()
    texts = (
        "On Monday President Bush vetoed the bill. Later, president Bush signed another.",
        "We toured cities such as New York and cities such as the ones nearby.",
        "Jane Roe is the CEO of Acme Corp.",
        "St. Louis has the world’s tallest arch. They drove an F-150 to St Louis.",
        "They grow such fruits as mangoes, figs and dates. The end is near. Is it?",
        "Paris (the capital) is a city.",
    )
    suchas("ingest", suchas.documents("texts.jsonl", *texts))
    with duckdb.connect(suchas.db, read_only=True) as opened:
        yield opened


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("president Bush <Verb>", {("vetoed",): 1, ("signed",): 1}),
        ("cities such as ProperNoun(Head(<NounPhrase>))", {("New York",): 1}),
        ("<NounPhrase> is the CEO of <NounPhrase>", {("Jane Roe", "Acme Corp."): 1}),
        ("st. louis", {(): 2}),
        ("world's <Adjective>", {("tallest",): 1}),
        ("f-150 to <Name>", {("St Louis",): 1}),
        ("such <NP> as <NPList>", {("fruits", name): 1 for name in ("mangoes", "figs", "dates")}),
        ("near . is", {}),
        ("<Start> is", {(): 1}),
        ("{the} end is", {(): 1}),
        ("cities {,} (such as|like) {the} <NP>", {("New York",): 1, ("ones",): 1}),
        ("the {<Adjective>} end", {(None,): 1}),
        (r"<Name> \( ... \) is a <Noun>", {("Paris", "city"): 1}),
        ("o'; drop table documents; --", {}),
    ],
)
def test_patterns_as_people_type_them(typed, pattern, expected):
    assert answer(typed, pattern) == expected


def test_phrase_gives_neighbours(typed):
    rows = typed.execute("select left_phrase, right_phrase from phrase('IS THE ceo of')").fetchall()
    assert rows == [("Jane Roe", "Acme Corp.")]


@pytest.mark.parametrize(
    ("pattern", "message", "place"),
    [
        ("cities such as <Town>", 'no type "Town"', 16),
        ("cities <NP", '">" is missing', 10),
        ("(and|or other", '")" is missing', 13),
        ("cities } such", 'not "}"', 7),
        ("Paris (France)", "alternatives", 6),
        ("<a:NP> and <a:NP>", "two variables", 12),
        ("of Tail(<NP>)", "functions are", 3),
        ("of <frequency:NP>", "column", 4),
        ("cities ...", "between", 7),
        ("{the}", "not optional", 0),
        ("as {<NPList>}", "cannot be optional", 5),
        ("a {b} {c} {d} {e} {f} {g} {h}", "readings", 0),
        ("", "missing", 0),
    ],
)
def test_a_malformed_pattern_points_at_the_place(typed, pattern, message, place):
    with pytest.raises(UserError) as raised:
        query_sql(typed, pattern)
    problem, shown, pointer = str(raised.value).split("\n")
    assert message in problem
    assert (shown[2:], pointer[2:]) == (pattern, " " * place + "^")


@pytest.mark.parametrize(
    ("pattern", "rarest"),
    [
        ("of the okapi <Verb>", "okapi"),
        ("okapis in the <NP>", "in"),
        ("a <Adjective> okapi", "okapi"),
    ],
)
def test_the_rarest_look_up_comes_first(connection, pattern, rarest):
    assert re.findall(r"_key = key_of\('(\w+)'", query_sql(connection, pattern)) == [rarest]
