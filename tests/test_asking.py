"""Asking about one thing, in some documents, and with a sentence for each row."""

import io
import math
import random
import re
from collections import Counter

import networkx
import pytest

import suchas
from suchas import UserError
from suchas.etl.answers.names import Entity, closest
from suchas.etl.store.files import connect

NEWS = {
    (2012, "world"): [
        "Ana Ruiz is the president of Peru.",
        "Ana Ruiz, the president of Peru, spoke today.",
        "We met Ana Ruiz, the president of Peru.",
        "Lima is the capital of Peru.",
        "They imposed new sanctions and harsh sanctions.",
    ],
    (2021, "world"): [
        "Carl Moss is the president of Peru.",
        "Carl Moss, the president of Peru, flew home.",
        "Cities such as Lima and Quito grew.",
        "Countries such as Peru and Kenya trade.",
        "They want new roads, new schools, new ports and new sanctions.",
    ],
    (2021, "it's trade"): [
        "Hank Scorpio founded Globex.",
        "Last year Globex acquired Initech.",
        "Nairobi is the capital of Kenya.",
        "Nairobi is a city.",
        "Lima is a city.",
        "They lifted harsh sanctions.",
    ],
    (2023, "people"): [
        "Ana Ruiz, the former president of Peru, retired.",
        "Clara Dunmow is an engineer. She founded Veldmark.",
    ],
    (2020, "places"): [
        "Georgia is a U.S. state. Atlanta is the capital of Georgia.",
        "Georgia is a country. Tbilisi is the capital of Georgia. Ida Voss visited Georgia.",
        "The United States is a country. The U.S. is a republic.",
        "They saw coastal cities such as Lima, Oslo and Quito.",
        "Lima is a port. We toured the port of Lima.",
    ],
}
EARLY, TRADE = "date < '2015-01-01'", "(metadata ->> 'desk') = 'it''s trade' -- a comment"


@pytest.fixture(scope="module")
def corpus():
    rows = [
        {"id": f"{year}-{desk}-{place}", "title": f"Brief {place}", "text": text}
        | {"posted": f"03/04/{year}", "desk": desk}
        for (year, desk), texts in NEWS.items()
        for place, text in enumerate(texts)
    ]
    with suchas.open() as opened:
        opened.run(rows, date_field="posted:dmy", source="news/a.jsonl")
        yield opened


def cells(rows, columns):
    return rows.select(columns).fetchall()


def column(rows, name):
    return [cell for (cell,) in cells(rows, name)]


def test_facts_by_subject_and_by_object(corpus):
    assert column(corpus.relation("capital", subject="kenya"), "object") == ["Nairobi"]
    assert len(corpus.relation("capital", subject=["Kenya", "Peru"])) == 2
    assert not len(corpus.relation("capital", subject="Kenya", object="Lima"))
    assert not len(corpus.relation("capital", subject="Atlantis"))
    assert column(corpus.relation(object="Nairobi"), "relation") == ["capital"]


def test_an_object_keeps_the_score_that_it_has_among_its_rivals(corpus):
    every = corpus.relation("president")
    assert len(every) == 2
    for row in every.fetchall():
        assert corpus.relation("president", object=row[1]).fetchall() == [row]


def test_a_name_in_place_of_a_synonym_gets_its_option(corpus, caplog):
    with pytest.raises(UserError, match=r"suchas relation president --subject Peru$"):
        corpus.relation("president", "Peru")
    with pytest.raises(UserError, match=r"--object 'Ana Ruiz'$"):
        corpus.relation("president", "Ana Ruiz")
    assert len(corpus.relation("president", "premier")) == 2
    assert 'no relation "premier"' in caplog.text


