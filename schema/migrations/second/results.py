"""Adds entities, verb relations, years and refits to the results."""

import sqlalchemy as sa
from alembic import op
from duckdb_sqlalchemy.datatypes import TinyInteger, UInteger, USmallInteger

from suchas.schema.migrations.second.adding import add_table
from suchas.schema.types import Prose

# Until the next build, a row keeps its probability, and has that as its one cue.
KEEP_SCORES = """
    update pair_scores
    set amounts = [10 * ln(greatest(probability, 1e-4) / greatest(1 - probability, 1e-4))];
    update fact_scores
    set amounts = [10 * ln(greatest(probability, 1e-4) / greatest(1 - probability, 1e-4))];

    delete from weights;
    insert into weights
    select unnest(['pair', 'fact']), 'its score before the upgrade; build to see the cues', 1, 1;
"""
KEEP_EXTRACTIONS = """
    insert into extractions by name
    select * exclude (alias, cues) replace (text_hash >> 32 as text_hash), alias as other_alias,
        (md5_number(lower(split_part(split_part(label, ' of ', 1), ' ', -1))) >> 64) % 65536
            as noun_key
    from suchas_first_extractions;
    insert into relation_extractions by name
    select * exclude (alias, subject_alias, cues) replace (text_hash >> 32 as text_hash),
        alias as other_alias, subject_alias as other_subject_alias,
        false as is_verb, false as is_twin
    from suchas_first_relation_extractions;

    drop table suchas_first_extractions;
    drop table suchas_first_relation_extractions;
"""
KEEP_NAMES = """
    insert into known_names by name
    select lookup_key, instance as name, occurrences from instances
    union all by name
    select lookup_key, alias as name, frequency, instance as other_instance from aliases
    order by lookup_key;

    drop table instances;
    drop table aliases;
"""


def add_relations() -> None:
    op.create_table(
        "relation_synonyms",
        sa.Column("relation", sa.String),
        sa.Column("synonym", sa.String),
        sa.Column("is_reversed", sa.Boolean),
        sa.Column("score", sa.Double),
        comment="Two relations that join the same pairs of names. The higher the score, the more alike.",
    )
    op.create_table_comment(
        "relations", "A relation of the text, with how many facts it has and how many are likely."
    )
    op.execute("update suchas_settings set value = 'behind' where name = 'results'")


def add_entities() -> None:
    add_table(
        "found_entities",
        "Internal: an entity of the text. Read the view entities.",
        entity_id=sa.BigInteger,
        name=Prose,
        other_title=sa.String,
        kind=sa.String,
        mentions=sa.BigInteger,
        is_main=sa.Boolean,
        is_instance=sa.Boolean,
        title=(sa.String, "coalesce(other_title, name)"),
    )
    add_table(
        "added_entities",
        "Internal: an entity that only an import or a judgement gives. Read the view entities.",
        entity_id=sa.BigInteger,
        name=sa.String,
        lookup_key=sa.String,
    )
    add_table(
        "namesakes",
        "Internal: the entity that a name stands for in a document, where that is not its main one.",
        instance=sa.String,
        document_number=sa.BigInteger,
        entity_id=sa.BigInteger,
    )
    add_table(
        "entity_mentions",
        "Internal: words that refer to an entity. Read the view mentions.",
        entity_id=sa.BigInteger,
        sentence_id=sa.BigInteger,
        shape=sa.Integer,
        way=(sa.Integer, "shape & 7"),
        first=(sa.Integer, "(shape >> 3) & 1023"),
        last=(sa.Integer, "((shape >> 3) & 1023) + (shape >> 13)"),
    )
    add_table(
        "entity_classes",
        "A pair of the default answer, under the entity that most of its evidence is about.",
        entity_id=sa.BigInteger,
        label=sa.String,
        probability=sa.Double,
        frequency=sa.BigInteger,
    )


def add_fact_columns() -> None:
    columns = {
        **dict.fromkeys(("model", "form"), sa.String),
        **dict.fromkeys(("first_year", "last_year"), sa.Integer),
        "is_former": sa.Boolean,
        **dict.fromkeys(("subject_id", "object_id"), sa.BigInteger),
    }
    for name, kind in columns.items():
        op.add_column("fact_scores", sa.Column(name, kind))
    op.execute("update fact_scores set model = 'fact', form = 'noun'")


