"""What a report holds. test_report_browser.py tries its screens."""

import base64
import gzip
import json
import math
import random
import re
from collections import Counter, defaultdict

import duckdb
import pytest

from suchas import Corpus, Limits, UserError
from suchas.etl.report.fitting import FULL_ENOUGH, fullest
from suchas.etl.report.page import write_report


class Page:
    """A report's summary and tables, unpacked."""

    def __init__(self, db, file, **limits):
        with Corpus(db) as corpus:
            self.file = corpus.report(file, Limits(**limits))
        blocks = re.findall(r'<script id="([a-z_]+)[^>]*>([^<]*)<', file.read_text("utf-8"))
        self.tables = defaultdict(list)
        for name, code in blocks:
            data = json.loads(gzip.decompress(base64.b64decode(code)))
            if name == "summary":
                self.summary = data
            else:
                rows = zip(*data.values(), strict=True)
                self.tables[name] += [dict(zip(data, row, strict=True)) for row in rows]

    def column(self, table, name):
        return [row[name] for row in self.tables[table]]

    def pairs(self):
        labels, titles = self.column("classes", "label"), self.column("entities", "title")
        return [(labels[row["class"]], titles[row["entity"]]) for row in self.tables["pairs"]]

    def facts(self):
        names, titles = self.column("relations", "relation"), self.column("entities", "title")
        return [
            (names[row["relation"]], titles[row["subject"]], titles[row["object"]])
            for row in self.tables["facts"]
        ]

    def quotes(self):
        """Each pair, fact and entity with its sentences, and the marks in each."""
        items = [*self.pairs(), *self.facts(), *self.column("entities", "title")]
        texts = self.column("sentences", "text")
        return {
            item: [(texts[n], marks) for n, marks in zip(*list(row.values())[:2], strict=True)]
            for item, row in zip(items, self.tables["quotes"], strict=True)
        }


PAIRS = "select label, title from entity_classes join entities using (entity_id)"
TITLED = "join entities s on subject_id = s.entity_id join entities o on object_id = o.entity_id"
FACTS = f"select relation, s.title, o.title from facts {TITLED}"


@pytest.fixture(scope="module")
def whole(sample, tmp_path_factory):
    return Page(sample.db, tmp_path_factory.mktemp("report") / "report.html")


def test_a_small_file_is_there_whole(sample, whole):
    assert sorted(whole.pairs()) == sorted(sample.sql(PAIRS))
    assert sorted(whole.facts()) == sorted(sample.sql(FACTS))
    named = sample.sql("select title from entities where kind != 'term' and mentions > 0")
    assert {title for (title,) in named} <= set(whole.column("entities", "title"))
    for table in ("classes", "relations", "entities", "pairs", "facts"):
        assert whole.summary["totals"][table] == len(whole.tables[table]) > 0
    assert {
        row["facts_left_out"] + row["pairs_left_out"] for row in whole.tables["entity_details"]
    } == {0}


def test_facts_are_worded_as_the_file_words_them(sample, whole):
    ends = f"select relation, s.title, o.title, subject, object, wording from facts {TITLED}"
    stored = {row[:3]: row[3:] for row in sample.sql(ends)}
    for fact, row in zip(whole.facts(), whole.tables["facts"], strict=True):
        *names, wording = stored[fact]
        assert f" {row['link']} ".join(names[:: -1 if row["is_reversed"] else 1]) == wording
    assert set(whole.column("facts", "is_reversed")) == {True, False}


def test_rows_are_in_the_order_of_the_commands(sample, whole):
    titled = dict(sample.sql("select title, name from entities"))
    with Corpus(sample.db) as corpus:
        for label in whole.column("classes", "label")[:3]:
            members = [(titled[title],) for own, title in whole.pairs() if own == label]
            assert members == corpus.instances(label).select("instance").fetchall()
        for relation in whole.column("relations", "relation")[:3]:
            facts = [(titled[s], titled[o]) for own, s, o in whole.facts() if own == relation]
            assert facts == corpus.relation(relation).select("subject, object").fetchall()


