"""The two ends of a fact: the names or terms that nouns stand for, and their cues."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Flags, Ints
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
        return Ends._make(column[rows] for column in self)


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


def end_cues(parse: Parse, side: str, ends: Ends, verbs: Ints) -> Cues:
    words, heads = ends.words, parse.head.take(ends.nouns)
    after = parse.near(spans_of(parse, words)[1], 1)
    is_later = parse.leader.take(ends.nouns) != ends.nouns
    distances = np.abs(ends.nouns - verbs)
    return {
        f"{side} is named beside its noun": ends.ways == Way.APPOSITION,
        f"{side} is defined as its noun": ends.ways == Way.DEFINITION,
        f'{side} is named after "of"': ends.ways == Way.OF,
        f"{side} is an example of its noun": ends.ways == Way.EXAMPLE,
        f"{side} comes later in a list": is_later,
        f"{side} is in a list with no conjunction": is_later
        & ~parse.has("cc")[heads]
        & ~parse.has("conj")[ends.nouns],
        f'{side} is before or after "or"': parse.says(after, ["or"])
        | is_later & parse.says(parse.first("cc")[heads], ["or"]),
        f'{side} is before "and"': parse.says(after, ("and", "&")),
        f'{side} is before "of" or "for"': parse.says(after, ("of", "for"))
        & parse.are(after, "prep")
        & (parse.head[after] >= words - 3)
        & (parse.head[after] != verbs),
        f"{side} is before more of a phrase": parse.tagged(
            after, "NN", "NNS", "NNP", "CD", "POS", "HYPH"
        )
        & ~parse.are(words, "poss"),
        f"{side} has an article": parse.has("det", "poss")[words],
        f"{side} is over 4 words from the verb": distances > 4,
        f"{side} is over 12 words from the verb": distances > 12,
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
        subjects, objects, sentences = self.subjects, self.objects, parse.sentence[self.anchors]
        sizes = (parse.analysis.sentences.stops - parse.analysis.sentences.starts).take(sentences)
        cues = {
            **self.cues,
            "any verb fact": np.ones(len(sizes), bool),
            "the sentence has at most 12 words": sizes <= 12,
            "the sentence has over 40 words": sizes > 40,
            **end_cues(parse, "subject", subjects, self.anchors),
            **end_cues(parse, "object", objects, self.anchors),
        }
        doers = spans_of(parse, np.where(self.is_reversed, objects.words, subjects.words))
        others = spans_of(parse, np.where(self.is_reversed, subjects.words, objects.words))
        names = ("subject_first", "subject_last", "object_first", "object_last")
        return pa.table(
            {
                "sentence_id": sentences,
                **dict(zip(names, map(parse.place_of, (*doers, *others)), strict=True)),
                "relation": self.relations,
                "cues": cue_texts(cues),
                **self.period.columns(),
            }
        )
