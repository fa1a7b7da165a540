import textwrap

import pytest

from suchas.etl.readers.paragraphs import paragraphs_of, without_cut_sentence

LEAD = "We ship to ports such as:"


@pytest.mark.parametrize(
    "items",
    [
        "\n- Cork\n- Riga\n- La Paz",
        "\n\n* Cork\n\n* Riga\n\n* La Paz\n",
        "\r\n  1. Cork\r\n  2. Riga\r\n  3. La Paz",
        "\n•Cork,\n•Riga, and\n•La Paz.",
        "\n(a) Cork;\n(b) Riga; and\n(c) La Paz.",
        "\n- Cork.\n- Riga.\n- La Paz.",
    ],
)
def test_short_items_are_the_list_of_their_lead(items):
    assert paragraphs_of(LEAD + items) == [f"{LEAD} Cork, Riga and La Paz."]


@pytest.mark.parametrize(
    "items",
    [
        ["- Cork is the busiest", "- Riga has a new quay"],
        ["- Trade picks up.", "- Fees stay low."],
        ["- Trade doubled", "- Fees fell"],
        ["- We load grain", "- They load coal"],
        ["- Dredge the channel", "- Repair our cranes"],
        ["- Cork: grain", "- Riga: timber"],
    ],
)
def test_sentences_stay_items(items):
    assert paragraphs_of("\n".join([LEAD, *items])) == [LEAD, *items]


def test_a_list_ends_where_its_phrases_do():
    text = f"{LEAD}\n- Cork\n  - Two quays\n- Riga\n- Oslo is next.\n\nThe end."
    assert paragraphs_of(text) == [
        f"{LEAD} Cork and Riga.",
        "  - Two quays",
        "- Oslo is next.",
        "The end.",
    ]


def test_listed_items_become_instances(suchas):
    text = "The fund owns banks including:\n1. Norvik Trust\n2. Calder Savings\n\nIt grew."
    suchas("run", suchas.file("a.txt", text))
    found = suchas.sql("select instance from class_instances where label = 'bank' order by 1")
    assert found == [("Calder Savings",), ("Norvik Trust",)]


def test_prose_that_wraps_before_a_letter_in_brackets_is_no_list():
    text = "The buyer shall either (a) pay the price in full or\n(b) return the goods at once."
    assert paragraphs_of(text) == [text.replace("\n", " ")]


@pytest.mark.parametrize(
    ("broken", "word"),
    [
        ("vege-\ntables", "vegetables"),
        ("vege\xad\ntables", "vegetables"),
        ("well-\nknown", "well-known"),
        ("Austria-\nHungary", "Austria-Hungary"),
        ("state-\nof-the-art", "state-of-the-art"),
        ("out-of-\ntown", "out-of-town"),
        ("well-estab-\nlished", "well-established"),
        ("re-\nelection", "re-election"),
        ("SARS-\n2", "SARS-2"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line(broken, word):
    assert paragraphs_of(f"They wrote {broken} there.") == [f"They wrote {word} there."]


@pytest.mark.parametrize(
    "lines",
    [
        ["we toured islands such as malta and crete", "trains run late every single weekday"],
        [
            "Storm closes ports such as Cork and Dover",
            "Miners return after a three-week strike",
            "Council approves a second river bridge",
        ],
        [
            "great trip. saw malta",
            "trains run late every single weekday around here, and nobody ever says why",
            "new phone",
            "anyone know a good dentist near the old harbour",
            "rain again today",
            "finally finished the book that my sister lent me two summers ago, well worth it",
            "lunch!",
        ],
    ],
)
def test_texts_of_one_line_each_stay_apart(lines):
    assert paragraphs_of("\n".join(lines)) == lines


def test_a_wrapped_clause_without_a_full_stop_is_joined():
    text = "Whereas many harbours along this coast still lack cranes that could lift heavy cargo;"
    assert paragraphs_of(textwrap.fill(text, 32)) == [text]


def test_wrapped_prose_without_capitals_is_joined():
    text = "we toured islands such as malta, gozo and crete last spring. " * 4 + "it rained."
    assert paragraphs_of(textwrap.fill(text, 45)) == [text]


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("Ships call here. Ports such as Cork and Ri", "Ships call here."),
        ("Ships call here. Ports such as Cork and St.", "Ships call here."),
        ("Ports\n\nCork and Ri", "Ports"),
        ("Cork and Ri", ""),
    ],
)
def test_a_cut_sentence_is_dropped(text, whole):
    assert without_cut_sentence(text) == whole
