"""A batch's index into its scored readings. They depend on their own document alone.

Workers do this for new text. Each step makes one table of its name, from those before it.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter

import pyarrow as pa

from suchas.etl.build.batch.database import Batch, Tables
from suchas.etl.build.batch.labels import cleaned_labels
from suchas.etl.build.batch.names import cut_spans
from suchas.etl.build.batch.postings import label_phrases, listed_phrases, pattern_matches, phrases
from suchas.etl.build.batch.spans import spans
from suchas.etl.build.batch.words import Words
from suchas.etl.build.plan import ARC_TABLES, READ_TABLES
from suchas.etl.scoring.network import built_in_scorer
from suchas.etl.scoring.sentences import Sentences
from suchas.etl.tagging.tokens import Tokens
from suchas.sql import script

log = logging.getLogger(__name__)

TEXT_TABLES = ("documents", "tagged_sentences", "clauses", "name_mentions", "terms")
INDEX_TABLES = (*TEXT_TABLES, "list_members", "phrase_postings", "word_postings")


def claim_scores(batch: Batch) -> pa.Table:
    """A reading, with the scores of its names, its label, and whether the sentence says it."""
    claims = batch.table("claims")
    scores = built_in_scorer()(claims, batch.words.sentences)
    return pa.table({"kind": claims["kind"], "claim": claims["claim"], **scores})


# A step is a function, or the name of a file in sql/extract.
Step = str | Callable[[Batch], pa.Table | None]
STEPS: tuple[Step, ...] = (
    *(phrases, listed_phrases, pattern_matches, "listed_matches", "compounds", "candidates"),
    *(label_phrases, "first_readings", "neighbouring_phrases", "readings", "wanted_spans", spans),
    *(cut_spans, "lowered", "resolve/topics", "typed_spans"),
    *(cleaned_labels, "label_spans", "relation_spans"),
    *("label_readings", "pairings", "pair_claims", "owning_topics", "noun_claims", "verb_claims"),
    *("claims", claim_scores, "pair_readings", "fact_readings", "name_spans"),
)


def take(batch: Batch, name: str, step: Step) -> None:
    start = perf_counter()
    if isinstance(step, str):
        batch.make(name, script(step if "/" in step else f"extract/{step}"))
    elif (rows := step(batch)) is not None:
        batch.add(name, rows)
    log.debug("%s took %.3f s", name, perf_counter() - start)


@contextmanager
def read_until(
    last: str, index: Tables, patterns: pa.Table | None = None, tokens: Tokens | None = None
) -> Iterator[Batch]:
    """Yield a batch with the table of this step, and all those before it."""
    words = Words(Sentences.of(index["tagged_sentences"], tokens))
    with Batch.borrowed(index, patterns, words) as batch:
        for name in (*TEXT_TABLES, *ARC_TABLES):
            batch.add(name, index[name])
        for step in STEPS:
            name = step.rpartition("/")[2] if isinstance(step, str) else step.__name__
            take(batch, name, step)
            if name == last:
                break
        yield batch


def readings_of(
    index: Tables, patterns: pa.Table | None = None, tokens: Tokens | None = None
) -> dict[str, pa.Table]:
    """Given patterns replace the built-in ones. Given tokens spare splitting the sentences."""
    with read_until("name_spans", index, patterns, tokens) as batch:
        return {name: batch.table(name) for name in READ_TABLES}
