"""Names merged and namesakes split across documents, and the user's word on both."""

import random
import shutil

import duckdb
import pytest

import suchas
from suchas.etl.store.scripts import run
from suchas.etl.tagging.annotations import KINDS

MONTHS = ("June", "July", "August")
TEXTS = {
    "truman": "Harry S. Truman was a president. Harry S. Truman visited Berlin.",
    "truman 2": "Harry Truman was a haberdasher.",
    "son": "George W. Bush is a president.",
    "father": "George H. W. Bush was a president.",
    "either": "George Bush is a painter.",
    "states": "The United States is a country. Selma Ruiz visited the United States.",
    "states 2": "The U.S. is a republic. Selma Ruiz visited the U.S. in May.",
    "firm": "Globex Inc. is a company. Globex Inc. acquired Initech.",
    "firm 2": "Globex Corporation is a manufacturer.",
    "filer": "We sold a dock to HALDEN MARINE CORP in May, and to HALDEN MARINE CORPORATION later.",
    "filer 2": "Halden Marine Corp. is a contractor. She joined Halden Marine Corp. in May.",
    "renamed": "Chennai, formerly known as Madras, is a city.",
    "renamed 2": "Chennai is a port.",
    "renamed 3": "Madras is a seaport.",
    "school": "Yale University is a university. She studied at Yale University.",
    "school 2": "He studied at universities such as Yale.",
    "spelled": "Volodymyr Zelenskyy is a president. Volodymyr Zelenskyy visited Kyiv.",
    "spelled 2": "Volodymyr Zelensky is an actor.",
    "planet": "Mercury is a planet. Mariner visited Mercury and Venus.",
    "god": "Mercury is a Roman god. The Romans worshipped Mercury and Apollo.",
    "probe": "Mariner photographed Venus and Mercury.",
    "temple": "The Romans honoured Apollo and Mercury.",
    "state": "Georgia is a U.S. state. Atlanta is the capital of Georgia.",
    "country": "Georgia is a country. Tbilisi is the capital of Georgia.",
    "island": "Malta is an island.",
    "island 2": "Malta is a country. The mayor of Valletta visited Rome.",
    "states 3": "Oregon is a U.S. state. Maine is a U.S. state.",
    "states 4": "She toured U.S. states such as Oregon and Maine.",
    "west": "Portland, Oregon, is a city on the Willamette. Portland is a city.",
    "west 2": "He moved to Portland, Oregon, in 1990.",
    "east": "She was born in Portland, Maine, near Casco Bay.",
    "east 2": "Ferries cross Casco Bay from Portland, Maine, every day.",
    "east 3": "A storm over Casco Bay hit Portland.",
    "couple": "President Varga and First Lady Lena Varga flew to Waco. President Varga spoke.",
    "party": "The Farmers League (BBL) is a party.",
    **{f"party {when}": f"He left the Farmers League (BBL) in {when}." for when in MONTHS},
    **{f"ford {when}": f'They crossed the Meuse ("Maas") at Sedan in {when}.' for when in MONTHS},
    **{f"town {when}": f"She went to Lyon (France) in {when}." for when in MONTHS},
    "shop": "Amazon is a company. Amazon sells books. Amazon owns warehouses. Amazon grew.",
    "stream": "The Amazon is a river.",
    "stream 2": "They sailed up the Amazon River.",
    "term": "Metals such as zinc are useful.",
}


def documents(texts):
    people = [
        {"id": noun, "title": f"Ann Reed ({noun})", "text": f"Ann Reed is a {noun}."}
        for noun in ("chemist", "singer")
    ]
    return people + [{"id": key, "text": text} for key, text in texts.items()]


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("entities") / "entities.duckdb"
    with suchas.open(path) as corpus:
        corpus.run(documents(TEXTS))
    return path


@pytest.fixture(scope="module")
def corpus(file):
    copy = shutil.copy(file, file.with_name("read.duckdb"))
    with suchas.open(copy) as opened:
        yield opened


@pytest.fixture
def own(file, tmp_path):
    with suchas.open(shutil.copy(file, tmp_path)) as opened:
        yield opened


def column(corpus, query):
    return [value for (value,) in corpus.sql(query).fetchall()]


def titles(corpus, name):
    return sorted(column(corpus, f"select title from entities_named('{name}')"))


def labels(corpus, name):
    query = f"select label from entity_classes semi join entities_named('{name}') using (entity_id)"
    return set(column(corpus, query))


def meant_in(corpus, name):
    query = f"""
        select distinct document_id, title from mentions_of('{name}')
        join entities using (entity_id)
    """
    return dict(corpus.sql(query).fetchall())


