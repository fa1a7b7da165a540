import gzip

import pytest

import suchas as api

TEXTS = [
    "Companies such as Veltro, Parallax and Norvik grew. Veltro is a company."
    " Parallax is a company. Norvik is a company.",
    "Veltro's revenue rose. Veltro's cafeteria closed. Veltro's refusal hurt."
    " Anna Berg, the founder of Veltro, spoke.",
    "Parallax is a steel company. The company's revenue rose. Parallax's cafeteria opened."
    " Parallax's refusal stood. Tom Hale, the founder of Parallax, left.",
    "Norvik's total revenues fell. Norvik's mascot danced.",
    "In her first book, Nora Quill described Oslo.",
]


@pytest.fixture(scope="module")
def firms(new_suchas):
    built = new_suchas()
    built("run", built.documents("firms.jsonl", *TEXTS), "--workers", 1)
    return built


def ranked(file, label):
    with api.open(file) as corpus:
        return [attribute for attribute, _ in corpus.attributes(label).fetchall()]


def test_pronouns_descriptions_and_facts_give_mentions(firms):
    assert set(firms.sql("select instance, attribute, template from attribute_mentions")) >= {
        ("Nora Quill", "book", "its A"),
        ("Parallax", "revenue", "I's A"),
        ("Norvik", "revenue", "I's A"),
        ("Veltro", "founder", "a fact"),
    }


def test_shared_properties_come_first_unless_a_seed_says_otherwise(firms):
    *first, last = ranked(firms.db, "company")
    assert (set(first), last) == ({"revenue", "founder"}, "cafeteria")

    firms("import", "seeds", firms.file("seeds.csv", "label,attribute\nCompanies,Cafeterias\n"))
    assert ranked(firms.db, "company")[0] == "cafeteria"


def test_attributes_come_from_the_text_and_from_a_search_log(sample_copy):
    best = sample_copy.column("attribute", "attributes", "countries")[:2]
    assert set(best) == {"capital", "currency"}
    log = "".join(
        f"{query}\n"
        for name in ("peru", "kenya", "japan")
        for query in (f"what is the flag of {name}", f"{name} flag", f"{name} visa")
    )
    sample_copy("import", "queries", sample_copy.file("log.txt.gz", gzip.compress(log.encode())))
    assert "flag" in sample_copy.column("attribute", "attributes", "country")

    counted = sample_copy.file("counted.tsv", "peru flag\t12\nroute 66\t3\n")
    sample_copy("import", "queries", counted, "--replace")
    assert sample_copy.sql("from imported_queries order by 1") == [
        ("peru flag", 12),
        ("route 66", 3),
    ]
