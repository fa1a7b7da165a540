import base64
import gzip
import json
import re
import shutil
from urllib.parse import quote

import duckdb
import pytest
from playwright.sync_api import expect, sync_playwright

from suchas import Corpus
from suchas.etl.errors import UserError
from suchas.etl.report.contents import Limits
from suchas.etl.report.page import write_report
from suchas.etl.store.files import upgrade

MARKUP = [
    "</script><script>window.ran = true</script>",
    "<img src=x onerror='window.ran = true'>",
    "<!-- <script> $data ${x} &amp; %zz #/",
    "__proto__",
]


def report(suchas, folder, **limits):
    file = folder / "report.html"
    with duckdb.connect(suchas.db, read_only=True) as connection:
        write_report(connection, file, Limits(**limits))
    return file


def unpacked(file, name):
    packed = re.search(rf'<script id="{name}"[^>]*>([^<]*)<', file.read_text(encoding="utf-8"))
    return json.loads(gzip.decompress(base64.b64decode(packed[1])))


@pytest.fixture(scope="module")
def sample_report(sample, tmp_path_factory):
    return report(sample, tmp_path_factory.mktemp("report"))


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    """Open a report offline. An error in it, or a request for anything else, fails the test."""
    page = browser.new_page(offline=True)
    problems = []
    page.on("pageerror", problems.append)
    page.on("console", problems.append)
    page.on("request", lambda sent: sent.is_navigation_request() or problems.append(sent))

    def opened(file, view="", name=""):
        page.goto("about:blank")
        page.goto(f"{file.as_uri()}#{view}/{quote(name, safe='')}")
        page.wait_for_selector("h1")
        return page

    yield opened
    page.close()
    assert problems == []


def card(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title, exact=True))


def test_a_small_file_is_there_whole(sample, sample_report):
    data = unpacked(sample_report, "data")
    pairs = [(row["label"], row["instance"]) for row in data["members"]]
    facts = [(row["relation"], row["subject"], row["object"]) for row in data["facts"]]
    assert sorted(pairs) == sorted(sample.sql("select label, instance from class_instances"))
    likely = "from relation_facts where probability >= default_fact_probability()"
    assert sorted(facts) == sorted(sample.sql(f"select relation, subject, object {likely}"))
    assert all(1 <= len(row["quotes"]) <= 2 for row in data["members"] + data["facts"])


def test_quotes_are_evidence(sample, sample_report):
    evidence = sample.sql(
        "select class_label, instance, sentence, instance_start, instance_end "
        "from evidence join refinements using (label)"
    )
    sentences = {row["id"]: row["sentence"] for row in unpacked(sample_report, "sentences")}
    quoted = {
        (row["label"], row["instance"], sentences[sentence], start, start + length)
        for row in unpacked(sample_report, "data")["members"]
        for sentence, start, length in row["quotes"]
    }
    assert quoted and quoted <= set(evidence)


def test_the_surest_sentences_are_quoted_and_the_surest_first(suchas, tmp_path):
    scores = {
        f"They visited cities such as Paris in {month}.": score
        for month, score in [("March", 1), ("April", 3), ("June", 4), ("July", 2)]
    }
    with Corpus(suchas.db) as corpus:
        corpus.run([{"text": text} for text in scores])
        verdict = suchas.file("j.csv", "instance,label,verdict\nParis,city,right\n")
        corpus.import_("judgements", verdict)
    with duckdb.connect(suchas.db) as connection:  # so that the order is not the model's to choose
        connection.executemany(
            "update extractions set score = $2 "
            "where sentence_id in (select sentence_id from sentences where text = $1)",
            list(scores.items()),
        )
    file = report(suchas, tmp_path)
    sentences = {row["id"]: row["sentence"] for row in unpacked(file, "sentences")}
    [paris] = [row for row in unpacked(file, "data")["members"] if row["instance"] == "Paris"]
    assert [scores[sentences[sentence]] for sentence, *_ in paris["quotes"]] == [4, 3]


