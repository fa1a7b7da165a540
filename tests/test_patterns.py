"""The pattern compiler, held against a plain scan of the tagged sentences."""

import json
import random
import re
from collections import Counter
from collections.abc import Callable
from itertools import chain, pairwise, product
from typing import NamedTuple

import duckdb
import pytest

from suchas.etl.answers.demo import SAMPLE
from suchas.etl.engine.planner import key_of
from suchas.etl.engine.queries import query_sql
from suchas.etl.tagging.annotations import TAGS
from suchas.etl.tagging.lists import coordinated
from suchas.etl.tagging.network import Network
from suchas.etl.tagging.phrases import analyse
from suchas.etl.tagging.tokens import tokenize
from suchas.schema.codes import NO_EARLIER_MEMBER, NO_LATER_MEMBER

WORD_TYPES = {"Noun": "NN", "Verb": "VB", "Adjective": "JJ", "Number": "CD"}
TAGS_OF = {**WORD_TYPES, "Adverb": "RB", "Word": ""}
LINKING = {"IN", "TO", "CC", "POS", ",", ".", ":", "''", "HYPH", "-LRB-", "-RRB-", "SYM"}
GAP = "..."
LEMMAS = {
    "be": {"be", "am", "is", "are", "was", "were", "been", "being", "'m", "'re"},
    "have": {"have", "has", "had", "having", "'ve"},
    "city": {"city", "cities"},
    "country": {"country", "countries"},
    "include": {"include", "includes", "included", "including"},
    "grow": {"grow", "grows", "growing", "grew", "grown"},
    "make": {"make", "makes", "making", "made"},
}


class Variable(NamedTuple):
    type: str
    head: bool = False
    proper: bool = False
    label: str | None = None

    def __str__(self):
        text = f"Class({self.label})" if self.label else f"<{self.type}>"
        text = f"Head({text})" if self.head else text
        return f"ProperNoun({text})" if self.proper else text


class Form(NamedTuple):
    """One word, and a test of a token."""

    text: str
    fits: Callable[[int], bool]
    is_bound: bool = False

    def __str__(self):
        return f"<{self.text}>" if self.is_bound else self.text


class Either(NamedTuple):
    options: tuple

    def __str__(self):
        return f"({'|'.join(map(written, self.options))})"


def either(*forms):
    """Alternatives of one word are one reading, unless one is a Case."""
    if any(form.text.startswith("Case") for form in forms):
        return Either(forms)
    return Form(str(Either(forms)), lambda token: any(form.fits(token) for form in forms))


def keeps_names_whole(element):
    return isinstance(element, Variable) or str(element).lstrip("<").startswith("Not(")


def is_bound(item):
    return isinstance(item, Variable) or (isinstance(item, Form) and item.is_bound)


