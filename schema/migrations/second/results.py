"""Adds entities, verb relations, years and refits to the results."""

import sqlalchemy as sa
from alembic import op
from duckdb_sqlalchemy.datatypes import TinyInteger, UTinyInteger

from suchas.schema.migrations.second.adding import add_table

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


def years(kind: type[sa.Integer]) -> list[sa.Column[int]]:
    return [sa.Column(name, kind) for name in ("first_year", "last_year")]


def add_relations() -> None:
    op.create_table(
        "relation_synonyms",
        sa.Column("relation", sa.String),
        sa.Column("synonym", sa.String),
        sa.Column("is_reversed", sa.Boolean),
        sa.Column("score", sa.Double),
        comment="Two relations that join the same pairs of names. The higher the score, the more alike.",
    )
    for name in ("is_verb", "is_twin"):
        op.add_column("relation_extractions", sa.Column(name, sa.Boolean))
    for name in ("model", "form"):
        op.add_column("fact_scores", sa.Column(name, sa.String))
    op.create_table_comment(
        "relations", "A relation of the text, with how many facts it has and how many are likely."
    )
    op.execute("update relation_extractions set is_verb = false, is_twin = false")
    op.execute("update fact_scores set model = 'fact', form = 'noun'")
    op.execute("update suchas_settings set value = 'behind' where name = 'results'")


def add_entities() -> None:
    for table in ("extractions", "relation_extractions"):
        op.add_column(table, sa.Column("guess", sa.String))
    add_table(
        "found_entities",
        "Internal: an entity of the text. Read the view entities.",
        entity_id=sa.BigInteger,
        name=sa.String,
        title=sa.String,
        kind=sa.String,
        mentions=sa.BigInteger,
        is_main=sa.Boolean,
        is_instance=sa.Boolean,
    )
    add_table(
        "found_names",
        "Internal: a name or the title of an entity of the text. Read the view entity_names.",
        entity_id=sa.BigInteger,
        name=sa.String,
        mentions=sa.BigInteger,
        lookup_key=sa.String,
        role=sa.String,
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
        first=sa.SmallInteger,
        last=sa.SmallInteger,
        way=UTinyInteger,
    )
    add_table(
        "entity_classes",
        "A pair of the default answer, under the entity that most of its evidence is about.",
        entity_id=sa.BigInteger,
        label=sa.String,
        probability=sa.Double,
        frequency=sa.BigInteger,
    )
    add_table(
        "fact_entities",
        "Internal: the entities that most of a fact's evidence is about. Read the view facts.",
        relation=sa.String,
        subject=sa.String,
        object=sa.String,
        subject_id=sa.BigInteger,
        object_id=sa.BigInteger,
    )


def add_time() -> None:
    for table in ("relation_extractions", "fact_scores"):
        for column in years(sa.Integer):
            op.add_column(table, column)
        op.add_column(table, sa.Column("is_former", sa.Boolean))
    op.add_column("relation_extractions", sa.Column("subject_word", sa.Integer))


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
    scored = {
        "wording": sa.Integer,
        **dict.fromkeys(("names_score", "label_score", "said_score"), TinyInteger),
        "is_own": sa.Boolean,
    }
    of_pairs = {"noun_score": TinyInteger, "opens_document": sa.Boolean, "is_pointer": sa.Boolean}
    of_facts = {"wording": sa.Integer, "is_own": sa.Boolean, "is_one_of_many": sa.Boolean}
    for table, own in (("extractions", scored | of_pairs), ("relation_extractions", of_facts)):
        op.drop_column(table, "cues")
        for name, kind in own.items():
            op.add_column(table, sa.Column(name, kind))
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
    add_time()
    add_fact_verdicts()
    add_scores()
    add_refits()