def test_the_plots_agree_with_the_views(sample, sample_report):
    data = unpacked(sample_report, "data")
    assert [tuple(row.values()) for row in data["sweep"]] == sample.sql("from jk_sweep")
    sizes = [size for (size,) in sample.sql("select size from classes")]
    assert sum(row["classes"] for row in data["sizes"]) == len(sizes)
    for row in data["sizes"]:
        assert row["classes"] == sum(row["smallest"] <= n < 2 * row["smallest"] for n in sizes)
    kept = {row["threshold"]: row["pairs"] for row in data["thresholds"]}
    assert kept[0.85] == sum(sizes)
    assert [(kept[0],)] == sample.sql("select count(*) from scored_pairs")


def test_the_same_file_gives_the_same_page(sample, sample_report, tmp_path):
    assert report(sample, tmp_path).read_bytes() == sample_report.read_bytes()


def test_documents_are_named_without_their_folders(suchas, tmp_path):
    notes = suchas.file("private/notes.txt", "Cities such as Paris and Rome are old.")
    records = suchas.documents(
        "private/records.jsonl",
        {"id": "10.1000/182", "text": "Metals such as zinc and tin are cheap."},
        {"id": "C:\\private\\b.txt", "text": "Rivers such as the Nile and the Rhine are long."},
        {"title": "AC/DC", "text": "Countries such as Peru and Spain are warm."},
    )
    suchas("run", notes, records)
    verdicts = "Paris,city,right\nzinc,metal,right\nNile,river,right\nPeru,country,right\n"
    suchas("import", "judgements", suchas.file("j.csv", f"instance,label,verdict\n{verdicts}"))
    file = report(suchas, tmp_path)
    sentences = unpacked(file, "sentences")
    assert {row["document"] for row in sentences} == {"notes.txt", "10.1000/182", "b.txt", "AC/DC"}
    assert "private" not in json.dumps([sentences, unpacked(file, "data")])

    with duckdb.connect(suchas.db, read_only=True) as connection:
        for target in (suchas.db, notes, notes.parent, tmp_path / "nowhere" / "report.html"):
            with pytest.raises(UserError):
                write_report(connection, target)
    assert notes.read_text().startswith("Cities")


def test_a_failure_leaves_the_old_page(sample_copy, tmp_path):
    file = sample_copy.file("report.html", "")
    with duckdb.connect(sample_copy.db) as connection:
        connection.execute("drop view taxonomy")
        with pytest.raises(duckdb.CatalogException):
            write_report(connection, file)
    assert file.read_text() == ""
    assert not list(tmp_path.glob(".suchas-*"))


def test_overview(visit, sample_report):
    page = visit(sample_report)
    expect(page.locator("svg")).to_have_count(3)
    assert "NaN" not in page.inner_html("main")
    page.get_by_label("What to count").select_option("pairs")
    expect(page.get_by_role("img", name="pairs kept by J and K")).to_be_visible()
    card(page, "Top relations").get_by_role("link", name="capital").click()
    lima = page.locator(".claim", has_text="Lima, capital of Peru")
    expect(lima.locator("mark")).to_have_text(["Lima", "Lima"])


def test_from_search_to_a_class_and_back(visit, sample_report):
    page = visit(sample_report)
    page.get_by_label("Search").press_sequentially("Cities")
    expect(page.locator("h1")).to_have_text("Cities")
    card(page, "Classes").get_by_role("link").first.click()
    expect(page.locator("h1")).to_have_text("city")
    lisbon = page.locator(".claim", has=page.get_by_role("link", name="Lisbon"))
    expect(lisbon.locator("mark").first).to_have_text("Lisbon")
    expect(lisbon).to_contain_text("A week on the Tagus")
    expect(lisbon.locator(".measure")).to_contain_text(re.compile(r"[01]\.\d\d"))
    expect(card(page, "Attributes")).to_contain_text("street")
    page.get_by_role("link", name="American city").click()
    expect(card(page, "A kind of")).to_contain_text("city")
    page.go_back()
    page.go_back()
    expect(page.get_by_label("Search")).to_have_value("Cities")


