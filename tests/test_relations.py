"""Facts across texts, and the ways to ask for them. The rows of single texts are in texts.tsv."""

import pytest

import suchas

LIMA = ["We flew to Lima, capital of Peru, in May.", "Lima is the capital of Peru."]
NEWS = [
    *LIMA,
    "Cusco was the capital of Peru.",
    "He settled in Kenya's capital, Nairobi.",
    "Laos is a country in Asia. Its capital is Vientiane.",
    "On Monday Globex CEO Hank Scorpio resigned.",
    "Later Scorpio, the CEO of Globex, apologised.",
    "In 1999 we met Carl Moss, the former chief executive of Vandelay Industries.",
]
NOTES = [
    "Peru is a country. Suva is the capital of Fiji.",
    "Last year Oracle acquired Cerner. We saw patients with asthma. Chess counts as a sport.",
]
OWN_PATTERNS = """name,pattern,label
,<subject:Name> acquired <object:Name>,
patients,patients with <instance:NP>,condition
sorts,<instance:NP> counts as <label:NP>,
"""


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    patterns = tmp_path_factory.mktemp("relations") / "patterns.csv"
    patterns.write_text(OWN_PATTERNS)
    opened = suchas.open()
    opened.ingest(NEWS, source="news/a.jsonl")
    opened.ingest(NOTES, source="notes/b.txt")
    opened.import_("patterns", patterns)
    return opened


def cells(rows, columns):
    return sorted(rows.select(columns).fetchall())


def column(rows, name):
    return [cell for (cell,) in cells(rows, name)]


def test_the_evidence_keeps_a_former_and_no_year_of_another_verb(corpus):
    rows = corpus.sql("from relation_evidence where subject = 'Vandelay Industries'")
    assert cells(rows, "object, qualifier, year") == [("Carl Moss", "former", None)]


def test_a_surname_is_the_person_whom_another_text_names(corpus):
    rows = corpus.relation("CEO", all=True)
    assert cells(rows, "subject, object, frequency") == [("Globex", "Hank Scorpio", 2)]


def test_smoothed_frequency(corpus):
    rows = corpus.sql("from relation_facts where subject = 'Peru'")
    assert cells(rows, "object, frequency, smoothed_frequency") == [
        ("Cusco", 1, 1 / 3),
        ("Lima", 2, 2 / 3),
    ]


def test_the_default_score_is_probability_times_smoothed_frequency_and_halves_the_past(corpus):
    rows = corpus.relation("capital", subjects=["Peru"], all=True)
    shares = dict(cells(rows, "object, score / probability"))
    assert shares == pytest.approx({"Lima": 2 / 3, "Cusco": 1 / 3 / 2}, rel=1e-4)


def test_a_fact_that_is_also_said_in_the_present_is_not_halved():
    with suchas.extract(["Lima was the capital of Peru.", "Lima is the capital of Peru."]) as own:
        rows = own.relation("capital", all=True)
    assert cells(rows, "object, frequency") == [("Lima", 2)]
    assert column(rows, "score / probability") == pytest.approx([2 / 3], rel=1e-3)


def test_subjects_by_class_file_or_source(corpus, tmp_path):
    def capitals(**options):
        return column(corpus.relation("Capitals", all=True, **options), "object")

    assert capitals(of="countries") == ["Cusco", "Lima", "Vientiane"]
    (tmp_path / "wanted.txt").write_bytes(b"kenya\r\n\r\nAtlantis\r\n")
    assert capitals(subjects=tmp_path / "wanted.txt") == ["Nairobi"]
    assert capitals(source="notes/*") == ["Suva"]
    assert column(corpus.instances("country", source="*.txt", all=True), "instance") == ["Peru"]
    assert column(corpus.query("capital of <NP>", source="b.txt"), "np") == ["Fiji"]
    with pytest.raises(suchas.UserError, match="No source matches"):
        capitals(source="elsewhere/*")


def test_several_names_for_one_relation(corpus):
    rows = corpus.relation("ceo", "chief executive", all=True)
    assert column(rows, "object") == ["Carl Moss", "Hank Scorpio"]


def test_with_no_name_the_relations_are_listed(corpus):
    assert corpus.relation().fetchall()[0][0] == "capital"


def test_why_shows_a_facts_sentences(corpus):
    rows = corpus.why("Peru", "Lima", relation="capital").filter("kind = 'sentence'")
    assert column(rows, "detail") == sorted(LIMA)


def test_the_users_own_patterns_feed_the_same_answers(corpus):
    assert cells(corpus.relation("acquired"), "subject, object") == [("Oracle", "Cerner")]
    assert column(corpus.instances("condition"), "instance") == ["asthma"]
    sorts = corpus.sql("from evidence where pattern = 'sorts'")
    assert cells(sorts, "lower(instance), label") == [("chess", "sport")]
    assert len(corpus.sql("from patterns where origin = 'imported'")) == 3


@pytest.mark.parametrize(
    ("row", "message"),
    [("cities <instance:Town>", "no type"), ("near <instance:NP>", "needs <instance:TYPE>, and")],
)
def test_a_bad_pattern_is_refused_with_its_line(corpus, tmp_path, row, message):
    (tmp_path / "bad.csv").write_text(f"pattern\n{row}\n")
    with pytest.raises(suchas.UserError, match=rf"(?s)bad\.csv:2.*{message}"):
        corpus.import_("patterns", tmp_path / "bad.csv")
