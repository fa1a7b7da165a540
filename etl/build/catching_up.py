"""Readings from the stored index: of sentences stored without them, and of imported patterns."""

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection

from suchas.etl.arrays import looked_up
from suchas.etl.build.batch.database import Tables
from suchas.etl.build.matches import matches_sql, possible
from suchas.etl.build.plan import ARC_TABLES, READ_TABLES
from suchas.etl.build.readings import INDEX_TABLES, readings_of
from suchas.etl.extract.referents.documents import Documents
from suchas.etl.extract.stored import extracted
from suchas.etl.progress import bar
from suchas.etl.scoring.sentences import stored_tokens
from suchas.etl.store.scripts import joins_as_written, run, setting, value
from suchas.etl.tagging.annotations import Tagger
from suchas.etl.tagging.phrases import analyse
from suchas.etl.tagging.taggers import BUILT_IN, tagger_named
from suchas.etl.tagging.tokens import tokenize
from suchas.sql import script

BATCH = 100_000  # sentences


def stored_index(connection: DuckDBPyConnection, sentences: pa.Array) -> dict[str, pa.Table]:
    """Return the rows of the index that tell of these sentences, numbered from 0."""
    wanted = pa.table({"sentence_id": sentences, "number": np.arange(len(sentences))})
    connection.register("wanted_sentences", wanted)
    run(connection, "build/parts_of_index")
    index = {name: connection.table(f"wanted_{name}").to_arrow_table() for name in INDEX_TABLES}
    connection.execute(";".join(f"drop view temp.main.wanted_{name}" for name in INDEX_TABLES))
    connection.unregister("wanted_sentences")
    return index


def store(connection: DuckDBPyConnection, tables: Tables, **numbers: pa.Array) -> None:
    """Insert rows, with the file's own numbers in place of those that count from 0."""
    for name, table in tables.items():
        connection.register("new_rows", looked_up(table, numbers))
        connection.execute(f"insert into {name} by name from new_rows")
    connection.unregister("new_rows")


def parse_batch(connection: DuckDBPyConnection, tagger: Tagger, first: int, last: int) -> None:
    """Parse and read the documents whose numbers are in this range."""
    query = script("indexing/unparsed_sentences")
    rows = connection.sql(query, params=[first, last]).to_arrow_table()
    tokens = stored_tokens(rows["marked_text"].combine_chunks())
    numbers, openings = np.unique(rows["document_number"].to_numpy(), return_index=True)
    titles = rows["title"].take(openings).combine_chunks()
    documents = Documents(tokens.paragraphs.take(openings), titles)
    labels = tagger(tokens)
    labels.sentence[:] = 0
    columns, tables = extracted(tokens, labels, analyse(tokens, labels), documents)
    sentences = rows["sentence_id"].combine_chunks()
    connection.register("parsed", pa.table({"sentence_id": sentences, **columns}))
    connection.execute(
        "update tagged_sentences set heads = parsed.heads, arcs = parsed.arcs from parsed "
        "where tagged_sentences.sentence_id = parsed.sentence_id"
    )
    connection.unregister("parsed")
    from_arcs = {name: tables.pop(name) for name in ARC_TABLES}
    store(connection, tables, sentence_id=sentences, document_number=pa.array(numbers))
    index = stored_index(connection, sentences) | from_arcs
    store(connection, readings_of(index, tokens=tokens), sentence_id=sentences)


def catch_up(connection: DuckDBPyConnection) -> None:
    batches = connection.execute(script("indexing/unparsed_batches"), [BATCH]).fetchall()
    if not batches:
        return
    tagger = tagger_named(setting(connection, "tagger") or BUILT_IN)
    with bar("Parsing", len(batches)) as advance:
        for first, last in batches:
            parse_batch(connection, tagger, first, last)
            advance(1)


def no_arcs() -> dict[str, pa.Table]:
    """Return the tables that the arcs give, with no rows."""
    tokens = tokenize(["None"])
    labels = tagger_named(BUILT_IN)(tokens)
    tables = extracted(tokens, labels, analyse(tokens, labels))[1]
    return {name: tables[name][:0] for name in ARC_TABLES}


def read_own_patterns(connection: DuckDBPyConnection) -> None:
    """Read afresh the sentences that the user's patterns match."""
    for name in READ_TABLES:
        connection.execute(f"delete from {name} where is_own")
    if not value(connection, "select count(*) from imported_patterns"):
        return
    with joins_as_written(connection):
        found = [
            connection.sql(matches_sql(pattern)).select("sentence_of(last)").to_arrow_table()[0]
            for (pattern,) in possible(connection, "select pattern from imported_patterns")
        ]
    sentences = np.unique(np.concatenate([np.zeros(0, np.int64), *found]))
    patterns = connection.table("imported_patterns").to_arrow_table()
    for start in range(0, len(sentences), BATCH):
        own = pa.array(sentences[start : start + BATCH])
        index = stored_index(connection, own) | no_arcs()
        store(connection, readings_of(index, patterns), sentence_id=own)