def test_search_finds_an_instance_without_its_accents(visit, sample_report):
    page = visit(sample_report, "search", "les miserables")
    page.get_by_role("link", name="Les Misérables").click()
    expect(card(page, "Facts")).to_contain_text("Victor Hugo")


def test_a_cut_page_says_what_it_leaves_out(visit, sample, tmp_path):
    file = report(sample, tmp_path, most_classes=3, most_pairs=9, most_relations=1, most_facts=2)
    [(classes, pairs)] = sample.sql("select count(*), sum(size) from classes")
    omissions = card(visit(file), "What this page leaves out")
    expect(omissions).to_contain_text(f"the 3 largest of {classes}")
    expect(omissions).to_contain_text(f"9 of the {pairs}")
    page = visit(file, "class", "city")
    shown = page.locator(".claim").count()
    expect(page.locator(".lead")).to_contain_text(f"best {shown}; for all, run suchas instances")
    expect(visit(file, "class", "spice").locator(".lead")).to_contain_text("does not have it")


def test_a_phone_needs_no_sideways_scrolling(visit, sample_report):
    for view, name in [("", ""), ("class", "language"), ("relation", "CEO"), ("search", "a")]:
        page = visit(sample_report, view, name)
        page.set_viewport_size({"width": 340, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_an_empty_file(visit, suchas, tmp_path):
    upgrade(suchas.db)
    page = visit(report(suchas, tmp_path))
    expect(page.locator(".figures b")).to_have_text(["0"] * 5)
    expect(card(page, "Class sizes")).to_contain_text("There are no classes")


def test_imported_names_stay_text(visit, suchas, tmp_path):
    names = [*MARKUP, *(f"thing {place}" for place in range(21))]
    rows = "".join(f"{name},{MARKUP[0]}\n" for name in names)
    suchas("import", "pairs", suchas.file("pairs.csv", f"instance,label\n{rows}"))
    verdicts = "instance,label,verdict\n" + rows.replace("\n", ",right\n")
    suchas("import", "judgements", suchas.file("verdicts.csv", verdicts))
    page = visit(report(suchas, tmp_path), "class", MARKUP[0])
    expect(page.locator("h1")).to_have_text(MARKUP[0])
    page.get_by_role("button", name="Show more (5 left)").click()
    assert sorted(page.locator("h3").all_text_contents()) == sorted(names)
    for name in MARKUP:
        page.get_by_label("Search").fill(name)
        card(page, "Instances").get_by_role("link", name=name, exact=True).click()
        expect(page.locator(".claim").first).to_contain_text("Imported, with no sentence")
        expect(page.locator("h1")).to_have_text(name)
    assert page.locator("main img, main script").count() == 0
    assert page.evaluate("window.ran") is None


def test_sentences_and_titles_stay_text(visit, sample_copy, tmp_path):
    markup = " ".join(MARKUP)
    with duckdb.connect(sample_copy.db) as connection:
        connection.execute("update documents set title = ?", [markup])
        # One more word in front, whose emoji is two units long in JavaScript and one in DuckDB.
        connection.execute(
            "update tagged_sentences set marked_text = '😀<b>😀 ' || marked_text || ?",
            [f" {MARKUP[0]}{MARKUP[1]}"],
        )
        connection.execute("update extractions set first_word = first_word + 1")
    page = visit(report(sample_copy, tmp_path), "instance", "Danube")
    quotation = page.locator("blockquote").first
    expect(quotation).to_contain_text("😀<b>😀")
    expect(quotation).to_contain_text(MARKUP[0] + MARKUP[1])
    expect(quotation.locator("mark")).to_have_text("Danube")
    expect(quotation.locator("cite")).to_have_text(markup)
    assert page.locator("main img, main script, main b").count() == 0
    assert page.evaluate("window.ran") is None
