"""A tagger's labels into sentences, names and noun phrases that agree with each other."""

from typing import NamedTuple

import numpy as np

from suchas.etl.arrays import (
    Flags,
    Ints,
    covering,
    cuts,
    following,
    previous,
    ranges,
    spans,
    sums_of,
)
from suchas.etl.tagging.annotations import (
    ARCS,
    BEGINS,
    INSIDE,
    KINDS,
    NOUN_TAGS,
    OUTSIDE,
    Annotations,
    Codes,
)
from suchas.etl.tagging.tokens import Tokens

LONGEST_SENTENCE = 998
LONGEST_PHRASE = 30
LONGEST_TITLE = 16
NAMED_KINDS = np.isin(KINDS, ("person", "organization", "place", "work", "thing"))
ENDS_ADVERBIAL = np.isin(ARCS, ("pobj", "npadvmod"))


class Spans(NamedTuple):
    starts: Ints
    stops: Ints


class Analysis(NamedTuple):
    """Every name lies in one noun phrase, and every noun phrase in one sentence."""

    sentences: Spans
    phrases: Spans
    names: Spans
    is_hyphenated: Flags  # joined to the token before, as "-" and "based" are, or "." and "gov"


def marked_spans(codes: Codes) -> Spans:
    return Spans(*spans(codes != OUTSIDE, codes == INSIDE))


def opened_spans(opens: Flags) -> Spans:
    bounds = np.append(np.flatnonzero(opens), len(opens))
    return Spans(bounds[:-1], bounds[1:])


def marked_openings(sentence: Codes, chunk: Codes, entity: Codes, has_space: Flags) -> Flags:
    """Flag the tagger's sentence starts, but for those in the middle of a word or a name."""
    opens: Flags = (sentence == 1) & previous(has_space)
    opens &= (entity != INSIDE) | (chunk != INSIDE)
    return opens


def sentence_openings(tokens: Tokens, labels: Annotations) -> Flags:
    opens = marked_openings(labels.sentence, labels.chunk, labels.entity, tokens.has_space)
    opens[tokens.paragraphs[tokens.paragraphs < len(tokens)]] = True
    opens[cuts(*opened_spans(opens), LONGEST_SENTENCE)] = True
    return opens


def joined_by(tokens: Tokens, is_mark: Flags, word: str) -> Flags:
    """Flag each mark that touches such a word on both sides, and the word after it."""
    marks = np.flatnonzero((is_mark & ~tokens.has_space)[1:-1]) + 1
    marks = marks[~tokens.has_space.take(marks - 1)]
    for side in (-1, 1):
        marks = marks[tokens.match(marks + side, word)]
    flags = np.zeros(len(tokens), bool)
    flags[marks] = flags[marks + 1] = True
    return flags


def dotted(tokens: Tokens) -> Flags:
    """Flag the "." and "gov" of "Data.gov". A dot before a capital may end a sentence."""
    return joined_by(tokens, tokens.are(".") & following(tokens.is_lower), r"^\pL")


def hyphenated(tokens: Tokens) -> Flags:
    return joined_by(tokens, tokens.are("-", "\u2010", "\u2011"), r"^[\pL\pN]") | dotted(tokens)


def count_in(flags: Flags, starts: Ints, stops: Ints) -> Ints:
    return sums_of(flags.take(ranges(starts, stops - starts)), stops - starts)


def quotations(tokens: Tokens, labels: Annotations, opens: Flags) -> tuple[Spans, Flags]:
    """Return the quotations that stand for a thing, marks included, and which are titles."""
    marks = np.flatnonzero(tokens.are('"'))
    is_opening = tokens.has_space[marks - 1] | tokens.say(marks - 1, "(", "[") | opens[marks]
    is_opening &= ~tokens.has_space[marks]
    is_pair = is_opening[:-1] & ~is_opening[1:]
    starts, stops = marks[:-1][is_pair], marks[1:][is_pair] + 1
    words = stops - starts - 2

    is_lower = tokens.is_lower
    is_small = labels.tagged("DT", "IN", "TO", "CC", "POS", "RP", "FW")
    is_small |= ~previous(tokens.has_space)
    is_capitalised = ~is_lower[starts + 1] & (count_in(is_lower & ~is_small, starts, stops) == 0)
    is_clause = labels.tagged("VB", "VBD", "VBP", "VBZ", "MD", "PRP")
    is_term = (words <= 4) & (count_in(is_clause, starts, stops) == 0)
    is_title = is_capitalised | (is_term & ~is_lower[starts + 1])
    is_term &= labels.tagged(*NOUN_TAGS, "FW")[stops - 2]
    kept = (is_title | is_term) & (words > 0) & (words <= LONGEST_TITLE)
    kept &= count_in(opens, starts + 1, stops) == 0
    return Spans(starts[kept], stops[kept]), is_title[kept]


