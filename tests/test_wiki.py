import json

import pytest

from suchas.etl.readers import read
from suchas.etl.readers.unreadable import Unreadable
from suchas.etl.readers.wikitext import text_of_wikitext

NAMESPACES = frozenset(("file", "category"))


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("''Dune'''s author and ''Emma'''s plot", "Dune's author and Emma's plot"),
        ("'''Cork''''s '''''old''''' ''quay'', l'''eau''", "Cork's old quay, l'eau"),
        ("un'''believ'''able ''news''", "unbelievable news"),
        (
            "{{convert|2|-|4|kg|lb}}, {{cvt|5|ft|9|in|cm|0}}, {{convert|7|m|0}}",
            "2–4 kg, 5 ft 9 in, 7 m",
        ),
        ("{{HMS|Beagle|1820|6}} and {{ship|ARA|Libertad}}", "HMS Beagle and ARA Libertad"),
        ("{{nihongo|Kyoto|京都}} and {{ill|Aach|de|lt=Aach town}}", "Kyoto and Aach town"),
        ("{{As of|2020|5}}, Cork{{'s}} port{{citation needed}}", "As of May 2020, Cork's port"),
        ("[[wikt:fig|fig]]s [[:Category:Figs]] [[de:Feige]][[Category:A]]", "figs Category:Figs"),
        ("Cork,\nRiga and\n<!-- c -->\nOslo\n\nNext", "Cork, Riga and Oslo\n\nNext"),
        ("Ports:\n* Cork\n** Quay\n# Riga\nEnd", "Ports:\n\n- Cork\n\n◦ Quay\n\n- Riga\n\nEnd"),
        ("Intro\n== Ports ==\nCork<br>Riga<sup>3</sup>", "Intro\n\nPorts\n\nCork\n\nRiga"),
        ("; Cork : a port", "Cork\n\na port"),
    ],
    ids=range(12),
)
def test_wikitext_reads_as_it_is_shown(markup, text):
    assert text_of_wikitext(markup, NAMESPACES) == text


def test_markup_that_would_stall_the_parser_is_refused():
    with pytest.raises(Unreadable, match="left open"):
        text_of_wikitext("{{a|" * 5000, NAMESPACES)


def dump(folder, revisions, prolog=""):
    site = '<siteinfo><namespaces><namespace key="6">Datei</namespace></namespaces></siteinfo>'
    texts = "".join(f"<revision><text>{own}</text></revision>" for own in revisions)
    (folder / "a.xml").write_text(f"{prolog}<mediawiki>{site}<page>{texts}</page></mediawiki>")
    return list(read(folder / "a.xml"))


def test_a_history_gives_its_newest_revision_without_pictures(tmp_path):
    [article] = dump(tmp_path, [*["Old. " * 2000] * 2000, "[[Datei:a.png|A view]]New."])
    assert article.text == "New."


def test_categories_go_by_the_name_that_the_dump_gives_them(tmp_path):
    names = '<namespace key="14">Kategorie</namespace><namespace key="100">Portal</namespace>'
    site = f"<siteinfo><namespaces>{names}</namespaces></siteinfo>"
    page = "<page><revision><text>See [[Portal:Cork]].[[Kategorie:Ports]]</text></revision></page>"
    (tmp_path / "a.xml").write_text(f"<mediawiki>{site}{page}</mediawiki>")
    assert [article.text for article in read(tmp_path / "a.xml")] == ["See Portal:Cork."]


def test_xml_that_expands_is_refused(tmp_path):
    [skip] = dump(tmp_path, ["&a;"], '<!DOCTYPE mediawiki [<!ENTITY a "aaaa">]>')
    assert "entities" in skip.reason
    [skip] = dump(tmp_path, ["<a>" * 200_000])
    assert "more than 16 MB" in skip.reason


def test_wikiextractors_json(tmp_path):
    row = {"id": "4", "revid": "9", "url": "http://wiki.test/?curid=4", "title": "M&amp;S"}
    text = "History of the shops and of their many owners\nM&amp;S sells food."
    (tmp_path / "wiki_07").write_text(json.dumps(row | {"text": text}) + "\n{cut")
    article, skip = read(tmp_path / "wiki_07")
    assert (article.document_id, article.title) == ("4", "M&S")
    assert article.paragraphs() == [text.split("\n")[0], "M&S sells food."]
    assert "not JSON" in skip.reason
