import json
import mailbox
from email.message import EmailMessage

import pytest

from suchas.etl.readers import read

TEXT = "From Kraków we went on to other cities such as Łódź, and we liked their old markets a lot."


def message(number=1, text=TEXT, **options):
    mail = EmailMessage()
    mail["Message-ID"] = f"<{number}@mail.test>"
    mail["From"] = "Zoë Marsh <zoe@mail.test>"
    mail["Subject"] = "A long trip to Kraków, and then on to all the other towns, such as Łódź"
    mail["Date"] = "Tue, 02 Jan 2024 10:30:00 +0100"
    mail.set_content(text, **options)
    return mail


def paragraphs(document):
    return [" ".join(own.split()) for own in document.paragraphs() if own.strip()]


def with_attachments():
    mail = message()
    mail.add_alternative("<p>The same again.</p>", subtype="html")
    mail.add_attachment(b"\x89PNG" * 99, maintype="image", subtype="png", filename="a.png")
    mail.add_attachment("A log.", filename="log.txt")
    return mail


def with_empty_plain_text():
    mail = message(text=" ")
    mail.add_alternative(f"<p>{TEXT}</p>", subtype="html")
    return mail


MESSAGES = {
    "8bit": message(cte="8bit"),
    "base64": message(cte="base64", charset="gb18030"),
    "latin2": message(cte="quoted-printable", charset="iso-8859-2"),
    "html": message(text=f"<style>p {{}}</style><p>{TEXT}</p>", subtype="html"),
    "attachments": with_attachments(),
    "empty plain text": with_empty_plain_text(),
    "quoted": message(text="> " + TEXT.replace(" such as ", " such\n> as ")),
    "flowed": message(
        text=TEXT.replace("cities", "cit \nies"), params={"format": "flowed", "delsp": "yes"}
    ),
}


@pytest.mark.parametrize("kind", MESSAGES)
@pytest.mark.parametrize("name", ["a.eml", "1704187800.M1P2.host"])
def test_a_message_is_a_document(suchas, kind, name):
    [document] = read(suchas.file(name, bytes(MESSAGES[kind]).replace(b"\n", b"\r\n")))
    assert paragraphs(document) == [TEXT]
    assert document.title == message()["Subject"]
    assert json.loads(document.metadata) == {
        "date": "2024-01-02T10:30:00+01:00",
        "sender": "Zoë Marsh <zoe@mail.test>",
    }


@pytest.mark.parametrize("kind", ["latin2", "base64", "attachments"])
@pytest.mark.parametrize("end", [b"\r", b"\n"])
def test_line_ends_and_padding_change_nothing(suchas, kind, end):
    lines = [line and line + b"  " for line in bytes(MESSAGES[kind]).splitlines()]
    [document] = read(suchas.file("a.eml", end.join(lines)))
    assert paragraphs(document) == [TEXT]


@pytest.mark.parametrize("name", ["Inbox", "a.mbox"])
def test_a_mailbox_gives_a_document_for_each_message(suchas, name):
    box = mailbox.mbox(suchas.folder / name)
    for mail in (message(1, cte="8bit"), message(2, text=""), message(3, cte="base64")):
        box.add(mail)
    box.close()
    first, empty, last = read(suchas.folder / name)
    assert (first.document_id, first.text) == ("1@mail.test", TEXT)
    assert (last.document_id, last.text) == ("3@mail.test", TEXT)
    assert empty.reason == "no text"
    lines = (suchas.folder / name).read_text(encoding="utf-8").splitlines()
    assert lines[empty.line - 1].startswith("From ")


def test_a_sentence_that_starts_with_from_starts_no_message(suchas):
    text = "Hello.\n\nFrom Oslo we left at 10:30 and\nsailed south."
    data = f"From - Tue Jan 02 10:30:00 2024\nSubject: Zürich\nDate: soon\n\n{text}\n"
    [document] = read(suchas.file("Sent", data.encode("cp1252")))
    assert (document.title, document.text, document.metadata) == ("Zürich", text, None)


def test_text_around_a_picture_and_a_forwarded_message_is_kept(suchas):
    mail = message(text="Before.")
    mail.add_attachment(b"\x89PNG", maintype="image", subtype="png", disposition="inline")
    mail.add_attachment("After.", disposition="inline")
    mail.add_attachment(message(2))
    [document] = read(suchas.file("a.eml", bytes(mail)))
    assert paragraphs(document) == ["Before.", "After.", TEXT]


@pytest.mark.parametrize(
    "text", ["From here on: bees.\nNote: they hum.", "To: Ann\nFrom: Bob\nHi."]
)
def test_a_note_is_no_mail(suchas, text):
    assert [own.text for own in read(suchas.file("note", text))] == [text]
