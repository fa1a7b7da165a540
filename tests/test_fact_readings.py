"""Facts that no single clause states, those that come through a guess, and their years."""

from itertools import product

import pytest

import suchas

TOLD = {
    "Marla Teague is a sculptor. She married Owen Brandt.": (
        "married",
        "Marla Teague",
        "Owen Brandt",
    ),
    "Ivo Karras is a singer. He toured with his wife, Nadia Pell.": (
        "wife",
        "Ivo Karras",
        "Nadia Pell",
    ),
    "Chilean President Rosa Vidal resigned.": ("president", "Chile", "Rosa Vidal"),
    "South Korean Foreign Minister Han Do-yun left.": (
        "foreign minister",
        "South Korea",
        "Han Do-yun",
    ),
    "Prime Minister of Spain Eva Soler resigned.": ("prime minister", "Spain", "Eva Soler"),
    "Oberfeld is a village in Austria.": ("located in", "Oberfeld", "Austria"),
    '"Night Ferry" is a novel by Clara Voss.': ("was a novel by", "Night Ferry", "Clara Voss"),
    "They moved to Dayton, Ohio last year.": ("located in", "Dayton", "Ohio"),
    "Emil Roth (born 6 May 1953, Hamburg) is a chemist.": ("born in", "Emil Roth", "Hamburg"),
    "Regulators studied Oracle's acquisition of Siebel.": ("acquired", "Oracle", "Siebel"),
    "Cisco acquired all of the shares of Linksys.": ("acquired", "Cisco", "Linksys"),
    "Nokia's headquarters are located in Espoo.": ("headquartered in", "Nokia", "Espoo"),
    "Adidas competes against firms such as Nike.": ("competed with", "Adidas", "Nike"),
    "Puma competes with Reebok.": ("competitor", "Puma", "Reebok"),
    "Toyota's head office is at 1 Toyota Road, Nagoya.": ("headquartered in", "Toyota", "Nagoya"),
    "Alien was written and directed by Greta Lund.": ("wrote", "Greta Lund", "Alien"),
    "A graduate of Yale, Peter Salk joined Pfizer.": ("joined", "Peter Salk", "Pfizer"),
    "Zelda was developed by Capcom, published by Nintendo.": ("published", "Nintendo", "Zelda"),
}
UNTOLD = {
    "Regulators studied Intel's proposed acquisition of Tower.": "acquired",
    "Sony acquired 5% of the shares of Epic.": "acquired",
    "Siemens's former headquarters are in Berlin.": "headquartered in",
    "The Irish poet Liam Keane won.": "poet",
    "We toured Peru, Chile, Bolivia and Brazil.": "located in",
    "Bosnian Serb leader Goran Ilic spoke.": "leader",
}
WORDED = {
    "Duluth is the 10th largest city in Iowa.": "Duluth is the 10th largest city of Iowa",
    "Winona is the fourteenth largest city in Ohio.": (
        "Winona is the fourteenth largest city of Ohio"
    ),
    "Ivan Holt is the 16th president of Ghana.": "Ivan Holt is the president of Ghana",
    "Orca Inc., a Nevada corporation, makes boats.": "Orca Inc. is a corporation of Nevada",
    "Flanders is part of Belgium.": "Flanders is a part of Belgium",
    "The Red Underwing is found in Europe.": "Red Underwing is found in Europe",
    "The Rosetta Stone was found in Egypt.": "Rosetta Stone was found in Egypt",
    "The Yalu, also called the Amnok, is a long river.": "Yalu is called Amnok",
    "Istanbul was known as Constantinople.": "Istanbul was known as Constantinople",
    'Ruth Lane published "Cold Harbour" in 1971.': "Ruth Lane published Cold Harbour",
    'Tor Books published "Red Sails" in 1996.': (
        "Tor Books published Red Sails | Tor Books is the publisher of Red Sails"
    ),
}
DATED = [
    ("2009-03-01", "Kenyan President Amos Kilel opened a dam."),
    ("2012-06-01", "Kenyan President Amos Kilel opened a school."),
    ("2020-01-05", "Former Kenyan President Amos Kilel wrote a memoir."),
    ("2021-02-01", "Kenyan President Grace Otieno opened a port."),
    ("2021-02-01", "British Prime Minister Tom Ashby praised a treaty of 1941."),
    ("2021-02-01", "Lena Fisk was the mayor of Oslo from 1990 to 1994."),
    ("2021-02-01", "In 1998, Boeing acquired Hughes, which had made a 1962 satellite."),
    ("2021-02-01", "Hugo Brill was the founder of Volvo."),
    (None, "Nora Quist is the mayor of Bergen."),
]


