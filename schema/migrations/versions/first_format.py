"""The first format."""

import sqlalchemy as sa
from alembic import op
from duckdb_sqlalchemy.datatypes import TinyInteger, UBigInteger, UTinyInteger

from suchas.schema.types import Prose, Scattered, SortKey

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "suchas_settings",
        sa.Column("name", sa.String),
        sa.Column("value", sa.String),
        comment="A fact about this file, such as its tagger.",
    )
    op.create_table(
        "documents",
        sa.Column("document_id", sa.String),
        sa.Column("title", sa.String),
        sa.Column("source", sa.String),
        sa.Column("metadata", sa.JSON),
        sa.Column("sentence_count", sa.Integer),
        sa.Column("word_count", sa.Integer),
        sa.Column("digest", sa.String),
        sa.Column("document_number", sa.BigInteger),
        comment="A document. Its key is source and document_id; document_number is for joins.",
    )
    op.create_table(
        "skipped",
        sa.Column("source", sa.String),
        sa.Column("line", sa.BigInteger),
        sa.Column("reason", sa.String),
        comment="A record or file that was not ingested, and why.",
    )
    op.create_table(
        "input_files",
        sa.Column("source", sa.String),
        sa.Column("stamp", sa.String),
        sa.Column("documents", sa.BigInteger),
        comment="Internal: a file that was read. Ingest passes over it while its stamp holds.",
    )
    op.create_table(
        "posting_runs",
        sa.Column("first_sentence", sa.BigInteger),
        sa.Column("last_sentence", sa.BigInteger),
        sa.Column("words", sa.BigInteger),
        comment="Internal: a range of sentences whose postings are sorted together.",
    )
    op.create_table(
        "tagged_sentences",
        sa.Column("sentence_id", sa.BigInteger),
        sa.Column("document_number", sa.BigInteger),
        sa.Column("place", sa.Integer),
        sa.Column("marked_text", Prose),
        sa.Column("tags", sa.String),
        comment="Internal: a sentence as stored. Read the view sentences.",
    )
    op.create_table(
        "terms",
        sa.Column("term", sa.String),
        sa.Column("term_key", UBigInteger),
        comment="Internal: a term of the index, and the key that its postings are filed under.",
    )
    op.create_table(
        "word_postings",
        sa.Column("term_key", SortKey),
        sa.Column("left_text", sa.String),
        sa.Column("position", sa.BigInteger),
        sa.Column("right_text", sa.String),
        sa.Column("shape", sa.Integer),
        sa.Column("right_class", sa.Integer, sa.Computed("(shape >> 0) & 7")),
        sa.Column("splits_name", sa.Boolean, sa.Computed("((shape >> 3) & 1) = 1")),
        sa.Column("ends_phrase", sa.Boolean, sa.Computed("((shape >> 4) & 1) = 1")),
        sa.Column("right_name_length", sa.Integer, sa.Computed("(shape >> 5) & 31")),
        sa.Column("right_head_length", sa.Integer, sa.Computed("(shape >> 10) & 31")),
        sa.Column("right_length", sa.Integer, sa.Computed("(shape >> 15) & 31")),
        comment="Internal: a word's occurrence, the word to its left and the phrase to its right.",
    )
    op.create_table(
        "phrase_postings",
        sa.Column("next_key", SortKey),
        sa.Column("second_key", SortKey),
        sa.Column("position", sa.BigInteger),
        sa.Column("marked_text", sa.String),
        sa.Column("shape", sa.Integer),
        sa.Column("splits_name", sa.Boolean, sa.Computed("((shape >> 0) & 1) = 1")),
        sa.Column("precedes_phrase", sa.Boolean, sa.Computed("((shape >> 1) & 1) = 1")),
        sa.Column("role", sa.Integer, sa.Computed("(shape >> 2) & 7")),
        sa.Column("kind", sa.Integer, sa.Computed("(shape >> 5) & 15")),
        sa.Column("head_length", sa.Integer, sa.Computed("(shape >> 9) & 31")),
        sa.Column("length", sa.Integer, sa.Computed("(shape >> 14) & 31")),
        sa.Column("rest", sa.Integer, sa.Computed("(shape >> 19) & 31")),
        comment="Internal: a noun phrase up to one of its nouns, filed under the two terms that follow.",
    )
    op.create_table(
        "list_members",
        sa.Column("position", sa.BigInteger),
        sa.Column("list_end", sa.BigInteger),
        sa.Column("marked_text", Scattered),
        sa.Column("length", UTinyInteger),
        sa.Column("head_length", UTinyInteger),
        comment="Internal: a noun phrase in a coordinated list.",
    )
    op.create_table(
        "imported_pairs",
        sa.Column("instance", sa.String),
        sa.Column("label", sa.String),
        sa.Column("frequency", sa.BigInteger),
        comment="A pair that the user imported, as written.",
    )
    op.create_table(
        "imported_clusters",
        sa.Column("cluster_id", sa.String),
        sa.Column("instance", sa.String),
        comment="A member of a cluster that the user imported.",
    )
    op.create_table(
        "imported_patterns",
        sa.Column("name", sa.String),
        sa.Column("construction", sa.String),
        sa.Column("pattern", sa.String),
        sa.Column("label", sa.String),
        comment="A pattern that the user imported.",
    )
    op.create_table(
        "imported_queries",
        sa.Column("query", sa.String),
        sa.Column("frequency", sa.BigInteger),
        comment="A search query that the user imported, and how often it was asked.",
    )
    op.create_table(
        "imported_seeds",
        sa.Column("label", sa.String),
        sa.Column("attribute", sa.String),
        comment="A seed attribute that the user imported.",
    )
    op.create_table(
        "judgements",
        sa.Column("instance", sa.String),
        sa.Column("label", sa.String),
        sa.Column("is_right", sa.Boolean),
        comment="The user's verdict on a pair. It overrides the score.",
    )
    op.create_table(
        "builtin_patterns",
        sa.Column("name", sa.String),
        sa.Column("construction", sa.String),
        sa.Column("pattern", sa.String),
        comment="Internal: a pattern that comes with suchas. Read the view patterns.",
    )
    op.create_table(
        "weights",
        sa.Column("model", sa.String),
        sa.Column("cue", sa.String),
        sa.Column("weight", sa.Numeric(8, 3)),
        comment="What a cue adds to the log odds in one of the fitted models.",
    )
    op.create_table(
        "irregular_plurals",
        sa.Column("plural", sa.String),
        sa.Column("singular", sa.String),
        comment="Internal: a word whose singular the regular rules would miss.",
    )
    op.create_table(
        "extractions",
        sa.Column("instance", sa.String),
        sa.Column("label", sa.String),
        sa.Column("pattern", sa.String),
        sa.Column("sentence_id", sa.BigInteger),
        sa.Column("document_number", sa.BigInteger),
        sa.Column("text_hash", UBigInteger),
        sa.Column("first_word", sa.Integer),
        sa.Column("last_word", sa.Integer),
        sa.Column("label_word", sa.Integer),
        sa.Column("alias", sa.String),
        sa.Column("sort", sa.String),
        sa.Column("instance_is_left", sa.Boolean),
        sa.Column("score", sa.Numeric(8, 3)),
        sa.Column("cues", Prose),
        comment="Internal: an is-a extraction as stored. Read the view evidence.",
    )
    op.create_table(
        "extracted_pairs",
        sa.Column("instance", sa.String),
        sa.Column("label", sa.String),
        sa.Column("frequency", sa.BigInteger),
        comment="Internal: a pair that the patterns found. Read the view isa_pairs.",
    )
    op.create_table(
        "instances",
        sa.Column("instance", sa.String),
        sa.Column("occurrences", sa.Integer),
        sa.Column("lookup_key", sa.String),
        comment="A name or term that is in a pair, a fact or a cluster, and how often the text has it.",
    )
    op.create_table(
        "aliases",
        sa.Column("instance", sa.String),
        sa.Column("alias", sa.String),
        sa.Column("frequency", sa.BigInteger),
        sa.Column("lookup_key", sa.String),
        comment="A written form of an instance, and how many extractions have it so.",
    )
    op.create_table(
        "computed_clusters",
        sa.Column("cluster_id", sa.Integer),
        sa.Column("instance", sa.String),
        sa.Column("vector", sa.ARRAY(TinyInteger)),
        comment="Internal: a clustered phrase with its context vector. Read the view clusters.",
    )
    op.create_table(
        "refinements",
        sa.Column("label", sa.String),
        sa.Column("class_label", sa.String),
        comment="A label and a class that it counts towards: itself, and writer for French writer.",
    )
    op.create_table(
        "labels",
        sa.Column("label", sa.String),
        sa.Column("lookup_key", sa.String),
        comment="Internal: a label of scored_pairs, and the key that finds it.",
    )
    op.create_table(
        "pair_scores",
        sa.Column("label", sa.String),
        sa.Column("instance", sa.String),
        sa.Column("frequency", sa.BigInteger),
        sa.Column("probability", sa.Double),
        sa.Column("cues", Prose),
        comment="Internal: a pair as scored, before judgements. Read the view scored_pairs.",
    )
    op.create_table(
        "relation_extractions",
        sa.Column("relation", sa.String),
        sa.Column("subject", sa.String),
        sa.Column("object", sa.String),
        sa.Column("pattern", sa.String),
        sa.Column("sentence_id", sa.BigInteger),
        sa.Column("document_number", sa.BigInteger),
        sa.Column("text_hash", UBigInteger),
        sa.Column("first_word", sa.Integer),
        sa.Column("alias", sa.String),
        sa.Column("object_is_pointer", sa.Boolean),
        sa.Column("object_is_left", sa.Boolean),
        sa.Column("subject_alias", sa.String),
        sa.Column("subject_sort", sa.String),
        sa.Column("object_sort", sa.String),
        sa.Column("qualifier", sa.String),
        sa.Column("is_past", sa.Boolean),
        sa.Column("year", sa.Integer),
        sa.Column("score", sa.Numeric(8, 3)),
        sa.Column("cues", Prose),
        comment="Internal: a relation extraction as stored. Read the view relation_evidence.",
    )
    op.create_table(
        "fact_scores",
        sa.Column("relation", sa.String),
        sa.Column("subject", sa.String),
        sa.Column("object", sa.String),
        sa.Column("frequency", sa.BigInteger),
        sa.Column("probability", sa.Double),
        sa.Column("cues", Prose),
        comment="Internal: a fact as scored. Read the view relation_facts.",
    )
    op.create_table(
        "relations",
        sa.Column("relation", sa.String),
        sa.Column("facts", sa.BigInteger),
        sa.Column("likely_facts", sa.BigInteger),
        sa.Column("lookup_key", sa.String),
        comment="A relation noun of the text, with how many facts it has and how many are likely.",
    )
    op.create_table(
        "listings",
        sa.Column("list_id", sa.BigInteger),
        sa.Column("instance", sa.String),
        comment="An instance in a coordinated list. list_id is the position where the list ends.",
    )
    op.create_table(
        "class_links",
        sa.Column("label", sa.String),
        sa.Column("parent", sa.String),
        sa.Column("place", sa.BigInteger),
        comment="Internal: a class under another, the surest link first. Read the view taxonomy.",
    )
    op.create_table(
        "attribute_mentions",
        sa.Column("instance", sa.String),
        sa.Column("attribute", sa.String),
        sa.Column("template", sa.String),
        sa.Column("frequency", sa.BigInteger),
        comment="How often the text gives an instance an attribute in one way.",
    )
    op.create_table(
        "class_attributes",
        sa.Column("label", sa.String),
        sa.Column("attribute", sa.String),
        sa.Column("score", sa.Double),
        comment="Something that people say or ask about a class's members. The best one scores 1.",
    )
