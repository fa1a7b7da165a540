import pytest

from suchas.etl.readers.markup import MOST_TAGS, text_of_cell, text_of_html
from suchas.etl.readers.unreadable import Unreadable


@pytest.mark.parametrize(
    ("html", "paragraphs"),
    [
        (
            "<h1>Bees</h1>They <b>h</b>um\n all day.<p>Wasps sting.",
            ["Bees", "They hum all day.", "Wasps sting."],
        ),
        ("<table><tr><td>Quito<td>Ecuador</table>", ["Quito", "Ecuador"]),
        ("We saw Quito<br>Then we left.", ["We saw Quito", "Then we left."]),
        ("We grow figs<br>and dates in<br>Oman.", ["We grow figs and dates in Oman."]),
        ("<ol><li><p>Figs<li><li>Dates<li></ol>End", ["- Figs", "- Dates", "End"]),
        ("<table><tr><td>&#149;<td>Figs</table>", ["- Figs"]),
        ("<title>T</title><style>p{}</style><p hidden>A<p style='display: none'>B<p>C", ["C"]),
        ("Para&shy;cetamol &amp; zinc", ["Paracetamol & zinc"]),
        ("<pre>Figs\n  Dates</pre>", ["Figs\nDates"]),
        ("lipase<sup>7</sup>, amylase<sup><a>8–10</a></sup><sup>[a]</sup>.", ["lipase, amylase."]),
        (
            "9 km<sup>2</sup>, 10<sup>6</sup>, 4<sup>th</sup>, Ca<sup>2+</sup>",
            ["9 km2, 10^6, 4th, Ca2+"],
        ),
        ("<div>" * 20_000 + "Deep", ["Deep"]),
    ],
    ids=range(12),
)
def test_html_reads_as_a_browser_shows_it(html, paragraphs):
    assert text_of_html(html).split("\n\n") == paragraphs


def test_a_page_of_too_many_tags_is_refused():
    with pytest.raises(Unreadable, match="tags"):
        text_of_html("<p>" * (MOST_TAGS + 1))


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<p>Marks &amp; Spencer</p><p>Aldi</p>", "Marks & Spencer\n\nAldi"),
        ("A fine film.<br /><br />See it.", "A fine film.\n\nSee it."),
        ('See <a href="x">Quito</a>\n\nThen rest.', "See Quito\n\nThen rest."),
        ("Marks &amp; Spencer", "Marks & Spencer"),
    ],
)
def test_html_in_a_cell_is_rendered(cell, text):
    assert text_of_cell(cell) == text


@pytest.mark.parametrize(
    "cell",
    [
        "If a < b and  c > d, or x<y and y>z.",
        "AT&T writes it as &amp; there.",
        "Open ?a=1&copy=2 now.",
        "Use <br> to end a line, and put <b> and </b> around a word.",
        "<p> starts a paragraph.",
        "Write `<b>this</b>` for bold.",
        "A List<String> holds <b>text</b>.",
        "Write to Ann <ann@mail.test>.",
    ],
)
def test_plain_text_in_a_cell_is_left_alone(cell):
    assert text_of_cell(cell) == cell
