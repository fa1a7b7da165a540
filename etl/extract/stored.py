"""A batch's parse into all that is stored of it."""

import numpy as np
import pyarrow as pa

from suchas.etl.arrays import offsets_of
from suchas.etl.extract.kinds import kinds_in
from suchas.etl.extract.members import parsed_members
from suchas.etl.extract.noun_readings import noun_readings
from suchas.etl.extract.parse import Parse
from suchas.etl.extract.referents.documents import Documents
from suchas.etl.extract.referents.table import name_mentions
from suchas.etl.extract.statements import Statements
from suchas.etl.extract.verb_readings import verb_readings
from suchas.etl.tagging.annotations import Annotations
from suchas.etl.tagging.phrases import Analysis
from suchas.etl.tagging.tokens import Tokens
from suchas.etl.tagging.trees import Tree, tree_of

ONE_DOCUMENT = Documents(np.zeros(1, np.int32), pa.nulls(1, pa.string()))


def arc_columns(tree: Tree, analysis: Analysis) -> dict[str, pa.Array]:
    """Return two texts for each sentence, with a character for each word.

    An arc is a letter from "A" on. A head is the character that lies after "@" by twice the
    distance to the head, less one if the head is on the left. sql/macros/arcs.sql reads both.
    """
    bounds = np.append(analysis.sentences.starts, len(tree.heads)).astype(np.int32)
    distances = (tree.heads - np.arange(len(tree.heads), dtype=np.int32)).astype(np.int16)
    codes = (ord("@") + 2 * np.abs(distances) - (distances < 0)).astype("<u2")
    sizes = 1 + (codes >= 0x80).astype(np.int8) + (codes >= 0x800)
    heads = offsets_of(sizes).take(bounds), codes.tobytes().decode("utf-16-le").encode()
    texts = {"heads": heads, "arcs": (bounds, tree.arcs + np.uint8(ord("A")))}
    return {
        name: pa.StringArray.from_buffers(len(bounds) - 1, *map(pa.py_buffer, buffers))
        for name, buffers in texts.items()
    }


def extracted(
    tokens: Tokens, labels: Annotations, analysis: Analysis, documents: Documents = ONE_DOCUMENT
) -> tuple[dict[str, pa.Array], dict[str, pa.Table]]:
    """Return the sentences' columns of arcs, and the rows of the other tables."""
    tree = tree_of(labels, analysis.sentences)
    columns = arc_columns(tree, analysis)
    statements = Statements(Parse(tokens, labels, analysis, tree))
    mentions, statements.referred = name_mentions(statements, documents)
    kinds = kinds_in(statements)
    tables = {
        "name_mentions": mentions,
        "clauses": statements.table(),
        "verb_readings": verb_readings(statements, kinds),
        "noun_readings": noun_readings(statements, kinds),
        "parsed_members": parsed_members(statements.arguments),
    }
    return columns, tables
