import json
import lzma
from datetime import date, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import duckdb
import pyarrow as pa
import pytest
from pyarrow import parquet

from suchas import Corpus
from suchas.etl.dates import Ambiguous, NoDate, day_of
from suchas.etl.indexing.ingest import Options, ingest
from suchas.etl.readers import read
from suchas.etl.readers.records import Fields
from suchas.etl.store.database import database_at

DAY = date(2021, 3, 4)
TEXT = "Cities such as Ghent are old."


@pytest.mark.parametrize(
    "text",
    [
        *("2021-03-04", "2021-03-04T23:30:00-08:00", "2021-03-04 10:00:00 UTC", "2021/3/4"),
        *("20210304", "20210304.0", "20210304233000", "20210304T233000Z", "2021 Mar 4"),
        *("4 March 2021", "March 4th, 2021", "Mar. 4, 2021 at 5:03 p.m. ET", "04-MAR-2021"),
        *("Thu, 04 Mar 2021 23:10:00 -0800", "Thu Mar 04 20:19:24 +0000 2021"),
        *("1614816000", "1614816000.25", "1614816000000", "1614816000000000000"),
    ],
)
def test_spellings_of_one_day(text):
    assert day_of(text) == DAY


@pytest.mark.parametrize(
    ("text", "order", "expected"),
    [
        ("13/04/2021", None, "2021-04-13"),
        ("4/13/2021 9:00", None, "2021-04-13"),
        ("04/04/2021", None, "2021-04-04"),
        ("2021", None, "2021-01-01"),
        ("March 1850", None, "1850-03-01"),
        ("2021-03", None, "2021-03-01"),
        ("03/04/2021", "dmy", "2021-04-03"),
        ("03/04/2021", "mdy", "2021-03-04"),
        ("2021/03/04", "dmy", "2021-03-04"),
        ("3/4/70", "mdy", "1970-03-04"),
        ("21.03.04", "ymd", "2021-03-04"),
    ],
)
def test_orders_and_partial_dates(text, order, expected):
    assert day_of(text, order).isoformat() == expected


@pytest.mark.parametrize("text", ["03/04/2021", "3.4.2021 10:00", "4 Mar 21", "13/04/21"])
def test_an_ambiguous_spelling_is_never_guessed(text):
    with pytest.raises(Ambiguous):
        day_of(text)


@pytest.mark.parametrize(
    "text",
    [
        *("March 4", "March 45", "10:30:00", "2021-13-04", "2021-02-30", "202103", "44259"),
        *("0001-01-01", "9999-12-31", "2021030412", "202103041230", "3 days ago", "9" * 99),
        *("4 March 0021", "2019-2020"),
    ],
)
def test_what_is_no_date(text):
    for order in (None, "dmy"):
        with pytest.raises(NoDate):
            day_of(text, order)


def page(head="", body=""):
    return f"<html><head>{head}</head><body>{body}<p>{TEXT}</p></body></html>"


def row(**fields):
    return json.dumps({"text": TEXT, **fields})


def crawled(kind, content_type, body):
    return (
        f"WARC/1.0\r\nWARC-Type: {kind}\r\nWARC-Target-URI: http://site.test/\r\n"
        f"WARC-Date: 2024-05-06T00:00:00Z\r\nContent-Type: {content_type}\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body}\r\n\r\n"
    )