def name_flags(tokens: Tokens, labels: Annotations, opens: Flags) -> tuple[Flags, Flags]:
    """Return which tokens are in a name, and which continue the name before them.

    Proper nouns and entities that touch are one name ("Lake Geneva"), except that what stands
    before a person is their title, and apart from both ("Microsoft | CEO | Steve Ballmer").
    """
    entities = marked_spans(labels.entity)
    is_named = NAMED_KINDS[labels.kind[entities.stops - 1]]
    starts, stops = (edges.compress(is_named) for edges in entities)
    is_person = labels.kind[stops - 1] == KINDS.index("person")
    is_lower = tokens.is_lower
    is_article = tokens.are("the", "a", "an") & labels.tagged("DT") & (is_lower | opens)
    is_edge = labels.tagged("POS", "``", "''", ",", ".", ":", "HYPH", "IN", "CC", "-LRB-", "-RRB-")
    is_edge |= is_article
    starts = starts + is_edge.take(starts)
    stops = np.maximum(starts, stops - is_edge.take(stops - 1))
    is_kept = count_in(~is_lower, starts, stops) > 0
    starts, stops, is_person = starts[is_kept], stops[is_kept], is_person[is_kept]

    in_entity = covering(starts, stops, len(tokens))
    # A name that spells its own "and" as "&" ends at the next: "Marks & Spencer and Tesco".
    has_sign = count_in(tokens.are("&"), starts, stops) > 0
    signed = ranges(starts[has_sign], (stops - starts)[has_sign])
    in_entity[signed[tokens.say(signed, "and")]] = False
    is_loose = labels.tagged("NNP", "NNPS") & ~in_entity
    continues = covering(starts + 1, stops, len(tokens)) | (labels.chunk != BEGINS)
    continues[starts[is_person]] = False
    is_date = (labels.kind == KINDS.index("time")) & (labels.entity != OUTSIDE)
    continues[starts[previous(is_date)[starts]]] = False  # "on Monday | Globex said"
    after_dates = np.flatnonzero(previous(is_date) & ~is_date)
    continues[after_dates[ENDS_ADVERBIAL[labels.arc[after_dates - 1]]]] = False
    loose_starts, loose_stops = spans(is_loose, continues)
    opens_person = np.zeros(len(tokens) + 1, bool)
    opens_person[starts.compress(is_person)] = True
    continues[loose_starts[opens_person.take(loose_stops)]] = False
    return in_entity | is_loose, continues


def name_links(tokens: Tokens, labels: Annotations, in_name: Flags) -> Spans:
    """Return each "of" or "of the" that joins two names into one, as in "Battle of the Nile"."""
    is_whole = (labels.kind == KINDS.index("person")) | (labels.kind == KINDS.index("place"))
    may_continue = in_name & ~(is_whole & (labels.entity == INSIDE)) & ~tokens.are('"')
    starts = np.flatnonzero(tokens.are("of") & ~in_name & previous(may_continue))
    stops = starts + 1 + tokens.say(starts + 1, "the")
    is_link = np.append(in_name, [False, False])[stops]
    return Spans(starts[is_link], stops[is_link])


def analyse(tokens: Tokens, labels: Annotations) -> Analysis:
    size = len(tokens)
    opens = sentence_openings(tokens, labels)
    is_hyphenated = hyphenated(tokens) & ~opens
    in_name, continues_name = name_flags(tokens, labels, opens)
    in_name &= ~(opens & tokens.are("former"))

    # A hyphenated word that ends in a name is a name throughout; "London-based" holds none.
    word_starts, word_stops = spans(is_hyphenated | following(is_hyphenated), is_hyphenated)
    is_name_word = in_name[word_stops - 1]
    is_name_word |= in_name[word_starts] & labels.tagged(*NOUN_TAGS, "CD")[word_stops - 1]
    in_name &= ~covering(word_starts, word_stops, size)
    in_name |= covering(word_starts[is_name_word], word_stops[is_name_word], size)

    links = name_links(tokens, labels, in_name)
    in_name |= covering(*links, size)
    continues_name |= covering(links.starts, links.stops + 1, size)

    quoted, is_title = quotations(tokens, labels, opens)
    continues_quoted = covering(quoted.starts + 1, quoted.stops, size)
    in_name |= covering(quoted.starts[is_title], quoted.stops[is_title], size)
    continues_name[quoted.starts] = False
    continues_name[quoted.stops[quoted.stops < size]] = False
    continues_name |= continues_quoted | is_hyphenated
    continues_name &= in_name & previous(in_name)

    # Nouns that the tagger left out of its phrases still make one.
    is_stray = labels.tagged(*NOUN_TAGS) & (labels.chunk == OUTSIDE)
    in_phrase = (labels.chunk != OUTSIDE) | is_stray | in_name
    in_phrase &= in_name | ~tokens.are("and") | (labels.entity == OUTSIDE)
    in_phrase |= covering(*quoted, size)
    is_phrase_word = count_in(in_phrase, word_starts, word_stops) > 0
    in_phrase |= covering(word_starts[is_phrase_word], word_stops[is_phrase_word], size)
    continues = (labels.chunk == INSIDE) | (is_stray & previous(is_stray))
    continues = (continues | continues_name | continues_quoted | is_hyphenated) & ~opens
    continues[cuts(*spans(in_phrase, continues), LONGEST_PHRASE)] = False
    return Analysis(
        opened_spans(opens),
        Spans(*spans(in_phrase, continues)),
        Spans(*spans(in_name, continues_name & continues)),
        is_hyphenated,
    )
