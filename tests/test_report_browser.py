"""Each screen of a report, in Chromium."""

import csv
import re
import shutil
from urllib.parse import quote

import duckdb
import pytest
from playwright.sync_api import expect, sync_playwright

from suchas import Corpus, Limits
from suchas.etl.store.files import upgrade

MARKUP = [
    "</script><script>window.ran = true</script>",
    "<img src=x onerror='window.ran = true'>",
    "<!-- <script> $blocks ${x} &amp; %zz #/",
    "__proto__",
]
FORMULAS = ['=HYPERLINK("http://a.org","b")', "+1+1", "@SUM(A1)", "-2"]
NAMES = ["Kim Jong-un", "Martin O'Malley", "Lech Wałęsa", "Coca-Cola", "AT&T", "field mouse"]
GADGETS = [*NAMES, *FORMULAS, *(f"Model {place}" for place in range(540))]  # over one block
PAIRS = [
    *((name, "gadget") for name in GADGETS),
    *((name, MARKUP[0]) for name in MARKUP),
    ("Model 1", "office of works"),
]
TEXT = (
    "Selma Ruiz founded Parallax. Parallax acquired Veltro. Norvane acquired Parallax. "
    "Selma Ruiz is the CEO of Parallax. Ruiz is an engineer. "
    "Khartoum is the capital of Sudan. Juba is the capital of South Sudan. "
    "Who knows Zembla? Who saw the Capital of Sudan? "
    "Luanda is a port. We sailed to Luanda and stayed in Luanda. Mr. Luan Da is a painter."
)
# What the models decide is set here, so that these tests are of the page alone.
SETTINGS = """
    update fact_scores set probability = 0.9 where 'Parallax' in (subject, object);
    update fact_scores set first_year = null, last_year = null, is_former = false;
    update fact_scores set first_year = 2004, last_year = 2011, is_former = true
    where relation = 'CEO' and subject = 'Parallax';
    update fact_scores set first_year = 2019, last_year = 2019 where object = 'Veltro';
    update relation_extractions set short_guess = '"it" is Parallax' where object = 'Veltro';
    update documents set date = make_date(2020 + document_number % 3, 5, 17);

    insert into found_entities by name select * exclude (title) replace (
        1 as entity_id, 'Parallax (film)' as other_title, false as is_main, 1 as mentions
    ) from found_entities where title = 'Parallax';
    insert into known_names by name
    select entity_id: 1, name, mentions, lookup_key, role from found_names
    where name = 'Parallax';

    insert into class_links by name select 'Model ' || range as label, 'gadget' as parent
    from range(30);
    insert into entity_classes select entity_classes.* replace ('Model ' || range as label)
    from entity_classes join entities using (entity_id), range(30) where title = 'Model 0';

    -- One more word in front, whose emoji is two units long in JavaScript and one in DuckDB.
    update tagged_sentences
    set marked_text = '😀<b>😀 ' || marked_text || ' ' || getvariable('markup')
    where sentence_id in (select sentence_id from extractions where instance = 'Danube');
    update extractions set first_word = first_word + 1 where instance = 'Danube';
    update documents set title = '=' || getvariable('markup')
    where document_number in (select document_number from extractions where instance = 'Danube');
"""


@pytest.fixture(scope="module")
def corpus(sample, tmp_path_factory):
    """The sample with some more text, awkward names, and 60 verdicts of which 6 are "wrong"."""
    folder = tmp_path_factory.mktemp("report")
    file = shutil.copy(sample.db, folder / "travels.duckdb")
    judged = sample.sql(
        "select instance, label from class_instances where label != 'city' "
        "and instance != 'Danube' order by frequency, label desc, instance limit 60"
    )
    verdicts = [(*pair, "right" if place >= 6 else "wrong") for place, pair in enumerate(judged)]
    verdicts += [(*pair, "right") for pair in PAIRS]
    with (folder / "verdicts.csv").open("w", encoding="utf-8", newline="") as lines:
        csv.writer(lines).writerows([("instance", "label", "verdict"), *verdicts])
    with Corpus(file) as built:
        built.ingest([{"id": "more", "title": "Deals", "text": TEXT, "url": "https://a.org/deals"}])
        built.import_("judgements", folder / "verdicts.csv")
        built.build()
    with duckdb.connect(file) as connection:
        connection.execute("set variable markup = ?", [MARKUP[0] + MARKUP[1]])
        connection.execute(SETTINGS)
    with Corpus(file) as built:
        built.page = built.report(folder / "report.html")
        yield built