def test_the_present_holder_comes_first_as_in_the_command(sample_copy, tmp_path):
    with duckdb.connect(sample_copy.db) as connection:
        connection.execute("update fact_scores set is_former = subject < 'K'")
    with Corpus(sample_copy.db) as corpus:
        facts = corpus.relation("capital").select("subject, object, is_former").fetchall()
    assert not facts[0][2] and facts[-1][2]
    shown = Page(sample_copy.db, tmp_path / "a.html").facts()
    assert [fact[1:] for fact in shown if fact[0] == "capital"] == [fact[:2] for fact in facts]


def test_quotes_are_evidence(sample, whole):
    evidence = {
        ((label, title), sentence, start, end - start)
        for label, title, sentence, start, end in sample.sql(
            "select class_label, title, sentence, instance_start, instance_end "
            "from evidence join refinements using (label) join entities on instance = name"
        )
    }
    evidence |= {
        (tuple(fact), sentence, start, end - start)
        for *fact, sentence, start, end in sample.sql(
            "select relation, s.title, o.title, sentence, e.object_start, e.object_end "
            f"from relation_evidence e join facts using (relation, subject, object) {TITLED} "
            "where e.object_end is not null"
        )
    }
    evidence |= set(
        sample.sql(
            "select title, sentence, mention_start, mention_end - mention_start "
            "from mentions join entities using (entity_id)"
        )
    )
    quotes = whole.quotes()
    for item, own in quotes.items():
        assert isinstance(item, str) or 1 <= len(own) <= 2
        for sentence, marks in own:
            assert any((item, sentence, *mark) in evidence for mark in marks), item
    described = {title for item in whole.pairs() + whole.facts() for title in item[1:]}
    mentioned = sample.sql("select title from entities semi join mentions using (entity_id)")
    bare = {title for (title,) in mentioned}.intersection(quotes) - described
    assert bare and all(len(quotes[title]) == 1 for title in bare)


def test_the_surest_sentences_are_quoted_and_the_surest_first(sample_copy, tmp_path):
    with duckdb.connect(sample_copy.db) as connection:
        connection.execute("update extractions set score = 5 * (sentence_id * 37 % 1009)")
        connection.execute("update extractions set short_guess = null")
    [(label, title)] = sample_copy.sql(f"{PAIRS} order by frequency desc, label, title limit 1")
    surest = sample_copy.sql(
        "select text from extractions join refinements using (label) "
        "join sentences using (sentence_id) where class_label = ? and instance = ? "
        "group by text order by max(score) desc",
        *(label, title),
    )
    quotes = Page(sample_copy.db, tmp_path / "a.html").quotes()[label, title]
    assert len(surest) > 2 and [(sentence,) for sentence, _ in quotes] == surest[:2]


def test_the_plots_agree_with_the_views(sample, whole):
    summary = whole.summary
    assert [tuple(row.values()) for row in summary["sweep"]] == sample.sql("from jk_sweep")
    sizes = [size for (size,) in sample.sql("select size from classes")]
    powers = Counter(2 ** int(math.log2(size)) for size in sizes)
    assert {int(row["name"].split("–")[0]): row["count"] for row in summary["sizes"]} == powers
    kept = {row["threshold"]: row["pairs"] for row in summary["thresholds"]}
    assert kept[0.85] == sum(sizes)
    assert [(kept[0],)] == sample.sql("select count(*) from scored_pairs")
    rows = sample.sql(
        "select frequency, probability from class_instances "
        "union all select frequency, probability from facts"
    )
    assert summary["support"][0] == {"name": "1", "count": sum(n == 1 for n, _ in rows)}
    assert summary["certainty"][0] == {
        "name": "0.95–1.00",
        "count": sum(p >= 0.95 for _, p in rows),
    }
    for plot in ("support", "certainty"):
        assert sum(row["count"] for row in summary[plot]) == len(rows)


def test_the_same_file_gives_the_same_page(sample, whole, tmp_path):
    assert Page(sample.db, tmp_path / "a.html").file.read_bytes() == whole.file.read_bytes()


