"""A span cut down to the name in it. Those that need their context go."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, chosen
from suchas.etl.build.batch.database import Batch
from suchas.etl.build.batch.words import (
    NAME_TAGS,
    Words,
    are_in,
    flags_of,
    matching,
    with_columns,
)
from suchas.etl.extract.words import listed
from suchas.etl.tagging.annotations import NOUN_TAGS
from suchas.schema.codes import SENTENCE

ARTICLES = ("the", "a", "an")
OPENING_QUOTES, CLOSING_QUOTES = '"“', '"”'
# Only a formula keeps its brackets: "iron(III) chloride".
WELL_FORMED = r'^\.?[\pL\pN](?:[^"“”()\[\]{}=<>|]|\B[A-Za-z]\([\w ,α-ω-]+\))*$'  # noqa: RUF001
BROKEN_OFF = r"^(and|or|of) |^([JS]r|Inc|Ltd|Co)\.?$|[,;:&-]$| (and|or|of|the)$|et al|^.$|^\PL*$"


def starts_of(words: Words, spans: pa.Table, first: Ints, last: Ints, has_article: Flags) -> Ints:
    """Return where each name starts, with any quotation mark."""
    head_length, opens = spans["head_length"].to_numpy(), spans["first"].to_numpy() % SENTENCE == 1
    head = last - head_length + 1
    modifier = head - 1
    # "Domino's Pizza is a chain", where a document opens so.
    is_possessive = words.tagged(modifier, "POS") & (spans["place"].to_numpy() == 1) & opens
    is_modified = (head_length > 0) & (head > first) & ~is_possessive
    # "Vitamin D" and "French Guiana" keep their modifier; "guard Max Montoya" does not.
    heads, modifiers = words.written(head), words.written(modifier)
    is_code = matching(heads, r"^[A-Z0-9À-ÞΑ-Ω-]{1,3}$")
    belongs = words.are_capitalised(modifier) & ~are_in(spans["kind"], ["person"])
    belongs |= words.are(modifier, listed("name_parts"))
    belongs |= words.tagged(modifier, "NN") & ~has_article & is_code
    belongs &= words.tagged(modifier, "NN", "JJ") & ~are_in(modifiers, ["Former"])
    belongs &= ~are_in(heads, OPENING_QUOTES)
    has_determiner = has_article & ((head > first) | opens)
    has_determiner |= words.are(first, listed("quantifiers")) & (last > first)
    return chosen(is_modified, head - belongs, first + has_determiner)


def ends_in_a_verb(words: Words, spans: pa.Table, start: Ints, last: Ints) -> Flags:
    """Flag spans whose sentence's one verb was taken for a noun: "zinc and tin conduct heat"."""
    flags = are_in(spans["tag_after"], ".") & are_in(spans["word_before"], ["and", "or"])
    flags &= (spans["head_length"].to_numpy() == 0) & (start < last)
    flags &= words.tagged(start, "NN", "NNS") & words.tagged(start + 1, *NOUN_TAGS)
    rows = spans["sentence_id"].to_numpy()[flags]
    verbs = ("VB", "VBD", "VBG", "VBN", "VBP", "VBZ")
    flags[flags] = ~words.have_tag(words.bounds.take(rows), words.bounds.take(rows + 1), *verbs)
    return flags


def are_common_names(
    batch: Batch, first: Ints, last: Ints, aliases: pa.Array, is_quoted: Flags, has_article: Flags
) -> Flags:
    """Flag the runs of words that name one kind of thing, whoever says them."""
    words, is_single = batch.words, first == last
    heads = (*NOUN_TAGS, "FW", "VBG")
    flags = words.tagged(last, *heads) & words.tagged(first, *heads, "JJ", "VBN", "HYPH", "AFX")
    pointing = ("PRP", "PRP$", "DT", "JJR", "JJS", "RBR", "RBS", "CC", ",")
    flags &= is_quoted | ~words.have_tag(first, last, *pointing)
    flags &= ~words.have_tag(first, last, "POS") | ~has_article & words.tagged(first, *NAME_TAGS)
    flags &= ~(words.are(last, listed("deictics")) & (is_single | words.has_space.take(last - 1)))
    doubted = flags & words.are(first, listed("deictics")) & words.has_space.take(first)
    flags[doubted] = batch.commonness("nouns", pc.utf8_lower(aliases.filter(doubted))) >= 0
    return flags


def cut_spans(batch: Batch) -> pa.Table:
    """A span that may name a thing. Of a pronoun or the like, the last word stands for the name."""
    words, spans = batch.words, batch.tables["spans"]
    is_amount = are_in(spans["kind"], ["time", "quantity"])
    has_name = (spans["head_length"].to_numpy() > 0) | flags_of(spans["pointer"].is_valid())
    spans = spans.filter(flags_of(spans["is_name"]) & (has_name | ~is_amount))
    ends, points = spans["last"].to_numpy(), flags_of(spans["pointer"].is_valid())
    first, last = words.at(spans["first"].to_numpy()), words.at(ends)
    has_article = words.are(first, ARTICLES) & (last > first) & ~points
    start = np.where(points, last, starts_of(words, spans, first, last, has_article))

    is_quoted = words.are(start, OPENING_QUOTES) & words.are(last, CLOSING_QUOTES) & ~points
    has_mark = words.are(last - 1, ",.;:") & ~words.has_space.take(last - 1)
    stop = np.where(ends_in_a_verb(words, spans, start, last), start, last)
    stop = np.where(is_quoted, last - 1 - has_mark, stop)
    name_first = np.minimum(start + is_quoted, last)
    name_last = np.maximum(name_first, stop)
    # The full stop of "World War I." belongs to the sentence.
    aliases = words.texts(name_first, name_last)
    aliases = pc.replace_substring_regex(aliases, r"( [A-Za-zÀ-ӿ])\.$", r"\1")

    is_proper = points | (spans["head_length"].to_numpy() > 0)
    is_proper |= is_quoted & words.are_capitalised(name_first)
    is_name = are_common_names(batch, name_first, name_last, aliases, is_quoted, has_article)
    is_name = (is_name | is_proper) & (name_first <= stop)
    is_name &= matching(aliases, WELL_FORMED) & ~matching(aliases, BROKEN_OFF)
    pointers = pa.array(points.cumsum() - 1, mask=~points)
    return with_columns(
        spans.drop_columns("is_name"),
        name_first=ends + name_first - last,
        name_last=ends + name_last - last,
        alias=aliases,
        said=words.texts(first[points], last[points]).take(pointers),
        first_tag=words.tag_names(name_first),
        article=pc.if_else(has_article, words.lowered(first), None),
        lost_modifiers=(start > first + has_article) & ~points,
        is_quoted=is_quoted,
        is_proper=is_proper,
    ).filter(is_name | points)
