"""Where things are, by other words than a verb: "Dayton, Ohio", "our headquarters in Vigo"."""

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import Ints
from suchas.etl.extract.cues import Cues
from suchas.etl.extract.ends import Readings, both_ends
from suchas.etl.extract.statements import Statements
from suchas.schema.codes import Stance

MAIN = ("corporate", "executive", "head", "main", "principal")
LESSER = ("asian", "division", "european", "international", "regional")
SEATED = ("was", "based", "had", "headquartered", "housed", "located", "maintained", "situated")
STREETS = (
    "ave",
    "avenue",
    "blvd",
    "boulevard",
    "drive",
    "parkway",
    "plaza",
    "road",
    "st",
    "street",
    "way",
)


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
        & parse.in_name(parse.near(after, 1)),
    }
    return readings_of(statements, "located in", heads, words, cues)


def sites(statements: Statements) -> Readings:
    parse, links = statements.parse, statements.arguments.prepositions
    links = links[parse.says(links, ["in"]) & ~parse.in_name(links)]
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


def seats_in(statements: Statements) -> Ints:
    parse = statements.parse
    nouns = np.flatnonzero(parse.tokens.are("headquarters", "office", "offices"))
    modifiers = parse.having("amod", "compound")
    is_main, is_lesser = (
        parse.holds(modifiers[parse.says(modifiers, own)]).take(nouns) for own in (MAIN, LESSER)
    )
    is_seat = (is_main | parse.says(nouns, ["headquarters"])) & ~parse.in_name(nouns)
    found: Ints = nouns[is_seat & ~is_lesser & ~statements.is_qualified.take(nouns)]
    return found


def seats(statements: Statements) -> Readings:
    """Of an address, the town is the first place after the street."""
    parse, nouns = statements.parse, seats_in(statements)
    owners = np.minimum(parse.first("poss"), parse.objects_of("of")).take(nouns)
    leaders, after = parse.leader.take(nouns), parse.objects_of("in", "at")
    verbs = parse.head.take(leaders)
    is_told = parse.are(leaders, "nsubj", "nsubjpass", "dobj") & statements.pasts.are(verbs, SEATED)
    is_doubted = statements.verb_stance.take(verbs) != Stance.ASSERTED
    participles = parse.first("acl").take(nouns)
    options = [
        np.where(is_told & ~is_doubted, after.take(verbs), parse.none),
        after.take(nouns),
        np.where(statements.pasts.are(participles, SEATED), after.take(participles), parse.none),
    ]
    sites = np.select([own != parse.none for own in options], options, parse.none)
    # "We lease space in Vigo, where our headquarters are", or "in Vigo for our headquarters"
    is_earlier = parse.says(parse.first("advmod").take(verbs), ["where"]) & is_told
    is_earlier = (is_earlier | parse.says(verbs, ["for"])) & (sites == parse.none)
    sites = np.where(is_earlier, nouns - parse.place_of(nouns) + 1, sites)

    places = parse.analysis.names.stops - 1
    places = places[parse.in_sentence_with(places, nouns)]
    places = places[parse.is_of_kind(places, "place") & ~parse.says(places, STREETS)]
    places = places[parse.says(parse.name_start(places) - 1, (",", "in", "downtown"))]
    places = places[~parse.tagged(places, "CD") & ~parse.tagged(parse.name_start(places), "CD")]
    towns = np.append(places, parse.none).take(places.searchsorted(sites))
    is_kept = np.where(is_earlier, towns < nouns, towns - sites < 12)
    is_kept &= parse.sentence.take(towns) == parse.sentence.take(nouns)
    cues = {
        "the place of its headquarters": is_kept,
        "that place comes earlier": is_earlier,
        "a verb says where they are": sites == options[0],
        "in the present tense": parse.tagged(
            np.minimum(verbs, parse.first("auxpass")[verbs]), "VBZ", "VBP"
        ),
    }
    cues = {cue: own[is_kept] for cue, own in cues.items()}
    return readings_of(statements, "headquartered in", owners[is_kept], towns[is_kept], cues)


def place_readings(statements: Statements) -> list[Readings]:
    return [addresses(statements), sites(statements), birthplaces(statements), seats(statements)]