@pytest.fixture(scope="module")
def tab():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program).new_page(offline=True)
        page.set_default_timeout(15_000)
        page.problems = problems = []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message))
        page.on("request", lambda sent: sent.is_navigation_request() or problems.append(sent))
        yield page


@pytest.fixture
def visit(tab, corpus):
    """Open a screen offline. An error in it, or a request for anything else, fails the test."""

    def opened(*parts, file=corpus.page):
        tab.goto(f"{file.as_uri()}#{'/'.join(quote(part, safe='') for part in parts)}")
        return drawn(tab)

    tab.problems.clear()
    tab.set_viewport_size({"width": 1100, "height": 700})
    tab.goto("about:blank")
    yield opened
    assert tab.problems == []


def drawn(page):
    page.evaluate("new Promise(requestAnimationFrame)")  # so that a new address has been noticed
    page.wait_for_selector("main[aria-busy=false]")
    return page


def card(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title, exact=True, level=2))


def search_box(page):
    return page.get_by_label("Search", exact=True)


def downloaded(page, title):
    with page.expect_download() as waiting:
        page.get_by_label(f"Download CSV of {title}").click()
    with waiting.value.path().open(encoding="utf-8-sig", newline="") as lines:
        return list(csv.DictReader(lines))


def test_overview(visit, corpus):
    page = visit("overview")
    example = card(page, "What it holds, by example")
    expect(example.locator(".claim:has(mark)")).to_have_count(2)
    shown = example.locator(".measure").first.inner_text()[:4]
    expect(example).to_contain_text(f"What {shown} means")
    wrong = card(page, "How often it is wrong")
    [(judged, right, *_)] = corpus.evaluate_precision().fetchall()
    expect(wrong).to_contain_text(f"Of {judged} class members checked in this text")
    expect(wrong).to_contain_text(f"{judged - right} were wrong ({1 - right / judged:.0%})")
    expect(wrong).to_contain_text("model-labelled")
    expect(card(page, "When the documents were written")).to_contain_text("2021")
    expect(card(page, "What this page leaves out")).to_contain_text("Nothing was cut")
    assert not re.search("NaN|undefined|null|is-a|J and K", page.inner_text("main"))
    card(page, "Largest relations").get_by_role("link", name="capital", exact=True).click()
    lima = page.locator(".claim", has_text="Lima is the capital of Peru")
    expect(lima.locator("blockquote").first.locator("mark")).to_have_count(2)


def test_method(visit):
    page = visit("method")
    expect(page.locator(".plot")).to_have_count(2)
    assert "NaN" not in page.inner_html("main")
    page.get_by_label("What to count").select_option("pairs")
    expect(page.get_by_role("img", name="pairs kept by J and K")).to_be_visible()


def test_the_lists_of_classes_relations_and_names(visit, corpus):
    page = visit("classes")
    expect(page.locator(".entry").first).to_contain_text(f"{len(GADGETS)} members")
    sizes = corpus.sql("select label, count(*)::text from entity_classes group by label").fetchall()
    assert sorted(tuple(row.values()) for row in downloaded(page, "All classes")) == sorted(sizes)
    expect(visit("relations").locator(".entry").first).to_contain_text(" is the capital of ")
    visit("entities").get_by_label("Sort All names").select_option("Most mentioned")
    [(most,)] = corpus.sql("select max(mentions) from entities where kind != 'term'").fetchall()
    assert most <= int(downloaded(page, "All names")[0]["mentions"])
    page.get_by_label("Filter All names").fill("zembla")
    page.get_by_role("link", name="Zembla").click()
    expect(card(page, "In the text").locator("mark")).to_have_text("Zembla")