@pytest.fixture(scope="module")
def corpus():
    texts = [{"id": text, "text": text} for text in [*TOLD, *UNTOLD, *WORDED]]
    with suchas.extract([*texts, *({"date": d, "text": t, "id": t} for d, t in DATED)]) as made:
        yield made


@pytest.fixture(scope="module")
def evidence(corpus):
    query = "select document_id, relation, subject, object, guess from relation_evidence"
    return corpus.sql(query).fetchall()


@pytest.mark.parametrize("text", TOLD)
def test_a_text_tells_its_fact(evidence, text):
    assert TOLD[text] in {row[1:4] for row in evidence if row[0] == text}


@pytest.mark.parametrize("text", UNTOLD)
def test_what_only_looks_like_a_fact_is_none(evidence, text):
    assert UNTOLD[text] not in {row[1] for row in evidence if row[0] == text}


@pytest.mark.parametrize("text", WORDED)
def test_a_wording_says_what_its_sentence_does(corpus, text):
    wordings = corpus.sql(f"""
        select wording from facts join relation_evidence using (relation, subject, object)
        where document_id = '{text}' and relation != 'located in'
    """)
    assert {wording for (wording,) in wordings.fetchall()} == set(WORDED[text].split(" | "))


def test_a_noun_that_mostly_takes_a_is_never_the_only_one():
    clubs = [f"{name}ton Club" for name in map("".join, product("BDFHKLM", "aeiou", "n"))]
    texts = [f"Ada Moll is a member of the {club}." for club in clubs]
    with suchas.extract([*texts, "Eva Ross became member of the Royal Society."]) as own:
        rows = own.sql("select wording from facts where object = 'Eva Ross'").fetchall()
    assert rows == [("Eva Ross is a member of Royal Society",)]


def test_a_guess_is_shown_and_is_no_alias(corpus, evidence):
    guesses = {row[1:4]: row[4] for row in evidence}
    assert guesses["married", "Marla Teague", "Owen Brandt"] == '"She" is Marla Teague'
    assert guesses["located in", "Oberfeld", "Austria"] is None
    with suchas.extract("Marla Teague moved to Leeds. She is a sculptor.") as own:
        assert own.sql("select instance, guess from evidence").fetchall() == [
            ("Marla Teague", '"She" is Marla Teague')
        ]
        assert own.sql("from aliases where alias = 'She'").fetchall() == []


@pytest.mark.parametrize(
    ("name", "time"),
    [
        ("Amos Kilel", (2009, 2012, True)),
        ("Grace Otieno", (2021, 2021, False)),
        ("Tom Ashby", (None, None, False)),
        ("Lena Fisk", (1990, 1994, True)),
        ("Hughes", (1998, 1998, False)),
        ("Hugo Brill", (None, None, False)),
        ("Nora Quist", (None, None, False)),
    ],
)
def test_a_fact_has_the_years_that_belong_to_it(corpus, name, time):
    query = f"select first_year, last_year, is_former from fact_scores where object = '{name}'"
    assert set(corpus.sql(query).fetchall()) == {time}


def test_the_guesses_of_one_document_count_once():
    said = ["in May", "in June", "at last", "in secret"]
    direct = " ".join(f"Ada Moll sued Acme Corp. {when}." for when in said)
    guessed = "Eva Ross is a lawyer. " + " ".join(f"She sued Acme Corp. {when}." for when in said)
    with suchas.extract([direct, guessed]) as own:
        place = "select place from weights where model = 'verb fact' and cue like '%sources%'"
        query = f"select subject, frequency, amounts[({place})] > 0 from fact_scores"
        rows = own.sql(f"{query} where relation = 'sued' order by 1").fetchall()
    assert rows == [("Ada Moll", 4, True), ("Eva Ross", 4, False)]
