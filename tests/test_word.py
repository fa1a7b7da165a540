import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from suchas.etl.readers import read


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def raised(text, alignment="superscript"):
    return run(text, f'<w:vertAlign w:val="{alignment}"/>')


def holding(content):
    document = docx.Document()
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{content}</w:p>"))
    return document


@pytest.fixture
def paragraphs(tmp_path):
    def paragraphs(document):
        document.save(tmp_path / "a.docx")
        [record] = read(tmp_path / "a.docx")
        return record.text.split("\n\n")

    return paragraphs


@pytest.mark.parametrize(
    "tags",
    ["sdt sdtContent", "ins hyperlink", "smartTag smartTag", "fldSimple", "customXml", "moveTo"],
)
def test_wrapped_words_are_read(paragraphs, tags):
    inner = run("Tartu")
    for tag in reversed(tags.split()):
        inner = f"<w:{tag}>{inner}</w:{tag}>"
    assert paragraphs(holding(run("In ") + inner + run("."))) == ["In Tartu."]


@pytest.mark.parametrize(
    "unseen",
    [
        f"<w:moveFrom><w:hyperlink>{run('old')}</w:hyperlink></w:moveFrom>",
        "<w:del><w:r><w:tab/><w:delText>old</w:delText></w:r></w:del>",
        "<w:r><w:instrText>PAGEREF x</w:instrText></w:r>",
        run("old", "<w:vanish/>"),
    ],
)
def test_unseen_words_are_not(paragraphs, unseen):
    assert paragraphs(holding(run("In ") + unseen + run("Graz."))) == ["In Graz."]


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (run("indigo") + raised("4") + raised(",7") + run(" fades"), "indigo fades"),
        (run("indigo") + run("4", '<w:position w:val="8"/>'), "indigo"),
        (run("9 m") + raised("2"), "9 m2"),
        (run("the 1") + raised("st"), "the 1st"),
        (run("CO") + raised("2", "subscript"), "CO2"),
    ],
)
def test_raised_and_lowered_text(paragraphs, content, text):
    assert paragraphs(holding(content)) == [text]


def test_a_text_box_follows_its_paragraph_once(paragraphs):
    box = f"<w:txbxContent><w:p>{run('Boxed.')}</w:p></w:txbxContent>"
    twice = f"<x:Choice>{box}</x:Choice><x:Fallback>{box}</x:Fallback>"
    drawing = f'<w:r><x:AlternateContent xmlns:x="urn:x">{twice}</x:AlternateContent></w:r>'
    assert paragraphs(holding(run("In ") + drawing + run("Graz."))) == ["In Graz.", "Boxed."]


def test_list_items_are_marked_but_not_numbered_headings(paragraphs):
    numbered = '<w:numPr><w:numId w:val="1"/></w:numPr>'
    document = holding(f'<w:pPr><w:pStyle w:val="Heading1"/>{numbered}</w:pPr>{run("Trade")}')
    document.styles.add_style("Mine", 1).base_style = document.styles["List Number"]
    for text, style in [("Goods such as:", None), ("salt", "List Bullet"), ("wool", "Mine")]:
        document.add_paragraph(text, style)
    assert paragraphs(document) == ["Trade", "Goods such as:", "- salt", "- wool"]


@pytest.mark.parametrize(
    ("kind", "content_type", "relationship"),
    [
        ("footnote", CONTENT_TYPE.WML_FOOTNOTES, RELATIONSHIP_TYPE.FOOTNOTES),
        ("endnote", CONTENT_TYPE.WML_ENDNOTES, RELATIONSHIP_TYPE.ENDNOTES),
    ],
    ids=["footnotes", "endnotes"],
)
def test_notes_follow_the_body(paragraphs, kind, content_type, relationship):
    document = holding(run("Body."))
    note = f"<w:{kind}><w:p>{run('Note.')}</w:p></w:{kind}>"
    xml = f"<w:{kind}s {nsdecls('w')}>{note}</w:{kind}s>".encode()
    document.part.relate_to(Part(PackURI(f"/word/{kind}s.xml"), content_type, xml), relationship)
    assert paragraphs(document) == ["Body.", "Note."]