@pytest.mark.parametrize(
    ("holders", "first"),
    [  # frequency, last year, is former, and optionally probability
        ({"old": (40, 2012, False), "new": (9, 2024, False)}, "new"),
        ({"old": (40, None, True), "new": (4, None, False)}, "new"),
        ({"old": (40, 2025, True), "new": (9, 2024, False)}, "new"),
        ({"old": (40, 2017, False), "new": (9, 2017, False)}, "new"),
        ({"old": (3, 2012, False), "new": (1, 2024, False)}, "new"),
        ({"capital": (30, 2020, False), "slip": (1, 2024, False)}, "capital"),
        ({"capital": (30, 2020, True), "slip": (1, 2024, False)}, "capital"),
        ({"capital": (30, None, False), "rival": (9, 2024, False)}, "capital"),
        ({"capital": (2, 2020, False), "unsure": (1, 2024, False, 0.85)}, "capital"),
        ({"capital": (9, None, False, 0.7), "slip": (2, None, False)}, "capital"),
        ({"capital": (30, 2020, False), "unlikely": (9, 2024, False, 0.5)}, "capital"),
    ],
)
def test_the_present_holder_is_first_unless_it_is_a_slip(corpus, holders, first):
    rows = ", ".join(
        f"('{name}', {count}, {year or 'null'}::int, {is_former}, {(*chance, 0.95)[0]})"
        for name, (count, year, is_former, *chance) in holders.items()
    )
    ranking = corpus.sql(f"""
        with own as (
            select *, 'r' as relation, 's' as subject, false as is_past, true as is_office,
                (object = 'new')::int + 2000 as first_year
            from (values {rows}) as given (object, frequency, last_year, is_former, probability)
        )
        select object from with_fact_scores('own') order by fact_score desc
    """)
    assert column(ranking, "object")[0] == first


def test_where_chooses_the_documents_of_every_answer(corpus):
    assert column(corpus.relation("president", where=EARLY), "object") == ["Ana Ruiz"]
    assert "president" not in column(corpus.relation(where=TRADE), "relation")
    cities = corpus.instances("city", where=TRADE, all=True)
    assert sorted(cells(cities, "instance, frequency")) == [("Lima", 1), ("Nairobi", 1)]
    assert cells(corpus.query("capital of <NP>", where=EARLY), "np") == [("Peru",)]
    clauses = corpus.statements(subject="They", where=TRADE, source="a.jsonl", lazy=True)
    assert column(clauses, "predicate") == ["lifted"]
    facts = corpus.about("Peru", where=EARLY).filter("section in ('class', 'fact')")
    assert column(facts, "object") == ["Ana Ruiz", "Lima"]
    printed = corpus.query("<Adjective> sanctions", where=TRADE, sql=True)
    assert corpus.sql(printed).fetchall() == [("harsh", 1)]


@pytest.mark.parametrize(
    ("name", "inside", "outside"),
    [
        ("documents", "2021-it's trade-0", "world"),
        ("statements", "Globex", "Ruiz"),
        ("relation_evidence", "Nairobi", "Peru"),
        ("facts", "Nairobi", "Peru"),
        ("class_instances", "Lima", "Quito"),
        ("isa_pairs", "Lima", "Quito"),
    ],
)
def test_where_cuts_an_export(corpus, name, inside, outside):
    corpus.export(name, whole := io.BytesIO())
    corpus.export(name, cut := io.BytesIO(), where=TRADE)
    assert inside.encode() in cut.getvalue()
    assert outside.encode() in whole.getvalue()
    assert outside.encode() not in cut.getvalue()


def test_an_export_that_has_no_documents_is_not_cut(corpus, tmp_path):
    with pytest.raises(UserError, match="do not come from single documents"):
        corpus.export("taxonomy", tmp_path / "a.csv", where=TRADE)
    assert not list(tmp_path.iterdir())


def test_where_cuts_every_result_that_has_documents(corpus, tmp_path, caplog):
    corpus.export(all=tmp_path, where=TRADE)
    corpus.export("facts", cut := io.BytesIO(), where=TRADE)
    assert (tmp_path / "facts.csv").read_bytes() == cut.getvalue()
    assert "taxonomy" in caplog.text
    assert not (tmp_path / "taxonomy.csv").exists()


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("", "one SQL condition"),
        ("true; delete from documents", "one SQL condition"),
        ("true) or (true", "one SQL condition"),
        ("true) /*", "one SQL condition"),
        ("true then 1 end, case when true", "one SQL condition"),
        ("true order by 1", "one SQL condition"),
        ("title = 'open", "one SQL condition"),
        ("exists (with a as (delete from documents returning 1) from a)", "one SQL condition"),
        ("exists (from checkpoint())", "only reads"),
        ("desk = 'world'", r"(?s)desk.*not found.*metadata ->> 'desk'"),
        ("subject = 'Peru'", "not found"),  # a column of the query around it
        ("date > 2020", "single quotes"),
        ("title", "does not work"),
        ("title = $least", "does not work"),
    ],
)
def test_a_bad_condition_is_refused(corpus, condition, message):
    with pytest.raises(UserError, match=message):
        corpus.relation("capital", where=condition)
    assert len(corpus.relation("capital")) == 4


