"""The two ends of a fact: the names or terms that nouns stand for, and their cues."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Flags, Ints, rows_of
from suchas.etl.extract.cues import Cues, cue_texts
from suchas.etl.extract.mentions import Way, names_for, spans_of
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.statements import Statements
from suchas.etl.extract.years import Period

LONGEST_TERM = 3


class Ends(NamedTuple):
    """One side of the readings."""

    nouns: Ints  # the clause's own subject or object
    words: Ints  # the name or term that it stands for
    ways: Ints

    def take(self, rows: Ints | Flags) -> "Ends":
        return Ends._make(rows_of(self, rows))


def stand_alone(parse: Parse, nouns: Ints) -> Flags:
    """Flag the common nouns that speak of a kind: "smoking", but not "the ban"."""
    is_tied = parse.has("det", "poss", "nummod", "prep", "relcl", "acl", "appos")
    is_last = (parse.phrase.take(nouns) >= 0) & (
        parse.phrase.take(nouns + 1, mode="clip") != parse.phrase.take(nouns)
    )
    is_last &= nouns - parse.phrase_start(nouns) < LONGEST_TERM
    is_free = ~is_tied.take(nouns) & ~is_tied.take(parse.leader.take(nouns))
    flags: Flags = parse.tagged(nouns, "NN", "NNS") & is_last & is_free
    return flags


def ends_for(
    statements: Statements, nouns: Ints, is_antecedent: Flags | bool = False, terms: bool = False
) -> tuple[Ints, Ends]:
    """Return an end for each name that a noun stands for, with the noun's place in `nouns`."""
    parse = statements.parse
    words, ways = names_for(statements, nouns, is_antecedent)
    is_kept = statements.are_named(words)
    rows = np.flatnonzero(is_kept | stand_alone(parse, words) if terms else is_kept)
    # "the firms Parallax and Kite": the name that was found may lead a list.
    is_list = (ways[rows] != Way.ITSELF) & parse.tagged(nouns[rows], "NNS")
    lists, _, members = statements.arguments.members(np.where(is_list, words[rows], parse.none))
    rows = rows.take(lists)
    words = np.where(is_list[lists], members, words[rows])
    is_kept = ~is_list[lists] | statements.are_named(words)
    return rows[is_kept], Ends(nouns.take(rows), words, ways.take(rows)).take(is_kept)


def both_ends(statements: Statements, subjects: Ints, objects: Ints) -> tuple[Ints, Ends, Ends]:
    """Return every pair of names that the nouns stand for, with the objects' lists shared out."""
    rows, firsts = ends_for(statements, subjects)
    lists, _, members = statements.arguments.members(objects.take(rows))
    kept, seconds = ends_for(statements, members)
    return rows[lists[kept]], firsts.take(lists[kept]), seconds


def end_cues(parse: Parse, side: str, ends: Ends) -> Cues:
    return {
        f"{side} is named beside its noun": ends.ways == Way.APPOSITION,
        f"{side} is defined as its noun": ends.ways == Way.DEFINITION,
        f'{side} is named after "of"': ends.ways == Way.OF,
        f"{side} is an example of its noun": ends.ways == Way.EXAMPLE,
        f"{side} comes later in a list": parse.leader.take(ends.nouns) != ends.nouns,
    }


class Readings(NamedTuple):
    """Each says "subject relation object", or the reverse if it is a passive with "by"."""

    anchors: Ints  # the verb or noun that names the relation
    relations: pa.Array
    subjects: Ends
    objects: Ends
    period: Period
    cues: Cues
    is_reversed: Flags | bool = False

    def table(self, parse: Parse) -> pa.Table:
        subjects, objects = self.subjects, self.objects
        cues = {
            **self.cues,
            **end_cues(parse, "subject", subjects),
            **end_cues(parse, "object", objects),
        }
        doers = spans_of(parse, np.where(self.is_reversed, objects.words, subjects.words))
        others = spans_of(parse, np.where(self.is_reversed, subjects.words, objects.words))
        names = ("subject_first", "subject_last", "object_first", "object_last")
        return pa.table(
            {
                "sentence_id": parse.sentence[self.anchors],
                "verb": parse.place_of(self.anchors),
                **dict(zip(names, map(parse.place_of, (*doers, *others)), strict=True)),
                "relation": self.relations,
                "cues": cue_texts(cues),
                **self.period.columns(),
            }
        )