class Scan:
    """Walks each sentence from left to right. Spans are ranges of tokens."""

    def __init__(self, paragraphs, classes):
        self.classes = classes  # the names of each one's members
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
        self.adverbs = [token for token, tag in enumerate(self.tags) if tag.startswith("RB")]
        inflected = set().union(*LEMMAS.values())
        self.inflected = [token for token, term in enumerate(self.terms) if term in inflected]
        labels = {name: label for label, names in classes.items() for name in names}
        ends = {span.start: self.words[span[-1]] for span in phrases}
        self.members = {start: labels[word] for start, word in ends.items() if word in labels}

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
        if variable.type in TAGS_OF:
            if self.tags[start].startswith(TAGS_OF[variable.type]):
                yield range(start, start + 1), start + 1
            return
        whole = (self.name if variable.type == "Name" else self.phrase).get(start)
        if not whole or not self.may_start(start) or (before is None and start != whole.start):
            return
        if keeps_names_whole(before) and self.splits_name(start):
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
                is_cut = keeps_names_whole(after) and self.splits_name(last + 1)
                if last >= start and self.may_stop(last) and not is_cut:
                    yield range(start, min(last + 1, whole.stop)), last + 1

    def closing_name(self, variable, span):
        if variable.type in TAGS_OF:
            return span if self.tags[span[0]].startswith("NNP") else None
        name = self.name.get(span[-1])
        return name and range(max(name.start, span.start), span.stop)

    def member(self, label, span, name):
        """Return the longest end of a phrase that is a member's name, and cuts no name."""
        if not name and self.text(span).lower() in self.classes[label]:
            return self.text(span)
        ends = [
            self.text(range(first, span.stop)).strip('"“”,')
            for first in range(span.start, (name or span[-1:]).start + 1)
            if first == span.start or self.spaces[first - 1]
        ]
        ends = [text for text in ends if text in self.classes[label]]
        has_article = len(ends) > 1 and ends[0] in (f"The {ends[1]}", f"the {ends[1]}")
        return ends[has_article] if ends else None

    def one_word(self, token):
        is_spelled = self.tags[token].startswith(tuple(WORD_TYPES.values()))
        return token, self.words[token] if is_spelled else self.terms[token]

    def matches(self, elements, index, start, stop):
        """Yield the last token and the text of each variable from elements[index] on."""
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
        elif isinstance(element, Form):
            if element.fits(start):
                for rest in self.matches(elements, index + 1, start + 1, stop):
                    yield *[self.one_word(start)] * element.is_bound, *rest
        elif not isinstance(element, Variable):
            if self.terms[start] in element:
                yield from self.matches(elements, index + 1, start + 1, stop)
        else:
            for span, resume in self.bindings(element, start, before, after):
                name = self.closing_name(element, span)
                text = self.member(element.label, span, name) if element.label else self.text(span)
                if text and (name or not element.proper):
                    bound = span[-1], self.text(name or span[-1:]) if element.head else text
                    bound = self.one_word(start) if element.type in TAGS_OF else bound
                    for rest in self.matches(elements, index + 1, resume, stop):
                        yield bound, *rest

    def text(self, span):
        return "".join(self.words[token] + " " * int(self.spaces[token]) for token in span).strip()

    def counts(self, items):
        """An item is an element, or a list of one that is optional."""
        options = [
            [[own] for own in item.options]
            if isinstance(item, Either)
            else ([item, []] if isinstance(item, list) else [[item]])
            for item in items
        ]
        readings = sorted(
            ([*chain(*choice)] for choice in product(*options)), key=len, reverse=True
        )
        is_ambiguous = len(readings) > 1 or GAP in items or "NPList" in str(items[0])
        found = {}
        for elements in readings:
            for sentence in self.sentences:
                for start in reversed(sentence):
                    for bound in self.matches(elements, 0, start, sentence.stop):
                        ends = tuple(last for last, _ in bound)
                        found.setdefault(ends if is_ambiguous and ends else (start, *ends), bound)
        return Counter(tuple(text for _, text in bound) for bound in found.values())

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

    def random_form(self, chance, token):
        """Draw a Lemma, Prefix or Case that a token fits."""
        word, term = self.words[token], self.terms[token]
        start = term[: chance.randint(1, 5)]
        forms = [Form(f"Case({escaped(word)})", lambda own: self.words[own] == word)]
        if start.isalnum():
            forms.append(Form(f"Prefix({start})", lambda own: self.terms[own].startswith(start)))
        if lemma := next((lemma for lemma, own in LEMMAS.items() if term in own), None):
            forms += [Form(f"Lemma({lemma})", lambda own: self.terms[own] in LEMMAS[lemma])] * 3
        return chance.choice(forms)

    def random_exclusion(self, chance):
        """Draw a Not of words, forms and parts of speech."""
        kind, other = chance.choice([*WORD_TYPES, "Adverb"]), chance.randrange(len(self.terms))
        term = self.terms[other]
        options = [
            Form(f"<{kind}>", lambda own: self.tags[own].startswith(TAGS_OF[kind])),
            Form(escaped(term), lambda own: self.terms[own] == term),
            self.random_form(chance, chance.randrange(len(self.terms))),
        ]
        chosen = chance.sample(options, chance.randint(1, 2))
        text = f"Not({'|'.join(map(str, chosen))})"
        return Form(text, lambda own: not any(option.fits(own) for option in chosen))

    def random_forms(self, chance):
        """Draw a pattern that starts near an adverb, a member or some other word, and has forms."""
        members, adverbs = self.members, self.adverbs
        places = [adverbs, list(members), self.inflected, range(len(self.tags))]
        near = chance.choice(chance.choice(places))
        sentence = next(own for own in self.sentences if near in own)
        token, items = max(sentence.start, near - chance.randint(0, 2)), []
        size = chance.randint(1, 4)
        while token < sentence.stop and len(items) < size:
            word, form = frozenset([self.terms[token]]), self.random_form(chance, token)
            kinds = [name for name, tag in TAGS_OF.items() if self.tags[token].startswith(tag)]
            kinds += ["Adverb"] * 4 * (token in adverbs) + ["NP", "NPList"] * (token in self.phrase)
            variable = Variable(chance.choice(kinds), proper=chance.random() < 0.05)
            other = self.random_form(chance, chance.randrange(len(self.terms)))
            options = [word, word, form, form._replace(is_bound=True), variable, variable]
            options += [self.random_exclusion(chance), either(other, form)]
            if token in members:
                options += [Variable("NP", chance.random() < 0.2, label=members[token])] * 6
            items.append(item := chance.choice(options))
            is_phrase = isinstance(item, Variable) and item.type not in TAGS_OF
            token = self.phrase[token].stop if is_phrase else token + 1
        if len(items) > 1 and any(map(is_bound, items)):
            optional = [self.random_form(chance, chance.randrange(len(self.terms)))]
            if extra := chance.choice([None, None, None, GAP, optional]):
                items.insert(chance.randrange(1, len(items)), extra)
        return items