def test_a_class(visit):
    page = visit("class", "Cities")
    expect(page.locator("h1")).to_have_text("city")
    lisbon = page.locator(".claim", has=page.get_by_role("link", name="Lisbon"))
    expect(lisbon.locator("mark").first).to_have_text("Lisbon")
    expect(lisbon.locator("cite").first).to_have_text(re.compile(r".+, 202\d-05-17"))
    expect(lisbon.locator(".measure")).to_contain_text(re.compile(r"0\.\d\d"))
    expect(card(page, "Attributes")).to_contain_text("street")
    page.get_by_role("link", name="American city").click()
    expect(card(page, "A kind of")).to_contain_text("city")
    subclasses = card(visit("class", "gadget"), "Subclasses")
    subclasses.get_by_role("button", name="Show more (10 left)").click()
    expect(subclasses.get_by_role("link")).to_have_count(30)


def test_a_profile(visit):
    page = visit("entity", "Parallax")
    facts = card(page, "Facts")
    wordings = facts.locator("h3").all_inner_texts()
    assert {"Parallax acquired Veltro", "Norvane acquired Parallax"} <= set(wordings)
    assert [own for own in wordings if "found" in own] == ["Selma Ruiz founded Parallax"]
    expect(facts.locator(".claim", has_text="CEO").locator(".when")).to_have_text(
        "former, 2004–2011"
    )
    veltro = facts.locator(".claim", has_text="Veltro")
    expect(veltro).to_contain_text('This rests on a guess: "it" is Parallax.')
    expect(veltro.get_by_role("link", name="Deals")).to_have_attribute(
        "href", "https://a.org/deals"
    )
    expect(card(page, "Namesakes").get_by_role("link")).to_have_text(["Parallax (film)"])
    left, right = card(page, "Neighbours").locator(".nodes").all()
    assert sorted(left.locator("b").all_inner_texts()) == ["Norvane", "Selma Ruiz"]
    expect(right.locator("b")).to_have_text(["Veltro"])
    left.get_by_role("link", name="Selma Ruiz").press("Enter")
    expect(page.locator("h1")).to_have_text("Selma Ruiz")
    expect(page.locator("h1")).to_be_focused()
    expect(card(page, "Other names").locator(".chips")).to_have_text("Ruiz")
    expect(card(page, "Classes")).to_contain_text("engineer")
    shared = card(visit("instance", "PARALLAX"), "Namesakes")
    expect(shared.get_by_role("link")).to_have_text(["Parallax", "Parallax (film)"])


def test_enter_opens_the_best_match(visit):
    page = visit("overview")
    for typed, opened in {
        "Kim Jong Un": "entity/Kim Jong-un",
        "OMalley": "entity/Martin O'Malley",
        "O’Malley": "entity/Martin O'Malley",
        "Lech Walesa": "entity/Lech Wałęsa",
        "walesa lech": "entity/Lech Wałęsa",
        "Coca Cola": "entity/Coca-Cola",
        "at and t": "entity/AT&T",
        "the field mice": "entity/field mouse",
        "les miser": "entity/Les Misérables",
        "Ruiz": "entity/Selma Ruiz",
        "luanda": "entity/Luanda",
        "luan da": "entity/Luan Da",
        "Cities": "class/city",
        "CEO": "relation/CEO",
        "acquiring": "relation/acquired",
        "capital of Sudan": "relation/capital/Sudan",
        "Kenya's capital": "relation/capital/Kenya",
        "Who founded Parallax?": "relation/founded/Parallax",
    }.items():
        search_box(page).fill(typed)
        search_box(page).press("Enter")
        page.wait_for_function("() => !location.hash.startsWith('#search')")
        assert drawn(page).evaluate("decodeURIComponent(location.hash)") == f"#{opened}"
    expect(page.locator("h3")).to_have_text(["Selma Ruiz founded Parallax"])