def test_each_limit_holds_and_what_it_cuts_is_counted(sample, whole, tmp_path):
    limits = {"most_classes": 3, "most_pairs": 9, "most_relations": 2, "most_facts": 4}
    page = Page(sample.db, tmp_path / "a.html", **limits, most_sentences=1, most_links=1)
    assert len(page.pairs()) == 9
    assert set(page.column("classes", "label")) <= set(whole.column("classes", "label")[:3])
    firsts = whole.column("relations", "first")[:2]
    assert page.facts() == [fact for first in firsts for fact in whole.facts()[first : first + 4]]
    assert max(map(len, page.quotes().values())) == 1
    for links in ("children", "attributes"):
        assert max(map(len, page.column("class_details", links))) <= 1
    assert max(page.column("class_details", "attribute_count")) > 1
    cut = Counter(title for _, title in set(whole.pairs()) - set(page.pairs()))
    titles = page.column("entities", "title")
    assert page.column("entity_details", "pairs_left_out") == [cut[title] for title in titles]


def test_a_page_is_cut_to_its_size_and_keeps_what_is_said_most(sample, whole, tmp_path):
    most = whole.file.stat().st_size - 12_000
    page = Page(sample.db, tmp_path / "a.html", most_bytes=most)
    assert FULL_ENOUGH * most <= page.file.stat().st_size <= most
    assert set(page.pairs()) < set(whole.pairs())
    assert sample.sql(f"{PAIRS} order by frequency desc limit 1")[0] in page.pairs()


@pytest.mark.parametrize("seed", range(20))
def test_the_fullest_page_has_all_rows_or_is_nearly_full(seed):
    draw = random.Random(seed)
    shell, rows, most = draw.randint(1, 900), draw.randint(0, 400), draw.randint(1000, 9000)
    costs = [draw.randint(0, draw.choice((3, 60))) for _ in range(rows)]
    html, kept = fullest(lambda room: bytes(shell + sum(costs[:room])), rows, most)
    assert len(html) == shell + sum(costs[:kept]) <= most
    assert kept == rows or len(html) >= FULL_ENOUGH * most


def test_impossible_limits_are_refused():
    with pytest.raises(UserError, match="most_pairs must be at least 0"):
        Limits(most_pairs=-1)
    with pytest.raises(UserError, match="An empty report takes 500 bytes"):
        fullest(lambda room: bytes(500 + room), 1000, 100)


def test_documents_are_named_without_folders_or_secrets(sample_copy, tmp_path):
    notes = sample_copy.file("private/notes.txt", "Cities")
    given = [
        (str(notes), str(notes), None),
        (
            "10.1000/182",
            "/private/a.jsonl",
            '{"url": "https://me:private@a.org/b?p=1&token=private"}',
        ),
        ("C:\\private\\b.txt", "C:\\private\\b.csv", '{"url": "javascript:private()"}'),
        ("https://a.org/c", "https://a.org/private/c.warc?v=private", "[1]"),
    ]
    with duckdb.connect(sample_copy.db) as connection:
        connection.executemany(
            "update documents set title = null, document_id = ?, source = ?, metadata = ? "
            "where document_number % 4 = ?",
            [(*row, place) for place, row in enumerate(given)],
        )
    documents = Page(sample_copy.db, tmp_path / "a.html").tables["documents"]
    assert {(row["id"], row["source"], row["url"]) for row in documents} == {
        ("notes.txt", "notes.txt", None),
        ("10.1000/182", "a.jsonl", "https://a.org/b?p=1"),
        ("b.txt", "b.csv", None),
        ("https://a.org/c", "c.warc", "https://a.org/c"),
    }
    with duckdb.connect(sample_copy.db, read_only=True) as connection:
        for target in (sample_copy.db, notes, notes.parent, tmp_path / "nowhere" / "report.html"):
            with pytest.raises(UserError):
                write_report(connection, target)
    assert notes.read_text() == "Cities"


def test_a_failure_leaves_the_old_page(sample_copy, tmp_path):
    file = sample_copy.file("report.html", "")
    with duckdb.connect(sample_copy.db) as connection:
        connection.execute("drop view taxonomy")
        with pytest.raises(duckdb.CatalogException):
            write_report(connection, file)
    assert file.read_text() == ""
    assert not list(tmp_path.glob(".suchas-*"))
