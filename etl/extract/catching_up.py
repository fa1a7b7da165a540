"""Arcs, clauses and readings for sentences that a file stored without them."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection

from suchas.etl.extract.stored import extracted
from suchas.etl.progress import bar
from suchas.etl.store.scripts import setting, value
from suchas.etl.tagging.annotations import Tagger
from suchas.etl.tagging.phrases import analyse
from suchas.etl.tagging.taggers import BUILT_IN, tagger_named
from suchas.etl.tagging.tokens import Tokens, tokens_of
from suchas.schema.codes import GLUE

BATCH = 100_000  # sentences
UNPARSED = "from tagged_sentences where arcs is null"


def stored_tokens(marked_texts: pa.Array) -> Tokens:
    """Each sentence becomes a paragraph, with the words that the index has."""
    split = pc.split_pattern(marked_texts, " ")
    words = split.flatten()
    has_space = pc.invert(pc.ends_with(words, GLUE)).to_numpy(zero_copy_only=False)
    bare = pc.utf8_rtrim(words, GLUE)
    return tokens_of(bare, np.arange(len(words)), has_space, split.offsets.to_numpy())


def parse_batch(connection: DuckDBPyConnection, tagger: Tagger, first: int, last: int) -> None:
    query = f"select sentence_id, marked_text {UNPARSED} and sentence_id between ? and ? order by 1"
    rows = connection.sql(query, params=[first, last]).to_arrow_table()
    if not len(rows):
        return
    numbers, tokens = rows["sentence_id"], stored_tokens(rows["marked_text"].combine_chunks())
    labels = tagger(tokens)
    labels.sentence[:] = 0
    columns, tables = extracted(tokens, labels, analyse(tokens, labels))
    connection.register("parsed", pa.table({"sentence_id": numbers, **columns}))
    connection.execute(
        "update tagged_sentences set heads = parsed.heads, arcs = parsed.arcs from parsed "
        "where tagged_sentences.sentence_id = parsed.sentence_id"
    )
    for name, table in tables.items():
        connection.register("parsed", table.set_column(0, "sentence_id", numbers.take(table[0])))
        connection.execute(f"insert into {name} by name from parsed")
    connection.unregister("parsed")


def catch_up(connection: DuckDBPyConnection) -> None:
    first = value(connection, f"select min(sentence_id) {UNPARSED}")
    if first is None:
        return
    last = value(connection, f"select max(sentence_id) {UNPARSED}")
    tagger = tagger_named(setting(connection, "tagger") or BUILT_IN)
    starts = range(first, last + 1, BATCH)
    with bar("Parsing", len(starts)) as advance:
        for start in starts:
            parse_batch(connection, tagger, start, start + BATCH - 1)
            advance(1)
