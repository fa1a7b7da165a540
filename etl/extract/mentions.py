"""From a noun of a clause to the name that it stands for, and to the words of that name."""

from enum import IntEnum

import numpy as np

from suchas.etl.arrays import Flags, Ints, ranges, sums_of
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.predicates import BE
from suchas.etl.extract.statements import Statements
from suchas.etl.extract.words import listed
from suchas.schema.codes import Stance

IN_NAMES = ("of", "the", "and", "&", "for", "on", "upon", "to", "with", "a", "de", "la", "-", "'s")
OPENERS = ("(", ",", "e.g", "i.e", "namely", "notably", "especially")
LONGEST_NAME = 10


class Way(IntEnum):
    """How a noun leads to a name."""

    ITSELF = 0
    APPOSITION = 1  # the firm, Parallax,
    DEFINITION = 2  # Parallax is a firm
    OF = 3  # the city of Lyon
    EXAMPLE = 4  # firms such as Parallax


def names_for(
    statements: Statements, nouns: Ints, is_antecedent: Flags | bool
) -> tuple[Ints, Ints]:
    """Return the name that each noun stands for, or else the noun, and the way to it."""
    parse = statements.parse
    may_lead = parse.has("appos", "prep").take(nouns) | parse.says(nouns, listed("of_nouns"))
    rows = np.flatnonzero(may_lead | is_antecedent)
    names, ways = nouns.copy(), np.zeros(len(nouns), np.uint8)
    is_antecedent = np.broadcast_to(is_antecedent, len(nouns)).take(rows)
    names[rows], ways[rows] = led_to(statements, nouns.take(rows), is_antecedent)
    return names, ways


def led_to(statements: Statements, nouns: Ints, is_antecedent: Flags) -> tuple[Ints, Ints]:
    parse, predicates = statements.parse, statements.predicates
    beside = statements.arguments.name_beside.take(nouns)
    is_gloss = parse.tagged(parse.near(parse.name_start(beside), -1), "-LRB-") & parse.tagged(
        nouns, "NNS", "NNPS"
    )
    beside = np.where(is_gloss, parse.none, beside)  # "lemurs (Lemuroidea)"
    leaders = parse.leader.take(nouns)
    above = parse.head.take(leaders)
    is_defining = parse.are(leaders, "attr") & parse.says(above, BE) & is_antecedent
    is_defining &= statements.verb_stance.take(above) == Stance.ASSERTED
    is_of = parse.says(nouns, listed("of_nouns")) & parse.says(parse.near(nouns, 1), ["of"])
    is_title = parse.is_person(beside) & ~parse.is_person(nouns)  # "King of Tonga George Tupou V"
    options = {
        Way.ITSELF: np.where(is_title, parse.none, nouns),
        Way.APPOSITION: np.where(parse.are(leaders, "appos") & is_antecedent, above, beside),
        Way.DEFINITION: np.where(is_defining, predicates.subject.take(above), parse.none),
        Way.OF: np.where(is_of, parse.near(nouns, 2), parse.none),
        Way.EXAMPLE: statements.arguments.example.take(nouns),
    }
    fits = [parse.in_name(words) for words in options.values()]
    fits[Way.DEFINITION] = statements.are_named(options[Way.DEFINITION])
    return np.select(fits, list(options.values()), nouns), np.select(fits, list(options))


def firsts_of(parse: Parse, words: Ints) -> Ints:
    """Return where the phrases start, as the index has it. A word in none stands for itself."""
    first = np.minimum(parse.phrase_start(words), words)
    rows = np.flatnonzero(first < words)
    for _ in range(2):
        rows = rows[parse.says(first.take(rows), OPENERS)]
        first[rows] += first[rows] < words[rows]
    return first


def spans_of(parse: Parse, words: Ints) -> tuple[Ints, Ints]:
    """Return where the phrases start, and where their names or terms end, as the index has it."""
    first, last = firsts_of(parse, words), parse.name_end(words)
    rows = np.flatnonzero(parse.says(first, ['"']))
    after = parse.near(last[rows], 1)
    last[rows] += parse.says(after, ['"']) & (parse.phrase[after] == parse.phrase[last[rows]])
    return first, last


def whole_names(statements: Statements, words: Ints, verbs: Ints) -> Ints:
    """Return where a name ends that opens a definition: "Stow on the Wold is a town"."""
    parse, arguments = statements.parse, statements.arguments
    first, last = spans_of(parse, words)
    is_one = parse.says(verbs, ("is", "was")) & (words < verbs) & parse.in_name(words)
    rows = np.flatnonzero(is_one & (parse.place_of(first) == 1))
    modifiers = (arguments.last_preposition, arguments.inner)
    ends = np.maximum(*(arguments.last(words[rows], own) for own in modifiers))
    is_longer = (ends > last[rows]) & (ends - first[rows] < LONGEST_NAME)
    rows, ends = rows[is_longer], ends[is_longer]
    inside = ranges(last[rows] + 1, ends - last[rows])
    is_lower = ~parse.spelled(inside, r"^\p{Lu}") & ~parse.says(inside, IN_NAMES)
    is_name = sums_of(is_lower, ends - last[rows]) == 0
    last[rows[is_name]] = ends[is_name]
    return last
