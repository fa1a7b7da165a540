"""The spans that readings name, with what stands around them."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from suchas.etl.arrays import Flags, Ints, are_among, ranges
from suchas.etl.build.batch.database import Batch
from suchas.etl.build.batch.words import ByPosition, Words, flags_of, with_columns
from suchas.etl.scoring.sentences import characters
from suchas.etl.tagging.annotations import ARCS, KINDS
from suchas.schema.codes import SENTENCE, Reference

AROUND = 4  # words to each side of a span that count as its wording
MIXERS = np.full(64, 0x9E3779B97F4A7C15, np.uint64).cumprod()
SUBJECTS = [ARCS.index(arc) for arc in ("nsubj", "nsubjpass")]
POINTERS = {
    Reference.SPEAKER: "the speaker",
    Reference.PRONOUN: "a pronoun",
    Reference.DESCRIPTION: "a description",
}


def sums_between(numbers: Ints, starts: Ints, stops: Ints) -> Ints:
    totals = np.zeros(len(numbers) + 1, numbers.dtype)
    numbers.cumsum(out=totals[1:])
    return totals.take(stops) - totals.take(starts)


def wordings(words: Words, starts: Ints, stops: Ints) -> Ints:
    """Return a number that copies of a run of words share, whatever their numbers and marks."""
    _, ends, data = words.lower.buffers()
    bounds = np.frombuffer(ends, np.int32, len(words.lower) + 1)
    letters = np.frombuffer(data, np.uint8, bounds[-1])
    letters = letters * ((letters >= ord("a")) & (letters <= ord("z")))
    places = ranges(np.zeros_like(bounds[1:]), np.diff(bounds)) % len(MIXERS)
    keys = sums_between(letters * MIXERS.take(places), bounds[:-1], bounds[1:])
    keys = (keys * (keys >> 32) >> 32).astype(np.uint32)
    return sums_between(keys.take(words.ids), starts, stops) >> 1


def nations_of(batch: Batch, firsts: Ints, lasts: Ints, is_owner: Flags) -> pa.Array:
    """Return the place that each owner is an adjective for, as in "the French president"."""
    known, is_owner = batch.lexicon["nationalities"], is_owner & batch.words.has_space.take(lasts)
    rows = pc.index_in(batch.words.texts(firsts[is_owner], lasts[is_owner]), known["adjective"])
    owners = pa.array(is_owner.cumsum() - 1, mask=~is_owner)
    return known["place"].combine_chunks().take(rows.take(owners))


def spans(batch: Batch) -> pa.Table:
    """A row of wanted_spans, with its neighbours, and the phrase and the mention that end it."""
    words, wanted = batch.words, batch.table("wanted_spans")
    opening, closing = wanted["first"].to_numpy(), wanted["last"].to_numpy()
    rows, first, last = opening // SENTENCE, words.at(opening), words.at(closing)
    start, stop = words.bounds.take(rows), words.bounds.take(rows + 1)
    before, after, second = (
        np.where((own >= start) & (own < stop), own, -1) for own in (first - 1, last + 1, last + 2)
    )

    phrase = batch.phrases.at(closing, "kind", "rest", "head_length")
    kind, rest, head_length = (column.fill_null(0).to_numpy() for column in phrase.columns)
    mentions = batch.index["name_mentions"]
    mentions = mentions.filter(mentions["way"].to_numpy() > Reference.FULL_NAME)
    ends = SENTENCE * mentions["sentence_id"].to_numpy().astype(np.int64) + mentions["last"]
    mention = ByPosition(words, mentions, ends).at(closing, "first", "name", "kind", "way")
    way = mention["way"].fill_null(0).to_numpy()
    kind = np.where(way >= Reference.SPEAKER, mention["kind"].fill_null(0), kind)
    nations = nations_of(batch, first, last, flags_of(wanted["is_owner"]))
    is_nation = flags_of(nations.is_valid())
    pointers = pa.array([*map(POINTERS.get, Reference), "a nationality"])

    sentences, size = words.sentences.table, last - first + 1
    return with_columns(
        wanted,
        **{own: sentences[own].take(rows) for own in ("sentence_id", "document_number", "place")},
        span=(opening % SENTENCE * SENTENCE + closing % SENTENCE).astype(np.int32),
        wording=wordings(
            words, np.maximum(first - AROUND, start), np.minimum(last + AROUND + 1, stop)
        ),
        word_before=words.lowered(before),
        tag_before=words.tag_names(before),
        word_after=words.lowered(after),
        tag_after=words.tag_names(after),
        second_after=words.lowered(second),
        is_subject=are_among(characters(sentences["arcs"], "A").take(last), SUBJECTS),
        is_cut=rest > 0,
        head_length=np.where(wanted["is_whole_name"], size, np.minimum(head_length, size)),
        kind=pa.array([None, *KINDS]).take(np.where(is_nation, KINDS.index("place") + 1, kind)),
        referent=pc.coalesce(mention["name"], nations),
        referent_first=mention["first"],
        pointer=pointers.take(np.where(is_nation, len(Reference), way)),
    )