def test_a_condition_that_nothing_meets_is_said_to_be_so(corpus, caplog):
    assert not len(corpus.instances("city", where="date is null"))
    assert "No document meets" in caplog.text


def test_counts_by_year_and_by_field(corpus):
    by_year = corpus.query("<Adjective> sanctions", by="year")
    assert cells(by_year, "year, adjective, frequency") == [
        *((2012, "harsh", 1), (2012, "new", 1), (2021, "harsh", 1), (2021, "new", 1))
    ]
    words = sum(len(text.split()) for text in NEWS[2021, "world"])
    by_desk = corpus.query("sanctions", by="desk", where=f"not {EARLY}")
    assert by_desk.fetchall()[1] == ("world", 1, pytest.approx(1e6 / words))
    assert column(corpus.query("sanctions", by="month"), "month") == ["2012-04", "2021-04"]
    with pytest.raises(UserError, match=r'no field "dsk".*desk'):
        corpus.query("sanctions", by="dsk")
    with pytest.raises(UserError, match="only one of"):
        corpus.query("sanctions", by="year", sentences=True)


def test_association_puts_the_typical_binding_first(corpus):
    assert corpus.query("<Adjective> sanctions", association=True).fetchall() == [
        ("harsh", 2, pytest.approx(14 + math.log2(2 * 2 / (4 + 2)))),
        ("new", 2, pytest.approx(14 + math.log2(2 * 2 / (4 + 5)))),
    ]
    people = corpus.query("met <Name>", association=True)
    assert people.fetchall() == [("Ana Ruiz", 1, pytest.approx(14 + math.log2(2 / (1 + 4))))]
    with pytest.raises(UserError, match="Give the pattern a variable"):
        corpus.query("sanctions", association=True)


def test_association_agrees_with_a_plain_count():
    chance = random.Random(3)
    nouns = ("ships", "roads", "farms", "banks", "mines")
    sentences = [
        ("They", chance.choice(("built", "sold")), first, "near", second)
        for first, second in (chance.choices(nouns, (9, 5, 3, 2, 1), k=2) for _ in range(200))
    ]
    rows = [{"id": n, "text": " ".join(own) + ".", "odd": n % 2} for n, own in enumerate(sentences)]
    with suchas.open() as corpus:
        corpus.ingest(rows)
        found = corpus.query("sold <NP> near <NP>", association=True, where="metadata.odd = 1")
    sizes = Counter(word for own in sentences[1::2] for word in own)
    pairs = Counter(own[2::2] for own in sentences[1::2] if own[1] == "sold")
    assert {row[:2]: row[3] for row in found.fetchall()} == pytest.approx(
        {
            pair: 14 + math.log2(3 * count / (pairs.total() + sum(map(sizes.get, pair))))
            for pair, count in pairs.items()
        }
    )


def test_association_counts_a_binding_inside_longer_phrases():
    chance = random.Random(5)
    names = ("Soviet Union", "Bank of Upper Volta", "Upper Volta", "Anglo-Dutch Union", "Union")
    frames = ("They met the {} today.", "They left the old {}.", "{} officials spoke.")
    texts = [chance.choice(frames).format(chance.choice(names)) for _ in range(120)]
    with suchas.open() as corpus:
        corpus.ingest([{"id": n, "text": text} for n, text in enumerate(texts)])
        found = corpus.query("met the <Name> today", association=True).fetchall()
    matches = sum(frequency for _, frequency, _ in found)
    assert {"Soviet Union", "Upper Volta", "Anglo-Dutch Union"} <= {name for name, _, _ in found}
    for name, frequency, association in found:
        occurrences = sum(name in text for text in texts)
        assert association == pytest.approx(14 + math.log2(2 * frequency / (matches + occurrences)))


