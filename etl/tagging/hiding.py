"""Parsers go astray on "co-founded", "Data.gov", "Kite, Inc." and "Ruiz [2]", so see less."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Ints, covering, following, offsets_of, ranges, spans, sums_of
from suchas.etl.tagging.annotations import ARCS, INSIDE, TAGS, Annotations, Tagger
from suchas.etl.tagging.lists import asides
from suchas.etl.tagging.phrases import Spans, dotted
from suchas.etl.tagging.tokens import Tokens

DESIGNATORS = ("inc", "ltd", "llc", "l.l.c", "llp", "l.p", "plc", "n.a", "n.v", "s.a", "jr", "sr")
MARKS = {"-": "HYPH", "[": "-LRB-", "]": "-RRB-", ",": ",", "–": "SYM"}


def prefixed_words(tokens: Tokens) -> Ints:
    """Return the tokens that follow a prefix and its hyphen."""
    words = np.flatnonzero(tokens.are("co", "re")[:-2]) + 2
    is_prefixed = tokens.say(words - 1, "-") & ~tokens.has_space.take(words - 1)
    is_prefixed &= ~tokens.has_space.take(words - 2) & tokens.has_space.take(words - 3)
    found: Ints = words[is_prefixed & tokens.match(words, r"^\pL{3,}$")]
    return found


def dotted_words(tokens: Tokens) -> Ints:
    """Return the last token of each ".NET" and ".gov"."""
    dots = np.flatnonzero(tokens.are(".") & ~tokens.has_space)
    dots = dots[tokens.has_space.take(dots - 1)]
    found: Ints = dots[tokens.match(dots + 1, r"^(\p{Lu}{2}|\p{Ll}{2})")]
    return found + 1


def sites_of(tokens: Tokens) -> Spans:
    """Return each "Amazon.com", which is one token, and each "Data.gov", which is three."""
    is_joined = dotted(tokens)
    is_site = tokens.spread(pc.match_substring_regex(tokens.terms, r"^\w+\.(com|org|net|js)$"))
    return Spans(*spans(is_site | is_joined | following(is_joined), is_joined))


def with_plain_names(tokens: Tokens, sites: Spans) -> Tokens:
    """Make the last token of "data.gov" say "Datagov", since an address is tagged as no noun."""
    lengths = sites.stops - sites.starts
    pieces = tokens.terms.take(tokens.ids.take(ranges(sites.starts, lengths)))
    joined = pc.binary_join(pa.ListArray.from_arrays(offsets_of(lengths), pieces), "")
    terms = pc.replace_substring(joined, ".", "")
    ids = tokens.ids.copy()
    ids[sites.stops - 1] = len(tokens.terms) + np.arange(len(terms))
    vocabulary = pa.concat_arrays([tokens.vocabulary, pc.utf8_capitalize(terms)])
    return replace(
        tokens, vocabulary=vocabulary, terms=pa.concat_arrays([tokens.terms, terms]), ids=ids
    )


def closing_stops(tokens: Tokens, sites: Spans) -> Ints:
    """Return where sentences start after "Data.gov.", whose last dot passed for that of "Gov."."""
    stops = sites.stops[tokens.match(sites.stops - 1, r"\.$") & (sites.stops < len(tokens))]
    found: Ints = stops[tokens.match(stops, r"^\p{Lu}")]
    return found


def designator_commas(tokens: Tokens) -> Ints:
    """Return the comma of each "Kite, Inc." and "Ruiz, Jr."."""
    commas = np.flatnonzero(tokens.are(","))
    commas = commas[tokens.say(commas + 1, *DESIGNATORS)]
    paragraphs = tokens.paragraphs.searchsorted([commas - 1, commas + 1], "right")
    is_inside = tokens.match(commas - 1, r"[\p{Lu}\d]") & (paragraphs[0] == paragraphs[1])
    found: Ints = commas[is_inside]
    return found


def bracketed(tokens: Tokens) -> tuple[Spans, Spans]:
    """Return the formulas, such as "poly(vinyl acetate)", and the citations, such as "[2,3]"."""
    starts, stops = asides(tokens)
    paragraphs = tokens.paragraphs.searchsorted([starts - 1, stops - 1], "right")
    starts, stops = starts[paragraphs[0] == paragraphs[1]], stops[paragraphs[0] == paragraphs[1]]
    is_citation = tokens.say(starts, "[")
    firsts, ends = starts[is_citation], stops[is_citation]
    is_word = ~tokens.match(ranges(firsts + 1, ends - firsts - 2), r"^[\d,–-]+$")
    is_citation = sums_of(is_word, ends - firsts - 2) == 0
    citations = Spans(firsts[is_citation], ends[is_citation])

    is_glued = tokens.say(starts, "(") & ~tokens.has_space.take(starts - 1)
    starts, stops = starts[is_glued], stops[is_glued]
    is_formula = tokens.match(starts - 1, r"^(?i:poly|bis|tris)$") & (stops - starts <= 7)
    is_formula |= tokens.match(starts + 1, r"^(I{1,3}|IV|VI{0,3})$") & (stops - starts == 3)
    is_formula &= tokens.has_space.take(starts - 2)
    is_formula[is_formula] = tokens.match(starts[is_formula] - 1, r"^\pL+$")
    return Spans(starts[is_formula] - 1, stops[is_formula]), citations


def tagged_in_part(tagger: Tagger, tokens: Tokens) -> Annotations:
    """A hidden token is part of the next word, or if it is in a citation, hangs from the last."""
    prefixed, ends, commas = prefixed_words(tokens), dotted_words(tokens), designator_commas(tokens)
    sites = sites_of(tokens)
    shown, openings = with_plain_names(tokens, sites), closing_stops(tokens, sites)
    formulas, citations = bracketed(tokens)
    is_part = covering(formulas.starts, formulas.stops - 1, len(tokens))
    is_part |= covering(sites.starts, sites.stops - 1, len(tokens))
    is_part[prefixed - 1] = is_part[prefixed - 2] = is_part[ends - 1] = is_part[commas] = True
    is_seen = ~is_part & ~covering(*citations, len(tokens))
    seen, hidden = np.flatnonzero(is_seen), np.flatnonzero(~is_seen)
    parts, cited = hidden[is_part[hidden]], hidden[~is_part[hidden]]

    ids, has_space = shown.ids, tokens.has_space.copy()
    ids[formulas.stops - 1] = ids.take(formulas.starts)
    has_space[seen[seen.searchsorted(cited) - 1]] = has_space.take(cited)  # the last one stays
    has_space[commas - 1] = True
    bounds = np.sort(np.concatenate([tokens.paragraphs, openings]))
    bounds -= hidden.searchsorted(bounds)
    own = tagger(replace(shown, ids=ids[is_seen], has_space=has_space[is_seen], paragraphs=bounds))
    own.head[:] = seen.take(np.arange(len(seen)) + own.head, mode="clip") - seen

    places = hidden - np.arange(len(hidden))
    owners = places - ~is_part[hidden]
    labels = Annotations._make(np.insert(codes, places, codes.take(owners)) for codes in own)
    labels.head[hidden] = (seen.take(owners) - hidden).clip(-999, 999)
    labels.arc[parts], labels.arc[cited] = ARCS.index("amod"), ARCS.index("punct")
    labels.sentence[parts + 1] = labels.sentence[cited] = 0
    labels.sentence[openings] = 1
    for codes in (labels.chunk, labels.entity):
        codes[parts + 1], codes[cited] = INSIDE * (codes.take(parts) > 0), 0
    labels.tag[prefixed - 2], labels.tag[prefixed - 1] = TAGS.index("AFX"), TAGS.index("HYPH")
    labels.tag[commas], labels.arc[commas] = TAGS.index(","), ARCS.index("punct")
    labels.tag[cited] = TAGS.index("CD")
    for mark, tag in MARKS.items():
        labels.tag[cited[tokens.say(cited, mark)]] = TAGS.index(tag)
    return labels