def take(corpus, folder, kind, content, **options):
    (folder / "given.csv").write_text(content)
    return corpus.import_(kind, folder / "given.csv", **options)


@pytest.mark.parametrize(
    ("name", "title", "classes"),
    [
        ("Harry Truman", "Harry S. Truman", {"president", "haberdasher"}),
        ("U.S.", "United States", {"country", "republic"}),
        ("us", "United States", {"country", "republic"}),
        ("Globex Corporation", "Globex Inc.", {"company", "manufacturer"}),
        ("HALDEN MARINE CORP", "Halden Marine Corp.", {"contractor"}),
        ("HALDEN MARINE CORPORATION", "Halden Marine Corp.", {"contractor"}),
        ("Madras", "Chennai", {"port", "seaport"}),
        ("Yale", "Yale University", {"university"}),
        ("Volodymyr Zelensky", "Volodymyr Zelenskyy", {"president", "actor"}),
        ("BBL", "Farmers League", {"party"}),
        ("Maas", "Meuse", set()),
        ("Malta", "Malta", {"island", "country"}),
    ],
)
def test_the_names_of_one_thing_are_one_entity(corpus, name, title, classes):
    assert titles(corpus, name) == [title]
    assert labels(corpus, name) >= classes
    assert title in column(corpus, f"select instance from instances_named(['{name}'])")


@pytest.mark.parametrize(
    ("acronym", "spellings", "are_one"),
    [
        ("HSA", ["Harbor Safety Agency", "U.S. Harbor Safety Agency"], True),
        ("HSA", ["Harbor Safety Agency", "Harbour Safety Agency"], True),
        ("TFM", ["tidal flow models", "Tidal Flow Model"], True),
        ("HSA", ["Harbor Safety Agency", "Highway Safety Agency"], False),
    ],
)
def test_the_spellings_that_define_an_acronym_are_no_rivals(acronym, spellings, are_one):
    texts = [
        f"In {year}, they studied the {name} ({acronym}) closely."
        for year in range(2001, 2004)
        for name in spellings
    ]
    with suchas.extract([*texts, f"Ada Moll praised the {acronym} in Lima."]) as own:
        named = "select distinct entity_id from mentions"
        assert len(column(own, f"{named} where text not in ('Ada Moll', 'Lima')")) == (
            1 if are_one else 3
        )


@pytest.mark.parametrize(
    ("word", "other", "text", "are_one"),
    [
        ("Redhaven", "Red Haven", "They sailed to {} from Tolvik.", True),
        ("Redhaven", "Red Haven", "They sailed to {} from Lima.", False),
        ("Redhaven", "Red Haven", "Mr. {} said that he loved Tolvik.", False),
        ("Redhaven", "RedHaven", "They sailed to {} from Lima.", True),
        ("Redhaven", "Red-Haven", "They sailed to {} from Lima.", True),
        ("Rusk", "RuSK", "They sailed to {} from Lima.", False),
        ("Harbor", "HarBor", "They sailed to {} from Lima.", False),
    ],
)
def test_names_with_the_same_letters_are_one_unless_that_may_be_chance(word, other, text, are_one):
    with suchas.extract([f"She moved to {word}, near Tolvik.", text.format(other)]) as own:
        assert (titles(own, word) == titles(own, other)) == are_one
        assert len(titles(own, word)) == len(titles(own, other)) == 1
        if " " in other:
            assert titles(own, word.lower()) == titles(own, word)
            assert titles(own, other.lower()) == titles(own, other)


def test_a_name_with_a_dot_is_whole_and_leaves_the_full_stop_to_its_sentence():
    corpus = suchas.extract(
        "Norvane acquired Quillo.ai in 2016. The maps are on Tides.gov. Pilots rely on Tides.gov."
        " Tides.gov is a website."
    )
    assert set(column(corpus, "select name from entities where kind != 'term'")) == {
        "Norvane",
        "Quillo.ai",
        "Tides.gov",
    }
    assert column(corpus, "select object from facts where relation = 'acquired'") == ["Quillo.ai"]
    assert column(corpus, "select count(*) from sentences") == [4]


def test_a_name_keeps_no_quotation_mark():
    text = 'The Federal Reserve Board ("FRB") fined Orca Marine, Inc. (“Orca”) in May.'
    with suchas.extract(text) as own:
        names = set(column(own, "select name from entity_names"))
    assert names == {"Federal Reserve Board", "FRB", "Orca Marine, Inc.", "Orca"}