def escaped(text):
    return re.sub(r"([(){}<>|\\])", r"\\\1", text)


def written(item):
    if isinstance(item, list):
        return "{" + written(item[0]) + "}"
    if not isinstance(item, frozenset):
        return str(item)
    terms = [escaped(term.upper()) for term in sorted(item)]
    return terms[0] if len(terms) == 1 else f"({'|'.join(terms)})"


@pytest.fixture(scope="module")
def scan(sample):
    names = sample.sql(
        "select label, list(instance) || list(alias) from class_instances "
        "left join aliases using (instance) group by label having count(*) > 3 order by label"
    )
    texts = [json.loads(line)["text"] for line in SAMPLE.read_text(encoding="utf-8").splitlines()]
    paragraphs = [paragraph for text in texts for paragraph in text.split("\n\n")]
    return Scan(paragraphs, {label: set(own) for label, own in names})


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


@pytest.mark.parametrize("seed", range(2))
def test_forms_agree_with_a_scan(scan, connection, seed):
    chance, matched = random.Random(seed), Counter()
    for _ in range(70):
        items = scan.random_forms(chance)
        pattern, expected = " ".join(map(written, items)), scan.counts(items)
        assert answer(connection, pattern) == expected, pattern
        matched.update(re.findall(r"\w+(?=[(>])", pattern) if expected else [])
    assert {"Lemma", "Prefix", "Case", "Not", "Class", "Word", "Adverb"} <= set(matched)


def test_postings_of_the_first_format_give_the_same_lists(connection):
    """They lack the flags that say where a list adds nothing."""
    patterns = ("such as <NPList>", "<NPList> and other", "the <NPList> (are|is|in)")
    with connection.cursor() as old:
        for table, flag in (
            ("word_postings", NO_LATER_MEMBER),
            ("phrase_postings", NO_EARLIER_MEMBER),
        ):
            flagged = f"select count(*) filter (shape >= {flag}) / count(*) from {table}"
            assert old.execute(flagged).fetchall()[0][0] > 0.3
            old.execute(
                f"create temporary table {table} as "
                f"select * replace (shape % {flag} as shape) from {table}"
            )
        for pattern in patterns:
            assert answer(old, pattern) == answer(connection, pattern) != {}


def test_keys_are_those_of_the_index(connection):
    keys = dict(connection.execute("select term, term_key from terms").fetchall())
    assert not all(map(str.isascii, keys))
    assert {term: key_of(term) for term in keys} == keys


def test_phrase_agrees_with_a_scan(scan, connection):
    chance = random.Random(0)
    for _ in range(30):
        sentence = chance.choice(scan.sentences)
        span = sentence[chance.randrange(len(sentence)) :][: chance.randint(1, 6)]
        expected = scan.counts([frozenset([scan.terms[token]]) for token in span])[()]
        found = connection.execute("select count(*) from phrase(?)", [scan.text(span).lower()])
        assert found.fetchall() == [(expected,)], scan.text(span)


@pytest.mark.parametrize(
    ("pattern", "rarest"),
    [
        ("of the okapi <Verb>", "okapi"),
        ("okapis in the <NP>", "in"),
        ("a <Adjective> okapi", "okapi"),
    ],
)
def test_the_rarest_look_up_comes_first(connection, pattern, rarest):
    assert re.findall(r"_key = \d+ /\* (\w+)", query_sql(connection, pattern)) == [rarest]
