"""One sentence for each kind of reading, all in one file."""

import pytest

# A sentence, the pairs that it must give, and instances or labels that it must not.
CASES = [
    ("We toured cities such as Lyon, Turin and Graz.", "Lyon, Turin, Graz: city", ""),
    ("She admires such composers as Haydn and Fauré.", "Haydn, Fauré: composer", ""),
    ("Many metals, including zinc and nickel, corrode.", "zinc, nickel: metal", ""),
    ("Metals such as copper and tin conduct heat.", "copper, tin: metal", ""),
    ("CITIES SUCH AS PARIS AND ROME ARE OLD.", "Paris, Rome: city", ""),
    ("He grows vegetables, especially leeks.", "leeks: vegetable", ""),
    ("They keep goats, llamas and other animals.", "goats, llamas: animal", ""),
    ("Do not take aspirin or other painkillers.", "aspirin: painkiller", ""),
    ("Trypsin is an enzyme.", "trypsin: enzyme", ""),
    ("Elbrus is the highest mountain in Europe.", "Elbrus: mountain", ""),
    ("Some grains (e.g., barley and rye) tolerate frost.", "barley, rye: grain", ""),
    ("They hunt small mammals like voles and shrews.", "voles, shrews: mammal", "small mammal"),
    ("Hawks and falcons are birds.", "hawks, falcons: bird", ""),
    ("Ljubljana is one of the greenest cities in Europe.", "Ljubljana: city", ""),
    ("We met Ada Quill, a novelist, in March.", "Ada Quill: novelist", ""),
    ("The army reached the town of Melk at dawn.", "Melk: town", ""),
    ("The prize went to economist Robert Fogel.", "Robert Fogel: economist", ""),
    ("Agrilus is a genus of beetles.", "Agrilus: genus; Agrilus: beetle", ""),
    ("Tom Reed (born 4 May 1950) is a singer and actor.", "Tom Reed: singer; Tom Reed: actor", ""),
    ("Ships call at ports of Spain such as Vigo.", "Vigo: port", "Spain"),
    ("He fears animals other than dogs such as cats.", "cats: animal", "dog"),
    (
        "It lends to banks such as Bank of America and Barclays.",
        "Bank of America, Barclays: bank",
        "America",
    ),
    (
        "They visited countries such as Cuba and Trinidad and Tobago.",
        "Cuba, Trinidad and Tobago: country",
        "Tobago",
    ),
    (
        'She read novels such as "Gone with the Wind" and "Emma".',
        "Gone with the Wind, Emma: novel",
        "Wind",
    ),
    ("It sells trucks such as the F-150.", "F-150: truck", ""),
    (
        "We saw rivers such as the Oder (in Poland), the Elbe and the Inn.",
        "Oder, Elbe: river",
        "Poland",
    ),
    ("He liked painters such as Klimt, and the critics hated him.", "Klimt: painter", "critics"),
    ("She taught other famous French writers such as Zola.", "Zola: French writer", ""),
    ("It is a village. The town is a port. These are rocks.", "", "It, town, These"),
    ("Pluto is not a planet. No whale is a fish.", "", "Pluto, whale"),
    ("Norway is a member of the council.", "", "member"),
    ("The mayor of Oslo is a lawyer.", "", "Oslo"),
    ("They repaired the house, including the roof.", "", "roof"),
]
OTHERS = [
    "Bonn is a former capital. Catalan is a Romance language. Otaria is a sea lion.",
    "Germany is a European country. Rijeka is a port city.",
    "Globex Inc. is a company. Firms such as Globex Corporation grew, as did firms like Globex.",
    "Turkey is a country. They raise birds such as turkeys. Farms keep the turkey and other birds.",
    "Parkinson's disease (PD) is common. They studied disorders such as PD.",
    "Periodontal disease (PD) is common. They studied infections such as PD.",
    "We toured cities such as Lyon, Turin and Graz.",
    "Café “Zoë” — naïvely — stocks spices such as saffron.",
]


@pytest.fixture(scope="module")
def built(new_suchas):
    suchas = new_suchas()
    suchas("run", suchas.documents("texts.jsonl", *(case[0] for case in CASES), *OTHERS))
    return suchas


def pairs_in(text):
    groups = [group.split(": ") for group in text.split("; ") if group]
    return {(instance, label) for instances, label in groups for instance in instances.split(", ")}


@pytest.mark.parametrize("number", range(len(CASES)), ids=[case[0] for case in CASES])
def test_a_sentence_gives_its_pairs(built, number):
    _, wanted, unwanted = CASES[number]
    found = set(
        built.sql("select instance, label from evidence where document_id = ?", str(number))
    )
    assert pairs_in(wanted) <= found
    assert not {name for pair in found for name in pair} & set(unwanted.split(", "))


def labels_of(built, instance):
    return {
        label
        for (label,) in built.sql("select label from scored_pairs where instance = ?", instance)
    }


def test_the_adjective_step(built):
    assert labels_of(built, "Zola") == {"French writer", "writer"}
    assert labels_of(built, "Germany") == {"European country", "country"}
    assert labels_of(built, "Rijeka") == {"port city", "city"}
    assert labels_of(built, "Catalan") == {"Romance language"}
    assert labels_of(built, "Otaria") == {"sea lion"}
    assert labels_of(built, "Bonn") == {"former capital"}
    assert built.sql("select label from isa_pairs where instance = 'Zola'") == [("French writer",)]


def test_spellings_are_one_instance_but_case_parts_two(built):
    aliases = built.sql("select instance, alias from aliases where alias like 'Globex%'")
    assert len({instance for instance, _ in aliases}) == 1
    assert {alias for _, alias in aliases} == {"Globex", "Globex Inc.", "Globex Corporation"}
    turkeys = built.sql(
        "select instance, label, frequency from isa_pairs where instance ilike 'turkey%'"
    )
    assert sorted(turkeys) == [("Turkey", "country", 1), ("turkey", "bird", 2)]


def test_an_abbreviation_means_what_its_own_document_says(built):
    assert "disorder" in labels_of(built, "Parkinson's disease")
    assert {
        label.lower()
        for (label,) in built.sql("select instance from isa_pairs where label = 'infection'")
    } == {"periodontal disease"}


def test_a_copied_sentence_counts_once(built):
    assert built.sql("select count(*) from evidence where instance = 'Lyon'") == [(2,)]
    assert built.sql("select frequency from isa_pairs where instance = 'Lyon'") == [(1,)]


def test_offsets_point_at_a_written_form(built):
    aliases = set(built.sql("select instance, lower(alias) from aliases"))
    rows = built.sql("select instance, sentence, instance_start, instance_end from evidence")
    assert "saffron" in {row[0] for row in rows}
    assert all(
        (instance, sentence[start:end].lower()) in aliases
        for instance, sentence, start, end in rows
    )


def test_a_few_plain_sentences_are_enough_for_the_default_answer(built):
    assert {"Lyon", "Turin", "Graz"} <= set(built.column("instance", "instances", "Cities"))


@pytest.mark.parametrize("text", ["Nothing much happened today.", "!", "Paris is a city."])
def test_a_tiny_corpus_builds(suchas, text):
    suchas("run", suchas.file("note.txt", text))
    assert suchas.column("instance", "instances", "city", "--all") == ["Paris"] * ("city" in text)
