import pytest

# A text, and the facts (relation, subject, object) that it must give.
CASES = [
    ("We flew to Lima, capital of Peru, in May.", "capital, Peru, Lima"),
    ("They called Quito the capital of Ecuador.", "capital, Ecuador, Quito"),
    ("The capital of Ghana, Accra, lies on the coast.", "capital, Ghana, Accra"),
    ("On Monday Globex CEO Hank Scorpio resigned.", "CEO, Globex, Hank Scorpio"),
    ("Lima is the capital of Peru.", "capital, Peru, Lima"),
    ("The currency of Japan is the yen.", "currency, Japan, yen"),
    ("He settled in Kenya's capital, Nairobi.", "capital, Kenya, Nairobi"),
    (
        "Riga (in Latvian: Rīga) is the capital and largest city of Latvia.",
        "capital, Latvia, Riga; largest city, Latvia, Riga",
    ),
    ("Hanoi is the capital city of Vietnam.", "capital, Vietnam, Hanoi"),
    (
        "Initech was founded in 1976 by Ann Lee and Bob Ray.",
        "founder, Initech, Ann Lee; founder, Initech, Bob Ray",
    ),
    ("Laos is a country in Asia. Its capital is Vientiane.", "capital, Laos, Vientiane"),
    ("Tirana is a city. It is the capital of Albania.", "capital, Albania, Tirana"),
    (
        "Hooli Inc. is a software company. In May, CEO Jane Roe hired a lawyer.",
        "CEO, Hooli Inc., Jane Roe",
    ),
    (
        "In 1999 we met Carl Moss, the former chief executive of Vandelay Industries.",
        "chief executive, Vandelay Industries, Carl Moss",
    ),
    ("Later Scorpio, the CEO of Globex, apologised.", "CEO, Globex, Hank Scorpio"),
    ("Cusco was the capital of Peru.", "capital, Peru, Cusco"),
]
OWN_PATTERNS = """name,pattern,label
,<subject:Name> acquired <object:Name>,
patients,patients with <instance:NP>,condition
sorts,<instance:NP> counts as <label:NP>,
"""
OWN_TEXT = "Last year Oracle acquired Cerner. We saw patients with asthma. Chess counts as a sport."


@pytest.fixture(scope="module")
def built(new_suchas):
    suchas = new_suchas()
    suchas.documents("news/a.jsonl", *(text for text, _ in CASES))
    suchas.file("notes/b.txt", f"Peru is a country. Suva is the capital of Fiji. {OWN_TEXT}")
    suchas("ingest", "news", "notes")
    suchas("import", "patterns", suchas.file("patterns.csv", OWN_PATTERNS))
    return suchas


@pytest.mark.parametrize("number", range(len(CASES)), ids=[text for text, _ in CASES])
def test_a_text_gives_its_facts(built, number):
    query = "select relation, subject, object from relation_evidence where document_id = ?"
    found = built.sql(query, str(number))
    assert {tuple(fact.split(", ")) for fact in CASES[number][1].split("; ")} <= set(found)


def test_the_evidence_keeps_a_year_and_a_former(built):
    rows = built.sql("select qualifier, year from relation_evidence where object = 'Carl Moss'")
    assert set(rows) == {("former", 1999)}


def test_smoothed_frequency(built):
    query = (
        "select object, frequency, smoothed_frequency from relation_facts where subject = 'Peru'"
    )
    assert sorted(built.sql(query)) == [("Cusco", 1, 1 / 3), ("Lima", 2, 2 / 3)]


def test_subjects_by_class_file_or_source(built):
    assert set(built.column("subject", "relation", "Capitals", "--of", "countries", "--all")) == {
        "Peru",
        "Laos",
    }
    wanted = built.file("wanted.txt", "kenya\r\n\r\nAtlantis\r\n")
    assert built.column("object", "relation", "capital", "--subjects", wanted, "--all") == [
        "Nairobi"
    ]
    assert built.column("object", "relation", "capital", "--source", "notes/*", "--all") == ["Suva"]
    assert built.column("instance", "instances", "country", "--source", "*.txt", "--all") == [
        "Peru"
    ]
    assert built.column("np", "query", "capital of <NP>", "--source", "b.txt") == ["Fiji"]
    assert "No source matches" in built.error("relation", "capital", "--source", "elsewhere/*")


def test_several_names_for_one_relation(built):
    objects = built.column("object", "relation", "ceo", "chief executive", "--all")
    assert sorted(objects) == ["Carl Moss", "Hank Scorpio", "Jane Roe"]


def test_with_no_name_the_relations_are_listed(built):
    assert built.column("relation", "relation")[0] == "capital"


def test_why_shows_a_facts_sentences(built):
    rows = built.rows("why", "Peru", "Lima", "--relation", "capital")
    sentences = {row["detail"] for row in rows if row["kind"] == "sentence"}
    assert sentences == {CASES[0][0], CASES[4][0]}


def test_the_users_own_patterns_feed_the_same_answers(built):
    assert [(row["subject"], row["object"]) for row in built.rows("relation", "acquired")] == [
        ("Oracle", "Cerner")
    ]
    assert built.column("instance", "instances", "condition") == ["asthma"]
    assert built.sql("select lower(instance), label from evidence where pattern = 'sorts'") == [
        ("chess", "sport")
    ]
    assert built.sql("select count(*) from patterns where origin = 'imported'") == [(3,)]


@pytest.mark.parametrize(
    ("row", "message"),
    [("cities <instance:Town>", "no type"), ("near <instance:NP>", "needs <instance:TYPE>, and")],
)
def test_a_bad_pattern_is_refused_with_its_line(built, row, message):
    error = built.error("import", "patterns", built.file("bad.csv", f"pattern\n{row}\n"))
    assert "bad.csv:2" in error
    assert message in error
