"""Arcs, clauses, mentions and readings for sentences that a file stored without them."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection

from suchas.etl.extract.referents.documents import Documents
from suchas.etl.extract.stored import extracted
from suchas.etl.progress import bar
from suchas.etl.store.scripts import setting
from suchas.etl.tagging.annotations import Tagger
from suchas.etl.tagging.phrases import analyse
from suchas.etl.tagging.taggers import BUILT_IN, tagger_named
from suchas.etl.tagging.tokens import Tokens, tokens_of
from suchas.schema.codes import GLUE
from suchas.sql import script

BATCH = 100_000  # sentences


def stored_tokens(marked_texts: pa.Array) -> Tokens:
    """Each sentence becomes a paragraph, with the words that the index has."""
    split = pc.split_pattern(marked_texts, " ")
    words = split.flatten()
    has_space = pc.invert(pc.ends_with(words, GLUE)).to_numpy(zero_copy_only=False)
    bare = pc.utf8_rtrim(words, GLUE)
    return tokens_of(bare, np.arange(len(words)), has_space, split.offsets.to_numpy())


def parse_batch(connection: DuckDBPyConnection, tagger: Tagger, first: int, last: int) -> None:
    """Parse the documents whose numbers are in this range."""
    query = script("indexing/unparsed_sentences")
    rows = connection.sql(query, params=[first, last]).to_arrow_table()
    tokens = stored_tokens(rows["marked_text"].combine_chunks())
    numbers, openings = np.unique(rows["document_number"].to_numpy(), return_index=True)
    titles = rows["title"].take(openings).combine_chunks()
    documents = Documents(tokens.paragraphs.take(openings), titles)
    labels = tagger(tokens)
    labels.sentence[:] = 0
    columns, tables = extracted(tokens, labels, analyse(tokens, labels), documents)
    stored = {"sentence_id": rows["sentence_id"], "document_number": pa.array(numbers)}
    connection.register("parsed", pa.table({"sentence_id": rows["sentence_id"], **columns}))
    connection.execute(
        "update tagged_sentences set heads = parsed.heads, arcs = parsed.arcs from parsed "
        "where tagged_sentences.sentence_id = parsed.sentence_id"
    )
    for name, table in tables.items():
        renumbered = {
            own: stored[own].take(table[own]) if own in stored else table[own]
            for own in table.column_names
        }
        connection.register("parsed", pa.table(renumbered))
        connection.execute(f"insert into {name} by name from parsed")
    connection.unregister("parsed")


def catch_up(connection: DuckDBPyConnection) -> None:
    batches = connection.execute(script("indexing/unparsed_batches"), [BATCH]).fetchall()
    if not batches:
        return
    tagger = tagger_named(setting(connection, "tagger") or BUILT_IN)
    with bar("Parsing", len(batches)) as advance:
        for first, last in batches:
            parse_batch(connection, tagger, first, last)
            advance(1)
