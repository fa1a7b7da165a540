"""The names of a batch as they are written, each with its document, kind and bare words."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, following, offsets_of, places_in, ranges, sums_of
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.referents.documents import Text, texts_of
from suchas.etl.extract.referents.keys import firsts, found
from suchas.etl.extract.referents.lexicon import ORGANIZATION, PERSON, TIME, UNKNOWN
from suchas.etl.extract.referents.titles import Titles
from suchas.etl.extract.words import listed

DEGREES = ("cbe", "frs", "kbe", "m.d.", "mbe", "mp", "obe", "ph.d.", "phd", "qc")


def trimmed(parse: Parse, first: Ints, last: Ints) -> tuple[Ints, Ints]:
    """Leave out the quotes round a name, and a possessive after it."""
    is_quoted = parse.says(first, ['"']) & parse.says(last, ['"']) & (last > first + 1)
    first, last = first + is_quoted, last - is_quoted
    first = first + (parse.says(first, "\"',()-:.") & (first < last))
    is_loose = parse.says(last, ",(-:.") | parse.tagged(last, "POS") & ~is_quoted
    return first, last - (is_loose & (first < last))


def untagged(text: Text, first: Ints, last: Ints) -> Ints:
    """Return the last words of the titles that are names, although the tagger saw none there."""
    starts, stops = text.parse.analysis.names
    is_missed = starts.searchsorted(last, "right") == stops.searchsorted(first, "right")
    works = pa.array(listed("work_nouns"))
    is_work = places_in(text.gloss.take(text.document_of(first)), works) >= 0
    is_singular = text.parse.says(last + 1, ("is", "was", "("))
    is_unknown = ~text.lexicon.are_nouns(last) & is_singular
    return np.compress(is_missed & (is_work | is_unknown | (last > first)), last)


class Names:
    """Arrays with an item for each name, in the order of the text.

    A name is `first` to `last`. The index may have it end at another word, `end`.
    """

    def __init__(self, text: Text, titles: Titles, abbreviations: Ints) -> None:
        self.text, self.parse = text, text.parse
        parse = text.parse
        starts, stops = parse.analysis.names
        openings = titles.openings()
        missed = np.union1d(abbreviations, untagged(text, *openings))
        places = starts.searchsorted(missed)
        self.start, self.end = (np.insert(own, places, missed) for own in (starts, stops - 1))
        self.first, self.last = trimmed(parse, self.start, self.end)
        is_entity = parse.labels.entity.take(self.last) > 0
        self.kind = (parse.labels.kind.take(self.last) + np.uint8(1)) * is_entity
        self.kind[self.kind > TIME] = UNKNOWN
        self.is_nickname = np.zeros(parse.none + 1, bool)
        self.keep(~self.join_nicknames())
        self.keep(~self.are_titles())
        is_date = (self.kind == TIME) | (self.kind == UNKNOWN) & (self.first == self.last)
        self.keep(~(is_date & parse.says(self.last, listed("calendar"))))
        self.drop_honorifics()
        self.join_designators()
        self.drop_offices()

        self.places = np.arange(len(self.first), dtype=np.int32)
        lengths = self.end - self.start + 1
        words = ranges(self.start, lengths)
        self.at = np.full(parse.none + 1, -1, np.int32)  # for each word
        self.at[words] = np.repeat(self.places, lengths)
        self.head = self.heads(words)
        self.widen(*openings, titles)
        self.document = text.document_of(self.first)
        self.sentence = parse.sentence.take(self.first)
        self.length = self.last - self.first + 1
        self.before = parse.near(self.first, -1)
        self.bare = self.first + (parse.says(self.first, ["the"]) & (self.length > 1))
        self.key = text.keys(self.bare, self.last)
        self.form = firsts(self.key)  # the first name of the document that has the same words

    def keep(self, flags: Flags) -> None:
        self.start, self.end, self.first, self.last, self.kind = (
            own[flags] for own in (self.start, self.end, self.first, self.last, self.kind)
        )

    def touches_next(self) -> Flags:
        flags: Flags = self.parse.near(self.end, 1) == np.roll(self.start, -1)
        return flags

    def join_nicknames(self) -> Flags:
        """Make one name of 'Wilma "Billie" Roth'. Flag the parts that it had."""
        parse = self.parse
        inner = np.flatnonzero(self.touches_next() & following(self.kind <= PERSON))
        inner = inner[parse.says(self.start[inner], ['"']) & parse.says(self.end[inner], ['"'])]
        given = parse.near(self.start[inner], -1)
        is_given = self.text.is_capitalised(given) & ~parse.tagged(given, "DT", "IN", "CC", "RB")
        inner, given = inner[is_given], given[is_given]
        self.first[inner + 1] = parse.name_start(given)
        self.kind[inner + 1] = PERSON
        self.is_nickname[ranges(self.start[inner], self.end[inner] - self.start[inner] + 1)] = True
        is_part = np.zeros(len(self.first), bool)
        is_part[inner] = is_part[inner[parse.in_name(given)] - 1] = True
        return is_part

    def are_titles(self) -> Flags:
        """Flag what only stands before a person's name: "Mr.", "Prime Minister"."""
        is_loose = self.touches_next() & following(self.kind == PERSON) & (self.kind == UNKNOWN)
        is_given = (self.text.lexicon.given_gender(self.first) > 0) & (self.first == self.last)
        is_given &= ~self.text.lexicon.are_titles(self.first)
        parts = np.flatnonzero(is_loose & is_given)
        self.first[parts + 1] = self.first[parts]
        flags: Flags = is_loose
        return flags

    def drop_honorifics(self) -> None:
        is_sure = self.parse.says(self.first, ("mr", "mrs", "ms")) & (self.last - self.first < 3)
        self.kind[is_sure & (self.kind == UNKNOWN)] = PERSON
        people = np.flatnonzero(self.kind == PERSON)
        for terms in (DEGREES, ","):
            long = people[self.last[people] > self.first[people] + 1]
            self.last[long] -= self.parse.says(self.last[long], terms)
        for _ in range(2):
            people = people[self.parse.says(self.first[people], listed("honorifics"))]
            people = people[self.first[people] < self.last[people]]
            people = people[self.text.is_capitalised(self.first[people] + 1)]
            self.first[people] += 1

    def join_designators(self) -> None:
        """Where the tagger cut "Acme, Inc." in two, give both halves the whole."""
        parse = self.parse
        is_alone = (self.first == self.last) & parse.says(self.first, ("inc", "llc", "ltd", "l.p"))
        halves = np.flatnonzero(is_alone[1:] & ~is_alone[:-1]) + 1
        halves = halves[parse.near(self.first[halves], -2) == self.last[halves - 1]]
        halves = halves[parse.says(self.first[halves] - 1, [","])]
        self.first[halves], self.last[halves - 1] = self.first[halves - 1], self.last[halves]
        self.kind[halves] = self.kind[halves - 1] = ORGANIZATION

    def drop_offices(self) -> None:
        """Of "Board of Directors of Acme, Inc." the name is the firm's, and so it has no "The"."""
        parse = self.parse
        firms = np.flatnonzero(parse.says(self.last, listed("designators")))
        lengths = self.last[firms] - self.first[firms]
        words = ranges(self.first[firms], lengths)
        before = parse.near(words, -1)
        is_office = parse.says(before, listed("office_nouns")) & parse.says(words, ["of"])
        is_article = parse.says(words, ["the"]) & (words == np.repeat(self.first[firms], lengths))
        is_cut = is_office | is_article
        is_cut &= words + 1 < np.repeat(self.last[firms], lengths)
        self.first[np.repeat(firms, lengths)[is_cut]] = words[is_cut] + 1

    def heads(self, words: Ints) -> Ints:
        """Return the word by which each name hangs in its sentence."""
        parse = self.parse
        above = parse.head.take(words)
        outer = words[(self.at.take(above) != self.at.take(words)) | (above == words)]
        outer = outer[~parse.are(outer, "punct", "compound", "det", "case", "amod", "nmod")][::-1]
        heads = self.last.clip(self.start, self.end)
        heads[self.at.take(outer)] = outer
        return heads

    def widen(self, first: Ints, last: Ints, titles: Titles) -> None:
        """A document that opens with its title shows a whole name: "Stow on the Wold is"."""
        parse = self.parse
        inside = ranges(first, last - first + 1)
        rows = np.repeat(np.arange(len(first)), last - first + 1)
        is_subject = parse.are(inside, "nsubj", "nsubjpass")
        order = (~is_subject).argsort(kind="stable")
        order = order[self.at.take(inside[order]) >= 0]
        own = found(np.arange(len(first)), rows[order], self.at.take(inside[order]))
        is_named = own.take(rows) >= 0
        self.at[inside[is_named]] = own.take(rows[is_named])
        self.head[own.take(rows[is_named & is_subject])] = inside[is_named & is_subject]
        has_article = titles.has_article.take(self.text.document_of(first))
        first = first - (has_article & parse.says(parse.near(first, -1), ["the"]))
        own, first, last = own[own >= 0], first[own >= 0], last[own >= 0]
        self.first[own] = np.minimum(self.first[own], first)
        self.last[own] = np.maximum(self.last[own], last)

    def reported_first(self) -> Ints:
        """Readings know only the surname of a name with a nickname, so its mention starts there."""
        has_nickname = self.is_nickname.take(self.start - 1) & (self.first < self.start)
        return np.where(has_nickname, self.start, self.first)

    def texts(self, places: Ints) -> pa.Array:
        lengths = self.length.take(places)
        words = ranges(self.first.take(places), lengths)
        is_kept = ~self.is_nickname.take(words)
        offsets = offsets_of(lengths)
        is_kept[offsets[:-1]] = True
        lengths = sums_of(is_kept, lengths)
        texts = texts_of(self.parse.tokens, words[is_kept], lengths)
        # A name that starts or ends in a quotation, as USS "Cole" does, would keep one mark.
        return pc.replace_substring_regex(texts, '["“”]', "")