@pytest.mark.parametrize(
    ("given", "kind"),
    [
        ("group group time", "group"),
        ("work work group", "work"),
        ("time time work", "thing"),
        ("work - - - -", "thing"),
    ],
)
def test_a_name_has_the_kind_that_most_documents_give_it(tmp_path, given, kind):
    file, codes = tmp_path / "kinds.duckdb", [("-", *KINDS).index(own) for own in given.split()]
    with suchas.open(file) as own:
        own.ingest([f"The Danes landed on day {day}." for day in range(len(codes))])
    with duckdb.connect(file) as connection:
        connection.execute("update name_mentions set kind = (?::int[])[document_number]", [codes])
    with suchas.open(file) as own:
        own.build()
        assert column(own, "select kind from entities where name = 'Danes'") == [kind]


def test_a_fact_is_counted_under_all_names(corpus):
    query = "select object, frequency from relation_facts where subject = 'Selma Ruiz'"
    assert corpus.sql(query).fetchall() == [("United States", 2)]


def test_a_name_that_fits_two_people_joins_neither(corpus):
    for name in ("George W. Bush", "George H. W. Bush", "George Bush"):
        assert titles(corpus, name) == [name]


def test_a_surname_that_its_document_left_unresolved_is_not_the_person_beside_it(corpus):
    assert labels(corpus, "Lena Varga") == {"First Lady"}


def test_a_bare_word_in_brackets_is_no_alias(corpus):
    assert titles(corpus, "Lyon") + titles(corpus, "France") == ["Lyon", "France"]


def test_a_name_with_its_title_is_no_entity(corpus):
    assert column(corpus, "select title from entities where title like 'President %'") == []


def test_a_lesser_sense_joins_its_fuller_name(corpus):
    assert titles(corpus, "Amazon") == ["Amazon (company)", "Amazon River"]
    assert meant_in(corpus, "Amazon")["stream"] == "Amazon River"


def test_namesakes_have_their_own_classes_facts_and_mentions(corpus):
    assert titles(corpus, "Georgia") == ["Georgia (U.S. state)", "Georgia (country)"]
    assert labels(corpus, "georgia (country)") == {"country"}
    capitals = """
        select title, object from facts join entities on subject_id = entity_id
        where relation = 'capital' order by object
    """
    assert corpus.sql(capitals).fetchall() == [
        ("Georgia (U.S. state)", "Atlanta"),
        ("Georgia (country)", "Tbilisi"),
    ]
    assert meant_in(corpus, "Mercury") == {
        "planet": "Mercury (planet)",
        "probe": "Mercury (planet)",
        "god": "Mercury (god)",
        "temple": "Mercury (god)",
    }


def test_namesakes_of_one_class_are_parted_by_their_states_or_titles(corpus):
    assert meant_in(corpus, "Portland") == {
        **dict.fromkeys(["west", "west 2"], "Portland (Oregon)"),
        **dict.fromkeys(["east", "east 2", "east 3"], "Portland (Maine)"),
    }
    assert labels(corpus, "Ann Reed (chemist)") == {"chemist"}


def test_a_statement_has_the_id_of_a_name_that_is_its_whole_end(corpus):
    query = """
        select subject, subjects.title, objects.title from statements
        left join entities as subjects on subject_id = subjects.entity_id
        left join entities as objects on object_id = objects.entity_id
        where predicate = 'visited' and document_id in ('island 2', 'truman') order by all
    """
    assert corpus.sql(query).fetchall() == [
        ("Harry S. Truman", "Harry S. Truman", "Berlin"),
        ("The mayor of Valletta", None, "Rome"),
    ]


BREACHES = [
    "select title from entities group by title having count(*) > 1",
    "select entity_id from entities group by entity_id having count(*) > 1",
    "from entities where length(entity_id::varchar) != 15 or mentions < 0 or kind is null",
    "select instance from scored_pairs except select name from entities",
    "select entity_id, name from entities except select entity_id, name from entity_names",
    "select entity_id, name from entity_names group by all having count(*) > 1",
    "from mentions where sentence[mention_start + 1:mention_end] != text",
    "from entity_classes anti join entities using (entity_id)",
    """select subject, subject_id from facts union select object, object_id from facts
    except select name, entity_id from entities""",
    """select entity_id, count(*) from mentions group by all
    except select entity_id, mentions from entities""",
]


@pytest.mark.parametrize("query", BREACHES)
def test_a_rule_holds(corpus, query):
    assert corpus.sql(query).fetchall() == []


def test_a_common_noun_is_a_term(corpus):
    assert column(corpus, "select kind from entities_named('zinc')") == ["term"]