def test_search_gives_the_fact_and_no_junk(visit):
    for typed, wording in {
        "capital of Sudan": "Khartoum is the capital of Sudan",
        "what did Parallax acquire": "Parallax acquired Veltro",
        "acquired by Parallax": "Parallax acquired Veltro",
        "who acquired Parallax": "Norvane acquired Parallax",
    }.items():
        expect(card(visit("search", typed), "Facts").locator("h3")).to_have_text([wording])
    assert "office of" not in visit("search", "CEO").inner_text("main")
    expect(visit("search", "qqq").locator(".lead")).to_contain_text("Nothing on this page matches")


def test_the_page_makes_the_keys_that_the_file_makes(visit, corpus):
    keys = corpus.sql("""
        with names as (
            select name from entity_names join entities using (entity_id, name) where kind != 'term'
            union select label from classes union select instance from class_instances
        ), typed as (
            select unnest([name, upper(name), 'The ' || name, replace(name, ' ', '-')]) as text
            from names
            union select unnest(regular_plurals(singular(lower(name)))) from names
            where length(last_word(name)) > 3
        )
        select text, lookup_key(text) from typed
        where lookup_key(text) in (select lookup_key(name) from names) and 'ł' not in lower(text)
    """).fetchall()
    page = visit("overview")
    code = page.locator("script[type=module]").text_content().split("// Finding classes")[0]
    made = page.evaluate(
        f"async (texts) => {{ {code}; summary = await unpacked('summary');"
        "return texts.map((await spelling()).keyOf); }",
        [text for text, _ in keys],
    )
    assert len(keys) > 2000 and made == [key for _, key in keys]


def test_lists_are_sorted_and_filtered(visit):
    page = visit("class", "gadget")
    page.get_by_label("Filter Members").fill("model 53")
    page.get_by_label("Sort Members").select_option("A to Z")
    models = [f"Model {place}" for place in range(540) if "53" in str(place)]
    expect(page.locator("h3")).to_have_text(models)
    expect(card(page, "Members").get_by_role("status")).to_have_text(f"{len(models)} of 550")
    assert [row["instance"] for row in downloaded(page, "Members")] == models
    visit("relation", "capital").get_by_label("Sort Facts").select_option("Least sure")
    chances = [float(row["probability"]) for row in downloaded(page, "Facts")]
    assert chances == sorted(chances) and chances[0] < chances[-1]


def test_a_list_downloads_whole_and_safe_from_formulas(visit, corpus):
    rows = downloaded(visit("class", "gadget"), "Members")
    safe = [f"'{name}" if name in FORMULAS else name for name in GADGETS]
    assert sorted(row["instance"] for row in rows) == sorted(safe)
    river = downloaded(visit("entity", "Danube"), "Classes")[0]
    assert river["title"] == f"'={MARKUP[0]}{MARKUP[1]}" and river["sentence"].startswith("😀")
    facts = downloaded(visit("relation", "acquired", "Veltro"), "Facts")
    wanted = {
        "wording": "Parallax acquired Veltro",
        "first_year": "2019",
        "sentence": "Parallax acquired Veltro.",
        "title": "Deals",
        "document_id": "more",
        "url": "https://a.org/deals",
    }
    assert [{name: row[name] for name in wanted} for row in facts] == [wanted]


def test_back_and_reload_return_to_the_same_place(visit):
    page = visit("overview")
    page.keyboard.press("/")
    page.keyboard.type("gadgets ")
    expect(page.locator("h1")).to_have_text("gadgets")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.get_by_label("Filter Members").fill("model")
    page.get_by_label("Sort Members").select_option("A to Z")
    card(page, "Members").get_by_role("button", name="Show more (520 left)").press("Enter")
    expect(page.locator("h3 a").nth(20)).to_be_focused()
    row = page.get_by_role("link", name="Model 60", exact=True)
    row.scroll_into_view_if_needed()
    height = page.evaluate("scrollY")
    row.click()
    expect(page.locator("h1")).to_have_text("Model 60")
    assert page.evaluate("scrollY") == 0 < height
    for go in (page.go_back, page.reload):
        go()
        expect(drawn(page).locator("h3")).to_have_count(70)
        expect(page.get_by_label("Filter Members")).to_have_value("model")
        expect(page.get_by_label("Sort Members")).to_have_value("A to Z")
        expect(row).to_be_focused()
        assert page.evaluate("scrollY") == height
    search_box(page).focus()
    for go, typed in ((page.go_back, "gadgets "), (page.reload, "gadgets "), (page.go_back, "")):
        go()
        expect(search_box(page)).to_have_value(typed)
    expect(page.locator("h1")).to_have_text("travels")


