"""Adds arcs, clauses and readings, notes the missing documents, and drops credentials."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from duckdb_sqlalchemy.datatypes import TinyInteger, UBigInteger, UTinyInteger

from suchas.schema.credentials import without_credentials

revision = "0002"
down_revision = "0001"

MAY_HOLD_URLS = {
    "documents": ("source", "document_id"),
    "skipped": ("source", "reason"),
    "input_files": ("source",),
}
# One URL under two signatures was two sources. Their newest documents stand for both.
JOIN_SOURCES = """
    create temporary table doubles as
    select document_number from documents
    qualify document_number < max(document_number) over (partition by source, document_id);

    create temporary table doubled_sentences as
    select sentence_id from tagged_sentences semi join doubles using (document_number);

    delete from word_postings where position // 1000 in (from doubled_sentences);
    delete from phrase_postings where position // 1000 in (from doubled_sentences);
    delete from list_members where position // 1000 in (from doubled_sentences);
    delete from tagged_sentences where sentence_id in (from doubled_sentences);
    delete from documents where document_number in (from doubles);
    delete from terms where term_key not in (select distinct term_key from word_postings);
    update suchas_settings set value = 'behind' where name = 'results' and exists (from doubles);

    delete from skipped where reason = 'a copy: the same id and text are in ' || source;
    delete from skipped
    where rowid not in (select min(rowid) from skipped group by source, line, reason);
    delete from input_files where rowid not in (select max(rowid) from input_files group by source);
"""
# Documents were numbered in their files' order. A file that was read in part had no row.
NOTE_FILES = """
    insert into suchas_places
    select document_number, document_number from documents where source != 'stdin';

    delete from input_files where source = 'stdin';
    insert into input_files (source)
    select source from documents where source != 'stdin' except select source from input_files;
