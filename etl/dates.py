"""A document's date of publication: which field holds it, and how it is spelled."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache

from dateutil import parser

# Without their separators, the surest first.
USUAL_NAMES = (
    *("datepublished", "publicationdate", "publisheddate", "publishdate", "datepublish"),
    *("publishedat", "publishedon", "publishedtime", "webpublicationdate", "pubdate", "published"),
    *("filingdate", "datefiled", "filedat", "date", "datetime", "issued", "releasedate"),
    *("postedat", "postdate", "dateposted", "posted", "createdat", "createdutc", "creationdate"),
    *("datecreated", "created", "timestamp", "publicationyear", "pubyear", "year"),
)
USUAL_OBJECTS = ("metadata", "meta")
# Data sets that are made from crawls have these, and call the day of the crawl a date.
CRAWL_NAMES = {"dump", "warcfilename", "warcrecordid", "warcdate", "warcpath"}
CRAWL_DATES = ("date", "timestamp", "created", "year")
ORDERS = ("dmy", "mdy", "ymd")
YEARS = range(1000, 2200)  # others stand for "unknown", as 0001 and 9999 do
EPOCH, NO_YEAR = datetime(1970, 1, 1), datetime(4, 1, 1)
SHORTEST, LONGEST = 4, 100  # characters
NUMBER, YEAR = re.compile(r"(\d+)(?:\.0*|(?<=\d{9})\.\d+)?"), re.compile(r"(?<![\d+])\d{4}(?!\d)")
ISO_DAY, THREE_PARTS = re.compile(r"\d{4}-\d\d-\d\d"), re.compile(r"\w+\W+\w+\W+\w")


class NoDate(ValueError):
    pass


class Ambiguous(NoDate):
    pass


@lru_cache
def usual_keys(keys: tuple[str, ...]) -> list[str]:
    plain = {re.sub(r"[\W_]", "", key.lower()): key for key in keys}
    passed: tuple[str, ...] = CRAWL_DATES if CRAWL_NAMES & plain.keys() else ()
    passed += ("timestamp",) if "url" in plain else ()  # of the page's download
    return [plain[name] for name in USUAL_NAMES if name in plain and name not in passed]


def usual_date(row: Mapping[str, object]) -> tuple[str, str] | None:
    """Return the name and the text of the first filled field that has a usual name of a date."""
    for key in usual_keys(tuple(map(str, row))):
        text = str(row[key]).strip()
        if len(text) >= SHORTEST and re.search(r"\d", text):  # "published" may be a yes or a no
            return key, text
    for key in USUAL_OBJECTS:
        if isinstance(inner := row.get(key), dict) and (found := usual_date(inner)):
            return f"{key}.{found[0]}", found[1]
    return None


def numbered_day(digits: str) -> date:
    """A year, 20210304 with or without a time, or Unix time in seconds or thousandths of those."""
    if len(digits) == 4:
        return date(int(digits), 1, 1)
    if len(digits) in (8, 14):
        return date.fromisoformat(digits[:8])
    places, rest = divmod(len(digits) - 9, 3)
    # Twelve digits could as well be 202103041230.
    if places in range(4) and rest < 2 and not re.fullmatch(r"(19|20)\d{10}", digits):
        moment = EPOCH + timedelta(seconds=int(digits) // 1000**places)
        if moment.year <= date.today().year + 1:
            return moment.date()
    raise NoDate


def ordered_day(text: str, order: str) -> date:
    day: date = parser.parse(
        text, default=NO_YEAR, dayfirst=order == "dmy", yearfirst=order == "ymd", ignoretz=True
    ).date()
    if years := YEAR.findall(text):
        if str(day.year) not in years:
            raise NoDate
    elif day.year not in YEARS or not THREE_PARTS.match(text):
        raise NoDate
    elif day.year > date.today().year + 1:  # a year of two digits is in the past
        return day.replace(day.year - 100)
    return day


def spelled_day(text: str, order: str | None) -> date:
    if number := NUMBER.fullmatch(text):
        return numbered_day(number[1])
    if iso := ISO_DAY.match(text):
        return date.fromisoformat(iso[0])
    with suppress(ValueError):
        return datetime.fromisoformat(text).date()
    orders = ("ymd",) if YEAR.match(text) else (order,) if order else ORDERS
    day, *others = {ordered_day(text, own) for own in orders}
    if others or not (order or YEAR.search(text)):
        raise Ambiguous
    return day


@lru_cache(2**14)
def day_of(text: str, order: str | None = None) -> date:
    """Return the day as written, in the writer's time zone. A year or a month is its first day."""
    try:
        day = spelled_day(text, order) if len(text) <= LONGEST else None
    except NoDate:
        raise
    except (ValueError, ArithmeticError) as error:
        raise NoDate from error
    if not day or day.year not in YEARS:
        raise NoDate
    return day