def test_ids_do_not_depend_on_order_or_on_other_documents(corpus):
    shuffled = documents(TEXTS | {"more": "Oslo is a city."})
    random.Random(0).shuffle(shuffled)
    query = "select entity_id, title, mentions from entities"
    with suchas.extract(shuffled) as other:
        new = set(other.sql(query).fetchall()) ^ set(corpus.sql(query).fetchall())
    assert {title for _, title, _ in new} <= {"Oslo", "city"}


ALIASES = """name,entity,document_id
George Bush,George H. W. Bush,
Madras,Madras,
Globex,Globex Group,
Georgia,Georgia,
Mercury,Mercury (god),probe
Malta,Malta (island),island
POTUS 33,Harry Truman,
Kyiv,Kiev,absent
"""


def test_aliases_overrule_both_ways_and_survive_a_build(own, tmp_path, caplog):
    take(own, tmp_path, "aliases", ALIASES)
    assert 'later: "POTUS 33" (line 8), the document "absent" (line 9).' in caplog.text
    own.build()
    assert labels(own, "George H. W. Bush") == {"president", "painter"}
    assert labels(own, "Madras") == {"seaport"}
    assert titles(own, "Globex Corporation") == ["Globex Group"]
    assert column(own, "select subject from facts where object = 'Initech'") == ["Globex Group"]
    assert titles(own, "Georgia") == ["Georgia"]
    assert meant_in(own, "Mercury")["probe"] == "Mercury (god)"
    assert meant_in(own, "Malta") == {"island 2": "Malta"}
    assert meant_in(own, "Malta (island)") == {"island": "Malta (island)"}
    assert labels(own, "Malta (island)") == {"island"}
    assert titles(own, "POTUS 33") == titles(own, "Harry S. Truman") == ["Harry Truman"]
    assert [query for query in BREACHES if own.sql(query).fetchall()] == []


def test_the_last_word_on_a_name_holds_and_chains_are_followed(own, tmp_path):
    take(own, tmp_path, "aliases", "name,entity\nKyiv,Kiev\n")
    take(own, tmp_path, "aliases", "name;entity\nKiev;Kyiv\nKijow;Kiev\n")
    rows = own.sql("select name, entity from imported_aliases order by name").fetchall()
    assert rows == [("Kiev", "Kyiv"), ("Kijow", "Kyiv")]


@pytest.mark.parametrize(
    ("rows", "error"),
    [
        ("Kyiv,\n", ":2: a name or entity is empty"),
        ("Kyiv,Kiev\nKyiv,Lviv\n", ':3: "Kyiv" stands for "Lviv" here and for "Kiev" above'),
        ("Kyiv,Kiev\nKiev,Kyiv\n", ':2: from "Kyiv" the rows lead round in a ring'),
    ],
)
def test_bad_aliases_are_refused_whole(own, tmp_path, rows, error):
    with pytest.raises(suchas.UserError, match=error):
        take(own, tmp_path, "aliases", "name,entity\n" + rows)
    assert own.sql("from imported_aliases").fetchall() == []


def test_pairs_and_judgements_take_any_name(own, tmp_path):
    take(own, tmp_path, "pairs", "instance,label\nU.S.,federation\nAtlantis,federation\n")
    take(own, tmp_path, "judgements", "instance,label,verdict\nHarry Truman,president,wrong\n")
    members = "select instance from isa_pairs where label = 'federation' order by instance"
    assert column(own, members) == ["Atlantis", "United States"]
    assert titles(own, "atlantis") == ["Atlantis"]
    assert labels(own, "Harry S. Truman") == {"haberdasher"}


def test_a_pronoun_or_a_sign_is_no_entity_however_common():
    text = (
        "It rose by 5 %, which pleased them. Orsova is a port, which they left. The rate is a %. "
        "Other pupils got 90's by working late. Let's sail. "
    )
    with suchas.extract(text * 4) as corpus:
        names = corpus.sql("select name from entities union select instance from instances")
        names = {name for (name,) in names.fetchall()}
    assert "Orsova" in names
    assert not names & {"It", "it", "which", "them", "they", "%", ".", "'s"}


def test_a_form_loses_the_comma_and_space_that_a_parse_left_in_its_phrase():
    with duckdb.connect() as connection:
        connection.execute("create table listed_words (word text, list text)")
        run(connection, "macros/marked", "build/macros/words")
        forms = "select form_of(unnest(?))"
        phrases = [", net income", ', "\x1f us', "ships ,", "Rome\x1f , Italy"]
        found = connection.execute(forms, [phrases]).fetchall()
    assert found == [("net income",), ("us",), ("ships",), ("Rome, Italy",)]