"""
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


def clean(table: str, column: str) -> bool:
    """Return whether the column held credentials."""
    connection = op.get_bind()
    urls = connection.scalars(
        sa.text(f"select distinct {column} from {table} where {column} ~ :url"),
        {"url": "(?s).*(://|url: /).*"},
    )
    changes = {url: own for url in urls if (own := without_credentials(url)) != url}
    if changes:
        statement = f"""
            update {table} set {column} = changes.clean
            from (select unnest(:urls) as url, unnest(:clean) as clean) as changes
            where {column} = changes.url
        """
        connection.execute(sa.text(statement), {"urls": [*changes], "clean": [*changes.values()]})
    return bool(changes)


def places(*names: str) -> list[sa.Column[int]]:
    return [
        sa.Column(f"{name}_{end}", sa.SmallInteger) for name in names for end in ("first", "last")
    ]


def years(kind: type[sa.Integer]) -> list[sa.Column[int]]:
    return [sa.Column(name, kind) for name in ("first_year", "last_year")]


def add_grammar() -> None:
    """The next build parses the stored sentences."""
    for name in ("heads", "arcs"):
        op.add_column("tagged_sentences", sa.Column(name, sa.String))
    op.create_table(
        "clauses",
        sa.Column("sentence_id", sa.BigInteger),
        *places("subject"),
        sa.Column("verb", sa.SmallInteger),
        sa.Column("verb_words", sa.Integer),
        *places("middle", "link", "object"),
        sa.Column("relation", sa.String),
        sa.Column("is_reversed", sa.Boolean),
        sa.Column("stance", UTinyInteger),
        comment="Internal: a clause, as places of words in its sentence. Read the view statements.",
    )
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


def add_mentions() -> None:
    op.create_table(
        "name_mentions",
        *(sa.Column(name, sa.BigInteger) for name in ("sentence_id", "document_number")),
        *(sa.Column(name, sa.SmallInteger) for name in ("first", "last")),
        sa.Column("name", sa.String),
        *(sa.Column(name, UTinyInteger) for name in ("kind", "way")),
        comment="Internal: words that refer to a named thing, and its fullest name in their document.",
    )
    for table in ("extractions", "relation_extractions"):
        op.add_column(table, sa.Column("guess", sa.String))


def add_table(name: str, comment: str, /, **columns: Any) -> None:
    op.create_table(name, *(sa.Column(*column) for column in columns.items()), comment=comment)


def add_entities() -> None:
    add_table(
        "imported_aliases",
        "The user's word on a name: the entity that it stands for, everywhere or in some documents.",
        name=sa.String,
        entity=sa.String,
        source=sa.String,
        document_id=sa.String,
    )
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
    op.add_column("documents", sa.Column("date", sa.Date))
    for table in ("relation_extractions", "fact_scores"):
        for column in years(sa.Integer):
            op.add_column(table, column)
        op.add_column(table, sa.Column("is_former", sa.Boolean))
    op.add_column("relation_extractions", sa.Column("subject_word", sa.Integer))


def add_fact_verdicts() -> None:
    add_table(
        "fact_judgements",
        "The user's verdict on a fact. It overrides the score, and a later place an earlier one.",
        relation=sa.String,
        subject=sa.String,
        object=sa.String,
        is_right=sa.Boolean,
        place=sa.BigInteger,
        form=sa.String,
        other_names=sa.ARRAY(sa.String),
    )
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


def add_readings() -> None:
    scored = {
        "wording": sa.Integer,
        **dict.fromkeys(("names_score", "label_score", "said_score"), TinyInteger),
        "is_own": sa.Boolean,
    }
    place = dict.fromkeys(("sentence_id", "document_number"), sa.BigInteger)
    reading = {**place, "text_hash": UBigInteger, "pattern": sa.String, **scored}
    add_table(
        "name_spans",
        "Internal: words that a reading names, and what they stand for in their document.",
        **place,
        span=sa.Integer,
        **dict.fromkeys(("first_word", "last_word"), sa.SmallInteger),
        **dict.fromkeys(("alias", "form", "sort", "pointer", "guess"), sa.String),
        **dict.fromkeys(("is_case_unsure", "is_topic", "is_own"), sa.Boolean),
    )
    add_table(
        "pair_readings",
        "Internal: one way to take some words as a pair, with its scores.",
        **reading,
        span=sa.Integer,
        label=sa.String,
        **dict.fromkeys(("label_word", "list_word"), sa.SmallInteger),
        opens_document=sa.Boolean,
        noun_score=TinyInteger,
    )
    add_table(
        "fact_readings",
        "Internal: one way to take some words as a fact, with its scores.",
        **reading,
        relation=sa.String,
        is_verb=sa.Boolean,
        **dict.fromkeys(("subject_span", "object_span"), sa.Integer),
        object_is_left=sa.Boolean,
        qualifier=sa.String,
        **dict.fromkeys(("is_past", "is_former", "is_one_of_many"), sa.Boolean),
        **dict.fromkeys(("first_year", "last_year"), sa.SmallInteger),
    )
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
    add_grammar()
    add_mentions()
    add_entities()
    add_time()
    add_fact_verdicts()
    add_readings()
    add_refits()
    op.add_column("input_files", sa.Column("inode", sa.String))
    op.create_table(
        "suchas_places",
        sa.Column("document_number", sa.BigInteger),
        sa.Column("place", sa.BigInteger),
        comment="Internal: the order of a file's documents when it last held them.",
    )
    op.create_table(
        "suchas_missing",
        sa.Column("document_number", sa.BigInteger),
        sa.Column("file_is_gone", sa.Boolean),
        comment="A document whose file is gone, or no longer holds it.",
    )
    if sum(clean(table, own) for table, columns in MAY_HOLD_URLS.items() for own in columns):
        op.execute(JOIN_SOURCES)
        op.execute("insert into suchas_settings values ('rewrite', 'upgrade')")
    op.execute(NOTE_FILES)
    # The file counts as upgraded once its views are made, which comes after the rewrite.
    op.execute("delete from suchas_settings where name = 'definitions'")
