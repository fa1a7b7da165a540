"""Who says "we": the organization that a defining phrase names, or else the title."""

import numpy as np
import pyarrow.compute as pc

from suchas.etl.arrays import Ints
from suchas.etl.extract.referents.defined_terms import Terms
from suchas.etl.extract.referents.documents import Text, flags_of
from suchas.etl.extract.referents.keys import found, keyed
from suchas.etl.extract.referents.lexicon import ORGANIZATION, PERSON, PLACE
from suchas.etl.extract.referents.organizations import stem_ends
from suchas.etl.extract.referents.things import Things
from suchas.etl.extract.referents.titles import Titles
from suchas.etl.extract.words import listed
from suchas.schema.codes import Reference

WE = ("we", "us", "our", "ourselves")
COMPANY = ("company", "registrant")
DESIGNATOR = (
    r"(?i:inc|incorporated|corp|corporation|co|ltd|limited|llc|l\.?p|plc|n\.v|s\.a|ag|gmbh)"
)
REPORT = r"(?i:(?:form )?(?:10-[kq]|[68]-k|[24]0-f|s-1)\b|(?:\d{4} )?(?:annual|quarterly) report)"
# A headline that only starts with a firm's name is not the firm's own.
SIGNED = (
    r"^(?:\p{Ll}+ )?(?:The )?"
    rf"(?P<name>[\p{{Lu}}\pN].*?(?:,? {DESIGNATOR}\b\.?)*)"
    rf"(?: [\\/]\w+[\\/]?)?(?P<rest>[ ,:–—-]+{REPORT}.*|(?:[ ,]+\d[\d/-]*)?)$"
)
ENDING = rf"(?:,? (?:& )?{DESIGNATOR}\.?)+$"


def by_titles(things: Things) -> Ints:
    """Return for each document the organization whose title it has, or -1."""
    names, text = things.names, things.text
    speakers = np.full(len(text.starts), -1)
    is_likely = pc.match_substring_regex(text.titles, rf" {DESIGNATOR}\b|{REPORT}")
    if not is_likely.true_count:
        return speakers
    parts = pc.extract_regex(pc.if_else(is_likely, text.titles, ""), SIGNED)
    signed, rest = (pc.struct_field(parts, own).fill_null("") for own in ("name", "rest"))
    is_firm = flags_of(pc.match_substring_regex(signed, ENDING))
    is_report = flags_of(pc.match_substring_regex(rest, REPORT))
    stems = Titles(text, pc.replace_substring_regex(signed, ENDING, ""))

    own = np.flatnonzero((is_firm | is_report).take(names.document) & (names.form == names.places))
    ends = stem_ends(names, own, listed("designators"))
    fits = stems.are_spelled(names.bare[own], np.maximum(ends, names.bare[own]))
    own, ends = own[fits], ends[fits]
    own = own[(ends == names.last[own]).argsort(kind="stable")]  # those with a designator first
    named = found(text.numbers, names.document[own], things.of(own))
    is_named = (named >= 0) & (is_firm | (things.kinds().take(named) == ORGANIZATION))
    unnamed = np.flatnonzero(is_firm & (named < 0))
    speakers[is_named], speakers[unnamed] = named[is_named], len(names.places) + unnamed
    things.rename(speakers[unnamed], signed.take(unnamed), Reference.SPEAKER)

    # Where only the title has the whole name, the text may have its first word.
    shorts = np.flatnonzero((names.length == 1) & (things.of_name == names.form))
    shorts = shorts[~text.lexicon.are_nouns(names.first[shorts])]
    wanted = keyed(names.document[shorts], names.parse.term_of(names.first[shorts]))
    keys = keyed(unnamed, stems.outer_terms(unnamed)[0])
    things.lead(shorts, found(wanted, keys, speakers[unnamed]), Reference.SHORT_NAME)
    return speakers


def by_terms(things: Things, terms: Terms, words: tuple[str, ...]) -> Ints:
    """Return for each document the organization that it first defines one of these words as."""
    text, own = things.text, things.of(terms.name)
    is_fit = text.parse.says(terms.last, words) & (terms.first == terms.last) & (own >= 0)
    is_fit &= ~np.isin(things.kinds().take(own), (PERSON, PLACE))
    is_fit &= ~text.parse.says(np.append(things.names.first, 0).take(own), COMPANY)
    return found(text.numbers, text.document_of(terms.first[is_fit]), own[is_fit])


def find_speakers(things: Things, terms: Terms) -> Ints:
    """Return each document's speaker or -1, and lead "the Company" to it."""
    names, parse = things.names, things.names.parse
    we, company, titled = (
        by_terms(things, terms, WE),
        by_terms(things, terms, COMPANY),
        by_titles(things),
    )
    speakers = np.select([we >= 0, titled >= 0], [we, titled], company)
    company = np.where(company >= 0, company, speakers)
    places = np.flatnonzero((names.length == 1) & parse.says(names.first, COMPANY))
    places = places[company.take(names.document[places]) >= 0]
    things.of_name[places] = company.take(names.document[places])
    things.way[places] = Reference.SPEAKER
    things.settled_kind[speakers[speakers >= 0]] = ORGANIZATION
    things.topic = np.where(speakers >= 0, speakers, things.topic)
    return speakers


def spoken(text: Text, speakers: Ints) -> tuple[Ints, Ints]:
    """Return each "we", "us" and "our" that is the speaker's own, and that speaker."""
    words = text.saying(*WE) if (speakers >= 0).any() else np.zeros(0, np.int64)
    words = words[(speakers.take(text.document_of(words)) >= 0) & ~text.parse.in_name(words)]
    words = words[
        ~text.is_quoted.take(words) & ~(text.is_upper(words) & text.parse.says(words, ["us"]))
    ]
    return words, speakers.take(text.document_of(words))