def remake_extractions() -> None:
    """DuckDB cannot add a generated column to a table, nor rename one that a user has indexed."""
    for name in ("extractions", "relation_extractions"):
        op.execute(f"create temporary table suchas_first_{name} as from {name}")
        op.drop_table(name)
    found = {
        "pattern": sa.String,
        **dict.fromkeys(("sentence_id", "document_number"), sa.BigInteger),
        "text_hash": UInteger,
        "first_word": sa.Integer,
    }
    add_table(
        "extractions",
        "Internal: an is-a extraction as stored. Read the view evidence.",
        **dict.fromkeys(("instance", "label"), sa.String),
        **found,
        **dict.fromkeys(("last_word", "label_word"), sa.Integer),
        **dict.fromkeys(("other_alias", "sort"), sa.String),
        instance_is_left=sa.Boolean,
        score=sa.Numeric(8, 3),
        short_guess=sa.String,
        wording=sa.Integer,
        **dict.fromkeys(("names_score", "label_score", "said_score"), TinyInteger),
        is_own=sa.Boolean,
        noun_score=TinyInteger,
        **dict.fromkeys(("opens_document", "is_pointer"), sa.Boolean),
        noun_key=USmallInteger,
        alias=(sa.String, "coalesce(nullif(other_alias, ''), instance)"),
        guess=(sa.String, "replace(short_guess, chr(31), instance)"),
    )
    add_table(
        "relation_extractions",
        "Internal: a relation extraction as stored. Read the view relation_evidence.",
        **dict.fromkeys(("relation", "subject", "object"), sa.String),
        **found,
        other_alias=sa.String,
        **dict.fromkeys(("object_is_pointer", "object_is_left"), sa.Boolean),
        **dict.fromkeys(
            ("other_subject_alias", "subject_sort", "object_sort", "qualifier"), sa.String
        ),
        is_past=sa.Boolean,
        year=sa.Integer,
        score=sa.Numeric(8, 3),
        **dict.fromkeys(("is_verb", "is_twin"), sa.Boolean),
        short_guess=sa.String,
        **dict.fromkeys(("first_year", "last_year"), sa.Integer),
        is_former=sa.Boolean,
        **dict.fromkeys(("subject_word", "wording"), sa.Integer),
        **dict.fromkeys(("is_own", "is_one_of_many"), sa.Boolean),
        alias=(sa.String, "case other_alias when '' then object else other_alias end"),
        subject_alias=(
            sa.String,
            "case other_subject_alias when '' then subject else other_subject_alias end",
        ),
        guess=(sa.String, "replace(short_guess, chr(31), subject)"),
    )
    op.execute(KEEP_EXTRACTIONS)


def gather_names() -> None:
    add_table(
        "known_names",
        "Internal: a name. Read the views entity_names, instances and aliases.",
        lookup_key=sa.String,
        name=Prose,
        entity_id=sa.BigInteger,
        role=sa.String,
        mentions=sa.Integer,
        occurrences=sa.Integer,
        frequency=sa.BigInteger,
        other_instance=sa.String,
    )
    op.execute(KEEP_NAMES)


def add_fact_verdicts() -> None:
    add_table(
        "fact_verdicts",
        "Internal: a verdict on a fact, under the file's spellings. Read facts_judged().",
        relation=sa.String,
        subject=sa.String,
        object=sa.String,
        is_right=sa.Boolean,
        is_twin=sa.Boolean,
        form=sa.String,
    )
    add_table(
        "judged_facts",
        "Internal: a fact that a verdict overrides or adds. Read the view scored_facts.",
        relation=sa.String,
        subject=sa.String,
        object=sa.String,
        frequency=sa.BigInteger,
        probability=sa.Double,
        form=sa.String,
        first_year=sa.Integer,
        last_year=sa.Integer,
        is_former=sa.Boolean,
        subject_id=sa.BigInteger,
        object_id=sa.BigInteger,
        is_added=sa.Boolean,
        is_twin=sa.Boolean,
    )


def add_scores() -> None:
    for table in ("pair_scores", "fact_scores"):
        op.drop_column(table, "cues")
        op.add_column(table, sa.Column("amounts", sa.ARRAY(TinyInteger)))
    op.add_column("weights", sa.Column("place", sa.Integer))
    op.create_table_comment(
        "weights", "What each unit of a cue adds to the log odds in one of the fitted models."
    )
    op.execute(KEEP_SCORES)


def add_refits() -> None:
    add_table(
        "refits",
        "What came of fitting the weights of pairs, or of facts, to the user's verdicts.",
        kind=sa.String,
        is_kept=sa.Boolean,
        outcome=sa.String,
    )
    refitted = {"offsets": sa.ARRAY(sa.String), "probability": sa.Double}
    add_table(
        "refitted_pairs",
        "Internal: a pair under a refit, and the offsets that it has. Read the view pair_cues.",
        **dict.fromkeys(("instance", "label"), sa.String) | refitted,
    )
    add_table(
        "refitted_facts",
        "Internal: a fact under a refit, and the offsets that it has.",
        **dict.fromkeys(("relation", "subject", "object"), sa.String) | refitted,
    )


def upgrade() -> None:
    add_relations()
    add_entities()
    add_fact_columns()
    remake_extractions()
    gather_names()
    add_fact_verdicts()
    add_scores()
    add_refits()
