"""Where things are, with no verb to say so: "Youngstown, Ohio", "the Prado in Madrid"."""

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Ints
from suchas.etl.extract.cues import Cues
from suchas.etl.extract.ends import Readings, both_ends
from suchas.etl.extract.statements import Statements


def readings_of(
    statements: Statements, relation: str, subjects: Ints, objects: Ints, cues: Cues
) -> Readings:
    rows, firsts, seconds = both_ends(statements, subjects, objects)
    cues = {cue: own.take(rows) for cue, own in cues.items()}
    cues["named as a passive"] = np.ones(len(rows), bool)
    period = statements.years.of(np.full(len(rows), statements.none))
    return Readings(firsts.words, pa.repeat(relation, len(rows)), firsts, seconds, period, cues)


def addresses(statements: Statements) -> Readings:
    """Two places with a comma between them, where no list goes on."""
    parse, words = statements.parse, statements.parse.having("appos")
    words = words[parse.is_of_kind(words, "place") & ~parse.has("conj", "cc").take(words)]
    heads, commas = parse.head.take(words), parse.name_start(words) - 1
    is_kept = parse.says(commas, [","]) & (parse.name.take(commas - 1) == parse.name.take(heads))
    is_kept &= parse.is_of_kind(heads, "place") & ~parse.has("conj").take(heads)
    words, heads = words[is_kept], heads[is_kept]
    after = parse.near(parse.name_end(words), 1)
    cues = {
        "an address": np.ones(len(words), bool),
        'the address follows "in"': parse.says(parse.head[heads], ("in", "near", "at")),
        "the address is in a list": parse.are(heads, "conj", "appos"),
        "a third name follows the address": parse.says(after, (",", "and"))
        & (parse.name[parse.near(after, 1)] >= 0),
    }
    return readings_of(statements, "located in", heads, words, cues)


def sites(statements: Statements) -> Readings:
    parse, links = statements.parse, statements.arguments.prepositions
    links = links[parse.says(links, ["in"]) & (parse.name.take(links) < 0)]
    heads, objects = parse.head.take(links), parse.first("pobj").take(links)
    is_kept = parse.is_of_kind(objects, "place") & (parse.name[links - 1] == parse.name[heads])
    is_kept &= parse.is_of_kind(heads, "organization") | parse.is_of_kind(heads, "place")
    heads, objects = heads[is_kept], objects[is_kept]
    cues = {
        'a name and "in"': np.ones(len(heads), bool),
        'that name follows "at"': parse.says(parse.head[heads], ["at"]),
        "that name is an object": parse.are(heads, "dobj"),
    }
    return readings_of(statements, "located in", heads, objects, cues)


def birthplaces(statements: Statements) -> Readings:
    """As reference works have them: "Ana Ruiz (born 6 April 1953, Lima)"."""
    parse = statements.parse
    verbs = np.flatnonzero(parse.tokens.are("born"))
    people = parse.near(verbs, -2)
    is_kept = parse.says(parse.near(verbs, -1), ["("]) & parse.is_person(people)
    words = parse.near(verbs[is_kept], 1)
    for _ in range(6):
        is_date = parse.tagged(words, "CD", ",") | parse.is_time(words)
        words = np.where(is_date, parse.near(words, 1), words)
    is_place = parse.is_of_kind(words, "place") & parse.says(parse.near(words, -1), [","])
    cues = {"a birthplace in brackets": np.ones(is_place.sum(), bool)}
    return readings_of(statements, "born in", people[is_kept][is_place], words[is_place], cues)


def place_readings(statements: Statements) -> list[Readings]:
    return [addresses(statements), sites(statements), birthplaces(statements)]