def test_a_cut_screen_says_so(visit, corpus, tmp_path):
    limits = Limits(most_classes=6, most_pairs=100, most_links=1, most_relations=1, most_facts=2)
    file = corpus.report(tmp_path / "cut.html", limits)
    [(pairs,)] = corpus.sql("select count(*) from entity_classes").fetchall()
    omissions = card(visit("overview", file=file), "What this page leaves out")
    expect(omissions).to_contain_text(f"100 of the {pairs:,} class members")
    for screen, notice in {
        ("classes",): r"has \d of the \d+\..*suchas classes",
        ("class", "gadget"): r"has \d+ of its 550 members.*suchas instances gadget",
        ("relation", "capital"): r"has 2 of its \d+ facts.*suchas relation capital",
        ("entity", "Selma Ruiz"): r"leaves out \d class.* and \d facts.*suchas about 'Selma Ruiz'",
    }.items():
        expect(visit(*screen, file=file).locator(".warning")).to_contain_text(re.compile(notice))
    page = visit("class", "city", file=file)
    for title in ("Subclasses", "Attributes"):
        expect(card(page, title)).to_contain_text(re.compile(r"leaves out \d+ more"))
    expect(visit("class", "spice", file=file).locator(".lead")).to_contain_text("does not have it")


def test_a_phone_needs_no_sideways_scrolling(visit, tab):
    tab.set_viewport_size({"width": 320, "height": 700})
    for screen in (
        *(("overview",), ("method",), ("entities",), ("classes",), ("relations",)),
        *(("class", "gadget"), ("relation", "CEO"), ("entity", "Parallax"), ("search", "a")),
    ):
        assert visit(*screen).evaluate("document.documentElement.scrollWidth") <= 320, screen


def test_an_empty_file(visit, tmp_path):
    upgrade(tmp_path / "empty.duckdb")
    with Corpus(tmp_path / "empty.duckdb") as empty:
        file = empty.report(tmp_path / "empty.html")
    page = visit("overview", file=file)
    expect(page.locator(".figures b")).to_have_text(["0"] * 5)
    expect(card(page, "How often it is wrong")).to_contain_text("not been measured for this text")
    expect(card(visit("method", file=file), "Class sizes")).to_contain_text("There are no classes")
    expect(visit("classes", file=file).locator("main")).to_contain_text("There are none")
    expect(visit("search", "a b", file=file).locator(".lead")).to_contain_text("Nothing")


def test_names_sentences_and_titles_stay_text(visit):
    page = visit("class", MARKUP[0])
    expect(page.locator("h1")).to_have_text(MARKUP[0])
    assert sorted(page.locator("h3").all_text_contents()) == sorted(MARKUP)
    for name in MARKUP:
        search_box(page).fill(name)
        card(page, "Names").get_by_role("link", name=name, exact=True).click()
        expect(page.locator(".claim").first).to_contain_text("Imported, with no sentence")
        expect(page.locator("h1")).to_have_text(name)
    quotation = card(visit("entity", "Danube"), "Classes").locator("blockquote").first
    expect(quotation).to_contain_text("😀<b>😀")
    expect(quotation.locator("mark")).to_have_text("Danube")
    expect(quotation.locator("cite")).to_contain_text(MARKUP[0] + MARKUP[1])
    assert page.locator("main img, main script, blockquote b").count() == 0
    assert page.evaluate("window.ran") is None