META = '<meta property="article:published_time" content="2021-03-04T08:00:00Z">'
LINKED = '<script type="application/ld+json">{"datePublished": "2021-03-04"}</script>'
TIME = '<time itemprop="datePublished" datetime="2021-03-0{}">then</time>'


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.jsonl", row(publishedAt="2021-03-04", created="2024-01-01"), DAY),
        ("a.jsonl", row(published=True, pub_date=None, date="2021-03-04"), DAY),
        ("a.jsonl", row(meta={"Publication Date": "2021-03-04"}), DAY),
        ("a.jsonl", row(created_utc=1614816000), DAY),
        ("a.jsonl", row(updated="2021-03-04", birth_date="2021-03-04"), None),
        ("a.jsonl", row(url="http://site.test", timestamp="2021-03-04"), None),
        ("a.jsonl", row(dump="2021-10", date="2021-03-04"), None),
        ("a.csv", f"Filing Date,text\n4 March 2021,{TEXT}", DAY),
        ("a.eml", f"Date: Thu, 4 Mar 2021 23:10:00 -0800\nSubject: A\n\n{TEXT}", DAY),
        ("a.md", f"---\ntitle: A\ndate: '2021-03-04' # ok\n---\n{TEXT}", DAY),
        ("a.md", f"+++\nlastmod = 2024-01-01\npublishDate = 2021-03-04\n+++\n{TEXT}", DAY),
        ("a.md", f"date: 2021-03-04\n\n{TEXT}", None),
        ("a.html", page(META), DAY),
        ("a.html", page(LINKED), DAY),
        ("a.html", page(body=TIME.format(4)), DAY),
        ("a.html", page(body=TIME.format(4) + TIME.format(5)), None),
        ("a.html", page('<meta name="generator" content="MediaWiki 1.4">' + LINKED), None),
        ("a.warc", crawled("resource", "text/html", page(META)), DAY),
        ("a.warc", crawled("resource", "text/html", page()), None),
        ("a.wet", crawled("conversion", "text/plain", TEXT), None),
        ("a.txt", TEXT, None),
    ],
)
def test_where_each_format_has_its_date(suchas, name, content, expected):
    [document] = read(suchas.file(name, content))
    assert (document.date, document.undated) == (expected, None)
    assert "suchas" not in (document.metadata or "")


@pytest.mark.parametrize(
    "cell", [DAY, datetime(2021, 3, 4, 23), datetime(2021, 3, 4, 23, tzinfo=ZoneInfo("US/Pacific"))]
)
def test_typed_dates(tmp_path, cell):
    parquet.write_table(pa.table({"text": [TEXT], "date": [cell]}), tmp_path / "a.parquet")
    assert [own.date for own in read(tmp_path / "a.parquet")] == [DAY]


def test_a_table_must_have_the_named_column(suchas):
    [skip] = read(suchas.file("a.csv", f"day,text\n2021,{TEXT}"), Fields(date="when:dmy"))
    assert 'no column "when" (it has: day, text)' in skip.reason
    assert "--date-field" in skip.reason


def test_dates_follow_the_file_and_the_option_without_tagging(suchas, caplog):
    file = suchas.documents("a.jsonl", {"text": TEXT, "date": "03/04/2021", "seen": "2022-01-02"})
    web = suchas.file("a.html", page(META))

    def ingested(field):
        caplog.clear()
        options = Options(Fields(date=field), workers=1)
        done = ingest(database_at(suchas.db), [str(file), str(web)], options)
        return done.added + done.changed, suchas.sql("select date from documents order by source")

    assert ingested(None) == (2, [(DAY,), (None,)])
    assert "--date-field date:dmy" in caplog.text
    assert "a.jsonl:1 ('03/04/2021')" in caplog.text
    assert ingested("date:mdy") == (0, [(DAY,), (DAY,)])
    assert ingested("sen") == (0, [(DAY,), (None,)])
    assert 'No date for 1: no column "sen"' in caplog.text
    web.write_text(page(META.replace("2021", "1999")))
    assert ingested("Seen") == (0, [(date(1999, 3, 4),), (date(2022, 1, 2),)])
    assert suchas.sql("select metadata from documents order by source") == [
        (None,),
        ('{"date": "03/04/2021", "seen": "2022-01-02"}',),
    ]


def test_a_released_file_gets_its_dates_from_its_metadata(suchas):
    released = Path(__file__).parent / "released/first_format.duckdb.xz"
    suchas.db.write_bytes(lzma.decompress(released.read_bytes()))
    stored = [
        ("a.jsonl", "http://site.test/", {"date": "2021-03-04"}),
        ("b.mbox", "1@site.test", {"date": "2021-03-04T23:10:00-08:00", "sender": "Ann"}),
        ("c.warc.gz", "http://site.test/", {"date": "2021-03-04T00:00:00Z"}),
        ("d.csv", "1", {"date": "03/04/2021"}),
    ]
    with duckdb.connect(suchas.db) as connection:
        connection.executemany(
            "insert into documents (source, document_id, metadata, document_number) "
            "values (?, ?, ?, ?)",
            [(*own[:2], json.dumps(own[2]), 100 + place) for place, own in enumerate(stored)],
        )
    Corpus(suchas.db).close()
    dates = suchas.sql("select date from documents where document_number >= 100 order by source")
    assert dates == [(DAY,), (DAY,), (None,), (None,)]