def test_each_row_gets_a_sentence_and_keeps_its_place(corpus):
    plain, quoted = (corpus.instances("city", all=True, sentences=own) for own in (False, True))
    assert [row[:4] for row in quoted.fetchall()] == plain.fetchall()
    assert all(name in sentence for name, sentence in cells(quoted, "instance, sentence"))
    world = corpus.instances("city", all=True, sentences=True, where="document_id like '%world%'")
    assert set(column(world, "sentence")) == {"Cities such as Lima and Quito grew."}
    row = corpus.relation("capital", subject="Peru", sentences=True)
    assert cells(row, "sentence, title, date::varchar, source, page") == [
        ("Lima is the capital of Peru.", "Brief 3", "2012-04-03", "news/a.jsonl", None)
    ]
    assert len(corpus.relation("capital", sentences=True, limit=1)) == 1


def test_evidence_has_the_offsets_of_both_ends(corpus):
    rows = corpus.sql("from relation_evidence where document_id like '2021%'")
    ends = "sentence[subject_start + 1:subject_end], sentence[object_start + 1:object_end]"
    assert ("Globex", "Initech") in cells(rows, ends)
    assert cells(rows, ends) == cells(rows, "subject, object")


def test_separate_labels_are_classes_of_their_own(corpus):
    rows = corpus.instances("cities, town", "country", separate=True, all=True, limit=1)
    assert cells(rows, "label, instance")[0] == ("city", "Lima")
    assert column(rows, "label") == ["city", "country"]
    patterns = corpus.instances("city", "country", separate=True, format="spacy", all=True)
    assert {("CITY", "Lima"), ("COUNTRY", "Peru")} <= set(cells(patterns, "label, pattern"))
    synonyms = corpus.instances("city", "country", format="spacy", all=True)
    assert set(column(synonyms, "label")) == {"CITY"}


def test_about_has_classes_and_facts_in_both_directions(corpus):
    rows = corpus.about("globex")
    assert cells(rows, "section, detail")[0] == ("title", "Globex")
    assert sorted(cells(rows.filter("section = 'fact'"), "detail, sentence")) == [
        ("Globex acquired Initech", "Last year Globex acquired Initech."),
        ("Hank Scorpio founded Globex", "Hank Scorpio founded Globex."),  # and no "founder"
    ]
    lima = corpus.about("Lima", limit=1).filter("sentence is not null")
    assert cells(lima, "section, frequency") == [("class", 3), ("fact", 1)]
    with pytest.raises(UserError, match='nothing called "Atlantis"'):
        corpus.about("Atlantis")


def test_about_words_a_former_holder_in_the_past(corpus):
    facts = corpus.about("Peru").filter("relation = 'president'")
    assert sorted(column(facts, "detail")) == [
        "Ana Ruiz was the president of Peru",
        "Carl Moss is the president of Peru",
    ]


def test_about_quotes_the_page_of_the_entity_first():
    pages = [("Travel", "Lima is a city. Go."), ("Lima", "Lima is a city. Stay.")]
    with suchas.open() as corpus:
        corpus.run([{"id": n, "title": own[0], "text": own[1]} for n, own in enumerate(pages)])
        assert column(corpus.about("Lima").filter("section = 'class'"), "title") == ["Lima"]


def test_about_is_printed_under_headings(corpus):
    corpus.save(corpus.about("Nairobi"), text := io.BytesIO(), "table")
    assert re.search(
        r"\nFacts\n  Nairobi is the capital of Kenya \(.*1 sentence, probability .*\)\n"
        r" +Nairobi is the capital of Kenya. \[Brief 2, 2021-04-03\]\n",
        text.getvalue().decode(),
    )


def test_the_graph_is_cut_alike_as_a_file_and_in_python(corpus, tmp_path):
    def edges(**cut):
        count = corpus.export("graph", tmp_path / "own.graphml", **cut)
        assert count == networkx.read_graphml(tmp_path / "own.graphml").number_of_edges()
        found = sorted(corpus.graph(**cut).edges())
        assert len(found) == count
        return found

    assert edges(relation="capital", where=EARLY) == [("Peru", "Lima")]
    assert edges(around="Initech", steps=2, relation=["acquired", "founded"]) == [
        ("Globex", "Initech"),
        ("Hank Scorpio", "Globex"),
    ]
    assert ("Lima", "class:city") in edges(class_="city", source="a.jsonl")


def test_a_users_own_table_called_graph_is_still_exported(sample_copy):
    with connect(sample_copy.db) as connection:
        connection.execute("create table graph as select 7 as edge")
    with suchas.open(sample_copy.db) as corpus:
        assert corpus.export("graph", sample_copy.folder / "own.csv") == 1
        assert corpus.export("graph", sample_copy.folder / "own.ttl") > 100


