import textwrap

import pytest
from fpdf import FPDF
from PIL import Image

from suchas import Corpus
from suchas.etl.readers import read
from suchas.etl.readers.hyphens import joined_paragraphs

TOWNS = [
    "Tartu",
    "Graz",
    "Porto",
    "Ghent",
    "Split",
    "Turku",
    "Brno",
    "Lund",
    "Pisa",
    "Cork",
    "Metz",
]
GOODS = ["salt", "timber", "wool", "amber", "copper", "flax", "herring"]
PROSE = " ".join(
    f"Merchants carried {goods} to towns such as {town} and New Harbour in the years of peace."
    for goods in GOODS
    for town in TOWNS
)


def drawn(*pages, turn=0):
    """A page is a list of (x, y, text) or (x, y, text, size), in points from the top left."""
    pdf = FPDF(unit="pt", format=(800, 800))
    for page in pages:
        pdf.add_page()
        for x, y, text, *size in page:
            pdf.set_font("courier", size=size[0] if size else 10)
            with pdf.rotation(turn, 400, 400):
                pdf.text(x, y, text)
    return pdf


def column(lines, x=50, y=100):
    return [(x, y + 12 * place, line) for place, line in enumerate(lines)]


def in_columns(count, rows=15):
    lines = textwrap.wrap(PROSE, 36)
    columns = [lines[start : start + rows] for start in range(0, len(lines), rows)]
    return [
        [
            line
            for place, own in enumerate(columns[start : start + count])
            for line in column(own, 50 + 230 * place)
        ]
        for start in range(0, len(columns), count)
    ]


@pytest.fixture
def records(tmp_path):
    def records(pdf):
        pdf.output(tmp_path / "a.pdf")
        return list(read(tmp_path / "a.pdf"))

    return records


@pytest.fixture
def paragraphs(records):
    def paragraphs(*pages, **options):
        [document] = records(drawn(*pages, **options))
        return document.text.split("\n\n")

    return paragraphs


def flowing(paragraphs):
    """Return the text, once sure that no paragraph ends inside a sentence."""
    assert all(text.endswith(".") for text in paragraphs)
    return " ".join(paragraphs)


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("by_rows", [False, True])
@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_columns_are_read_in_turn(paragraphs, count, by_rows, turn):
    pages = [sorted(own, key=lambda line: by_rows and line[1]) for own in in_columns(count)]
    assert flowing(paragraphs(*pages, turn=turn)) == PROSE


MARGINS = {
    "head": lambda n: [(50, 88, "Harbour Studies")],
    "alternating": lambda n: [(50, 50, ["Harbour Studies", "Okafor and Berg"][n % 2])],
    "changing": lambda n: [(50, 50, f"{n + 211}"), (300, 50, f"Trade in {GOODS[n]}")],
    "two rows": lambda n: [(50, 700, "Printed for members only."), (50, 712, f"Sheet {n + 1}")],
    "page of": lambda n: [(50, 700, f"Page {n + 1} of 6")],
    "roman": lambda n: [(50, 700, ["i", "ii", "iii", "iv", "v", "vi", "vii"][n])],
}


@pytest.mark.parametrize("kind", MARGINS)
def test_sentences_run_on_past_heads_and_feet(paragraphs, kind):
    pages = [MARGINS[kind](number) + own for number, own in enumerate(in_columns(2))]
    assert flowing(paragraphs(*pages)) == PROSE


def test_pages_that_say_nearly_the_same_keep_it(paragraphs):
    texts = [f"Ferry {number} calls at ports such as Cork." for number in range(6)]
    assert flowing(paragraphs(*(column([text]) for text in texts))) == " ".join(texts)


def test_a_title_stands_over_columns(paragraphs):
    first, *others = in_columns(2)
    first = [
        (150, 60, "The salt trade of the northern seas", 16),
        *sorted(first, key=lambda own: own[1]),
    ]
    title, *rest = paragraphs(first, *others)
    assert (title, flowing(rest)) == ("The salt trade of the northern seas", PROSE)


def test_notes_and_captions_wait_for_the_sentence_to_end(paragraphs):
    note, caption = "The tolls are listed elsewhere.", "Figure 2: The quay at low tide."
    first = [
        *column(
            ["The fleet put in at a good many of the", "smaller northern ports such as Bergen,"]
        )
    ]
    first += [(50, 696, "3", 6), (54, 700, note, 8)]
    second = [(50, 60, caption), *column(["Oulu and Riga before the winter came."])]
    sentence, *rest = paragraphs(first, second)
    assert sentence.endswith("such as Bergen, Oulu and Riga before the winter came.")
    assert rest == [note, caption]


def test_a_raised_citation_is_no_part_of_a_word(paragraphs):
    line = [(50, 100, "Dyes such as indigo"), (164, 96, "4,12", 6), (185, 100, "cover 9 km")]
    line += [(245, 96, "2", 6), (255, 100, "of CO"), (285, 102, "2", 6), (295, 100, "sinks.")]
    assert paragraphs(line) == ["Dyes such as indigo cover 9 km2 of CO2 sinks."]