def test_statements_come_in_the_order_of_the_text(corpus):
    rows = corpus.statements()
    stored = corpus.sql("select document_id from statements order by sentence_id")
    assert cells(rows, "document_id") == stored.fetchall()
    assert corpus.statements(limit=9).fetchall() == rows.fetchall()[:9]
    assert set(column(rows, "source")) == {"news/a.jsonl"}


def test_the_present_holder_leads_one_who_is_named_more_often(corpus):
    rows = corpus.relation("president", subject="Peru")
    assert cells(rows, "object, frequency, first_year, last_year, is_former") == [
        ("Carl Moss", 2, 2021, 2021, False),
        ("Ana Ruiz", 4, 2012, 2012, True),
    ]


def test_in_earlier_documents_a_former_holder_is_the_present_one(corpus):
    for rows in (corpus.relation("president", where=EARLY), corpus.about("Ana Ruiz", where=EARLY)):
        assert cells(rows.filter("subject = 'Peru'"), "last_year, is_former") == [(2012, False)]


def test_a_guess_is_shown_with_its_sentence(corpus):
    guess = [("She founded Veldmark.", '"She" is Clara Dunmow')]
    reasons = corpus.why("Clara Dunmow", "Veldmark", relation="founded")
    assert cells(reasons.filter("kind = 'sentence'"), "detail, guess") == guess
    facts = corpus.relation("founded", object="Veldmark", all=True, sentences=True)
    assert cells(facts, "sentence, guess") == guess
    evidence = corpus.sql("from relation_evidence where object = 'Veldmark'")
    assert cells(evidence, "subject_start, subject_end") == [(0, 3)]


def test_an_ambiguous_name_says_what_it_could_mean(corpus, caplog):
    assert len(corpus.relation("capital", subject="Georgia")) == 2
    assert {"country", "U.S. state"} <= set(column(corpus.classes("Georgia"), "label"))
    assert cells(corpus.about("Georgia").filter("section in ('title', 'namesake')"), "detail") == [
        ("Georgia (country)",),
        ("Georgia (U.S. state)",),
    ]
    assert caplog.text.count('could mean "Georgia (country)", "Georgia (U.S. state)"') == 3


@pytest.mark.parametrize("everything", [False, True])
@pytest.mark.parametrize(
    ("label", "other", "capital", "visits"),
    [("country", "U.S. state", "Tbilisi", 1), ("U.S. state", "country", "Atlanta", 0)],
)
def test_a_title_picks_one_sense(corpus, everything, label, other, capital, visits):
    title = f"georgia ({label})"
    assert column(corpus.relation("capital", subject=title, all=everything), "object") == [capital]
    assert len(corpus.relation("visited", object=title, all=True)) == visits
    profile = corpus.about(title, all=everything)
    assert column(profile.filter("relation = 'capital'"), "object") == [capital]
    for labels in (
        column(corpus.classes(title, all=everything), "label"),
        column(profile, "detail"),
    ):
        assert label in labels
        assert other not in labels


def test_a_thing_is_found_by_another_name(corpus):
    assert column(corpus.classes("U.S."), "instance")[0] == "United States"
    assert ("name", "U.S.") in cells(corpus.about("united states"), "section, detail")


@pytest.mark.parametrize(
    ("titles", "chosen"),
    [
        (["Freddie Mercury", "Mercury (planet)", "Mercury (god)"], slice(1, 3)),
        (["Mercury", "Freddie Mercury"], slice(1)),
        (["Freddie Mercury", "Mercury"], slice(2)),
    ],
)
def test_a_things_own_name_wins_over_a_surname(titles, chosen):
    meant = [Entity(0, title.split(" (")[0], title, True) for title in titles]
    assert closest(meant, "mercury") == meant[chosen]


def test_a_things_commoner_class_comes_first(corpus):
    labels = column(corpus.classes("Lima", all=True), "label")
    assert labels[0] == "city"
    assert labels.index("port") < labels.index("coastal city")  # said twice, and once


def test_status_counts_entities(corpus):
    [(count,)] = corpus.sql("select count(*)::varchar from entities").fetchall()
    assert dict(corpus.status().fetchall())["entities"] == count != "0"