def test_list_items_are_marked(paragraphs):
    lines = [
        "The ships carried bulky goods such as:",
        "\xb7 salt",
        "\xb7 timber",
        "They were slow.",
    ]
    assert paragraphs(column(lines)) == [lines[0], "- salt", "- timber", lines[3]]


def test_pages_without_text_are_reported_but_not_blank_ones(records):
    pdf = drawn(column(["A cover."]), [])
    for number in (3, 4):
        pdf.add_page()
        pdf.image(Image.new("L", (8, 8)), w=700)
        pdf.text(50, 790, f"Scanned by the library, leaf {number}")
    document, skip = records(pdf)
    assert document.text == "A cover."
    assert skip.reason.startswith("2 pages have no text layer (3, 4)")


def test_a_password_is_named(records):
    pdf = drawn(column(["A secret."]))
    pdf.set_encryption("owner", "reader")
    [skip] = records(pdf)
    assert "password" in skip.reason


@pytest.mark.parametrize(
    ("broken", "word"),
    [
        ("har-bour", "harbour"),
        ("Lind-qvist", "Lindqvist"),
        ("SARS-2", "SARS-2"),
        ("DVD-ROM", "DVD-ROM"),
        ("Alsace-Lorraine", "Alsace-Lorraine"),
        ("non-Euclidean", "non-Euclidean"),
        ("salt-laden", "salt-laden"),
        ("remark-ably", "remarkably"),
        ("zorp-blat", "zorp-blat"),
        ("Quill-Soft", "QuillSoft"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line(broken, word):
    head, tail = broken.split("-")
    others = [["QuillSoft, zorp-blat and a re-", "port on the gov-", "ernment."]]
    assert joined_paragraphs([[f"a {head}-", f"{tail} here"], *others])[0] == f"a {word} here"


def test_one_broken_word_shows_among_many_compounds():
    lines = [
        "well-",
        "known X-",
        "ray of salt-",
        "laden pump-",
        "kin in state-",
        "of-the-art tryp-",
        "sin",
    ]
    whole = "well-known X-ray of salt-laden pumpkin in state-of-the-art trypsin"
    assert joined_paragraphs([lines]) == [whole]


def test_a_hyphen_may_hang_before_a_conjunction():
    assert joined_paragraphs([["both pre-", "and postwar"]]) == ["both pre- and postwar"]


def test_line_numbers_are_dropped(paragraphs):
    lines = textwrap.wrap(PROSE, 100)[:25]
    numbers = column([str(number) for number in range(1, 26)], x=20)
    page = sorted(numbers + column(lines), key=lambda own: own[1])
    assert " ".join(paragraphs(page)) == " ".join(lines)


def test_a_slide_that_is_shown_twice_keeps_its_points(paragraphs):
    slide = [(50, 50, "Cargo"), (50, 150, "Ships took goods such as salt."), (50, 250, "\xb7 wool")]
    assert {"Ships took goods such as salt.", "- wool"} <= {
        *paragraphs(slide, [*slide, (50, 350, "End")])
    }


def test_cells_of_a_row_stay_apart(paragraphs):
    assert paragraphs([(50, 100, "New Harbour"), (130, 100, "Cork")]) == ["New Harbour", "Cork"]


def test_a_sentence_has_the_page_on_which_it_starts(suchas):
    words = [f"Lot {number} was well-known, they didn't say." for number in range(90)]
    lines = textwrap.wrap(" ".join(words), 61)
    listed = ["They sail to cities such as:", "- Cork", "- Riga", "- La Paz"]
    pages = [column(listed, y=30) + column(lines[:9]), []]
    pages += [column(lines[start : start + 9]) for start in range(9, len(lines), 9)]
    expected = [
        number
        for number, page in enumerate(pages, start=1)
        for *_, line in page
        for word in line.split()
        if word in ("They", "Lot")
    ]
    files = [suchas.file("a.txt", "Bees hum. So do wasps."), suchas.folder / "b.pdf"]
    with Corpus(suchas.db) as corpus:
        for given, changed in ((pages, 0), (pages, 0), ([[], *pages], 1)):
            drawn(*given).output(files[1])
            assert corpus.ingest(files, workers=1).changed == changed
            found = corpus.sql(
                "select page_of(metadata, place) from sentences "
                "inner join documents using (source, document_id) order by source, place"
            ).fetchall()
            assert found == [(None,), (None,), *((page + changed,) for page in expected)]


def test_a_note_keeps_its_page_though_it_follows_the_next(records):
    lines = textwrap.wrap(PROSE, 36)
    note = (50, 700, "This is a note at the foot of the page.", 7)
    [document] = records(drawn([*column(lines[:11]), note], column(lines[11:])))
    assert document.paragraphs() == [PROSE, note[2]]
    words = len(" ".join(lines[:11]).split())
    assert document.page_turns == [(0, 0, 1), (0, words, 2), (1, 0, 1)]
